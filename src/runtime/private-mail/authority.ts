// What the token in a reply's subject lets that reply do.
import type { Brief, Token } from "../../store/tokens.js";
import { agendaOf } from "../agenda/items.js";
import type { Context } from "../context.js";
import { restoredAt } from "../restored.js";
import { faultOf, holdsToken } from "../tokens.js";
import { headOf } from "./numbered-answers.js";

export interface Authority {
  /** What is wrong with the token, if anything. */
  fault: string | null;
  /** The mail that is being answered, and whether its drafts may be. */
  brief: Brief | undefined;
  mayAnswerDrafts: boolean;
  /** The reply answers mail sent before a restore, whose numbers the restored record may lack. */
  predatesRestore: boolean;
  allows(command: string): boolean;
}

/** A token allows any command once. A brief's can go on answering what that brief left open, until it expires. */
export async function authorityOf(context: Context, subject: string, token: Token | undefined): Promise<Authority> {
  const fault = faultOf(token, context.now);
  const brief = token?.grants.to === "brief" ? token.grants.brief : undefined;
  const used =
    token?.grants.to === "brief" && token.spent === "used" && !faultOf({ ...token, spent: null }, context.now);
  const open = used ? (await agendaOf(context)).map(({ key }) => key) : [];
  const answers = (brief?.questions ?? [])
    .filter(({ key }) => open.includes(key))
    .flatMap(({ choices }) => choices.map(({ command }) => headOf(command)));
  return {
    fault,
    brief,
    predatesRestore: token
      ? token.spent === "withdrawn"
      : holdsToken(subject) && (await restoredAt(context)) !== undefined,
    mayAnswerDrafts: !fault || used,
    allows: (command) => !fault || answers.includes(headOf(command)),
  };
}
