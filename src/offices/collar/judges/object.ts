import type { Check } from "../../../agora/history.js";
import { type Intent, isOpen, objectorsTo, type Stance } from "../../../agora/intents.js";
import { type Attempt, byPlayer, check, type Judge, refer } from "../../../agora/judgement.js";
import type { Bingo } from "../bingo/state.js";
import { answeredBy, openAmendments } from "./sides.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    "intend-pause": object;
  }
}

export const judgeIntendPause: Judge<"intend-pause", Bingo> = ({ game, id, at, actor, source }) => ({
  checks: [],
  success: "The intent to pause was tabled. The Collar can act on eir own, or a predecessor's, from 4 to 14 days on.",
  rule: "R1728",
  next: () => ({
    intents: [...game.intents, { id, at, by: actor, messageId: source?.messageId ?? null, objections: [] }],
  }),
});

type Objecting = Attempt<"object" | "withdraw-objection", Bingo>;

const repliedTo = ({ game, source }: Objecting): Intent[] =>
  game.intents.filter(({ messageId }) => messageId !== null && messageId === source?.parentId);

/** A reply to an intent is about that one. Null if there is none, and the words may be about another intent. */
function targetsOf(attempt: Objecting): Intent[] | null {
  const { game, at, said } = attempt;
  const answered = repliedTo(attempt);
  const open = (answered.length > 0 && !said.blanket ? answered : game.intents).filter((intent) => isOpen(intent, at));
  const doubtful = said.certainty === "doubtful";
  const ofAmendment = answered.length === 0 && answeredBy(attempt, {}).length > 0;
  if (!said.blanket && (doubtful || said.unnamed) && ofAmendment) return null;
  const another = said.blanket || doubtful || (said.unnamed && openAmendments(game, at).length > 0);
  return open.length === 0 && another ? null : open;
}

/** "The Collar's intent" may be the one to amend. */
function checkWhich(attempt: Objecting): Check[] {
  const { game, at, said } = attempt;
  const rivals = repliedTo(attempt).length > 0 ? answeredBy(attempt, {}) : openAmendments(game, at);
  const doubt = "An intent to amend is open too, and it does not say which it concerns.";
  return said.unnamed && rivals.length > 0 ? [refer("which-intent", "R2124", doubt)] : [];
}

function changing({ intents }: Bingo, some: Intent[], change: (old: Stance[]) => Stance[]): Partial<Bingo> {
  return { intents: intents.map((one) => (some.includes(one) ? { ...one, objections: change(one.objections) } : one)) };
}

const NO_INTENT = "No intent to pause was open.";

export const judgeObject: Judge<"object", Bingo> = (attempt) => {
  const { actor, at, said } = attempt;
  const open = targetsOf(attempt);
  if (!open) return null;
  const fresh = open.filter(({ objections }) => !objections.some(({ by }) => by === actor));
  return {
    checks: [
      byPlayer(attempt, "R2124"),
      check("own-behalf", "R2124", !said.onBehalfOf, "E objected for emself.", "Nobody can object for another."),
      open.length === 0
        ? check("intent", "R2124", false, "", NO_INTENT)
        : check("first-objection", "R2124", fresh.length > 0, "E had not objected before.", "E had objected before."),
      ...checkWhich(attempt),
    ],
    success: "E objected to the intent to pause.",
    rule: "R2124",
    next: () => changing(attempt.game, fresh, (objections) => [...objections, { by: actor, at, withdrawn: null }]),
  };
};

export const judgeWithdrawObjection: Judge<"withdraw-objection", Bingo> = (attempt) => {
  const { actor, at, said } = attempt;
  const open = targetsOf(attempt);
  const opposed = open?.filter((intent) => objectorsTo(intent).includes(actor)) ?? [];
  const stranger = !attempt.game.directory.people.includes(actor);
  if (
    !open ||
    (opposed.length === 0 &&
      !stranger &&
      (said.blanket || said.certainty === "doubtful" || checkWhich(attempt).length > 0))
  )
    return null;
  const missing = open.length === 0 ? NO_INTENT : "E was not an objector.";
  return {
    checks: [check("objector", "R2124", opposed.length > 0, "E was an objector.", missing), ...checkWhich(attempt)],
    success: "E withdrew eir objection to the intent to pause.",
    rule: "R2124",
    next: () =>
      changing(attempt.game, opposed, (all) => all.map((one) => (one.by === actor ? { ...one, withdrawn: at } : one))),
  };
};
