// Where the record and a published report differ, and what the record's figures rest on.
import type { Report } from "../../agora/game.js";
import { ratifiesAt } from "../../agora/ratification.js";
import { stamp } from "../../lib/time.js";
import type { AgendaItem } from "../../runtime/agenda/item.js";
import type { Context } from "../../runtime/context.js";
import { ABSURD } from "./law.js";
import { type Absurd, type Change, DEFAULTS } from "./state.js";

const NAMES = { height: "the height", slope: "the slope", owner: "the Veblen's owner", cost: "the Veblen's cost" };
const BASES = { fall: "the fall", boulder: "the figure entered", ratification: "the ratified report" };

/** The last change that set the height outright. Before any, the record is guessing. */
export const basisOf = (changes: Change[]): Change | undefined => changes.findLast(({ cause }) => cause in BASES);

/** `changes` are those up to the report's own time. */
export function differences({ directory }: Absurd, changes: Change[], { figures = {} }: Report): string[] {
  const ours = changes.at(-1) ?? DEFAULTS;
  const theirs = { ...figures, owner: directory.named(figures.owner ?? "")?.nickname ?? figures.owner };
  const differing = (["height", "slope", "owner", "cost"] as const).filter(
    (name) => theirs[name] !== undefined && theirs[name] !== ours[name],
  );
  const lines = differing.map(
    (name) => `The report gives ${NAMES[name]} as ${theirs[name]}, and the record as ${ours[name] ?? "unknown"}.`,
  );
  if (!differing.includes("height") && !differing.includes("slope")) return lines;
  const basis = basisOf(changes);
  const pushes = changes.slice(basis ? changes.indexOf(basis) : 0).filter(({ cause }) => cause === "push");
  const from = basis
    ? `${basis.height} at ${BASES[basis.cause as "fall"]} of ${stamp(basis.at)}`
    : "0, where it begins";
  const listed = pushes.map(({ by, at }) => `${by?.nickname} (${stamp(at)})`).join(", ");
  return [...lines, `The record counts from ${from}, with ${listed ? `pushes by ${listed}` : "no push since"}.`];
}

export async function absurdorsAgenda({ replay, now }: Context): Promise<AgendaItem[]> {
  const game = (await replay(ABSURD)).at(now);
  const { changes, figures } = game;
  const lacking = [...(basisOf(changes) ? [] : ["boulder"]), ...(figures.owner ? [] : ["veblen"])];
  const lastRatified = changes.findLast(({ cause }) => cause === "ratification");
  const items = lacking.map((what): AgendaItem => {
    const title = `The record does not know how the ${what.replace("v", "V")} stood when it began. "takeover" or "enter ${what}" tells it.`;
    return { key: `start:${what}`, kind: "start", title, news: true };
  });
  for (const report of game.reports) {
    const ratifies = ratifiesAt(report);
    const ratified = report.id === lastRatified?.id;
    if (!ratified && (ratifies === null || ratifies <= now)) continue;
    const before = ratified ? changes.slice(0, changes.indexOf(lastRatified)) : changes;
    const lines = differences(
      game,
      before.filter(({ at }) => at <= report.asOf),
      report,
    );
    if (lines.length === 0) continue;
    items.push({
      key: `${ratified ? "ratified" : "disagreement"}:${report.id}`,
      kind: "disagreement",
      title: `The Absurdor's report of ${stamp(report.at)} ${ratified ? "has ratified, so the record now follows it" : "differs from the record"}.`,
      template: "offices/absurdor/difference",
      values: { report, lines, ratifies, ratified },
      news: ratified,
    });
  }
  return items;
}
