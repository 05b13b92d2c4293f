// The officer's word on what the bot would not do by itself: a doubtful draw, held mail, mail that failed.
import { Refusal, WrongCall } from "../../errors.js";
import { findDraft, moveDraft } from "../../store/drafts.js";
import { moveInInbox } from "../../store/inbox.js";
import { findMail, moveMail, type QueuedMail } from "../../store/outbox.js";
import { drawFor, type OwedDraw, owedDraws } from "../duties/draws.js";
import type { Desk } from "../office.js";
import { outOfOffice } from "../officer.js";
import { asAddress, asId, enter, type Orders } from "./order.js";

export function numberAfter(letter: "H" | "M", name: string): number {
  const digits = new RegExp(`^${letter}?(\\d{1,9})$`, "i").exec(name)?.[1];
  if (digits) return Number(digits);
  throw new WrongCall(`Name the mail as "collar status" does, such as ${letter}3.`);
}

async function draw(desk: Desk, selection: number): Promise<string> {
  const barred = await outOfOffice(desk);
  if (barred) throw new Refusal(barred);
  const owed = async (): Promise<OwedDraw | undefined> =>
    (await owedDraws(desk)).find((some) => some.selection.id === selection);
  if (!(await owed()))
    throw new Refusal(`Entry ${selection} is not a selection that awaits a draw. A draw happens only once.`);
  await enter(desk, [{ at: desk.now, body: { type: "draw-allowed", selection } }], {});
  const allowed = await owed();
  if (!allowed || allowed.hesitation)
    return 'It will be drawn once the bot has regulations and the player\'s address: see "collar status".';
  await drawFor(desk, allowed.selection);
  const { player, method } = allowed.selection;
  return `Drawn for ${player.nickname}. The bot will ${method === "secret-draw" ? "draft the announcement" : "mail em the board"}.`;
}

/** Public mail that was sent is still in question until the list sends it back. */
async function needTroubled({ sql }: Desk, name: string): Promise<QueuedMail> {
  const mail = await findMail(sql, { id: numberAfter("M", name) });
  const draft = mail?.draft ? await findDraft(sql, { id: mail.draft }) : undefined;
  const unechoed = mail?.state === "sent" && draft?.state === "approved";
  if (mail && (unechoed || mail.state === "failed" || mail.state === "unknown")) return mail;
  throw new Refusal(`${name} is not mail that failed or is in doubt. "collar status" lists those.`);
}

async function resend(desk: Desk, name: string, to: string | undefined): Promise<string> {
  const mail = await needTroubled(desk, name);
  const { directory } = (await desk.replay()).record;
  const player = directory.ownerOf(mail.recipient, desk.now);
  if (to && (mail.audience !== "player" || player?.contact !== to)) {
    throw new Refusal(
      'Mail can be redirected only to its player\'s contact address. Change that with "roster add NICKNAME ADDRESS --contact".',
    );
  }
  const officer = mail.audience === "officer" ? desk.settings.need("COLLAR_OFFICER").address : undefined;
  const recipient = to ?? officer ?? mail.recipient;
  await moveMail(desk.sql, mail.id, [mail.state], { state: "queued", recipient, retry_at: null }, desk.now);
  return `M${mail.id} is queued again, for ${recipient}.`;
}

async function dismiss(desk: Desk, name: string): Promise<string> {
  if (!/^m/i.test(name)) return settleInbox(desk, name, "done", "is kept, but will not be read");
  const mail = await needTroubled(desk, name);
  await moveMail(desk.sql, mail.id, [mail.state], { state: "closed" }, desk.now);
  if (mail.draft) await moveDraft(desk.sql, mail.draft, "rejected");
  return `M${mail.id} will not be sent again.`;
}

async function settleInbox({ sql }: Desk, name: string, state: "done" | "admitted", result: string): Promise<string> {
  const id = numberAfter("H", name);
  if (await moveInInbox(sql, id, ["held", "unreadable"], { state })) return `H${id} ${result}.`;
  throw new Refusal(`${name} is not mail that is held or unreadable. "collar status" lists those.`);
}

export const choreOrders: Orders = (program, give) => {
  program
    .command("draw")
    .description("draw for a selection that the bot has asked about")
    .argument("<id>", "the selection's entry", asId)
    .action((id: number) => give((desk) => draw(desk, id)));
  program
    .command("admit <mail>")
    .description("let held or unreadable mail, such as H3, be read")
    .action((name: string) => give((desk) => settleInbox(desk, name, "admitted", "will be read by the running bot")));
  program
    .command("resend <mail>")
    .description("send again mail, such as M3, that failed or is in doubt")
    .option("--to <address>", "the player's new contact address", asAddress)
    .action((name: string, { to }: { to?: string }) => give((desk) => resend(desk, name, to)));
  program
    .command("dismiss <mail>")
    .description("let held (H3) or failed (M3) mail go")
    .action((name: string) => give((desk) => dismiss(desk, name)));
};
