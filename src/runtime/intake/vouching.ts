// Anyone can mail the bot with a list's List-Id, so list mail counts only when the bot's own provider vouches for it.
import { judgesAllMail, providerOf, receiptIsListsOwn, topmostName, vouchedFor } from "../../mime/authentication.js";
import type { Mail } from "../../mime/mail.js";
import { isWithin, serverBehind } from "../../mime/providers.js";
import type { Settings } from "../../settings/settings.js";
import type { Sql } from "../../store/database.js";
import { releaseWaiting } from "../../store/inbox.js";
import { readNote, writeNote } from "../../store/notes.js";
import type { Context } from "../office.js";
import { isOfficersAddress } from "../officer.js";
import { tokenIn } from "../tokens.js";

type Home = Pick<Context, "sql" | "settings">;

interface KnownVoucher {
  is: "known";
  server: string;
  /** For a name that was learned: whether the provider was seen to judge all mail, or only signed mail. */
  judges?: "all" | "signed";
}

export type Voucher =
  /** `COLLAR_RECEIVING_SERVER=none`: all list mail counts. */
  | { is: "off" }
  | KnownVoucher
  /** No genuine mail has come yet. */
  | { is: "unlearned" }
  /** Genuine mail has come, with no verdict of the provider's on it. */
  | { is: "absent" };

/** What was learned holds for one mailbox. A successor who restores the backup has another provider. */
function noteFor(settings: Settings): string {
  const mailbox = settings.get("COLLAR_IMAP_URL")?.hostname ?? "maildir";
  return `receiving-server:${settings.get("COLLAR_ADDRESS")} ${mailbox}`;
}

export async function voucherOf({ sql, settings }: Home): Promise<Voucher> {
  const given = settings.get("COLLAR_RECEIVING_SERVER")?.toLowerCase();
  if (given === "none") return { is: "off" };
  const server = given ?? serverBehind(settings.get("COLLAR_IMAP_URL")?.hostname ?? "");
  return server ? { is: "known", server } : ((await readNote<Voucher>(sql, noteFor(settings))) ?? { is: "unlearned" });
}

/** At each start, since the setting may have changed, and whenever the provider is learned. */
export async function releaseIfDecidable(home: Home): Promise<void> {
  const { is } = await voucherOf(home);
  if (is === "known" || is === "off") await releaseWaiting(home.sql);
}

/**
 * Learns the provider's name from a message that no forger can have written, such as one that repeats a secret of the
 * bot's. Never pass it any other: where a provider writes no verdict, a forger's own would be taken for it.
 */
export async function learnFromGenuine(home: Home, raw: Buffer): Promise<void> {
  const server = providerOf(raw);
  // Mail between two of a provider's own users often has no verdict, so its lack undoes nothing.
  if (!server && (await voucherOf(home)).is !== "unlearned") return;
  const learned: Voucher = server
    ? { is: "known", server, judges: judgesAllMail(raw, server) ? "all" : "signed" }
    : { is: "absent" };
  await writeNote(home.sql, noteFor(home.settings), learned);
  await releaseIfDecidable(home);
}

/** A reply from the officer is genuine if it has a token that has stayed secret. */
export async function learnFromReply(
  context: Context,
  raw: Buffer,
  { subject, sender, automatic }: Mail,
): Promise<void> {
  const token = automatic ? undefined : await tokenIn(context, subject);
  const isSecret = token && (token.spent ?? "used") === "used" && token.expires_at.getTime() > context.now;
  if (isSecret && (await isOfficersAddress(context, sender.address))) await learnFromGenuine(context, raw);
}

export function vouches({ server, judges }: KnownVoucher, raw: Buffer, list: string): boolean {
  // A provider can change its name, and a forger's header in the old one would then lie below its own.
  if (judges === "all" && !isWithin(topmostName(raw), server)) return false;
  // On unsigned mail a forger's header may be the topmost. The provider removes only those in its exact name (RFC 8601).
  if (judges === "signed" && topmostName(raw) !== server) return false;
  return vouchedFor(raw, server, list);
}

export type Admission =
  /** `receiptVouched`: the message's receipt time is the list's own stamp, and not one that its sender wrote. */
  { state: "counts"; vouched: boolean; receiptVouched: boolean } | { state: "waiting" | "held"; reason: string };

/** What becomes of a message that claims to come from a list. */
export async function verdictOn(home: Home, raw: Buffer, list: string): Promise<Admission> {
  const voucher = await voucherOf(home);
  if (voucher.is === "off") return { state: "counts", vouched: false, receiptVouched: false };
  if (voucher.is !== "known") return { state: "waiting", reason: `Nothing has yet vouched that it came from ${list}.` };
  const { server } = voucher;
  if (vouches(voucher, raw, list))
    return { state: "counts", vouched: true, receiptVouched: receiptIsListsOwn(raw, server, list) };
  const reason = `It claims to come from ${list}, but ${server} does not vouch for that, so it may be forged.`;
  return { state: "held", reason };
}

/** Whether the provider has ever vouched for a post on this list. If not, the list's host may pass no check. */
export const wasEverVouchedFor = async (sql: Sql, list: string): Promise<boolean> =>
  (await readNote(sql, `vouched:${list}`)) === true;

export const noteVouchedFor = (sql: Sql, list: string): Promise<void> => writeNote(sql, `vouched:${list}`, true);
