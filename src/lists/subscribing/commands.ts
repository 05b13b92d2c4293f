// The mail that the bot sends to a list's software.
import MailComposer from "nodemailer/lib/mail-composer";
import { randomHex } from "../../lib/random.js";
import type { Instant } from "../../lib/time.js";
import type { CommandMail, Subscription } from "../../store/subscriptions.js";

/** In Mailman 2's words. "duplicates on" has it send its own copy of a post even when the bot is in Cc. */
export const OPTIONS = ["digest off", "duplicates on", "myposts on", "reminders off", "delivery on"];

/** Mailman runs the subject as a command too, so it is left empty. */
function toMailman(list: string, ...lines: string[]): CommandMail {
  return { to: list.replace("@", "-request@"), subject: "", lines: [...lines, "end"] };
}

export function subscribe({ list, software, password }: Subscription): CommandMail {
  if (software === "groups.io") return { to: list.replace("@", "+subscribe@"), subject: "subscribe", lines: [] };
  return toMailman(list, software === "mailman-2" ? `subscribe ${password} nodigest` : "subscribe");
}

export function confirm({ list }: Subscription, token: string): CommandMail {
  return { ...toMailman(list), subject: `confirm ${token}` };
}

export const askForPassword = ({ list }: Subscription): CommandMail => toMailman(list, "password");

/** "set show" proves that the options took, and "info" gives the address of the list's site. */
export function setOptions({ list, password, archive }: Subscription): CommandMail {
  const settings = [`authenticate ${password}`, ...OPTIONS, "show"].map((words) => `set ${words}`);
  return toMailman(list, ...settings, ...(archive ? [] : ["info"]));
}

/** Plain text, with no Precedence header: Mailman drops bulk mail in silence. */
export function composeCommand(command: CommandMail, from: string, mark: string, now: Instant): Promise<Buffer> {
  const composer = new MailComposer({
    from: { name: "Collar bot", address: from },
    to: command.to,
    subject: command.subject,
    date: new Date(now),
    messageId: `<${mark}.${randomHex().slice(0, 8)}@${from.split("@")[1]}>`,
    // Some providers replace the Message-ID.
    headers: { "X-Collar-Mark": mark },
    text: `${command.lines.join("\n")}\n`,
    newline: "windows",
  });
  return composer.compile().build();
}
