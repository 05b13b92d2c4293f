// Every announcement and what came of it; and, at the command line, every entry of the record.
import * as z from "zod";
import type { Game } from "../../agora/game.js";
import { type HistoryItem, type ItemSummary, type Outcome, summariseItem } from "../../agora/history.js";
import { AGORAN_JUDGES } from "../../agora/judges/announcements.js";
import { counted } from "../../lib/layout.js";
import { iso } from "../../lib/time.js";
import { type Entry, sourceOf } from "../../record/entries.js";
import { nobodyCalled } from "../nobody-called.js";
import type { Office } from "../office.js";
import {
  AT,
  asChoice,
  asFlag,
  asNumber,
  asText,
  gameShown,
  givenAs,
  OFFICE,
  officeAsked,
  PLAYER,
  SINCE,
  UNTIL,
} from "./parameters.js";
import { personNamed } from "./people.js";
import type { Asked, Query } from "./query.js";
import { entryId, precision, text, time, titledShape, whole } from "./shapes.js";

export const OUTCOMES: readonly Outcome[] = ["effective", "ineffective", "pending"];

const KIND = asText("kind", "kind", "only attempts of this kind, such as register");
const OUTCOME = asChoice("outcome", "effective, ineffective or pending", OUTCOMES);
const ROUND = asNumber("round", "only in this round; 0 is the time before the first", 0);
const ORDER = asChoice("order", "oldest first, as by default, or newest", ["oldest", "newest"]);

export const kindsOf = (offices: Office[]): string[] => [
  ...offices.flatMap(({ law }) => law.kinds),
  // The answer to a claim shows in the claim's own item.
  ...Object.keys(AGORAN_JUDGES).filter((kind) => !kind.endsWith("-claim")),
  "report",
  "roster",
];

/** A report that simply counted has no item in the history, but can be asked for as one. */
export function reportItems(game: Game): HistoryItem[] {
  return game.reports
    .filter(({ id }) => !game.history.some((line) => line.id === id))
    .map(({ id, at, by, source }) => ({
      id,
      at,
      kind: "report",
      player: by,
      source,
      announcement: null,
      checks: [],
      rulings: [],
      complete: true,
      outcome: "effective",
      reason: `It counts as the ${game.office.title}'s report.`,
      rule: "R2143",
      round: game.history.findLast((item) => item.at <= at)?.round ?? 0,
    }));
}

/** The kind "win" takes in the attempts to win that worked. */
function itemsOfKind(game: Game, kind: string | undefined): HistoryItem[] {
  const isWin = ({ whenAccepted, outcome }: HistoryItem): boolean =>
    whenAccepted !== undefined && outcome === "effective";
  const items = game.history.filter((item) => !kind || item.kind === kind || (kind === "win" && isWin(item)));
  return kind === "report" ? [...items, ...reportItems(game)].sort((one, other) => one.at - other.at) : items;
}

async function history(asked: Asked): Promise<ItemSummary[]> {
  const game = await gameShown(asked);
  const kind = givenAs(asked, asChoice(KIND.name, KIND.about, kindsOf(asked.context.offices)));
  const outcome = givenAs(asked, OUTCOME);
  const round = givenAs(asked, ROUND);
  const name = givenAs(asked, PLAYER);
  const since = givenAs(asked, SINCE) ?? -Infinity;
  const until = givenAs(asked, UNTIL) ?? Infinity;
  const player = name && personNamed(game, asked, name);
  const items = itemsOfKind(game, kind).filter(
    (item) =>
      item.at >= since &&
      item.at <= until &&
      (!outcome || item.outcome === outcome) &&
      (round === undefined || item.round === round) &&
      (!name || item.player === player),
  );
  return (givenAs(asked, ORDER) === "newest" ? items.reverse() : items).map(summariseItem);
}

/** Why the filters found nothing. */
export async function whyNoHistory(asked: Asked): Promise<string> {
  const game = await gameShown(asked);
  const name = givenAs(asked, PLAYER);
  const round = givenAs(asked, ROUND) ?? 0;
  if (name && !personNamed(game, asked, name)) return nobodyCalled(game.directory, name);
  if ((givenAs(asked, SINCE) ?? -Infinity) > (givenAs(asked, UNTIL) ?? Infinity))
    return `The dates are in the wrong order: "since" is after "until". Swap them.`;
  const rounds = game.history.at(-1)?.round ?? 0;
  if (round > rounds) return `There has been no round ${round}: the record has ${counted(rounds, "round")}.`;
  return game.history.length > 0 ? "No entry fits those filters." : "Nothing has been entered yet.";
}

export const ITEM_SHAPE = {
  id: entryId,
  at: time,
  precision,
  kind: text,
  player: text.nullable(),
  outcome: z.enum(OUTCOMES),
  reason: text,
  rule: text.nullable(),
  round: whole,
  messageId: text.nullable(),
};

export const HISTORY: Query<ItemSummary[]> = {
  summary: "every announcement and what came of it, oldest first",
  route: "/history",
  command: "history",
  parameters: [OFFICE, PLAYER, KIND, OUTCOME, ROUND, SINCE, UNTIL, ORDER, AT],
  result: () => titledShape("Entry", ITEM_SHAPE),
  list: "whole",
  answer: history,
  notes: async (rows, asked) => (rows.length === 0 ? [await whyNoHistory(asked)] : []),
  columns: ["id", "at", "kind", "player", "outcome", "reason", "rule", "round", "messageId", "precision"],
  inTable: ["id", "at", "kind", "player", "outcome", "reason"],
};

function recordRow(entry: Entry): object {
  const { type, by = null, reason = null, ...rest } = entry.body;
  const bulky = ["edition", "report", "change", "source", "sources", "evidence", "seed"];
  const details = JSON.stringify({ ...rest, messageId: sourceOf(entry)?.messageId }, (name, value: unknown) =>
    bulky.includes(name) ? undefined : value,
  );
  return { id: String(entry.id), at: iso(entry.at), recorded: iso(entry.recordedAt), type, by, reason, details };
}

export const RECORD: Query<object[]> = {
  summary: "every entry of the record",
  command: "history",
  keys: [asFlag("all", "instead, every entry of the record: rulings, draws and the rest")],
  list: "whole",
  answer: async (asked) => (await asked.context.replay(officeAsked(asked).law)).entries.map(recordRow),
  columns: ["id", "at", "recorded", "type", "by", "reason", "details"],
};
