// Each of bingo's actions, with its reader and its judge. The grammar, in grammar/offices/collar/, uses the same names.
import { judgeIntent } from "../../agora/tabled/judges.js";
import { judgeResponse } from "../../agora/tabled/responses.js";
import { type OfficeActions, readWithoutParticulars } from "../../language/context.js";
import type { Bingo } from "./bingo/state.js";
import { PAUSE } from "./bingo/tabled.js";
import { judgeCall } from "./judges/call.js";
import { judgeDraw } from "./judges/draw.js";
import { judgePause, judgeUnpause } from "./judges/flip.js";
import { judgeSelect } from "./judges/select.js";
import { calling, drawing, intending, pausing, selecting, unpausing } from "./plain-words.js";
import { callAgain, guessCall, readCall, readMentionedCall } from "./readers/call.js";
import { readDraw, readMentionedDraw } from "./readers/draw.js";
import { readFlip } from "./readers/flip.js";
import { guessSelection, readMentionedSelection, readSelection, selectAgain } from "./readers/select.js";

export const ACTIONS: OfficeActions<Bingo> = {
  unpause: {
    read: readFlip,
    judge: judgeUnpause,
    suggest: unpausing,
    again: readWithoutParticulars,
    move: true,
    byOfficer: true,
  },
  pause: {
    read: readFlip,
    judge: judgePause,
    suggest: pausing,
    again: readWithoutParticulars,
    move: true,
    byOfficer: true,
  },
  "intend-pause": { judge: judgeIntent(PAUSE), suggest: intending },
  object: { partOf: ["withdraw-objection", "intend-pause"], judge: judgeResponse("object", [PAUSE]) },
  "withdraw-objection": { judge: judgeResponse("withdraw-objection", [PAUSE]) },
  select: {
    read: readSelection,
    readMention: readMentionedSelection,
    readHint: guessSelection,
    partOf: ["call-bingo", "draw"],
    judge: judgeSelect,
    suggest: selecting,
    again: selectAgain,
    move: true,
  },
  draw: {
    read: readDraw,
    readMention: readMentionedDraw,
    readHint: readDraw,
    partOf: ["call-bingo"],
    judge: judgeDraw,
    suggest: drawing,
    byOfficer: true,
  },
  "call-bingo": {
    read: readCall,
    readMention: readMentionedCall,
    readHint: guessCall,
    judge: judgeCall,
    suggest: calling,
    again: callAgain,
    move: true,
  },
};
