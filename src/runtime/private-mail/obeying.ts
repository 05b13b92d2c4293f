// Carries out the commands in a mail from the officer's address.
import { Refusal } from "../../lib/errors.js";
import { wrap } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import { renderText } from "../../lib/templates.js";
import { useAllowance } from "../../store/allowances.js";
import { statusOf } from "../agenda/status.js";
import { attempt } from "../commands/all.js";
import { type OfficerCommand, Unfinished } from "../commands/command.js";
import type { Context } from "../context.js";
import type { Authority } from "./authority.js";
import { readCommand } from "./commands.js";
import { approveShown, isApproval, isRejection, noteIn, Outdated, rejectOrNote } from "./draft-reply.js";
import { headOf, numberingFault } from "./numbered-answers.js";

export interface Exchange {
  command: string;
  result: string;
  /** Only `done` needs no answer. `outdated`: the drafts that wait now should be shown. */
  fate: "done" | "read" | "failed" | "outdated" | "unconfirmed";
  /** Whether it used the token's authority. */
  authorised?: boolean;
}

function say(command: string, fate: Exchange["fate"], result: string): Exchange {
  const paragraphs = result.split("\n").map((line) => wrap(line));
  return { command, fate, result: paragraphs.join("\n") };
}

const BEFORE_RESTORE =
  "Nothing was done. You answered a mail from before the record was restored from a backup, and what it showed may since have changed. Answer a newer one.";

const refuse = (command: string, why: string): Exchange => say(command, "failed", `Nothing was done. ${why}`);

async function run(context: Context, command: string, order: OfficerCommand): Promise<Exchange> {
  const result = await attempt(context, order);
  const authorised = !context.unproven;
  if (result instanceof Refusal) return refuse(command, result.message);
  if (result instanceof Unfinished)
    return { ...say(command, result instanceof Outdated ? "outdated" : "failed", result.message), authorised };
  return order.effect === "reads" ? { command, result, fate: "read" } : { ...say(command, "done", result), authorised };
}

async function obey(context: Context, command: string, authority: Authority): Promise<Exchange> {
  if (command === "help") {
    const offices = context.offices.map(({ law, help }) => ({ ...law.office, help: help() }));
    return { command, fate: "read", result: renderText("runtime/mail/officer-help", { offices }) };
  }
  if (command === "status") return { command, fate: "read", result: (await statusOf(context)).text };
  if (command === "confirm")
    return say(
      command,
      "failed",
      "There is nothing to confirm: this needs a reply to a live request for confirmation.",
    );
  if (/^(reject(:|$)|approve\b)/i.test(command))
    return refuse(command, "A draft is answered in a reply to it, subject kept, with this word alone on a line.");
  const misnumbered = numberingFault(authority.brief, command);
  if (misnumbered) return refuse(command, misnumbered);
  const order = readCommand(context.offices, command);
  if (order instanceof Refusal) return refuse(command, order.message);
  if (authority.allows(command) || order.effect === "reads") return run(context, command, order);
  if (authority.predatesRestore) return say(command, "outdated", BEFORE_RESTORE);
  const { sql, now } = context;
  if (
    order.effect === "drafts" &&
    (await useAllowance(sql, "unproven-drafts", LIMITS.unprovenDraftsPerDay, now)) !== null
  )
    return run({ ...context, unproven: true }, command, order);
  return say(command, "unconfirmed", "Not done yet: this needs your confirmation.");
}

async function answerDrafts(
  context: Context,
  words: string[],
  others: Exchange[],
  authority: Authority,
): Promise<Exchange> {
  const { brief, fault } = authority;
  const command = words.join("\n");
  if (!brief || !authority.mayAnswerDrafts) return say(command, "outdated", `Nothing was done, because ${fault}.`);
  if (words.some(isRejection) && !words.every(isRejection))
    return say(command, "failed", "Nothing was done, because these conflict. Answer again with just one.");
  const notes = words.flatMap((one) => noteIn(one) ?? []);
  const note = notes.length > 0 ? notes.join(" ") : undefined;
  const approvals = words.filter(isApproval);
  if (approvals.length === 0) return run(context, command, () => rejectOrNote(context, brief, note));
  if (others.some(({ fate }) => fate !== "done" && fate !== "read"))
    return say(command, "failed", "Nothing was published, because not all of the rest was done.");
  const done = others.filter(({ authorised }) => authorised).map((one) => headOf(one.command));
  const given = brief.questions.flatMap(({ choices }) => choices).filter((one) => done.includes(headOf(one.command)));
  const approval = approvals.includes("approve") ? "approve" : approvals.join(" ");
  return run(context, command, () => approveShown(context, brief, { approval, note, given, again: fault !== null }));
}

/** The word on the drafts comes last, wherever it was written, since the other commands may change them. */
export async function obeyAll(context: Context, commands: string[], authority: Authority): Promise<Exchange[]> {
  const { brief } = authority;
  const showsDrafts = brief !== undefined && brief.drafts.length > 0;
  const words = commands.filter(
    (one) => (brief && isApproval(one)) || (showsDrafts && (isRejection(one) || noteIn(one) !== undefined)),
  );
  const exchanges: Exchange[] = [];
  for (const command of commands.filter((one) => !words.includes(one)))
    exchanges.push(await obey(context, command, authority));
  return words.length > 0 ? [...exchanges, await answerDrafts(context, words, exchanges, authority)] : exchanges;
}
