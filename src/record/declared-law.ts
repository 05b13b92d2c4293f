// The law of an office whose rules are only switches and actions. The office declares them, and this does the rest.

import { type ActionRules, type Effect, judgeEffect, judgesFor } from "../agora/actions.js";
import type { Condition, Kind } from "../agora/announcement.js";
import { type Assertion, assertedInWords, asserting } from "../agora/assertions.js";
import type { Person } from "../agora/directory.js";
import { type Game, isPlayer, type Reported } from "../agora/game.js";
import type { Attempt, JudgeContext, Judgement } from "../agora/judgement.js";
import { flipsOnPosting } from "../agora/posting.js";
import { type Switch, type Tracked, withFlips } from "../agora/switches.js";
import type { Value } from "../agora/values.js";
import { inWordsAll } from "../lib/layout.js";
import { type Instant, WEEK, weekStart } from "../lib/time.js";
import type { Body } from "./entries.js";
import type { Law, Restatement } from "./law.js";

/** The values of some switches, by their ids. */
export type Figures = Partial<Record<string, Value>>;

declare module "../agora/game.js" {
  interface Reported {
    figures?: Figures;
  }
}

/** The body of an entry that says how some switches stood. `nickname` is for those that each player has. */
export type FiguresEntered = { type: string; office: string; figures: Figures; nickname?: string };

/** What the rules do by themselves. */
export type Happening = Effect & { cause: string };

/** A kind of entry that the officer can make with `enter`. Each switch is an option of that command. */
export interface EntryKind {
  /** Such as "the boulder". */
  of: string;
  required: Switch[];
  optional?: Switch[];
}

interface LawDeclaration extends Pick<Law, "office" | "revisions" | "settle"> {
  switches: Switch[];
  actions: ActionRules;
  entries: Record<string, EntryKind>;
  /** At the beginning of each week. Null if nothing changes, then or in any later week in which nobody acts. */
  eachWeek?(game: Game): Happening | null;
  onRegistering?(game: Game, person: Person, at: Instant): Happening | null;
  onDeregistering?(game: Game, person: Person, at: Instant): Happening | null;
  /** By default, a report asserts each switch that its `figures` give. */
  assertions?(report: Reported, game: Game): Assertion[];
}

export type DeclaredLaw = Law & { declared: LawDeclaration };

function passWeeks({ eachWeek }: LawDeclaration, from: Game, to: Instant): Game {
  let game = from;
  while (eachWeek && game.week < weekStart(to)) {
    const at = game.week + WEEK;
    const happening = eachWeek(game);
    if (!happening) return { ...game, week: weekStart(to) };
    const { flips, ...cause } = happening;
    game = { ...withFlips(game, flips, { ...cause, at }), week: at };
  }
  return game;
}

function afterCitizenship({ onRegistering, onDeregistering }: LawDeclaration, game: Game, person: Person): Game {
  const { since: at = 0 } = game.citizenship.get(person) ?? {};
  const happening = (isPlayer(game, person) ? onRegistering : onDeregistering)?.(game, person, at);
  if (!happening) return game;
  const { flips, ...cause } = happening;
  return withFlips(game, flips, { ...cause, at });
}

function judgeFigures(context: JudgeContext, { required, optional = [] }: EntryKind, body: FiguresEntered): Judgement {
  const { nickname, figures, type } = body;
  // Entries stored by the first releases have some values beside `figures`, and the record is never rewritten.
  const assertions = asserting([...required, ...optional], { ...body, ...figures }, nickname);
  const person = nickname ? context.actor : null;
  const flips = assertions.map(({ about, value }) => (about as Switch).to(value, person));
  const shown = assertions.filter(({ about }) => required.includes(about as Switch));
  const says = `${inWordsAll((shown.length > 0 ? shown : assertions).map(assertedInWords)).replace(/^the/, "The")}.`;
  return { ...judgeEffect(context, { cause: type }, { says, flips }), checks: [], rule: null };
}

function judgeEntry({ entries }: LawDeclaration, context: JudgeContext, body: Body): Judgement | null {
  const kind = entries[body.type];
  if (kind) return judgeFigures(context, kind, body as unknown as FiguresEntered);
  const { game, at } = context;
  const person = body.type === "posted" && game.directory.ownerOf(body.address, at);
  if (!person) return null;
  const next = (): Game => withFlips(game, flipsOnPosting(game, person, at), { at, cause: body.type });
  return { checks: [], success: "", rule: null, quiet: true, next };
}

/** The time of an action matters if a new week began, or if something flipped one of its switches outright meanwhile. */
function timeMatters({ eachWeek }: LawDeclaration, { earlier, later, between }: Restatement): boolean {
  if (!later.flips || (eachWeek && weekStart(earlier.at) !== weekStart(later.at))) return true;
  const others = between.flatMap(({ outcome, flips = [] }) => (outcome === "ineffective" ? [] : flips));
  return later.flips.some((own) =>
    others.some(
      (other) => other.switch === own.switch && other.person === own.person && (own.outright || other.outright),
    ),
  );
}

/** A bound on a number is a condition such as `cost:10-20`, `height:5-` or `slope:-3`. */
function settle(declared: LawDeclaration, condition: Condition, attempt: Attempt<Kind>): boolean | undefined {
  const [, id, least, most] = /^(\w+):(\d*)-(\d*)$/.exec(condition) ?? [];
  const bounded = declared.switches.find((one) => one.id === id);
  if (!bounded) return declared.settle?.(condition, attempt);
  const value = Number(bounded.in(attempt.game));
  return value >= Number(least) && (most === "" || value <= Number(most));
}

export function declareLaw(declared: LawDeclaration): DeclaredLaw {
  const { office, revisions, switches, actions, entries, assertions } = declared;
  const judges = judgesFor(actions);
  return {
    declared,
    office,
    revisions,
    switches,
    kinds: [...judges.keys(), ...Object.keys(entries)],
    initial: (game) => game,
    passTime: (game, to) => passWeeks(declared, game, to),
    afterCitizenship: (game, person) => afterCitizenship(declared, game, person),
    judge: (attempt) => judges.get(attempt.said.kind)?.(attempt) ?? null,
    judgeEntry: (context, body) => judgeEntry(declared, context, body),
    settle: (condition, attempt) => settle(declared, condition, attempt),
    assertions: assertions ?? (({ figures }) => asserting(switches, figures)),
    relatedTo: (tracked) =>
      Object.values(entries)
        .map(({ required, optional = [] }): Tracked[] => [...required, ...optional])
        .find((group) => group.includes(tracked)) ?? [tracked],
    timeMatters: (restatement) => timeMatters(declared, restatement),
    carriedForward: ({ history: _history, changes: _changes, ...rest }, pending) => ({
      ...rest,
      responses: pending.filter(({ response }) => response),
    }),
  };
}
