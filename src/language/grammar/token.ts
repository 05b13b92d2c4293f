export type Inflection = "ing" | "s";

export interface Token {
  type: "word" | "number" | "quoted" | "aside" | "opaque" | "mark";
  /** What the grammar's literals match. */
  text: string;
  /** As written; for a quotation or an aside, what is inside it. */
  written: string;
  offset: number;
  end: number;
  inflection?: Inflection | undefined;
  /** It begins a line that does not merely continue the one before, or follows an emoji. */
  afterBreak?: boolean;
  /** The hyphen or underscore that ties it to the word before, which a name keeps. */
  joiner?: string | undefined;
}
