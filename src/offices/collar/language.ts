import { officeLanguage } from "../../language/readers/agoran.js";
import { ACTIONS } from "./actions.js";
import { AMENDING, readAmend } from "./readers/amendment.js";
import { PAUSING, readFlip } from "./readers/flip.js";
import { findPublication } from "./readers/report.js";

declare module "../../language/grammar/facts.js" {
  interface Facts {
    /** Which particular of a selection or a call a mention gives. */
    gives?: "method" | "fingerprint" | "board" | "own board" | "claim" | "pattern" | "plaintext";
    commits?: boolean;
    ofBoard?: boolean;
    stated?: boolean;
    player?: string;
    x?: number;
    y?: number;
    axis?: "row" | "column" | "line" | "diagonal" | "four-corners" | "x" | "full-card" | "squares" | "unplaced";
    /** Named squares, such as `b1`. */
    squares?: string[];
    line?: number;
    backwards?: boolean;
    events?: number[];
    labelled?: boolean;
  }
}

export const COLLAR_LANGUAGE = officeLanguage({
  id: "collar",
  office: "Collar",
  business: "bingo",
  examples: ["I select a bingo board by the Collar-draws method", "I call bingo with row 3: events 10, 12, 27, 23"],
  actions: {
    ...ACTIONS,
    amend: { read: readAmend },
    unknown: { read: readFlip },
    "claim-of-error": { partOf: ["call-bingo"] },
  },
  tabled: [PAUSING, AMENDING],
  amending: [AMENDING.intent, AMENDING.action, ...Object.values(AMENDING.responses)],
  report: {
    find: findPublication,
    line: /^\W{0,8}(?:(?:the )?bingo state(?::| is)|method: .{0,20}draw|draw: +(?:X ?=|not yet))|\((?:secret|collar)[- ]draws?\)/im,
    figures: /\b[XY] ?=|[0-9a-f]{32}/,
  },
});
