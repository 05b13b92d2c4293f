// Supporting an intent to amend the regulations, objecting to one, and withdrawing either (R2124).
import { isOpen, type Stance, standing } from "../../../agora/intents.js";
import { type Attempt, byPlayer, check, type Judge, type JudgeContext, refer } from "../../../agora/judgement.js";
import type { AmendmentIntent, RegulationId } from "../bingo/amendment.js";
import type { Bingo } from "../bingo/state.js";

/** How an announcement picks its intent out. */
export interface IntentMeant {
  /** The keys of the intents that it quotes. */
  quoted?: string[];
  regulations?: RegulationId[];
}

export interface SupportOrObjection extends IntentMeant {
  /**
   * `named`: its words or its quote show that the intent is to amend the Collar's regulations. `officer`: it names only
   * "the Collar's intent". `reply`: it is ours only if it answers or quotes an intent on record.
   */
  scope: "named" | "officer" | "reply" | "blanket";
  /** It means all that it picks out. */
  every?: boolean;
}

declare module "../../../agora/announcement.js" {
  interface Actions {
    "support-amendment": SupportOrObjection;
    "withdraw-amendment-support": SupportOrObjection;
    "object-amendment": SupportOrObjection;
    "withdraw-amendment-objection": SupportOrObjection;
  }
}

export type SideKind = `${"support" | "object"}-amendment` | `withdraw-amendment-${"support" | "objection"}`;

export const openAmendments = ({ amendments }: Bingo, at: number): AmendmentIntent[] =>
  amendments.filter((intent) => !intent.carriedOut && isOpen(intent, at));

/** Those that it quotes, or else those whose thread it is in. */
export function answeredBy({ game, source }: JudgeContext<Bingo>, { quoted }: IntentMeant): AmendmentIntent[] {
  const replied = game.amendments.filter(({ thread }) => thread.includes(source?.parentId ?? ""));
  const shown = (replied.length > 0 ? replied : game.amendments).filter(({ key }) => quoted?.includes(key));
  return shown.length > 0 ? shown : replied;
}

export const fitting = (intents: AmendmentIntent[], { regulations: named = [] }: IntentMeant): AmendmentIntent[] =>
  intents.filter(({ regulations }) => regulations.length === 0 || named.every((id) => regulations.includes(id)));

function targetsOf(attempt: Attempt<SideKind, Bingo>): { intents: AmendmentIntent[]; doubt?: string | undefined } {
  const { game, at, said, source } = attempt;
  const open = openAmendments(game, at);
  if (said.scope === "blanket") return { intents: open };
  const answered = fitting(answeredBy(attempt, said), said);
  const unsaid = said.scope !== "named" || (said.certainty === "doubtful" && !said.quoted?.length);
  const answersPause = game.intents.some(({ messageId }) => messageId !== null && messageId === source?.parentId);
  if (answered.length === 0 && (said.scope === "reply" || (unsaid && answersPause))) return { intents: [] };
  const intents = answered.length > 0 ? answered.filter((one) => open.includes(one)) : fitting(open, said);
  const pauseToo = answered.length > 0 ? answersPause : game.intents.some((intent) => isOpen(intent, at));
  const several = (intents.length > 1 && !said.every) || (said.scope === "officer" && pauseToo);
  return { intents, doubt: several ? "Several intents are open, and it does not say which it concerns." : undefined };
}

function judgeSide(list: "supports" | "objections", withdrawing: boolean): Judge<SideKind, Bingo> {
  const [noun, verb] = list === "supports" ? ["support for", "supported"] : ["objection to", "objected to"];
  return (attempt) => {
    const { game, actor, at, said, source } = attempt;
    const { intents, doubt } = targetsOf(attempt);
    const may = (intent: AmendmentIntent): boolean =>
      withdrawing
        ? standing(intent[list]).includes(actor)
        : !intent[list].some(({ by }) => by === actor) && (list === "objections" || intent.by !== actor);
    const moved = intents.filter(may);
    const isKnown = game.directory.people.includes(actor);
    const incidental = said.scope === "blanket" || said.certainty === "doubtful" || doubt;
    if (intents.length === 0 || (moved.length === 0 && isKnown && incidental)) return null;
    const after = (all: Stance[]): Stance[] =>
      withdrawing
        ? all.map((one) => (one.by === actor ? { ...one, withdrawn: at } : one))
        : [...all, { by: actor, at, withdrawn: null }];
    const barred = withdrawing
      ? `E had no ${noun} it to withdraw.`
      : `E had ${verb} it before${list === "supports" ? ", or had tabled it" : ""}.`;
    const thread = source && said.scope !== "blanket" ? [source.messageId] : [];
    return {
      checks: [
        ...(withdrawing ? [] : [byPlayer(attempt, "R2124")]),
        check("own-behalf", "R2124", !said.onBehalfOf, "E acted for emself.", "Nobody can do that for another."),
        check("side", "R2124", moved.length > 0, "E was free to.", barred),
        ...(doubt ? [refer("intent", "R2124", doubt)] : []),
      ],
      success: `E ${withdrawing ? `withdrew eir ${noun}` : verb} the intent to amend the regulations.`,
      rule: "R2124",
      next: () => ({
        amendments: game.amendments.map((one) =>
          moved.includes(one) ? { ...one, [list]: after(one[list]), thread: [...one.thread, ...thread] } : one,
        ),
      }),
    };
  };
}

export const SIDE_JUDGES = {
  "support-amendment": { judge: judgeSide("supports", false) },
  "withdraw-amendment-support": { judge: judgeSide("supports", true) },
  "object-amendment": { judge: judgeSide("objections", false) },
  "withdraw-amendment-objection": { judge: judgeSide("objections", true) },
};
