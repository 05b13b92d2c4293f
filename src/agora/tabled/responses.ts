// Supporting an intent, objecting to one, and withdrawing either (R2124).
import type { Announcement, Kind } from "../announcement.js";
import type { Person } from "../directory.js";
import type { Game } from "../game.js";
import type { Check, HistoryItem } from "../history.js";
import type { Intent, Stance, TabledAction } from "../intent.js";
import { byPlayer, check, forEmself, type Judge, type JudgeContext, refer } from "../judgement.js";
import { fits, isOpen, objectorsTo, supportersOf } from "./intents.js";

export type IntentResponse = "support" | "object" | "withdraw-support" | "withdraw-objection";

/** How an announcement shows which intent it means, besides the message that it replies to. */
export interface IntentReference {
  /**
   * `named`, the default: its words or its quote show what the intent is for. `officer`: it says only whose intent it
   * is. `reply`: it concerns us only if it answers or quotes an intent on record. `blanket`: it covers all intents.
   */
  scope?: "named" | "officer" | "reply" | "blanket";
  /** The same as the scopes `blanket` and `officer`. */
  blanket?: boolean;
  unnamed?: boolean;
  /** The keys of the intents that it quotes. */
  quoted?: string[];
  /** If it fits several intents, it means them all. */
  every?: boolean;
}

declare module "../history.js" {
  interface Findings {
    /** For a support, an objection or a withdrawal: the ids of the intents that it concerns. */
    response?: { does: IntentResponse; intents: number[] };
  }
}

interface ResponseRule {
  list: "supports" | "objections";
  withdraws: boolean;
  isOpenTo(intent: Intent, player: Person): boolean;
  done: string;
  barred: string;
}

const hasTaken = (stances: Stance[], player: Person): boolean => stances.some(({ by }) => by === player);

const EFFECTS: Record<IntentResponse, ResponseRule> = {
  support: {
    list: "supports",
    withdraws: false,
    isOpenTo: (intent, player) => intent.by !== player && !hasTaken(intent.supports, player),
    done: "supported",
    barred: "E had supported it before, or had tabled it.",
  },
  object: {
    list: "objections",
    withdraws: false,
    isOpenTo: (intent, player) => !hasTaken(intent.objections, player),
    done: "objected to",
    barred: "E had objected before.",
  },
  "withdraw-support": {
    list: "supports",
    withdraws: true,
    isOpenTo: (intent, player) => supportersOf(intent).includes(player),
    done: "withdrew eir support for",
    barred: "E was not a supporter.",
  },
  "withdraw-objection": {
    list: "objections",
    withdraws: true,
    isOpenTo: (intent, player) => objectorsTo(intent).includes(player),
    done: "withdrew eir objection to",
    barred: "E was not an objector.",
  },
};

/** Stored rulings name the checks that they overrule, so each kind of announcement keeps the name that it has had. */
const CHECK_NAMES: Partial<Record<Kind, string>> = { object: "first-objection", "withdraw-objection": "objector" };

const scopeOf = ({ scope, blanket, unnamed }: IntentReference): Required<IntentReference>["scope"] =>
  scope ?? (blanket ? "blanket" : unnamed ? "officer" : "named");

/** Of these intents, those that a message quotes, or else those whose thread it is in. */
export function answeredBy<I extends Intent>({ source }: JudgeContext, intents: I[], quoted: string[] = []): I[] {
  const replied = intents.filter(({ thread }) => thread.includes(source?.parentId ?? ""));
  const shown = (replied.length > 0 ? replied : intents).filter(({ key }) => quoted.includes(key));
  return shown.length > 0 ? shown : replied;
}

interface Targets {
  /** The open intents that it may mean. */
  intents: Intent[];
  /** It does not say which of several it means. */
  ambiguous: boolean;
}

