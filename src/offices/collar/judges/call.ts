import type { AnnouncementOf } from "../../../agora/announcement.js";
import type { RevealSearch } from "../../../agora/fingerprint.js";
import type { Check } from "../../../agora/history.js";
import { type Attempt, byPlayer, check, type Judge, refer, unclear } from "../../../agora/judgement.js";
import { asName, inQuotes } from "../../../lib/layout.js";
import { type Instant, when } from "../../../lib/time.js";
import { eventsIn, eventsOn, type Squares } from "../bingo/board.js";
import { type Edition, editionAt, eventOf, isRightNow } from "../bingo/edition.js";
import { type Pattern, patternInWords } from "../bingo/patterns.js";
import { type Bingo, lastCall, type Selection, valuesOf } from "../bingo/state.js";
import { afterImpureCall, judgeWin, whileBingoIs } from "./flip.js";
import { boardOf, checkReveal, NO_DRAW } from "./reveal.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    "call-bingo": {
      pattern?: Pattern;
      /** As written, without the free square. */
      events?: number[];
      /** Why the pattern or events, though given, could not be read: in words, say, or two ways at once. */
      unread?: string;
      /** The caller's own words. */
      evidence?: string;
      /** The body in each form that could hold the plaintext: as read, and before format=flowed was undone. */
      sources?: string[];
      /** They are from an archive that garbles some characters, so that no match proves nothing. */
      lossy?: boolean;
      /** Only in a public copy of the record: the match that was found before an address in the plaintext was masked. */
      maskedMatch?: RevealSearch["match"];
    };
  }
}

declare module "../../../agora/history.js" {
  interface Findings {
    call?: CallFacts;
  }
}

export interface CalledEvent {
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

function described(numbers: number[], edition: Edition | undefined): CalledEvent[] {
  return numbers.map((number) => {
    const event = eventOf(edition, number);
    return { number, text: event?.text ?? null, rightNow: event !== undefined && isRightNow(event) };
  });
}

function sameEvents(claimed: number[], actual: number[]): boolean {
  return new Set(claimed).size === actual.length && actual.every((event) => claimed.includes(event));
}

/** What a call must say, whatever its board. */
function checkSpecified({ pattern, events, unread }: Call): Check {
  if (unread) return unclear("specified", "R2702", "Its pattern or events cannot be read with certainty.", unread);
  if (!pattern && events?.length) return unclear("specified", "R2702", "It lists events, but names no pattern.");
  const missing = pattern ? "It did not list the events in its pattern." : "It named neither a pattern nor its events.";
  return check("specified", "R2702", Boolean(pattern && events?.length), "It named a pattern and its events.", missing);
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

function checkBoard(attempt: Attempt<"call-bingo", Bingo>, selection: Selection, facts: CallFacts): Check[] {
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

/** A caller who was beaten is told so, and not merely that bingo was paused and eir board void. */
function checkState(attempt: Attempt<"call-bingo", Bingo>): Check {
  const { game } = attempt;
  const state = whileBingoIs("unpaused", attempt);
  const round = game.rounds.at(-1);
  const first = lastCall(round);
  if (state.verdict === "pass" || !first) return state;
  const did = round?.win ? "won" : "called bingo";
  if (first.player === attempt.actor)
    return { ...state, detail: `E had ${did} already, at ${when(first)}, which paused bingo.` };
  return {
    ...state,
    detail: `${asName(first.player.nickname)} had ${did} first, at ${when(first)}, which paused bingo.`,
  };
}

export const judgeCall: Judge<"call-bingo", Bingo> = (attempt) => {
  const { game, id, at, actor, said } = attempt;
  // While bingo is paused, the call is still checked against the board that e held when the round ended.
  const held = game.bingoState === "paused" ? game.rounds.at(-1)?.selections : undefined;
  const selection = game.selections.get(actor) ?? held?.find(({ player }) => player === actor);
  const since = game.rounds.at(-1)?.began ?? null;
  const call: CallFacts = { events: described(said.events ?? [], editionAt(game, at)), since };
  const isImpure = game.impureCalls.has(id);
  return {
    checks: [
      checkState(attempt),
      byPlayer(attempt, "R2702"),
      check("selection", "R2702", !!selection, "E had selected a board.", "E had not selected a board this round."),
      checkSpecified(said),
      ...(selection ? checkBoard(attempt, selection, call) : []),
      refer("satisfied", "R2702", "Whether the events happened is for the Collar to rule."),
    ],
    readingMayAlter: ["specified"],
    success: isImpure
      ? "E called bingo, but had a blot and could not win. Bingo was paused, with no winner."
      : "E called bingo and won the game, and bingo was paused.",
    rule: isImpure ? "R2556" : "R2702",
    findings: {
      call,
      whenAccepted: `The win's announcement awaits your approval. If e had a blot, give "no-winner ${id}" instead. "draft unpause" starts a new round.`,
    },
    next: isImpure ? () => afterImpureCall(attempt) : judgeWin(attempt).next,
  };
};
