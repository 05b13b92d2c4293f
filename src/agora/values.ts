// The kinds of value that a switch can have (R2162).
import { dayStart, type Instant, iso, isoDay } from "../lib/time.js";
import type { Directory } from "./directory.js";

export type Value = string | number | boolean | null;

export interface Values<V extends Value = Value> {
  type: "number" | "nickname" | "boolean" | "date" | "text";
  /** A number can be no less than its default. */
  default: V;
  inWords(value: V): string;
  /** As outside scripts get it. By default, as it is. */
  toJson?(value: V): Value;
  /** The form in which two values are compared. By default, as it is. */
  standard?(value: V, directory: Directory): Value;
}

const UNKNOWN = "not on record";

export const wholeNumber = (least: number): Values<number> => ({ type: "number", default: least, inWords: String });

export const either = (ifTrue: string, ifFalse: string, byDefault: boolean): Values<boolean> => ({
  type: "boolean",
  default: byDefault,
  inWords: (value) => (value ? ifTrue : ifFalse),
});

export const TEXT: Values<string | null> = { type: "text", default: null, inWords: (value) => value ?? "none" };

/** A person, or something else that can own an asset, such as Agora. */
export const NICKNAME: Values<string | null> = {
  type: "nickname",
  default: null,
  inWords: (name) => name ?? UNKNOWN,
  standard: (name, directory) => name && (directory.named(name)?.nickname ?? name.replace(/^agora$/i, "Agora")),
};

/** An instant, which reports give only to the day. */
export const DATE: Values<Instant | null> = {
  type: "date",
  default: null,
  inWords: (at) => (at === null ? UNKNOWN : isoDay(at)),
  toJson: (at) => (at === null ? null : iso(at)),
  standard: (at) => at && dayStart(at),
};
