// What an amendment does to an edition.
import sortBy from "lodash/sortBy.js";
import { inQuotes } from "../../../lib/layout.js";
import type { Instant } from "../../../lib/time.js";
import { type BingoEvent, type Difficulty, type Edition, EVENTS_ON_A_BOARD, eventOf } from "./edition.js";
import { inOrder, type Pattern } from "./patterns.js";

export const REGULATION_NAMES = ["CR1", "CR2", "CR3"] as const;
export type RegulationId = (typeof REGULATION_NAMES)[number];

/** Stored with announcements: add to these, and never change what one means. */
export type RegulationChange =
  | { does: "add-event"; number?: number | undefined; difficulty: Difficulty; text: string }
  | { does: "change-event"; number: number; difficulty?: Difficulty | undefined; text?: string | undefined }
  | { does: "repeal-event"; number: number }
  /** Words within one event. */
  | { does: "substitute"; number?: number | undefined; from: string; to: string }
  /** With no `patterns`, its words could not be read. */
  | { does: "add-pattern" | "remove-pattern"; words: string; patterns?: Pattern[] | undefined }
  | { does: "rewrite"; regulations: RegulationId[]; parts: Partial<Edition> }
  | { does: "repeal"; regulations: RegulationId[] };

/** Why a change does not fit the regulations on record. */
export class Misfit {
  constructor(readonly why: string) {}
}

function withEvent(edition: Edition, event: BingoEvent): Edition | Misfit {
  const others = edition.events.filter(({ number }) => number !== event.number);
  const twin = others.find(({ text }) => text === event.text);
  if (twin) return new Misfit(`Event ${twin.number} has that text already.`);
  return { ...edition, events: sortBy([...others, event], "number") };
}

function withEventChanged(edition: Edition, change: RegulationChange & { does: `${string}-event` }): Edition | Misfit {
  const { events, eventSets } = edition;
  if (change.does === "add-event") {
    // A repealed event's number may still stand in the tables.
    const next = Math.max(...events.map(({ number }) => number), ...eventSets.map((set) => Math.max(...set))) + 1;
    const { number = next, difficulty, text } = change;
    if (eventOf(edition, number)) return new Misfit(`There is an event ${number} already.`);
    return withEvent(edition, { number, difficulty, text });
  }
  const old = eventOf(edition, change.number);
  if (!old) return new Misfit(`CR3 has no event ${change.number}.`);
  if (change.does === "change-event")
    return withEvent(edition, {
      ...old,
      difficulty: change.difficulty ?? old.difficulty,
      text: change.text ?? old.text,
    });
  if (events.length <= EVENTS_ON_A_BOARD) return new Misfit(`A board needs ${EVENTS_ON_A_BOARD} events.`);
  return { ...edition, events: events.filter((event) => event !== old) };
}

function withSubstitution(
  edition: Edition,
  { number, from, to }: RegulationChange & { does: "substitute" },
): Edition | Misfit {
  const holding = edition.events.filter(
    (event) => (number ?? event.number) === event.number && event.text.includes(from),
  );
  const [event] = holding;
  if (event && holding.length === 1 && event.text.split(from).length === 2)
    return withEvent(edition, { ...event, text: event.text.split(from).join(to) });
  return new Misfit(`${inQuotes(from)} does not stand exactly once in ${number ? `event ${number}` : "the events"}.`);
}

function withPatterns(edition: Edition, change: RegulationChange & { does: `${string}-pattern` }): Edition | Misfit {
  const { does, words, patterns: named = [] } = change;
  let { patterns, unreadPatterns: unread = [] } = edition;
  if (does === "add-pattern") {
    patterns = inOrder([...patterns, ...named]);
    if (!change.patterns) unread = [...new Set([...unread, words])];
  } else {
    if (!unread.includes(words) && !named.some((one) => patterns.includes(one)))
      return new Misfit(`${inQuotes(words)} is not among the winning patterns.`);
    patterns = patterns.filter((one) => !named.includes(one));
    unread = unread.filter((one) => one !== words);
  }
  if (patterns.length + unread.length === 0) return new Misfit("No winning pattern would be left.");
  return { ...edition, patterns, unreadPatterns: unread.length > 0 ? unread : undefined };
}

function withRepealed(edition: Edition, isRepealed: (id: RegulationId) => boolean): Edition {
  const repealed = REGULATION_NAMES.filter(isRepealed);
  const { repealed: _before, ...rest } = edition;
  return repealed.length > 0 ? { ...rest, repealed } : rest;
}

function changed(edition: Edition, change: RegulationChange): Edition | Misfit {
  const wasRepealed = (id: RegulationId): boolean => edition.repealed?.includes(id) === true;
  const gone = change.does === "rewrite" ? undefined : regulationsIn([change]).find(wasRepealed);
  if (gone && change.does !== "repeal") return new Misfit(`${gone} has been repealed.`);
  switch (change.does) {
    case "repeal":
      return withRepealed(edition, (id) => wasRepealed(id) || change.regulations.includes(id));
    case "rewrite":
      return withRepealed(
        { ...edition, ...(change.parts.patterns && { unreadPatterns: undefined }), ...change.parts },
        (id) => wasRepealed(id) && !change.regulations.includes(id),
      );
    case "substitute":
      return withSubstitution(edition, change);
    case "add-pattern":
    case "remove-pattern":
      return withPatterns(edition, change);
    default:
      return withEventChanged(edition, change);
  }
}

export function regulationsIn(changes: RegulationChange[]): RegulationId[] {
  const of = (change: RegulationChange): RegulationId[] =>
    "regulations" in change ? change.regulations : [change.does.endsWith("pattern") ? "CR1" : "CR3"];
  return [...new Set(changes.flatMap(of))].sort();
}

/** Each regulation that is touched gets its next revision number, as the Rulekeepor will give it. */
export function amended(edition: Edition, changes: RegulationChange[], at: Instant): Edition | Misfit {
  const touched: string[] = regulationsIn(changes);
  const name = edition.name.replace(/(CR\d)(?:\/(\d+))?/g, (whole, id: string, revision = "0") =>
    touched.includes(id) ? `${id}/${Number(revision) + 1}` : whole,
  );
  const start: Edition = { ...edition, name, amended: at, published: null };
  return changes.reduce<Edition | Misfit>((last, one) => (last instanceof Misfit ? last : changed(last, one)), start);
}
