import * as grammar from "../../generated/collar.js";
import type { Language } from "../../language/context.js";
import type { Token } from "../../language/grammar/index.js";
import { Lexicon } from "../../language/grammar/lexicon.js";
import { isIn } from "../../language/grammar/words.js";
import { AGORAN_ACTIONS } from "../../language/readers/readers.js";
import { ACTIONS } from "./actions.js";
import { readFlip, readOtherIntent, touchesPause } from "./readers/flip.js";
import { looseMoves, unexplainedMoves } from "./readers/fragments.js";
import { findPublication } from "./readers/report.js";
import { readDoSoOrSelect } from "./readers/select.js";
import { AMENDING } from "./regulations-language.js";

declare module "../../language/grammar/facts.js" {
  interface Facts {
    commits?: boolean;
    ofBoard?: boolean;
    stated?: boolean;
    player?: string;
    x?: number;
    y?: number;
    axis?: "row" | "column" | "diagonal" | "four-corners" | "x" | "full-card" | "squares";
    /** Named squares, such as `b1`. */
    squares?: string[];
    line?: number;
    backwards?: boolean;
    events?: number[];
    labelled?: boolean;
  }
}

const METHOD_NOUN = /^(?:method|option|way|style|route|approach|procedure|one|selection|bingo|board|please|[.,;!])?$/;

/** "The Collar draws X and Y" names no method. */
function isVerb(tokens: readonly Token[], at: number, source: string): boolean {
  const [before, collar, draws, after] = [-1, 0, 1, 2].map((step) => tokens[at + step]);
  const spaced = /^\s+$/.test(source.slice(collar?.end, draws?.offset));
  const asked = isIn("LETTING", tokens[at - 2]);
  return before?.text === "the" && spaced && (asked || !METHOD_NOUN.test(after?.text ?? ""));
}

export const COLLAR_LANGUAGE: Language = {
  id: "collar",
  office: "Collar",
  business: "bingo",
  lexicon: new Lexicon(grammar, (term, ...place) => term !== "collar-draws" || !isVerb(...place)),
  examples: ["I select a bingo board by the Collar-draws method", "I call bingo with row 3: events 10, 12, 27, 23"],
  actions: {
    ...AGORAN_ACTIONS,
    ...ACTIONS,
    unknown: { read: readFlip },
    "other-intent": { read: readOtherIntent },
    "do-so": { read: readDoSoOrSelect },
  },
  tabled: {
    action: "pause",
    intent: "intend-pause",
    infinitive: "pause bingo",
    gerund: "pausing bingo",
    verb: /\bpaus/i,
    allusion: /\bpaus|bingo state/i,
    touches: touchesPause,
  },
  amending: AMENDING,
  mistakenForRegistering: "It may be meant as a selection of a bingo board.",
  report: {
    find: findPublication,
    line: /^\W{0,8}(?:(?:the )?bingo state(?::| is)|method: .{0,20}draw|draw: +(?:X ?=|not yet))|\((?:secret|collar)[- ]draws?\)/im,
    figures: /\b[XY] ?=|[0-9a-f]{32}/,
  },
  fallback: looseMoves,
  unexplained: unexplainedMoves,
};
