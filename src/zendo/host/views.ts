// What the templates are given: the game, the news and the reasons for refusals, as one reader may see them.
import { oneLine, shorten } from "../../lib/layout.js";
import { ZENDO_LIMITS } from "../../lib/limits.js";
import { renderText } from "../../lib/templates.js";
import { decideMove } from "../decide.js";
import { type GameEvent, isSecretEvent } from "../events.js";
import {
  isOver,
  isPlaying,
  type Laid,
  laidPattern,
  openVote,
  type PersonId,
  presentStudents,
  studentOf,
  unanswered,
  ungraded,
  type ZendoGame,
} from "../game.js";
import type { Move } from "../moves/move.js";
import { type EmojiPattern, hasCompound, namesOf } from "../patterns/pattern.js";
import type { MoveBatch } from "./move-batch.js";
import type { Unplayed } from "./play.js";

type Medium = "mail" | "slack";

interface EventView {
  sentence: string;
  /** The pattern that the sentence introduces. */
  pattern?: object | undefined;
}

const sentence = (template: string, values: object): string => oneLine(renderText(`zendo/${template}`, values));
const shown = (pattern: EmojiPattern): object => ({ shown: pattern.shown, names: namesOf(pattern) });
const nameIn = (game: ZendoGame, person: PersonId | null | undefined): string | undefined => game.names[person ?? ""];

function laidOut(game: ZendoGame, laid: Laid): object {
  return { ...shown(laid.pattern), number: laid.number, meetsRule: laid.meetsRule, by: nameIn(game, laid.by) };
}

/** The game as it stands, with nothing secret in it. */
export function standing(game: ZendoGame, number: number): object {
  const patterns = (meetsRule: boolean | null): object[] =>
    game.patterns.filter((laid) => laid.meetsRule === meetsRule).map((laid) => laidOut(game, laid));
  const guesses = game.guesses.map((guess) => ({ ...guess, name: nameIn(game, guess.by) }));
  const [guess] = unanswered(game);
  return {
    number,
    mode: game.mode,
    competitive: game.mode === "competitive",
    phase: game.phase,
    over: isOver(game),
    master: { person: game.master, name: nameIn(game, game.master) },
    winner: nameIn(game, game.winner),
    students: presentStudents(game).map(({ person, stones }) => ({ name: nameIn(game, person), stones })),
    meeting: patterns(true),
    failing: patterns(false),
    waiting: patterns(null),
    voting: openVote(game)?.number,
    guesses: guesses.filter(({ verdict }) => verdict !== "withdrawn"),
    guess: guess && guesses[guess.number - 1],
    turn: game.turn && {
      person: game.turn.student,
      name: nameIn(game, game.turn.student),
      offered: game.turn.pattern !== null,
    },
  };
}

const ANY_PATTERN: EmojiPattern = { shown: "", terms: [] };

/** What one person can do next. The rules are asked, and not repeated here. */
export function choices(game: ZendoGame, person: PersonId): object {
  const can = (move: Move): boolean => Array.isArray(decideMove(game, { person, name: "" }, move));
  return {
    isMaster: person === game.master,
    present: isPlaying(game, person),
    hasVoted: person in (openVote(game)?.vote?.ballots ?? {}),
    offer: can({ kind: "offer", pattern: ANY_PATTERN }),
    students: can({ kind: "students" }),
    vote: can({ kind: "vote", meetsRule: null }),
    guess: can({ kind: "guess", text: "any" }),
    pass: can({ kind: "pass" }),
    grade: ungraded(game).length > 0 && can({ kind: "grade", meetsRule: true }),
    answer: can({ kind: "correct" }),
    skip: can({ kind: "skip" }),
    lodge: game.rule === null && can({ kind: "rule", text: "any" }),
  };
}

/** `own` is true for the one who made the moves, who alone hears of eir secrets. */
export function news(batch: MoveBatch, place: Medium, own: boolean): EventView[] {
  const events = batch.events.filter((event) => own || !isSecretEvent(event));
  return events.map((event) => viewOf(event, batch, place)).filter((view) => view.sentence !== "");
}

function viewOf(event: GameEvent, { game, before, number }: MoveBatch, place: Medium): EventView {
  const laid = "number" in event ? laidPattern(game, event.number) : undefined;
  const voters = (meetsRule: boolean | null | undefined): (string | undefined)[] => {
    const ballots = event.kind === "vote-closed" ? event.ballots : (laid?.vote?.ballots ?? {});
    const chose = game.students.filter(({ person }) => ballots[person] === meetsRule);
    return chose.map(({ person }) => nameIn(game, person));
  };
  const student = "student" in event ? event.student : undefined;
  const values = {
    event,
    slack: place === "slack",
    game: standing(game, number),
    who: nameIn(game, student),
    rejoined: student !== undefined && studentOf(before, student) !== undefined,
    compound: "pattern" in event && hasCompound(event.pattern),
    wasVoted: Boolean(laid?.vote),
    ayes: voters(true),
    noes: voters(false),
    right: voters(laid?.meetsRule),
  };
  const text = sentence("news", values);
  const pattern = "pattern" in event ? event.pattern : laid?.pattern;
  // A sentence that ends in a colon is asking for its pattern.
  return { sentence: text, pattern: pattern && text.endsWith(":") ? shown(pattern) : undefined };
}

export function explainUnplayed({ command, refused, fault, game }: Unplayed, number: number, place: Medium): object {
  const laid = laidPattern(game, refused?.number);
  const kind = command?.kind ?? "guess";
  const values = { slack: place === "slack", game: standing(game, number), limits: ZENDO_LIMITS, kind };
  const text = fault
    ? sentence("hint", { ...values, fault })
    : sentence("refusal", { ...values, ...refused, laid: laid && laidOut(game, laid) });
  const near = fault?.at && {
    before: [...fault.before].slice(-30).join(""),
    at: fault.at,
    after: shorten(fault.after, 30),
  };
  return {
    // Not even its author is sent the rule: a reply that quotes it is too easily passed on.
    line: command?.kind === "rule" ? "rule: ..." : shorten(command?.line ?? "", 200),
    sentence: text,
    pattern: laid && text.endsWith(":") ? shown(laid.pattern) : undefined,
    near: near || undefined,
  };
}
