// The Collar amends eir regulations with 1.5 Agoran consent (R2630).

import isEqual from "lodash/isEqual.js";
import minBy from "lodash/minBy.js";
import type { Check } from "../../../agora/history.js";
import type { Intent } from "../../../agora/intent.js";
import { type Attempt, actsAsOfficer, byOfficer, type Judge, refer } from "../../../agora/judgement.js";
import { fits, intentsTo, isOpen, mayUse } from "../../../agora/tabled/intents.js";
import { bestIntent, judgeIntent, type ListedSides, withCarriedOut } from "../../../agora/tabled/judges.js";
import { answeredBy } from "../../../agora/tabled/responses.js";
import { DAY, dayStart, type Instant } from "../../../lib/time.js";
import { amended, Misfit, type RegulationChange, regulationsIn } from "../bingo/amendment.js";
import { editionChangesInWords } from "../bingo/difference.js";
import { type Edition, lastEditionAt, sameGame } from "../bingo/edition.js";
import type { Bingo } from "../bingo/state.js";
import { AMEND, type Amending } from "../bingo/tabled.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    /** With neither `changes` nor `unread`, it makes the changes of an intent. */
    amend: Amending & {
      /** The keys of the intents that it quotes, and the time of the one that it cites. */
      quoted?: string[];
      tabled?: Instant;
      /** It does not say whose regulations, so it concerns us only if the Collar announces it. */
      unnamed?: true;
      /** It says only "I do so", and quotes nothing. */
      unsaid?: true;
      tally?: ListedSides;
    };
  }
}

type Amend = Attempt<"amend", Bingo>;

export const judgeIntendAmend: Judge<"intend-amend", Bingo> = (attempt) =>
  attempt.said.unnamed && !actsAsOfficer(attempt) ? null : judgeIntent<"intend-amend", Bingo>(AMEND)(attempt);

function sameChanges(base: Edition | undefined, one: RegulationChange[], other: RegulationChange[]): boolean {
  const [first, second] = [one, other].map((changes) => base && amended(base, changes, 0));
  const comparable = first && second && !(first instanceof Misfit) && !(second instanceof Misfit);
  return comparable ? sameGame(first, second) : isEqual(JSON.stringify(one), JSON.stringify(other));
}

/** The intents that it may be carrying out. */
function intentsBehind(attempt: Amend, base: Edition | undefined): Intent<"intend-amend">[] {
  const { game, at, said, actor } = attempt;
  const { changes, tabled } = said;
  const usable = intentsTo(game, AMEND).filter((intent) => mayUse(game, intent, actor));
  const fitting = usable.filter((intent) => fits(intent, said));
  const open = fitting.filter((intent) => isOpen(intent, at));
  if (changes) {
    const same = usable.filter((intent) => intent.said.changes && sameChanges(base, changes, intent.said.changes));
    return same.length > 0 ? same : open.filter((intent) => !intent.said.changes);
  }
  if (tabled !== undefined) {
    // Two archives may stamp one message a little apart.
    const nearest = minBy(usable, (intent) => Math.abs(intent.at - tabled));
    return fitting.filter((intent) => intent.at === nearest?.at && Math.abs(intent.at - tabled) < DAY);
  }
  const answered = answeredBy(attempt, fitting, said.quoted);
  return answered.length > 0 ? answered : open;
}

/** An imported edition is dated only to the day, so one of that day or later shows what came of the amendment. */
const isPrinted = ({ game, at }: Amend, until: Instant): boolean =>
  game.editions.some(({ from, amendment }) => !amendment && from >= dayStart(at) && from <= until);

function outcomeOf(
  attempt: Amend,
  base: Edition | undefined,
  changes: RegulationChange[] | undefined,
): { checks: Check[]; edition?: Edition } {
  const { at, said } = attempt;
  const result = base && changes ? amended(base, changes, at) : undefined;
  const unsure = (detail: string, more?: string): Check[] =>
    isPrinted(attempt, at + 14 * DAY) ? [] : [refer("changes", "R2630", detail, more)];
  if (!changes || said.unread) return { checks: unsure("What it changes cannot be read with certainty.", said.unread) };
  if (result instanceof Misfit) return { checks: unsure("It does not fit the regulations on record.", result.why) };
  return result && base && !sameGame(base, result) ? { checks: [], edition: result } : { checks: [] };
}

/** The record does not follow elections, so whether the Collar has just won one is for em to say. */
const REPEAL_BY_ANNOUNCEMENT = refer(
  "election",
  "R2630",
  "A repeal without Agoran consent works only within 7 days of the Collar's winning an election for the office.",
);

export const judgeAmend: Judge<"amend", Bingo> = (attempt) => {
  const { game, id, at, said } = attempt;
  if (said.unnamed && !actsAsOfficer(attempt)) return null;
  const base = lastEditionAt(game, at);
  const intents = intentsBehind(attempt, base);
  if (said.unsaid && intents.length === 0) return null;
  const { intent, checks: ofIntent = [] } = bestIntent(game, intents, at, said.tally) ?? {};
  const several = !said.changes && new Set(intents.map(({ key }) => key)).size > 1;
  const changes = said.changes ?? (several ? undefined : intent?.said.changes);
  const { checks, edition } = outcomeOf(attempt, base, changes);
  const difference = base && edition ? editionChangesInWords(base, edition).join(" ") : undefined;
  const isImported = checks.length === 0 && !edition && base && isPrinted(attempt, at + 14 * DAY);
  const repeals = changes?.every(({ does }) => does === "repeal") === true;
  const byAnnouncement = repeals && (!intent || ofIntent.some(({ verdict }) => verdict === "fail"));

  const authority: Check[] = byAnnouncement ? [REPEAL_BY_ANNOUNCEMENT] : [...ofIntent];
  if (!byAnnouncement && !isImported) {
    const doubt = (name: string, detail: string): number => authority.push(refer(name, "R2124", detail, difference));
    if (!intent) doubt("intent", "No intent to make this amendment is on record.");
    else if (several) doubt("which-intent", "Several intents are open, and it does not say which is carried out.");
    else if (said.changes && !intent.said.changes) doubt("which-intent", "The intent's own wording could not be read.");
  }
  const editions = edition ? [...game.editions, { id, from: at, edition, amendment: true }] : game.editions;
  return {
    checks: [byOfficer(attempt, "R2630"), ...checks, ...authority],
    success: repeals
      ? `The Collar repealed ${regulationsIn(changes).join(", ")}.`
      : "The Collar amended the regulations, with 1.5 Agoran consent.",
    rule: "R2630",
    next: () => ({
      intents: intent && !several ? withCarriedOut(game, intent) : game.intents,
      editions: editions.toSorted((one, other) => one.from - other.from),
    }),
  };
};
