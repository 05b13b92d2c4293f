// The Registrar's two reports as the list carries them: the bot's own, or a predecessor's.
import attempt from "lodash/attempt.js";
import { byTitle, lineOpenings, type ReportFinder, reportFrom } from "../../language/reports.js";
import { readRegistrarsReport, startOfRegistrarsReport } from "../../reports/readers/registrar.js";
import { type HistoryBlock, historyBlocks, startOfRegistrarsHistory } from "../../reports/readers/registrar-history.js";

declare module "../../agora/game.js" {
  interface Reported {
    /** In the Registrar's monthly report. */
    people?: HistoryBlock[];
  }
}

const findWeekly = byTitle("Registrar", "registrar", {
  start: startOfRegistrarsReport,
  read(text) {
    const roster = attempt(readRegistrarsReport, text);
    return roster instanceof Error ? undefined : { roster };
  },
});

export const findRegistrarsReport: ReportFinder = (own, subject, ownText) => {
  const start = startOfRegistrarsHistory(lineOpenings(own));
  const people = start < 0 ? [] : historyBlocks(ownText);
  if (people.length === 0) return findWeekly(own, subject, ownText);
  const revision = /\brevis(?:ion|ed)\b/i.test(subject);
  return reportFrom(own, start, {
    kind: "registrar-monthly",
    office: "registrar",
    monthly: true,
    revision,
    people,
  });
};
