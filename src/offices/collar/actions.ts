// One line an action. Its wording is in grammar/offices/collar/, under the name that its reader and its judge have here.
import { judgeIntent } from "../../agora/tabled/judges.js";
import { judgeResponse } from "../../agora/tabled/responses.js";
import { type OfficeActions, readWithoutParticulars } from "../../language/context.js";
import { OBJECTING, WITHDRAWING } from "../../language/readers/readers.js";
import type { Bingo } from "./bingo/state.js";
import { PAUSE } from "./bingo/tabled.js";
import { judgeCall } from "./judges/call.js";
import { judgeDraw } from "./judges/draw.js";
import { judgePause, judgeUnpause } from "./judges/flip.js";
import { judgeSelect } from "./judges/select.js";
import { calling, drawing, intending, pausing, selecting, unpausing } from "./plain-words.js";
import { callAgain, readCall } from "./readers/call.js";
import { readDraw } from "./readers/draw.js";
import { readFlip } from "./readers/flip.js";
import { readSelection, selectAgain } from "./readers/select.js";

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
  "intend-pause": { read: readFlip, judge: judgeIntent(PAUSE), suggest: intending, move: true },
  object: { ...OBJECTING, judge: judgeResponse("object", [PAUSE]) },
  "withdraw-objection": { ...WITHDRAWING, judge: judgeResponse("withdraw-objection", [PAUSE]) },
  select: { read: readSelection, judge: judgeSelect, suggest: selecting, again: selectAgain, move: true },
  draw: { read: readDraw, judge: judgeDraw, suggest: drawing, byOfficer: true },
  "call-bingo": { read: readCall, judge: judgeCall, suggest: calling, again: callAgain, move: true },
};
