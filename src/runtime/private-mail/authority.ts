// What the token in a reply's subject lets that reply do.
import { findDraft } from "../../store/drafts.js";
import type { Brief, Token } from "../../store/tokens.js";
import { agendaOf } from "../agenda/items.js";
import { type Context, lastEntryIn } from "../context.js";
import { faultOf } from "../tokens.js";
import { headOf } from "./numbered-answers.js";

export interface Authority {
  /** What is wrong with the token, if anything. */
  fault: string | null;
  /** The mail that is being answered, and whether its drafts may be. */
  brief: Brief | undefined;
  mayAnswerDrafts: boolean;
  allows(command: string): boolean;
}

/** The first release mailed each draft by itself, with the draft's own token. */
async function briefBehind(context: Context, token: Token | undefined): Promise<Brief | undefined> {
  if (token?.grants.to === "brief") return token.grants.brief;
  const draft = token && (await findDraft(context.sql, { token: token.token }));
  const nothingElse = { named: [], questions: [], told: [] };
  return draft && { ...nothingElse, at: context.now, lastEntry: await lastEntryIn(context), drafts: [draft.id] };
}

/** A token allows any command once. A brief's can go on answering what that brief left open, until it expires. */
export async function authorityOf(context: Context, token: Token | undefined): Promise<Authority> {
  const fault = faultOf(token, context.now);
  const brief = await briefBehind(context, token);
  const used =
    token?.grants.to === "brief" && token.spent === "used" && !faultOf({ ...token, spent: null }, context.now);
  const open = used ? (await agendaOf(context)).map(({ key }) => key) : [];
  const answers = (brief?.questions ?? [])
    .filter(({ key }) => open.includes(key))
    .flatMap(({ choices }) => choices.map(({ command }) => headOf(command)));
  return {
    fault,
    brief,
    mayAnswerDrafts: !fault || used,
    allows: (command) => (!fault && token?.grants.to !== "draft") || answers.includes(headOf(command)),
  };
}
