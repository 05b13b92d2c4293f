// What every office's report says, for its template.
import { type Game, holderOf, type Report, speaksUntil } from "../../agora/game.js";
import { type HistoryItem, isReadingInDoubt } from "../../agora/history.js";
import { type Instant, iso, stamp, WEEK, weekName, weekStart } from "../../lib/time.js";

const MOST_HISTORY = 60;

const AGORAN_DEEDS = {
  resign: "resignation",
  deputise: "deputisation",
  "claim-of-error": "claim of an error",
  petition: "petition",
};

/** The report must not say that someone tried something when the words, or their author, are still in doubt. */
export function isCertain(item: HistoryItem): boolean {
  return item.player !== null && !item.restatedBy && !isReadingInDoubt(item);
}

/** A guess from circumstance that the officer turned down was no attempt at all. */
const isRejected = ({ player, rulings, announcement }: HistoryItem): boolean =>
  player !== null && !announcement?.noticed && rulings.at(-1)?.what === "rejected";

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

/** A recent history covers this week, and goes back to the last report, but never further than this. */
const RECENT = 4 * WEEK;

/** The reports that came before this instant. A revision speaks as of its original's time, and does not follow it. */
const earlierReports = (game: Game): Report[] => game.reports.filter((report) => speaksUntil(report) < game.at - 999);

export const recentSince = (game: Game): Instant =>
  Math.min(weekStart(game.at), Math.max(game.at - RECENT, ...earlierReports(game).map(({ asOf }) => asOf)));

/** What has happened since the last report, and older mail that has only since arrived, been ruled on or been answered. */
function recentHistory(game: Game): HistoryItem[] {
  const since = recentSince(game);
  const isNews = ({ id, at, source, rulings }: HistoryItem): boolean => {
    const answered = game.claims.find((claim) => claim.id === id)?.answer?.at ?? game.petitionsAnswered?.get(id);
    const later = source?.live ? [source.delivered, rulings.at(-1)?.at, answered] : [];
    return [at, ...later].some((time) => time !== undefined && time >= since);
  };
  // Accepting an attempt to win makes the attempts after it fail, though nobody has ruled on those.
  const won = game.history.find((item) => item.whenAccepted && item.outcome === "effective" && isNews(item));
  return game.history.filter((item) => isNews(item) || (won && item.at >= won.at && item.outcome === "ineffective"));
}

/** What an office says of the history that its report lists. */
interface ReportedHistory {
  /** Whether another section of the report tells of this item already. */
  isToldElsewhere?(item: HistoryItem): boolean;
  /** Whether it was surely an attempt at its kind, however it was worded. */
  isEvident?(item: HistoryItem): boolean;
}

/** `deeds` names the office's own kinds that the recent history lists. */
export function reportValues(
  game: Game,
  deeds: Record<string, string>,
  { isToldElsewhere, isEvident }: ReportedHistory = {},
): object {
  const named: Record<string, string> = { ...AGORAN_DEEDS, ...deeds };
  const isSure = (item: HistoryItem): boolean => isCertain(item) || isEvident?.(item) === true;
  const recent = recentHistory(game).filter(
    (item) => item.kind in named && (isSure(item) || isRejected(item)) && !isToldElsewhere?.(item),
  );
  return {
    week: weekName(game.at),
    date: `${iso(game.at).slice(0, 19).replace("T", " ")} UTC`,
    title: game.office.title,
    holder: holderOf(game),
    last: game.reports.findLast(({ monthly }) => !monthly),
    history: {
      lines: recent.slice(-MOST_HISTORY).map((item) => ({
        ...item,
        deed: `${isSure(item) ? "" : "possible "}${named[item.kind]}`,
        reason: reasonFor(game, item),
      })),
      omitted: Math.max(0, recent.length - MOST_HISTORY),
    },
  };
}
