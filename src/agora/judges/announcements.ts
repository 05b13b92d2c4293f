// What holds for every announcement: it must be clear, the sender's own, and any condition on it true.
import type { Announcement, Condition } from "../announcement.js";
import { holderOf, isPlayer } from "../game.js";
import type { Check } from "../history.js";
import { check, type JudgeContext, type Judgement, type Judges, refer, unclear } from "../judgement.js";
import { judgeDeregister, judgeRegister } from "./citizenship.js";
import { judgeDeputise, judgeResign } from "./office.js";
import { judgeClaimOfError, judgeDenial, judgePetition, judgeWithdrawal } from "./reports.js";

type Judged = Pick<Judgement, "checks" | "readingMayAlter">;

export const AGORAN_JUDGES: Judges = {
  register: { judge: judgeRegister },
  deregister: { judge: judgeDeregister },
  resign: { judge: judgeResign },
  deputise: { judge: judgeDeputise },
  "claim-of-error": { judge: judgeClaimOfError },
  "deny-claim": { judge: judgeDenial },
  "withdraw-claim": { judge: judgeWithdrawal },
  petition: { judge: judgePetition },
  unknown: { judge: () => ({ checks: [], success: "", rule: null }) },
};

/** Undefined for a condition that is not about being a player or the officer. */
export function agoranCondition(condition: Condition, { game, actor }: JudgeContext): boolean | undefined {
  const facts: Record<string, boolean> = { player: isPlayer(game, actor), [game.office.id]: holderOf(game) === actor };
  const fact = facts[condition.replace(/^not-/, "")];
  return fact === undefined ? fact : fact !== condition.startsWith("not-");
}

/**
 * Whether it fails however its words are read. If it may have been done for someone else, a check on the actor might
 * pass for em, so only a failed check on the state of the game is certain.
 */
function failsAnyway({ doubtAbout }: Announcement, { checks, readingMayAlter = [] }: Judged): boolean {
  const forAnother = doubtAbout === "actor";
  return checks.some(
    ({ name, verdict }) =>
      verdict === "fail" && !readingMayAlter.includes(name) && (!forAnother || name.endsWith("-state")),
  );
}

function readingChecks(said: Announcement): Check[] {
  if (said.onBehalfOf)
    return [refer("reading", "R2466", "It was done on another's behalf, and the bot cannot see the authority.")];
  if (said.certainty === "clear" && said.kind !== "unknown") return [];
  const reason = said.reason ?? "What it means is not certain.";
  // Saying a scheduled action again would not settle its time.
  return [said.doubtAbout === "time" ? refer("reading", "R478", reason) : unclear("reading", "R478", reason)];
}

/** All of an announcement's checks: those of any announcement, then its judge's. */
export function announcementChecks(said: Announcement, judged: Judged, holds: (one: Condition) => boolean): Check[] {
  const unmet = check("condition", "R2518", false, "", "The condition that e attached was false.");
  const checks = [...((said.conditions ?? []).every(holds) ? [] : [unmet]), ...judged.checks];
  const first = !failsAnyway(said, { ...judged, checks });
  return [...readingChecks(said).map((doubt) => ({ ...doubt, first })), ...checks];
}
