// The Collar amends eir regulations with 1.5 Agoran consent (R2630).
import isEqual from "lodash/isEqual.js";
import minBy from "lodash/minBy.js";
import type { Person } from "../../../agora/directory.js";
import { holderOf } from "../../../agora/game.js";
import type { Check, HistoryItem } from "../../../agora/history.js";
import { freshObjections, objectorsTo, standing, timeObstacleTo } from "../../../agora/intents.js";
import { type Attempt, actsAsOfficer, byOfficer, check, type Judge, refer } from "../../../agora/judgement.js";
import { counted } from "../../../lib/layout.js";
import { DAY, type Instant, stamp } from "../../../lib/time.js";
import { type AmendmentIntent, amended, Misfit, type RegulationChange, type RegulationId } from "../bingo/amendment.js";
import { differenceInWords } from "../bingo/difference.js";
import { type Edition, editionAt, sameGame } from "../bingo/edition.js";
import type { Bingo } from "../bingo/state.js";
import { answeredBy, fitting, type IntentMeant, openAmendments } from "./sides.js";

export interface Amending {
  changes?: RegulationChange[];
  /** Why the changes, though given, could not be read. */
  unread?: string;
  regulations: RegulationId[];
}

export interface Tally {
  supporters: string[];
  objectors: string[];
}

declare module "../../../agora/announcement.js" {
  interface Actions {
    /** `unnamed`: it does not say whose regulations, so it is ours only if it is the Collar's. */
    "intend-amend": Amending & { key: string; unnamed?: true };
    /** With neither `changes` nor `unread`, it makes those of an intent: the one `tabled` then, if it says. */
    amend: Amending & IntentMeant & { unnamed?: true; unsaid?: true; tabled?: Instant; tally?: Tally };
  }
}

const CONSENT = 1.5;
export const hasConsent = (supporters: number, objectors: number): boolean => supporters > CONSENT * objectors;

export const judgeIntendAmend: Judge<"intend-amend", Bingo> = (attempt) => {
  const { game, id, at, actor: by, source, said } = attempt;
  if (said.unnamed && !actsAsOfficer(attempt)) return null;
  const { changes = null, regulations, key } = said;
  const messageId = source?.messageId ?? null;
  const sides = { objections: [], supports: [], thread: messageId ? [messageId] : [], carriedOut: false };
  return {
    checks: [],
    success: "The intent to amend the regulations was tabled. It needs 1.5 Agoran consent, from 4 to 14 days on.",
    rule: "R1728",
    next: () => ({ amendments: [...game.amendments, { id, at, by, messageId, changes, regulations, key, ...sides }] }),
  };
};

/** Its sponsor (R1728) or a supporter can carry it out (R2124). */
export function mayUse(game: Bingo, intent: AmendmentIntent, actor: Person | null = holderOf(game)): boolean {
  const sponsors = [actor, ...game.holders.map(({ person }) => person)];
  return sponsors.includes(intent.by) || standing(intent.supports).some((one) => one === actor);
}

type Amend = Attempt<"amend", Bingo>;

/** Where the amendment lists who took which side, that is the Collar's ruling on any whose words were in doubt. */
function countOf(
  { game, said }: Amend,
  intent: AmendmentIntent,
  kind: string,
  known: Person[],
  listed?: string[],
): [number, number] {
  const unsettled = (of: string): HistoryItem[] =>
    game.history.filter((line) => line.kind === of && line.outcome === "pending" && line.at >= intent.at);
  const joining = unsettled(`${kind}-amendment`).filter(({ player }) => !player || !known.includes(player));
  const leaving = unsettled(kind === "support" ? "withdraw-amendment-support" : "withdraw-amendment-objection");
  const [least, most] = [Math.max(0, known.length - leaving.length), known.length + joining.length];
  const ruled = Math.min(most, Math.max(least, listed?.length ?? 0));
  return said.tally ? [ruled, ruled] : [least, most];
}

function checkConsent(attempt: Amend, intent: AmendmentIntent): Check {
  const { game, at, said } = attempt;
  const name = `The intent of ${stamp(intent.at)}`;
  const fail = (why: string): Check => check("intent", "R2124", false, "", `${name} did not serve: ${why}.`);
  const obstacle = intent.carriedOut ? "it had been carried out already" : timeObstacleTo(intent, game.speaker, at);
  if (obstacle) return fail(obstacle);
  const [fewestFor, mostFor] = countOf(attempt, intent, "support", standing(intent.supports), said.tally?.supporters);
  const [fewestAgainst, mostAgainst] = countOf(attempt, intent, "object", objectorsTo(intent), said.tally?.objectors);
  const count = `${counted(mostFor, "supporter")} and ${counted(fewestAgainst, "objector")}`;
  if (!hasConsent(mostFor, fewestAgainst)) return fail(`it had ${count}, and so lacked 1.5 Agoran consent`);
  if (!hasConsent(fewestFor, mostAgainst))
    return refer("intent", "R2124", `${name} may have lacked consent: a support or an objection awaits a ruling.`);
  if (!game.speaker && freshObjections(intent, at).length > 0)
    return refer("intent", "R2124", `${name} had an objection in the past 48 hours, and the Speaker is not on record.`);
  return check("intent", "R2124", true, `${name} was ripe and mature, with ${count}.`, "");
}

