// Checks a call against the caller's board: that e has revealed it, and that the pattern holds the events claimed.
import type { AnnouncementOf } from "../../../agora/announcement.js";
import type { Check } from "../../../agora/history.js";
import { type Attempt, check, refer } from "../../../agora/judgement.js";
import { inQuotes } from "../../../lib/layout.js";
import type { Instant } from "../../../lib/time.js";
import { eventsIn, eventsOn, type Squares } from "../bingo/board.js";
import { type Edition, editionAt, eventOf, isRightNow } from "../bingo/edition.js";
import { type Pattern, patternInWords } from "../bingo/patterns.js";
import { type Bingo, type Selection, valuesOf } from "../bingo/state.js";
import { boardOf, checkReveal, NO_DRAW } from "./reveal.js";

interface CalledEvent {
  number: number;
  text: string | null;
  rightNow: boolean;
}

/** What a call's checks found. Only what the caller made public is here. */
export interface CallFacts {
  reveal?: { plaintext: string; algorithm: string; form: string };
  squares?: Squares;
  pattern?: Pattern;
  events: CalledEvent[];
  /** The unpause from which events count. */
  since: Instant | null;
  /** The same call under the regulations at the selection, where they differ. */
  atSelection?: { edition: string; squares: Squares; events: CalledEvent[] };
  edition?: string;
}

type Call = AnnouncementOf<"call-bingo">;

export function described(numbers: number[], edition: Edition | undefined): CalledEvent[] {
  return numbers.map((number) => {
    const event = eventOf(edition, number);
    return { number, text: event?.text ?? null, rightNow: event !== undefined && isRightNow(event) };
  });
}

function sameEvents(claimed: number[], actual: number[]): boolean {
  return new Set(claimed).size === actual.length && actual.every((event) => claimed.includes(event));
}

function checkPattern(pattern: Pattern, { patterns, unreadPatterns }: Edition): Check {
  const wins = patterns.includes(pattern);
  if (wins || !unreadPatterns)
    return check("pattern", "CR1", wins, "The pattern is a winning one.", "That pattern does not win.");
  const unread = `The bot could not read: ${unreadPatterns.map(inQuotes).join("; ")}.`;
  return refer("pattern", "CR1", "Whether that pattern wins is for the Collar to rule.", unread);
}

function checkEvents({ pattern, events, unread }: Call, squares: Squares, edition: Edition): Check[] {
  if (!events?.length) return [];
  if (!pattern || unread) {
    const held = edition.patterns.some((some) => events.every((event) => eventsIn(squares, some).includes(event)));
    return held || edition.unreadPatterns
      ? []
      : [check("events", "R2702", false, "", "No winning pattern on eir board holds the events claimed.")];
  }
  const actual = eventsIn(squares, pattern);
  const hold = /^(?:squares|four)/.test(pattern) ? "hold" : "holds";
  const holds = `On eir board, ${patternInWords(pattern)} ${hold} events ${actual.join(", ")}`;
  return [
    checkPattern(pattern, edition),
    check("events", "R2702", sameEvents(events, actual), `${holds}, as claimed.`, `${holds}, not those claimed.`),
  ];
}

/** It also adds what it learns of the board to `facts`. */
export function checkBoard(attempt: Attempt<"call-bingo", Bingo>, selection: Selection, facts: CallFacts): Check[] {
  const { game, at, said } = attempt;
  const { fingerprint } = valuesOf(selection);
  if (!fingerprint) return [refer("board", "CR2", NO_DRAW)];
  const reveal = checkReveal(said, fingerprint);
  if (!reveal.match) return [reveal.check];
  const { plaintext, algorithm, form } = reveal.match;
  facts.reveal = { plaintext, algorithm, form };
  const edition = editionAt(game, at);
  if (!edition)
    return [reveal.check, refer("regulations", "R2703", "The record has no regulations in force at that date.")];
  if (!selection.drawn && !selection.published && game.fixedRounds.has(selection.id))
    return [reveal.check, check("board", "CR2", false, "", "X and Y had not been drawn, so e had no board.")];
  const squares = boardOf(selection, plaintext, edition);
  if (!Array.isArray(squares)) return [reveal.check, squares];
  const pattern =
    said.pattern ?? edition.patterns.find((some) => sameEvents(said.events ?? [], eventsIn(squares, some)));
  const called = (board: Squares, under: Edition): CalledEvent[] =>
    described(pattern ? eventsIn(board, pattern) : (said.events ?? []), under);
  Object.assign(facts, { squares, pattern, events: called(squares, edition), edition: edition.name });

  const earlier = editionAt(game, selection.at) ?? edition;
  const before = boardOf(selection, plaintext, earlier);
  const whole = (board: Squares, under: Edition): string => JSON.stringify(described(eventsOn(board), under));
  if (Array.isArray(before) && whole(before, earlier) !== whole(squares, edition)) {
    facts.atSelection = { edition: earlier.name, squares: before, events: called(before, earlier) };
    const changed = "The regulations have changed since the selection, and gave another board or other events then.";
    return [reveal.check, refer("regulations", "CR2", changed)];
  }
  if (pattern && earlier.patterns.includes(pattern) && !edition.patterns.includes(pattern))
    return [reveal.check, refer("regulations", "CR1", "That pattern won at the selection, but does not now.")];
  return [reveal.check, ...checkEvents(said, squares, edition)];
}
