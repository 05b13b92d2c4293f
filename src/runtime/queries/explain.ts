// One entry of the history, with everything that its outcome rests on.

import * as z from "zod";
import { jointHistory } from "../../agora/game.js";
import { type Check, type HistoryItem, type ItemSummary, summariseItem } from "../../agora/history.js";
import type { DoubtAnswer } from "../../agora/ratification.js";
import { NotFound, NotYet, WrongCall } from "../../lib/errors.js";
import { inTurn } from "../../lib/in-turn.js";
import { renderText } from "../../lib/templates.js";
import { iso, stamp, TIMELY } from "../../lib/time.js";
import { checksOf } from "../checks.js";
import { wholeGamesIn } from "../context.js";
import type { Context, Office } from "../office.js";
import { ITEM_SHAPE, reportItems } from "./history.js";
import { AT, gameShown, givenAs } from "./parameters.js";
import type { Asked, Parameter, Query } from "./query.js";
import { entryId, flag, sender, text, time, titledShape } from "./shapes.js";

/** An office adds fields of its own. */
interface Explanation extends ItemSummary {
  /** The sentence as read, and what it was taken to say. */
  sentence: string | null;
  reading: Record<string, unknown> | null;
  sender: { address: string | null; name: string | null } | null;
  stamps: { date: string | null; receipt: string | null } | null;
  checks: Omit<Check, "first" | "unclear">[];
  claim?: ClaimStanding;
  rulings: { id: string; what: string; by: string; at: string; reason: string | null }[];
}

const ID: Parameter<string> = {
  name: "id",
  takes: "id",
  about: "an entry of the history",
  read(written) {
    if (/^#?\d+$/.test(written)) return written.replace(/^#?0*(?=\d)/, "");
    throw new WrongCall(`"${written}" is not an entry. Give the number of one, as the history shows it.`);
  },
};

const isoOrNull = (at: number | null): string | null => (at === null ? null : iso(at));

/** Every office's history and reports. */
export async function allItems(context: Context): Promise<HistoryItem[]> {
  const games = await wholeGamesIn(context);
  return [...jointHistory(games), ...games.flatMap(reportItems)];
}

export async function itemAsked(asked: Asked): Promise<HistoryItem> {
  const id = givenAs(asked, ID);
  const at = givenAs(asked, AT);
  const item = (await allItems(asked.context)).find((some) => String(some.id) === id);
  if (!item) throw new NotFound(`The history has no entry ${id}.`);
  if (at !== undefined && item.at > at) throw new NotYet(`Entry ${id} had not happened by ${stamp(at)}.`);
  return item;
}

/** What became of a claim of error. */
interface ClaimStanding {
  /** The report that it doubts. */
  report: string | null;
  due: string;
  /** `revision` is the report that answered it. */
  answer: { how: DoubtAnswer; at: string; revision: string | null } | null;
}

async function claimStanding(asked: Asked, item: HistoryItem): Promise<ClaimStanding | undefined> {
  const games = await inTurn(asked.context.offices, ({ law }) => gameShown(asked, law));
  const claim = games.flatMap(({ claims }) => claims).find(({ id }) => id === item.id);
  if (!claim) return undefined;
  const { report, answer } = claim;
  const revision = games.flatMap(({ reports }) => reports).find(({ at, revises }) => revises && at === answer?.at);
  return {
    report: report === null ? null : String(report),
    due: iso(claim.at + TIMELY),
    answer: answer && { how: answer.how, at: iso(answer.at), revision: revision ? String(revision.id) : null },
  };
}

export function explain(offices: Office[], item: HistoryItem): Explanation {
  const { announcement, source } = item;
  const bulky = ["text", "span", "sources", "evidence", "about"];
  const common: Explanation = {
    ...summariseItem(item),
    sentence: announcement?.text || null,
    reading: announcement && Object.fromEntries(Object.entries(announcement).filter(([name]) => !bulky.includes(name))),
    sender: source && { address: source.address, name: source.name },
    stamps: source && { date: isoOrNull(source.date), receipt: isoOrNull(source.receipt) },
    checks: item.checks.map(({ first: _first, unclear: _unclear, ...check }) => check),
    rulings: item.rulings.map((ruling) => ({ ...ruling, id: String(ruling.id), at: iso(ruling.at) })),
  };
  return Object.assign(common, ...offices.map(({ aboutItem }) => aboutItem?.fields(item)));
}

export async function explanationAsked(asked: Asked): Promise<Explanation> {
  const item = await itemAsked(asked);
  const claim = await claimStanding(asked, item);
  return { ...explain(asked.context.offices, item), ...(claim && { claim }) };
}

const shape = (offices: Office[]): z.ZodObject =>
  titledShape("Explanation", {
    ...ITEM_SHAPE,
    sentence: text.nullable(),
    reading: z.record(text, z.unknown()).nullable(),
    sender: sender.nullable(),
    stamps: z.object({ date: time.nullable(), receipt: time.nullable() }).nullable(),
    checks: z.array(
      z.object({
        name: text,
        verdict: z.enum(["pass", "fail", "refer"]),
        rule: text.nullable(),
        detail: text,
        more: text.optional(),
        settled: flag.optional(),
      }),
    ),
    rulings: z.array(z.object({ id: text, what: text, by: text, at: time, reason: text.nullable() })),
    claim: z
      .object({
        report: entryId.nullable(),
        due: time,
        answer: z.object({ how: text, at: time, revision: entryId.nullable() }).nullable(),
      })
      .optional()
      .describe("For a claim of error: the report that it doubts, and its answer."),
    ...Object.assign({}, ...offices.map(({ aboutItem }) => aboutItem?.shape())),
  });

export const EXPLAIN: Query<Explanation> = {
  summary: "one entry: the sentence as read, each check with its rule, and who ruled",
  route: "/entries/{id}",
  command: "explain",
  keys: [ID],
  parameters: [AT],
  result: shape,
  answer: explanationAsked,
  async inWords(entry, asked) {
    const item = await itemAsked(asked);
    const more = asked.context.offices.flatMap(({ aboutItem }) => aboutItem?.inWords(item) ?? []);
    return renderText("runtime/queries/explain", { entry, more, ...checksOf(item) });
  },
};