/** Null if it is about some other intent than those for these actions. */
function targetsOf(
  context: JudgeContext,
  said: Announcement & IntentReference,
  actions: TabledAction[],
): Targets | null {
  const { game, at } = context;
  const scope = scopeOf(said);
  const candidates = game.intents.filter((intent) => actions.includes(intent.action) && fits(intent, said));
  const others = game.intents.filter((intent) => !actions.includes(intent.action));
  const answered = scope === "blanket" ? [] : answeredBy(context, candidates, said.quoted);
  const answersAnother = scope !== "blanket" && answeredBy(context, others).length > 0;
  const isVague = scope !== "named" || (said.certainty === "doubtful" && !said.quoted?.length);
  if (answered.length === 0 && (scope === "reply" || (isVague && answersAnother))) return null;

  const intents = (answered.length > 0 ? answered : candidates).filter((intent) => isOpen(intent, at));
  const anotherFits = answered.length > 0 ? answersAnother : others.some((intent) => isOpen(intent, at));
  const differ = new Set(intents.map(({ action, key }) => `${action.infinitive} ${key}`)).size > 1;
  const ambiguous = scope === "officer" ? differ || anotherFits : differ && scope !== "blanket" && !said.every;
  const surelyOurs = said.certainty === "clear" && (scope === "named" || (said.unnamed && !anotherFits));
  return intents.length > 0 || surelyOurs ? { intents, ambiguous } : null;
}

function festivalChecks({ festival }: Game, does: IntentResponse): Check[] {
  const detail = "A Festival may have been under way, in which only Festive players can support an intent.";
  return festival && does === "support" ? [refer("festival", "R2481", detail)] : [];
}

/** The judge for one kind of response, which may concern an intent for any of these actions. */
export function judgeResponse<G extends Game>(does: IntentResponse, actions: TabledAction[]): Judge<Kind, G> {
  const { list, withdraws, isOpenTo, done, barred } = EFFECTS[does];
  return (attempt) => {
    const { game, actor, at, source } = attempt;
    const said: Announcement & IntentReference = attempt.said;
    const targets = targetsOf(attempt, said, actions);
    if (!targets) return null;
    const { intents, ambiguous } = targets;
    const moved = intents.filter((intent) => isOpenTo(intent, actor));
    // If the words may be about another office's intent, and would change nothing here, they are left out of the
    // history.
    const mayBeOtherBusiness = scopeOf(said) === "blanket" || said.certainty === "doubtful" || ambiguous;
    if (moved.length === 0 && mayBeOtherBusiness && game.directory.people.includes(actor)) return null;

    const { infinitive } = intents[0]?.action ?? actions[0] ?? {};
    const stancesAfter = (stances: Stance[]): Stance[] =>
      withdraws
        ? stances.map((one) => (one.by === actor ? { ...one, withdrawn: at } : one))
        : [...stances, { by: actor, at, withdrawn: null }];
    const inThread = source && scopeOf(said) !== "blanket" ? [source.messageId] : [];
    const after = (intent: Intent): Intent =>
      moved.includes(intent)
        ? { ...intent, [list]: stancesAfter(intent[list]), thread: [...intent.thread, ...inThread] }
        : intent;
    const which = "Several intents are open, and it does not say which it concerns.";
    return {
      checks: [
        ...(withdraws ? [] : [byPlayer(attempt, "R2124")]),
        forEmself(said, "R2124"),
        intents.length === 0
          ? check("intent", "R2124", false, "", `No intent to ${infinitive} was open.`)
          : check(CHECK_NAMES[said.kind] ?? "side", "R2124", moved.length > 0, "E was free to do so.", barred),
        ...(ambiguous ? [refer("which-intent", "R2124", which)] : []),
        ...festivalChecks(game, does),
      ],
      success: `E ${done} the intent to ${infinitive}.`,
      rule: "R2124",
      findings: { response: { does, intents: intents.map(({ id }) => id) } },
      next: () => ({ intents: game.intents.map(after) }) as Partial<G>,
    };
  };
}

/** The supports, objections and withdrawals that concern an intent, and await the officer's ruling. */
export function unsettledResponses({ history }: Game, { id }: Intent): HistoryItem[] {
  return history.filter(({ outcome, response }) => outcome === "pending" && response?.intents.includes(id));
}
