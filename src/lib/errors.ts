import { oneLine, shorten } from "./layout.js";

/** A failure that its user can mend. The message names the cause and the remedy, and is shown with no stack trace. */
export class Refusal extends Error {}

/** A wrong call or setting: exit status 2. */
export class WrongCall extends Refusal {}

/** The record has no such thing: exit status 1, or a 404 on the site. */
export class NotFound extends Refusal {}

/** The record has it, but only after the time that was asked about. */
export class NotYet extends NotFound {}

export function messageOf(error: unknown): string {
  if (error instanceof AggregateError && !error.message) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** The `code` that Node, pg and nodemailer put on their errors. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

/** An error as a log or status line may show it: with no query text, and nothing shaped like a token. */
export function causeOf(error: unknown): string {
  const text = messageOf(error).replace(/^(select|insert|update|delete|commit|begin|with)\b.* - /is, "");
  return shorten(oneLine(text).replace(/[0-9a-f]{32,}/gi, "[hidden]"), 400);
}
