// Carries out the answers and commands in a mail from the officer's address.
import { Refusal } from "../../lib/errors.js";
import { LIMITS } from "../../lib/limits.js";
import { renderText } from "../../lib/templates.js";
import { useAllowance } from "../../store/allowances.js";
import { draftsIn } from "../../store/drafts.js";
import { markDone, notDone } from "../../store/duties.js";
import type { Brief } from "../../store/tokens.js";
import { agendaOf } from "../agenda/items.js";
import { answersShown } from "../agenda/offers.js";
import { noteOnReports } from "../agenda/routine.js";
import { statusOf } from "../agenda/status.js";
import { describeItem } from "../commands/enter.js";
import { wholeHistory } from "../context.js";
import { isWeekly } from "../drafts/compose.js";
import { approvesReports, holdReports } from "../drafts/standing-approval.js";
import type { Context } from "../office.js";
import type { OfficersReply, Order } from "../replies/officers-reply.js";
import type { Authority } from "./authority.js";
import { readCommand } from "./commands.js";
import { answerDrafts, soundReports, workAnswersIn } from "./draft-reply.js";
import { type Exchange, exchange, refused, run } from "./exchange.js";
import { reportsNow } from "./report-request.js";

const BEFORE_RESTORE =
  "Nothing was done. You answered a mail from before the record was restored from a backup, and what it showed may since have changed. Answer a newer one.";

const answerKey = ({ answers, command }: Order): { key: string } => ({
  key: `answered:${answers?.question.key}:${command.slice(0, 500)}`,
});

/** The keys of the agenda's items, and the entries that await a ruling. */
interface Open {
  keys: string[];
  entries: number[];
}

/**
 * A question can be settled before its answer comes: by an earlier answer, or by a player. A "yes" must not then go on
 * to overrule a failure that the officer has never seen. `found` is what was open when the reply came.
 */
async function ifSettled(context: Context, order: Order, found: Open): Promise<Exchange | undefined> {
  if (!order.answers) return undefined;
  const { number, question, choice } = order.answers;
  const item = question.entry && (await wholeHistory(context)).find(({ id }) => id === question.entry);
  if (item ? item.outcome === "pending" : found.keys.includes(question.key) || question.key.startsWith("summary:"))
    return undefined;
  // An earlier answer in this reply may have settled the question. For example, accepting a win settles later calls.
  const agrees =
    item &&
    (found.entries.includes(item.id) ||
      item.restatedBy ||
      item.outcome === (choice.command.startsWith("reject") ? "ineffective" : "effective"));
  if (agrees || (await notDone(context.sql, [answerKey(order)])).length === 0)
    return { ...exchange(order.said, "done", `Q${number} was settled already.`), authorised: true };
  const remedy = item
    ? ` ${describeItem(item)} To change that, reply to this mail with "accept ${item.id} --overrule" or "undo ${item.id} REASON".`
    : "";
  return refused(order.said, `Q${number} has been settled since it was asked.${remedy}`);
}

async function obey(context: Context, order: Order, authority: Authority): Promise<Exchange> {
  const { sql, now, offices } = context;
  const { said, command: line } = order;
  if (/^help$/i.test(line)) {
    const values = { offices: offices.map(({ law, help }) => ({ ...law.office, help: help() })) };
    return { said, fate: "read", result: renderText("runtime/mail/officer-help", values) };
  }
  if (/^status$/i.test(line)) return { said, fate: "read", result: (await statusOf(context)).text };
  if (/^report$/i.test(line)) return { said, fate: "read", result: (await reportsNow(context)).join("\n") };
  const command = readCommand(offices, line);
  if (command instanceof Refusal) return refused(said, command.message);
  if (authority.allows(order) || command.effect === "reads") {
    const result = await run(context, said, command);
    if (order.answers && result.fate === "done") await markDone(sql, [answerKey(order)], now);
    return result;
  }
  if (authority.predatesRestore) return exchange(said, "outdated", BEFORE_RESTORE);
  const mayDraft =
    command.effect === "drafts" &&
    (await useAllowance(sql, "unproven-drafts", LIMITS.unprovenDraftsPerDay, now)) !== null;
  if (mayDraft) return run({ ...context, unproven: true }, said, command);
  return { ...exchange(line, "unconfirmed", "Not done yet: this needs your confirmation."), command: line };
}

function notUnderstood({ said, why, number }: OfficersReply["misread"][number], { brief }: Authority): Exchange {
  const question = brief?.questions[(number ?? 0) - 1];
  const answers = question && answersShown(question).map(({ label }) => label);
  const again = question && ` Q${number} was: ${question.title ?? ""} Answer: ${answers?.join(" / ")}`;
  return refused(said, `${why}${again ?? ""}`);
}

/** A standing approval gives way to any reply that the bot did not wholly understand: it may have been a "stop". */
async function heedReply(
  context: Context,
  brief: Brief,
  reply: OfficersReply,
  isAllDone: boolean,
): Promise<Exchange[]> {
  const waiting = (await draftsIn(context.sql, ["waiting"])).filter(({ id }) => brief.drafts.includes(id));
  await noteOnReports(context, waiting, { answered: true });
  const doubts = [...reply.reservations, ...reply.remarks];
  const isUnderstood = isAllDone && doubts.length === 0 && !reply.mustBeShown;
  if (isUnderstood || !waiting.some(({ request }) => isWeekly(request)) || !(await approvesReports(context))) return [];
  await holdReports(context);
  const result = "The bot did not understand all of your mail, so this week's report now waits for your approval.";
  return [exchange("", "failed", result)];
}

/**
 * Whatever their order in the mail, rulings are carried out first. Then come requests for drafts, which may rest on
 * those rulings, and last any approval or rejection of drafts.
 */
export async function obeyReply(context: Context, reply: OfficersReply, authority: Authority): Promise<Exchange[]> {
  const { brief, isAnswerable } = authority;
  const onlyDrafts = ({ command }: Order): number => {
    const read = readCommand(context.offices, command);
    return Number(!(read instanceof Refusal) && read.effect === "drafts");
  };
  const orders = reply.orders.toSorted((one, other) => onlyDrafts(one) - onlyDrafts(other));
  const reports = brief && isAnswerable && orders.length > 0 ? await soundReports(context, brief) : [];
  const needsAgenda = orders.some(({ answers }) => answers && !answers.question.entry);
  const open = {
    keys: needsAgenda ? (await agendaOf(context)).map(({ key }) => key) : [],
    entries: (await wholeHistory(context)).filter(({ outcome }) => outcome === "pending").map(({ id }) => id),
  };
  const exchanges: Exchange[] = [];
  const given: Order[] = [];
  for (const order of orders) {
    const result = (isAnswerable && (await ifSettled(context, order, open))) || (await obey(context, order, authority));
    exchanges.push(result);
    if (result.fate === "done" && result.authorised) given.push(order);
  }
  exchanges.push(...reply.misread.map((misread) => notUnderstood(misread, authority)));
  await workAnswersIn(context, reports);
  const isAllDone = exchanges.every(({ fate }) => fate === "done" || fate === "read");
  exchanges.push(...(await answerDrafts(context, { reply, given, isAllDone }, authority)));
  if (brief && isAnswerable) exchanges.push(...(await heedReply(context, brief, reply, isAllDone)));
  return exchanges;
}
