// An action as a rule gives it to players: by announcement, for a fee (R2579), or by a tabled method (R1728).
// An office says what the action needs and what it does, and this makes the judges.

import camelCase from "lodash/camelCase.js";
import { asName } from "../lib/layout.js";
import { nameKey } from "../lib/people.js";
import { type Instant, weekStart } from "../lib/time.js";
import type { Announcement, Kind } from "./announcement.js";
import type { Change } from "./changes.js";
import type { Person } from "./directory.js";
import { type Game, pendingIn } from "./game.js";
import type { Check, HistoryItem } from "./history.js";
import type { TabledAction, TabledMethod } from "./intent.js";
import { type Attempt, byPlayer, check, type Judge, type JudgeContext, type Judgement, refer } from "./judgement.js";
import { type Flip, resolve, Switch, type Tracked, withFlips } from "./switches.js";
import { checkIntent, judgeIntent } from "./tabled/judges.js";
import { answeredBy, judgeResponse } from "./tabled/responses.js";
import { DATE } from "./values.js";

declare module "./history.js" {
  interface Findings {
    /** What it does to the switches, or would do if it were effective. */
    flips?: Change["flips"];
  }
}

/** What an action, or the rules by themselves, do to the switches. */
export interface Effect {
  /** A whole sentence, for the history. */
  says: string;
  flips: Flip[];
}

/** The bot cannot see what a player owns, so the officer is asked about every fee. */
interface FeeDue {
  /** Completes "whether e had". */
  what: string;
  /** The office whose records show that. */
  keeper: string;
}

/** `target` is the player that the announcement names, or else the actor. */
type Performance<K extends Kind> = Attempt<K> & { target: Person };

export interface ActionRule<K extends Kind = Kind> {
  rule: string;
  /** As a report's history names it, such as "push". */
  noun: string;
  fee?(performance: Performance<K>): FeeDue | undefined;
  /** For an action on another player that needs an intent first. */
  tabled?: {
    intent: Kind;
    /** Completes "the intent to". */
    verb: string;
    method: TabledMethod;
    /** What must be true of that player. The brief offers the intent against those who pass. */
    checkTarget(game: Game, target: Person, at: Instant): Check[];
  };
  /** Each player can do it only once a week. The word completes "E had already", as "pushed" does. */
  onceAWeek?: string;
  /** What it needs, besides that the actor is a player. */
  checks?(performance: Performance<K>): Check[];
  /** The names of the checks that another reading of unclear words might pass. */
  readingMayAlter?: string[];
  effect(performance: Performance<K>): Effect;
}

export type ActionRules = { [K in Kind]?: ActionRule<K> };

/** What awaits a ruling, and would flip this switch if it were accepted. */
export const openQuestionsOn = (game: Game, { id }: Tracked, person: Person | null = null): HistoryItem[] =>
  pendingIn(game).filter(({ flips = [] }) => flips.some((flip) => flip.switch === id && flip.person === person));

const namedIn = (said: Announcement): string | undefined =>
  "player" in said && typeof said.player === "string" ? said.player : undefined;

const tabledActions = new WeakMap<object, TabledAction>();

/** An intent names one player, so a message that names several tables several. */
export function tabledActionOf({ tabled }: ActionRule<never>): TabledAction | undefined {
  if (!tabled) return undefined;
  const keyOf = (said: Announcement): string => nameKey(namedIn(said) ?? "");
  const action = tabledActions.get(tabled) ?? {
    infinitive: `${tabled.verb} a player`,
    method: tabled.method,
    by: "player",
    keyOf,
    fits: (intended, said) => !namedIn(said) || keyOf(intended) === keyOf(said),
  };
  tabledActions.set(tabled, action);
  return action;
}

/** No number of objections stops an action with notice. */
export const canBeObjectedTo = ({ method }: TabledAction): boolean => !method.allows(0, Number.POSITIVE_INFINITY);

function targetOf({ game, actor, said }: Attempt<Kind>, { tabled }: ActionRule<never>): Person | undefined {
  return tabled ? game.directory.named(namedIn(said) ?? "") : actor;
}

