// The published reports that the record does not bear out.
import type { Game } from "../../agora/game.js";
import { RATIFIES_AFTER, ratifiesAt } from "../../agora/ratification.js";
import { stamp } from "../../lib/time.js";
import type { AgendaItem } from "../agenda-item.js";
import { differencesInWords, disagreementsIn } from "../differences.js";
import type { Context, Office } from "../office.js";

async function disagreements(context: Context, office: Office): Promise<AgendaItem[]> {
  return (await disagreementsIn(context, office)).map(({ report, title, lines }) => ({
    key: `disagreement:${report.id}`,
    kind: "disagreement",
    title,
    values: { lines, ratifies: office.law.switches && ratifiesAt(report) },
  }));
}

async function ratification(context: Context, office: Office, game: Game): Promise<AgendaItem[]> {
  const last = game.changes.findLast(({ cause }) => cause === "ratification");
  const report = game.reports.find(({ id }) => id === last?.id);
  const lines = report ? await differencesInWords(context, office, report) : [];
  if (!report || lines.length === 0) return [];
  const title = `The ${game.office.title}'s report of ${stamp(report.at)} has ratified, so the record now follows it (Rule 1551).`;
  return [{ key: `ratified:${report.id}`, kind: "disagreement", title, values: { lines, ratified: true }, news: true }];
}

export async function differenceItems(context: Context, office: Office): Promise<AgendaItem[]> {
  const replay = await context.replay(office.law);
  const game = replay.at(context.now);
  const lastRatified = game.reports.findLast(({ at }) => at <= context.now - RATIFIES_AFTER);
  const found = replay.contradictions().filter(({ report }) => report.id === lastRatified?.id);
  // The report's own text may have allowed for it, as by saying what follows if a pending attempt succeeded.
  const isUnforeseen = found[0] && (await differencesInWords(context, office, found[0].report)).length > 0;
  const contradictions = isUnforeseen ? found : [];
  return [
    ...(await disagreements(context, office)),
    ...(await ratification(context, office, game)),
    ...contradictions.map((values) => ({
      key: `contradiction:${values.report.id}`,
      kind: "contradiction",
      title: "The record disagrees with a ratified report.",
      values,
    })),
  ];
}
