// Tabling an intent (R1728), and doing the action that it is for (R2124).
import { counted, inQuotes } from "../../lib/layout.js";
import { DAY, stamp } from "../../lib/time.js";
import type { Kind } from "../announcement.js";
import type { Person } from "../directory.js";
import type { Game } from "../game.js";
import type { Check, HistoryItem } from "../history.js";
import type { Intent, TabledAction } from "../intent.js";
import { type Attempt, check, type Judge, refer } from "../judgement.js";
import { fits, intentsTo, isFresh, mayUse, objectorsTo, supportersOf, timeObstacleTo } from "./intents.js";
import { type IntentResponse, unsettledResponses } from "./responses.js";

export function judgeIntent<K extends Kind, G extends Game>(action: TabledAction<K>): Judge<K, G> {
  const { infinitive, method } = action;
  return ({ game, id, at, actor, source, said }) => {
    const intent: Intent<K> = {
      id,
      at,
      by: actor,
      action,
      said,
      key: action.keyOf?.(said) ?? "",
      thread: source ? [source.messageId] : [],
      supports: [],
      objections: [],
      carriedOut: false,
    };
    return {
      checks: [],
      success: `E tabled an intent to ${infinitive} ${method.words}. It can be used from ${method.wait / DAY} to 14 days on.`,
      rule: "R1728",
      next: () => ({ intents: [...game.intents, intent] }) as Partial<G>,
    };
  };
}

/** Who took each side, as the announcement of the action lists them. */
export interface ListedSides {
  supporters: string[];
  objectors: string[];
}

/** The fewest and the most people on one side, as the rulings that are still to come may fall. */
function rangeOf(known: Person[], joining: HistoryItem[], leaving: HistoryItem[], listed?: string[]): [number, number] {
  const people = (items: HistoryItem[]): number => new Set(items.map((item) => item.player ?? item)).size;
  const fewest = Math.max(0, known.length - people(leaving));
  const most = known.length + people(joining.filter(({ player }) => !player || !known.includes(player)));
  if (!listed) return [fewest, most];
  // If the officer's announcement lists the supporters and objectors, that is eir ruling on any who were in doubt.
  const ruled = Math.min(most, Math.max(fewest, listed.length));
  return [ruled, ruled];
}

function checkSides(game: Game, intent: Intent, at: number, tally: ListedSides | undefined): Check {
  const { method } = intent.action;
  const name = `The intent of ${stamp(intent.at)}`;
  const fail = (why: string): Check => check("intent", "R2124", false, "", `${name} did not serve: ${why}.`);
  const obstacle = timeObstacleTo(intent, game.speaker, at);
  if (obstacle) return fail(obstacle);

  const unsettled = unsettledResponses(game, intent);
  const doing = (does: IntentResponse): HistoryItem[] => unsettled.filter(({ response }) => response?.does === does);
  const supporters = supportersOf(intent);
  const objectors = objectorsTo(intent);
  const [fewestFor, mostFor] = rangeOf(supporters, doing("support"), doing("withdraw-support"), tally?.supporters);
  const [fewestAgainst, mostAgainst] = rangeOf(
    objectors,
    doing("object"),
    doing("withdraw-objection"),
    tally?.objectors,
  );
  const count = `${method.countsSupport ? `${counted(mostFor, "supporter")} and ` : ""}${counted(fewestAgainst, "objector")}`;
  if (!method.allows(mostFor, fewestAgainst)) return fail(`it had ${count}, and must be done ${method.words}`);
  if (!method.allows(fewestFor, mostAgainst))
    return refer("intent", "R2124", `${name} may not have served: a support or an objection awaits a ruling.`);
  if (!game.speaker && intent.objections.some((objection) => isFresh(objection.at, at)))
    return refer("intent", "R2124", `${name} had an objection in the past 48 hours, and the Speaker is not on record.`);
  if (game.speaker && doing("object").some((item) => item.player === game.speaker && isFresh(item.at, at)))
    return refer("intent", "R2124", `${name} may have had the Speaker's objection, which awaits a ruling.`);
  return check("intent", "R2124", true, `${name} was ripe and mature, with ${count}.`, "");
}

/** What the record cannot settle about an intent, whenever it is used. */
export function questionsAbout({ festival }: Game, intent: Intent): Check[] {
  const { proviso } = intent.said;
  const checks: Check[] = [];
  if (proviso) {
    const detail = `The intent has a condition, which must be clearly met: ${inQuotes(proviso)}`;
    checks.push(refer("proviso", "R2124", detail));
  }
  // Support that was given during the Festival has been ruled on already.
  if (festival && intent.supports.some(({ at, withdrawn }) => withdrawn === null && at < festival.since)) {
    const detail =
      "A Festival may have begun since the intent was supported, and only Festive supporters count in one.";
    checks.push(refer("festival", "R2481", detail));
  }
  return checks;
}

/** Of these intents, the one that best allows the action now, with its checks. */
export function bestIntent<I extends Intent>(
  game: Game,
  intents: I[],
  at: number,
  tally?: ListedSides,
): { intent: I; checks: Check[] } | undefined {
  const judged = intents.map((intent) => ({
    intent,
    checks: [checkSides(game, intent, at, tally), ...questionsAbout(game, intent)],
  }));
  return (
    judged.findLast(({ checks }) => checks.every(({ verdict }) => verdict === "pass")) ??
    judged.findLast(({ checks }) => checks.every(({ verdict }) => verdict !== "fail")) ??
    judged.at(-1)
  );
}

/** Whether some intent allows the actor to do this action now. */
export function checkIntent(attempt: Attempt<Kind>, action: TabledAction): Check[] {
  const { game, at, actor, said } = attempt;
  const usable = intentsTo(game, action).filter((intent) => mayUse(game, intent, actor) && fits(intent, said));
  const who = action.by === "officer" ? `Neither e nor an earlier ${game.office.title} had` : "E had not";
  const none = check("intent", "R2124", false, "", `${who} announced an intent to ${action.infinitive}.`);
  return bestIntent(game, usable, at)?.checks ?? [none];
}

/** The intents, once this one and any to the same effect have been carried out. */
export function withCarriedOut({ intents }: Game, { action, key }: Intent): Intent[] {
  return intents.map((one) => (one.action === action && one.key === key ? { ...one, carriedOut: true } : one));
}
