import { renderText } from "../../lib/templates.js";
import type { Office } from "../../runtime/office.js";
import { collarsAgenda, collarsDeadlines, whatHappened } from "./agenda.js";
import { sendAlerts } from "./alerts/sending.js";
import { announceDraws, draftWin } from "./announcing.js";
import { assertionsIn } from "./assertions.js";
import { fixRoundsOf } from "./beacon/fixing.js";
import { roundsToFetch } from "./beacon-draws.js";
import type { Bingo } from "./bingo/state.js";
import { CIRCUMSTANCES } from "./circumstances.js";
import { collarsCommands } from "./commands.js";
import { DISPLAY } from "./display.js";
import { COLLAR_DRAFTS } from "./drafts.js";
import { drawWhatIsOwed } from "./draws.js";
import { eventsSeen } from "./evidence/evidence.js";
import { COLLAR_LANGUAGE } from "./language.js";
import { BINGO } from "./law.js";
import { sendBoards, sendReceipts } from "./receipts.js";
import { writeReport } from "./report.js";
import { REQUESTS } from "./requests.js";
import { tellBoardHolders } from "./tabling/notices.js";
import { TAKEOVER } from "./takeover/takeover.js";

export const COLLAR: Office<Bingo> = {
  law: BINGO,
  language: COLLAR_LANGUAGE,
  isSetUp: ({ editions }) => editions.length > 0,
  ...DISPLAY,
  happened: whatHappened,
  report: {
    gather: eventsSeen,
    write: writeReport,
    requires: {
      bingoState: "the bingo state (Rule 2702)",
      selections: "the list of selections, which must be given even when it is empty (Rule 2379)",
    },
    overtaken: (then, now) => then.flips.length !== now.flips.length,
    lists: (said) => said.kind === "draw" && said.inReport === true,
  },
  drafts: COLLAR_DRAFTS,
  agenda: collarsAgenda,
  deadlines: collarsDeadlines,
  circumstances: CIRCUMSTANCES,
  duties: [drawWhatIsOwed, sendBoards, sendReceipts, sendAlerts, tellBoardHolders, announceDraws, draftWin],
  errands: roundsToFetch,
  onRecording: fixRoundsOf,
  commands: collarsCommands,
  help: () => renderText("offices/collar/mail/officer-help", {}),
  requests: REQUESTS,
  assertionsIn,
  takeover: TAKEOVER,
};