function sameChanges(base: Edition | undefined, one: RegulationChange[], other: RegulationChange[]): boolean {
  const [first, second] = [one, other].map((changes) => base && amended(base, changes, 0));
  const comparable = first && second && !(first instanceof Misfit) && !(second instanceof Misfit);
  return comparable ? sameGame(first, second) : isEqual(JSON.stringify(one), JSON.stringify(other));
}

/** The intents that it may be carrying out. */
function intentsBehind(attempt: Amend, base: Edition | undefined): AmendmentIntent[] {
  const { game, at, said, actor } = attempt;
  const { changes, tabled } = said;
  const usable = game.amendments.filter((intent) => mayUse(game, intent, actor));
  const open = openAmendments(game, at).filter((intent) => usable.includes(intent));
  const same = changes ? usable.filter((intent) => intent.changes && sameChanges(base, changes, intent.changes)) : [];
  if (same.length > 0) return same;
  if (changes) return fitting(open, said).filter((intent) => !intent.changes);
  if (tabled !== undefined) {
    // Two archives may stamp one message a little apart.
    const nearest = minBy(usable, (intent) => Math.abs(intent.at - tabled));
    return fitting(usable, said).filter((intent) => intent.at === nearest?.at && Math.abs(intent.at - tabled) < DAY);
  }
  const answered = fitting(answeredBy(attempt, said), said).filter((intent) => usable.includes(intent));
  return answered.length > 0 ? answered : fitting(open, said);
}

const startOfDay = (at: Instant): Instant => at - (at % DAY);

/** An imported edition is dated only to the day, so one of that day or later shows what came of the amendment. */
const isPrinted = ({ game, at }: Amend, until: Instant): boolean =>
  game.editions.some(({ from, amendment }) => !amendment && from >= startOfDay(at) && from <= until);

function outcomeOf(
  attempt: Amend,
  base: Edition | undefined,
  changes: RegulationChange[] | null | undefined,
): { checks: Check[]; edition?: Edition } {
  const { at, said } = attempt;
  const result = base && changes ? amended(base, changes, at) : undefined;
  const unsure = (detail: string, more?: string): Check[] =>
    isPrinted(attempt, at + 14 * DAY) ? [] : [refer("changes", "R2630", detail, more)];
  if (!changes || said.unread) return { checks: unsure("What it changes cannot be read with certainty.", said.unread) };
  if (result instanceof Misfit) return { checks: unsure("It does not fit the regulations on record.", result.why) };
  return result && base && !sameGame(base, result) ? { checks: [], edition: result } : { checks: [] };
}

export const judgeAmend: Judge<"amend", Bingo> = (attempt) => {
  const { game, id, at, said } = attempt;
  if (said.unnamed && !actsAsOfficer(attempt)) return null;
  const base = editionAt(game, at);
  const intents = intentsBehind(attempt, base);
  if (said.unsaid && intents.length === 0) return null;
  const judged = intents.map((intent) => ({ intent, consent: checkConsent(attempt, intent) }));
  const best = (verdict: Check["verdict"]): (typeof judged)[number] | undefined =>
    judged.findLast(({ consent }) => consent.verdict === verdict);
  const { intent, consent } = best("pass") ?? best("refer") ?? best("fail") ?? {};
  const several = !said.changes && new Set(intents.map(({ key }) => key)).size > 1;
  const { checks, edition } = outcomeOf(attempt, base, said.changes ?? (several ? null : intent?.changes));
  const unmatched = said.changes && intent && !intent.changes && "The intent's own wording could not be read.";
  const doubt = several ? "Several intents are open, and it does not say which is carried out." : unmatched;
  const difference = base && edition ? differenceInWords(base, edition).join(" ") : undefined;
  const none = refer("intent", "R2124", "No intent to make this amendment is on record.", difference);
  const settled = checks.length === 0 && !edition && base && isPrinted(attempt, at + 14 * DAY);
  return {
    checks: [
      byOfficer(attempt, "R2630"),
      ...checks,
      ...(consent ? [consent] : settled ? [] : [none]),
      ...(doubt && !settled ? [refer("which-intent", "R2124", doubt, difference)] : []),
    ],
    success: "The Collar amended the regulations, with 1.5 Agoran consent.",
    rule: "R2630",
    next: () => ({
      amendments: game.amendments.map((one) =>
        one.key === intent?.key && !several ? { ...one, carriedOut: true } : one,
      ),
      ...(edition && {
        editions: [...game.editions, { id, from: at, edition, amendment: true }].sort(
          (one, other) => one.from - other.from,
        ),
      }),
    }),
  };
};