function unknownTarget(rule: string): Judgement {
  return { checks: [refer("target", rule, "It does not name one player who is on record.")], success: "", rule };
}

/** Judges something that has this effect if its checks pass. */
export function judgeEffect(
  { game, id, at }: JudgeContext,
  cause: { cause: string; by?: Person },
  { says, flips }: Effect,
): Omit<Judgement, "checks" | "rule"> {
  return {
    success: says,
    findings: { flips: resolve(game, flips) },
    next: () => withFlips(game, flips, { ...cause, id, at, says }),
  };
}

function checkOnceAWeek(
  { game, actor, at }: Attempt<Kind>,
  lastDone: Switch<Instant | null>,
  rule: string,
  done: string,
): Check {
  const isFirst = (lastDone.in(game, actor) ?? 0) < weekStart(at);
  return check("once-a-week", rule, isFirst, `E had not yet ${done} that week.`, `E had already ${done} that week.`);
}

function judgeAction(action: ActionRule): Judge<Kind> {
  const { rule, noun, onceAWeek, readingMayAlter = [] } = action;
  const lastDone = new Switch(camelCase(`last ${noun}`), `last ${noun}`, DATE, { per: "player" });
  const tabled = tabledActionOf(action);
  return (attempt) => {
    const target = targetOf(attempt, action);
    if (!target) return unknownTarget(rule);
    const performance = { ...attempt, target };
    const fee = action.fee?.(performance);
    const checks = [
      // A predecessor's report shows that e could do it, even if the roster does not reach back so far.
      ...(attempt.onTrust ? [] : [byPlayer(attempt, rule)]),
      ...(tabled ? checkIntent(attempt, tabled) : []),
      ...(action.tabled?.checkTarget(attempt.game, target, attempt.at) ?? []),
      ...(onceAWeek ? [checkOnceAWeek(attempt, lastDone, rule, onceAWeek)] : []),
      ...(action.checks?.(performance) ?? []),
      ...(fee ? [refer("payment", "R2579", `Whether e had ${fee.what} is in the ${fee.keeper}'s records.`)] : []),
    ];
    const cause = { cause: attempt.said.kind, by: attempt.actor };
    const { says, flips } = action.effect(performance);
    const effect = { says, flips: onceAWeek ? [...flips, lastDone.to(attempt.at, attempt.actor)] : flips };
    return { ...judgeEffect(attempt, cause, effect), checks, readingMayAlter, rule };
  };
}

function judgeIntentFor(action: ActionRule, tabled: TabledAction): Judge<Kind> {
  return (attempt) => {
    const target = targetOf(attempt, action);
    if (!target) return unknownTarget("R1728");
    const judgement = judgeIntent(tabled)(attempt);
    const success = `E tabled an intent to ${action.tabled?.verb} ${asName(target.nickname)} ${tabled.method.words}.`;
    return judgement && { ...judgement, success };
  };
}

/** A reply that names nobody answers every intent in the message above it. */
function judgeResponseTo(does: "object" | "withdraw-objection", tabled: TabledAction[]): Judge<Kind> {
  const judge = judgeResponse(does, tabled);
  return (attempt) => {
    const every = answeredBy(attempt, attempt.game.intents).length > 0;
    return judge(every ? { ...attempt, said: Object.assign({ every }, attempt.said) } : attempt);
  };
}

/** The judges for these actions, and for the intents and objections of those that are tabled. */
export function judgesFor(actions: ActionRules): Map<string, Judge<Kind>> {
  const judges = new Map<string, Judge<Kind>>();
  const allTabled: TabledAction[] = [];
  for (const [kind, action] of Object.entries(actions) as [Kind, ActionRule][]) {
    judges.set(kind, judgeAction(action));
    const tabled = tabledActionOf(action);
    if (!tabled || !action.tabled) continue;
    judges.set(action.tabled.intent, judgeIntentFor(action, tabled));
    if (canBeObjectedTo(tabled)) allTabled.push(tabled);
  }
  if (allTabled.length > 0)
    for (const does of ["object", "withdraw-objection"] as const) judges.set(does, judgeResponseTo(does, allTabled));
  return judges;
}
