// The Registrar's two reports as the list carries them: the bot's own, or a predecessor's.
import attempt from "lodash/attempt.js";
import { byTitle, findLine, type ReportFinder, reportFrom } from "../../language/reports.js";
import { readRegistrarsReport } from "../../reports/readers/registrar.js";
import { type HistoryBlock, historyBlocks } from "../../reports/readers/registrar-history.js";

declare module "../../agora/game.js" {
  interface Reported {
    /** In the Registrar's monthly report. */
    people?: HistoryBlock[];
  }
}

const MONTHLY = /^Registrar:.{0,40}Arrivals and Departures|^THE REGISTRAR'S MONTHLY REPORT/i;

const findWeekly = byTitle("Registrar", "registrar", {
  start: (own) => findLine(own, /^Registrar:.{0,40}Agoran Directory/i),
  read(text) {
    const roster = attempt(readRegistrarsReport, text);
    return roster instanceof Error ? undefined : { roster };
  },
});

export const findRegistrarsReport: ReportFinder = (own, subject, ownText) => {
  const people = findLine(own, MONTHLY) < 0 ? [] : historyBlocks(ownText);
  if (people.length === 0) return findWeekly(own, subject, ownText);
  const revision = /\brevis(?:ion|ed)\b/i.test(subject);
  return reportFrom(own, findLine(own, MONTHLY), {
    kind: "registrar-monthly",
    office: "registrar",
    monthly: true,
    revision,
    people,
  });
};
