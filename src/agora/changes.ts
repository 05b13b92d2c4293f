// What a game stores of its switches: how each stands, and the log of how it came to.
import type { Instant } from "../lib/time.js";
import type { Person } from "./directory.js";
import type { Value } from "./values.js";

/** One instance of a switch, as it stands. */
export interface SwitchSetting {
  value: Value;
  /** When it was last set outright, rather than worked out from its earlier value. Null if it never has been. */
  basis: Instant | null;
}

/** Why some switches change. */
export interface Cause {
  at: Instant;
  /** An action's kind, an entry's type, "ratification", or the name of something that the rules do by themselves. */
  cause: string;
  /** The entry behind it, and whose doing it was. */
  id?: number | undefined;
  by?: Person | undefined;
  /** A whole sentence. Without one, the change is only bookkeeping, and is not logged. */
  says?: string | undefined;
}

export interface Change extends Cause {
  says: string;
  flips: { switch: string; person: Person | null; value: Value; outright: boolean }[];
}
