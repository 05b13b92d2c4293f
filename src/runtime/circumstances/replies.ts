// The circumstances that any office has: a reply to one of its reports, or to an open intent.
import type { Action } from "../../agora/announcement.js";
import { isPlayer } from "../../agora/game.js";
import type { Intent, TabledAction } from "../../agora/intent.js";
import { ratificationStatus } from "../../agora/ratification.js";
import { intentsTo, isOpen, objectorsTo } from "../../agora/tabled/intents.js";
import { reportAbove } from "../../agora/which-report.js";
import { stamp, WEEK } from "../../lib/time.js";
import type { Choice } from "../agenda-item.js";
import { type Circumstance, IN_DISCUSSION } from "../circumstance.js";

/** Words that find fault. Thanks for a report are no question for the officer. */
const FAULT =
  /\b(?:wrong|incorrect|mistake|error|typo|miss(?:ing|ed)|omit\w*|forg[oe]t\w*|le(?:ft|aves?) (?:\w+ )?(?:out|off)|should|actually|instead|dispute|doubt|not|never|where(?:['’]s| is))\b|n['’]t\b/i;

export const REPLY_TO_REPORT: Circumstance = {
  name: "reply-to-report",
  since: ({ reports, at }) => reports[0] && Math.max(reports[0].at, at - 4 * WEEK),
  notice({ at, isPublic, source, text, items }, game) {
    const report = items.length === 0 ? reportAbove(game, source) : undefined;
    if (!report) return undefined;
    // Beneath a claim of error, the fault has been raised already.
    const isNewFault =
      FAULT.test(text) && !game.claims.some(({ messageId }) => source.thread.includes(messageId ?? ""));
    if (isPublic && isNewFault && ratificationStatus(report, at) !== "ratified") {
      const reason = `It replies to the report of ${stamp(report.at)}, and may be finding fault with it.`;
      return { guess: { kind: "claim-of-error", report: report.id }, reason };
    }
    return { remark: `replied to the report of ${stamp(report.at)}${isPublic ? "" : `, ${IN_DISCUSSION}`}` };
  },
  ask: ({ player, reason }, usual) => ({
    ...usual,
    title: `From ${player?.nickname}: ${reason} Is it a claim of error?`,
  }),
};

/** An office's announcements in answer to one kind of intent. */
export interface Responses {
  object(intent: Intent): Action;
  withdraw(intent: Intent): Action;
  /** If support counts: a sentence that gives it. */
  support?: string;
  /** The kind of draft that carries the intent out. The officer is shown every reply along with it. */
  draft?: string;
}

/** People write to the public forum in order to act, so a player's reply there may well be an objection. */
export function replyToIntent(action: TabledAction, { object, withdraw, support, draft }: Responses): Circumstance {
  const name = `the intent to ${action.infinitive}`;
  return {
    name: `reply to ${name}`,
    since: (game) => intentsTo(game, action).find((intent) => isOpen(intent, game.at))?.at,
    notice({ isPublic, source, sender, items }, game) {
      const open = intentsTo(game, action).filter((intent) => isOpen(intent, game.at));
      const intent = open.findLast(({ thread }) => thread.some((messageId) => source.thread.includes(messageId)));
      if (!intent || items.some(({ response, outcome }) => response || outcome === "pending")) return undefined;
      const isObjector = sender !== undefined && objectorsTo(intent).includes(sender);
      const hasWithdrawn = !isObjector && intent.objections.some(({ by }) => by === sender);
      const cannotAct = sender && (!isPlayer(game, sender) || hasWithdrawn);
      if (!isPublic || cannotAct || items.length > 0)
        return {
          remark: `replied to ${name}${isPublic ? ", taking no side" : `, ${IN_DISCUSSION}`}`,
          showAll: true,
          bearsOn: draft,
        };
      const reason = `It replies to ${name}, in words that the bot could not read.`;
      return { guess: isObjector ? withdraw(intent) : object(intent), reason };
    },
    ask({ id, player, reason, response }, usual) {
      const objects = response?.does === "object";
      const [verb, words] = objects
        ? ["object", ["objects", "objection", "objecting"]]
        : ["withdraw eir objection", ["withdraws", "withdrawn"]];
      const supporting: Choice[] =
        objects && support
          ? [{ command: `meant ${id} ${support}`, does: "counts it as support", words: ["support", "supports"] }]
          : [];
      const choices = (usual.choices ?? []).map((choice) => (choice.answer === "yes" ? { ...choice, words } : choice));
      const orSupport = supporting.length > 0 ? ' If e supports it, say "support".' : "";
      return {
        ...usual,
        title: `From ${player?.nickname}: ${reason} Does e ${verb}?${orSupport}`,
        choices: [...supporting, ...choices],
      };
    },
  };
}
