// The Collar's two tabled actions, and the announcements that concern their intents.
import type { TabledAction } from "../../../agora/intent.js";
import { withAgoranConsent, withoutObjections } from "../../../agora/tabled/methods.js";
import type { IntentReference } from "../../../agora/tabled/responses.js";
import type { RegulationChange, RegulationId } from "./amendment.js";

export interface Amending {
  changes?: RegulationChange[];
  /** Why the changes, though given, could not be read. */
  unread?: string;
  regulations: RegulationId[];
}

/** A response to an intent to amend may also pick it out by the regulations that it names. */
type SupportOrObjection = IntentReference & { regulations?: RegulationId[] };

declare module "../../../agora/announcement.js" {
  interface Actions {
    "intend-pause": object;
    /**
     * `key` is the same for an intent and for a whole quote of it. `unnamed`: it does not say whose regulations, so it
     * concerns us only if the Collar tables it.
     */
    "intend-amend": Amending & { key: string; unnamed?: true };
    "support-amendment": SupportOrObjection;
    "withdraw-amendment-support": SupportOrObjection;
    "object-amendment": SupportOrObjection;
    "withdraw-amendment-objection": SupportOrObjection;
  }
}

/** Rule 2702. */
export const PAUSE: TabledAction<"intend-pause"> = {
  infinitive: "pause bingo",
  method: withoutObjections(2),
  by: "officer",
};

/** Rule 2630. */
export const AMEND: TabledAction<"intend-amend"> = {
  infinitive: "amend the regulations",
  method: withAgoranConsent(1.5),
  by: "officer",
  keyOf: ({ key }) => key,
  fits({ regulations }, said) {
    const named = ("regulations" in said && said.regulations) || [];
    return regulations.length === 0 || named.every((id) => regulations.includes(id));
  },
};
