// What the token in a reply's subject lets that reply do.
import type { Brief, MailToken } from "../../store/tokens.js";
import type { Context } from "../office.js";
import type { Order } from "../replies/officers-reply.js";
import { entriesOf } from "../replies/statements.js";
import { restoredAt } from "../restored.js";
import { faultOf, holdsToken } from "../tokens.js";

export interface Authority {
  /** What is wrong with the token, if anything. */
  fault: string | null;
  /** The mail that is being answered, and whether it still can be. */
  brief: Brief | undefined;
  isAnswerable: boolean;
  /** The reply answers mail sent before a restore, whose numbers the restored record may lack. */
  predatesRestore: boolean;
  allows(order: Order): boolean;
}

/** Whether a command such as "accept 3,5-9" names only entries that a brief asked about. */
function keepsTo({ questions }: Brief, command: string): boolean {
  const asked = questions.flatMap(entriesOf);
  const list = /^(?:accept|reject) (\d+(?:[,-]\d+)+)(?: |$)/i.exec(command)?.[1];
  return list?.split(/[,-]/).every((id) => asked.includes(Number(id))) ?? false;
}

/**
 * A token can be used once for any command. After that, a brief's token can still answer that brief, until it expires.
 */
export async function authorityOf(context: Context, subject: string, token: MailToken | undefined): Promise<Authority> {
  const fault = faultOf(token, context.now);
  const brief = token?.grants.to === "brief" ? token.grants.brief : undefined;
  const isOnlyUsed = token?.spent === "used" && !faultOf({ ...token, spent: null }, context.now);
  const isAnswerable = brief !== undefined && (!fault || isOnlyUsed);
  const isLost = !token && holdsToken(subject) && (await restoredAt(context)) !== undefined;
  return {
    fault,
    brief,
    isAnswerable,
    predatesRestore: isLost || token?.spent === "withdrawn",
    allows: ({ answers, command }) =>
      !fault || (isAnswerable && (answers !== undefined || command === "hold" || keepsTo(brief, command))),
  };
}
