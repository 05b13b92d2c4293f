// The officer's word on what the bot would not do by itself: held mail, and mail that failed.
import { Refusal, WrongCall } from "../../lib/errors.js";
import { findDraft, moveDraft } from "../../store/drafts.js";
import { inboxIn, moveInInbox } from "../../store/inbox.js";
import { findMail, moveMail, type QueuedMail } from "../../store/outbox.js";
import type { Context, DefineCommands } from "../office.js";
import { asAddress } from "./arguments.js";
import { choose, type Sender, withSender } from "./bulk.js";

export function numberAfter(letter: "H" | "M", name: string): number {
  const digits = new RegExp(`^${letter}?(\\d{1,9})$`, "i").exec(name)?.[1];
  if (digits) return Number(digits);
  throw new WrongCall(`Name the mail as "collar status" does, such as ${letter}3.`);
}

function asMailNames(name: string, earlier: string[] = []): string[] {
  if (/^(all|[hm]?\d[\dh,-]*)$/i.test(name)) return [...earlier, name];
  throw new WrongCall('Name the mail as "collar status" does, such as H3, or give a range, H3-H9, or "all".');
}

/** Public mail that was sent is still in question until the list sends it back. */
async function needTroubled({ sql }: Context, name: string): Promise<QueuedMail> {
  const mail = await findMail(sql, { id: numberAfter("M", name) });
  const draft = mail?.draft ? await findDraft(sql, { id: mail.draft }) : undefined;
  const unechoed = mail?.state === "sent" && draft?.state === "approved";
  if (mail && (unechoed || mail.state === "failed" || mail.state === "unknown")) return mail;
  throw new Refusal(`${name} is not mail that failed or is in doubt. "collar status" lists those.`);
}

async function resend(context: Context, name: string, to: string | undefined): Promise<string> {
  const mail = await needTroubled(context, name);
  const { directory } = (await context.replay()).record;
  const player = directory.ownerOf(mail.recipient, context.now);
  if (to && (mail.audience !== "player" || player?.contact !== to)) {
    throw new Refusal(
      'Mail can be redirected only to its player\'s contact address. Change that with "roster add NICKNAME ADDRESS --contact".',
    );
  }
  const officer = mail.audience === "officer" ? context.settings.need("COLLAR_OFFICER").address : undefined;
  const recipient = to ?? officer ?? mail.recipient;
  await moveMail(context.sql, mail.id, [mail.state], { state: "queued", recipient, retry_at: null }, context.now);
  return `M${mail.id} is queued again, for ${recipient}.`;
}

async function dismissFailed(context: Context, name: string): Promise<string> {
  const mail = await needTroubled(context, name);
  await moveMail(context.sql, mail.id, [mail.state], { state: "closed" }, context.now);
  if (mail.draft) await moveDraft(context.sql, mail.draft, "rejected");
  return `M${mail.id} will not be sent again.`;
}

async function settleInbox(
  { sql }: Context,
  names: string[],
  { from }: Sender,
  state: "done" | "admitted",
): Promise<string> {
  const held = (await inboxIn(sql, "held", "unreadable", "waiting")).map(({ id, sender }) => ({ id, from: sender }));
  const ids = choose(names.join(","), held, "mail that is held or unreadable", { from });
  for (const id of ids) await moveInInbox(sql, id, ["held", "unreadable", "waiting"], { state });
  const which = ids.length === 1 ? `H${ids[0]}` : `${ids.length} messages`;
  return `${which} ${state === "done" ? "will be kept, but not read" : "will be read by the running bot"}.`;
}

async function dismiss(context: Context, names: string[], sender: Sender): Promise<string> {
  const failed = names.filter((name) => /^m/i.test(name));
  const held = names.filter((name) => !failed.includes(name));
  const results = held.length > 0 ? [await settleInbox(context, held, sender, "done")] : [];
  for (const name of failed) results.push(await dismissFailed(context, name.replace(/,$/, "")));
  return results.join("\n");
}

export const recoveryCommands: DefineCommands = (program, give) => {
  withSender(program.command("admit"))
    .description("let held or unreadable mail be read")
    .argument("<mail...>", 'such as H3, H5-H9 or "all"', asMailNames)
    .action((names: string[], sender: Sender) => give((context) => settleInbox(context, names, sender, "admitted")));
  program
    .command("resend <mail>")
    .description("send again mail, such as M3, that failed or is in doubt")
    .option("--to <address>", "the player's new contact address", asAddress)
    .action((name: string, { to }: { to?: string }) => give((context) => resend(context, name, to)));
  withSender(program.command("dismiss"))
    .description("let held (H3) or failed (M3) mail go")
    .argument("<mail...>", 'such as M3, H3, H5-H9 or "all", which is all held mail', asMailNames)
    .action((names: string[], sender: Sender) => give((context) => dismiss(context, names, sender)));
};
