// The words of the Registrar's actions and reports. grammar/offices/registrar/ finds the clauses.
import attempt from "lodash/attempt.js";
import { declareLanguage } from "../../language/declared.js";
import { readRegistrarsReport, startOfRegistrarsReport } from "../../reports/readers/registrar.js";
import { historyBlocks, startOfRegistrarsHistory } from "../../reports/readers/registrar-history.js";
import { CITIZENRY } from "./law.js";

export const REGISTRAR_LANGUAGE = declareLanguage(CITIZENRY, {
  business: "activity",
  hearsEveryPost: true,
  examples: ["I register", "I become inactive", "I become active"],
  actions: {
    activate: { plainWords: "I become active." },
    deactivate: { plainWords: "I become inactive." },
    "deactivate-player": { namedBy: ["deactivate", "inactive"] },
    "deregister-player": { namedBy: ["deregister", "deregistration", "deregistered"] },
  },
  report: {
    start: startOfRegistrarsReport,
    read(text) {
      const roster = attempt(readRegistrarsReport, text);
      return roster instanceof Error ? undefined : { roster };
    },
    line: /Agoran Directory|^\W*Player +Regist/im,
    figures: /@/,
  },
  monthlyReport: {
    start: startOfRegistrarsHistory,
    read(text) {
      const people = historyBlocks(text);
      return people.length > 0 ? { people } : undefined;
    },
  },
});
