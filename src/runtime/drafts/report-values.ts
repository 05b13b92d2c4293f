// What every office's report says, for its template.
import { type Game, holderOf } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { ratificationStatus, ratifiesAt } from "../../agora/ratification.js";
import { type Instant, iso, stamp, WEEK, weekName } from "../../lib/time.js";

const MOST_HISTORY = 60;

const AGORAN_DEEDS = {
  resign: "resignation",
  deputise: "deputisation",
  "claim-of-error": "claim of an error",
  petition: "petition",
};

/** The report must not say that someone tried something when the words, or their author, are still in doubt. */
export function isCertain({ player, checks, restatedBy }: HistoryItem): boolean {
  return player !== null && !restatedBy && !checks.some(({ name, settled }) => name === "reading" && !settled);
}

const isRejected = ({ player, rulings }: HistoryItem): boolean =>
  player !== null && rulings.at(-1)?.what === "rejected";

const ANSWERS = {
  denied: "It was denied",
  revised: "A revision answered it",
  cfj: "A CFJ was given in answer",
  withdrawn: "It was withdrawn",
  replied: "It was answered",
};

/** Once a claim is answered, its deadline gives way to the answer. */
function reasonFor({ claims }: Game, { id, reason }: HistoryItem): string {
  const answer = claims.find((claim) => claim.id === id)?.answer;
  return answer ? reason.replace(/, to be answered by .*/, `. ${ANSWERS[answer.how]} at ${stamp(answer.at)}.`) : reason;
}

export const recentSince = (game: Game): Instant => Math.min(game.reports.at(-1)?.asOf ?? 0, game.at - 2 * WEEK);

/** `deeds` names the office's own kinds that the recent history lists. */
export function reportValues(game: Game, deeds: Record<string, string>): object {
  const named: Record<string, string> = { ...AGORAN_DEEDS, ...deeds };
  const since = recentSince(game);
  const lastWord = ({ id, at, rulings }: HistoryItem): Instant =>
    Math.max(at, rulings.at(-1)?.at ?? at, game.claims.find((claim) => claim.id === id)?.answer?.at ?? at);
  const recent = game.history.filter(
    (line) => line.kind in named && lastWord(line) >= since && (isCertain(line) || isRejected(line)),
  );
  return {
    week: weekName(game.at),
    date: `${iso(game.at).slice(0, 19).replace("T", " ")} UTC`,
    title: game.office.title,
    holder: holderOf(game),
    last: game.reports.at(-1),
    history: {
      lines: recent.slice(-MOST_HISTORY).map((line) => ({
        ...line,
        deed: `${isCertain(line) ? "" : "possible "}${named[line.kind]}`,
        reason: reasonFor(game, line),
      })),
      omitted: Math.max(0, recent.length - MOST_HISTORY),
    },
    reports: game.reports.slice(-4).map((report) => ({
      ...report,
      standing: ratificationStatus(report, game.at),
      ratifies: ratifiesAt(report),
    })),
  };
}
