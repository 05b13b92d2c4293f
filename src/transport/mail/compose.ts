import MailComposer from "nodemailer/lib/mail-composer";
import { digest } from "../../lib/hash.js";
import type { Instant } from "../../lib/time.js";
import type { Settings } from "../../settings/settings.js";
import type { QueuedMail } from "../../store/outbox.js";

type Composable = Pick<
  QueuedMail,
  "key" | "audience" | "recipient" | "message_id" | "in_reply_to" | "subject" | "body" | "created_at"
> &
  Partial<Pick<QueuedMail, "html" | "unsubscribe">>;

interface Composed {
  envelope: { from: string; to: string };
  messageId: string;
  raw: Buffer;
}

export async function composeMail(mail: Composable, settings: Settings, now: Instant): Promise<Composed> {
  const isPublic = mail.audience === "public";
  const { nickname: name, address } = isPublic
    ? settings.publicFrom
    : { nickname: "Collar bot", address: settings.need("COLLAR_ADDRESS") };
  const messageId = mail.message_id ?? `collar.${digest(JSON.stringify(mail)).slice(0, 24)}@${address.split("@")[1]}`;
  const parent = mail.in_reply_to && /^[!-;=?-~]{1,250}$/.test(mail.in_reply_to) ? `<${mail.in_reply_to}>` : undefined;
  const stop = encodeURIComponent(mail.unsubscribe ?? "");
  const composer = new MailComposer({
    from: { name, address },
    to: { name: "", address: mail.recipient },
    subject: mail.subject,
    // An action is done at its message's date, so public mail is dated as it leaves. A private repeat is identical.
    date: isPublic ? new Date(now) : mail.created_at,
    messageId: `<${messageId}>`,
    ...(parent ? { inReplyTo: parent, references: parent } : {}),
    // Approved public mail is the officer's own speech, and is not marked as a machine's.
    headers: isPublic
      ? {}
      : {
          "Auto-Submitted": parent ? "auto-replied" : "auto-generated",
          "X-Auto-Response-Suppress": "All",
          ...(stop && { "List-Unsubscribe": { prepared: true, value: `<mailto:${address}?subject=${stop}>` } }),
        },
    text: mail.body,
    ...(mail.html ? { html: mail.html } : {}),
    // The boundary between the parts would otherwise be random, and a repeat would differ.
    baseBoundary: digest(messageId).slice(0, 16),
    textEncoding: "quoted-printable",
    newline: "windows",
  });
  return { envelope: { from: address, to: mail.recipient }, messageId, raw: await composer.compile().build() };
}
