// Reads what a list's software writes back. Anyone can forge such mail, so the address of the list's site, to which
// the password will be sent, is taken only from an answer that repeats one of the bot's own secrets.
import type { Message } from "../../language/message.js";
import { oneLine, shorten } from "../../lib/layout.js";
import { splitMessage } from "../../mime/headers.js";
import { addressesIn } from "../../mime/sender.js";
import type { Subscription } from "../../store/subscriptions.js";
import { hiding } from "../../transport/mail/oauth.js";
import { archiveBeside } from "../archives.js";

export type ListAnswer =
  | { says: "confirm"; token: string }
  | { says: "reply-to-confirm"; address: string; subject: string }
  | { says: "welcome"; archive: string | null }
  | { says: "password"; password: string }
  | { says: "options"; shown: string[]; archive: string | null }
  | { says: "rejected" | "bounced" | "something-else"; words: string }
  | { says: (typeof RESULTS)[number][0] | "no-more-today" };

/** The first that matches counts. */
const RESULTS = [
  ["takes-no-password", /subscribe bad argument/i],
  ["wrong-password", /did not give the correct password/i],
  ["already-member", /already subscribed|is already a MemberRole\.member/i],
  ["not-a-member", /not a member/i],
  ["with-moderator", /forwarded to the list|has a pending subscription/i],
  ["confirmed", /^\s*(?:Confirmation succeeded|Confirmed)\b/im],
  ["bad-token", /Invalid confirmation string|token did not match/i],
  ["confirmation-sent", /Confirmation email sent/i],
] as const;

function answerInResults(text: string, { list, password }: Subscription, isGenuine: boolean): ListAnswer {
  const results = /^- Results:$(.*?)^- (?:Unprocessed:|Ignored:|Done\.)/ms.exec(text)?.[1] ?? text;
  const told = /^\s*Your password is: (.+)$/m.exec(results)?.[1];
  if (told) return { says: "password", password: told.trim() };
  const [says] = RESULTS.find(([, wording]) => wording.test(results)) ?? [];
  if (says) return { says };
  // Mailman's help holds lines such as "set duplicates on", so only what follows this heading shows the options.
  const [, shown] = results.split("Your current option settings:");
  if (shown) {
    const archive = isGenuine ? archiveBeside(shown, list) : null;
    return { says: "options", shown: shown.split("\n").map(oneLine), archive };
  }
  return { says: "something-else", words: shorten(oneLine(hiding(results, [password])), 300) };
}

function answerInNotice({ subject, text }: Message, list: string, isGenuine: boolean): ListAnswer | null {
  if (/^welcome\b/i.test(subject)) return { says: "welcome", archive: isGenuine ? archiveBeside(text, list) : null };
  if (/^last autoresponse/i.test(subject)) return { says: "no-more-today" };
  if (/\brejected\b/i.test(subject)) {
    const reason = /^"(.*?)"$/ms.exec(text)?.[1] ?? "";
    return { says: "rejected", words: shorten(oneLine(reason), 300) };
  }
  const token = /^\s*confirm ([0-9a-f]{40})\s*$/m.exec(`${subject}\n${text}`)?.[1];
  const isForLeaving = /\b(?:removal|unsubscription|to leave)\b/i.test(`${subject} ${text.slice(0, 300)}`);
  return token && !isForLeaving ? { says: "confirm", token } : null;
}

function answerFromGroupsIo({ subject, sender }: Message, raw: Buffer, list: string): ListAnswer | null {
  const [name, host] = list.split("@");
  if (!/[@.]groups\.io$/.test(sender.address ?? "")) return null;
  const address = addressesIn(splitMessage(raw).headers, "reply-to", "from").find(
    (one) => one.startsWith(`${name}+confirm`) && one.endsWith(`@${host}`),
  );
  if (address) return { says: "reply-to-confirm", address, subject: `Re: ${subject}` };
  const isWelcome = /\bwelcome\b|\balready\b/i.test(subject) && subject.toLowerCase().includes(`${name}`);
  return isWelcome ? { says: "welcome", archive: null } : null;
}

/**
 * Null for mail that is no answer about this subscription. `isVouched`: the bot counts it as the list's, as it would a
 * post. `isGenuine`: only the list can have written it.
 */
export function readListAnswer(
  message: Message,
  raw: Buffer,
  subscription: Subscription,
  isVouched: boolean,
): { answer: ListAnswer; isGenuine: boolean } | null {
  const { list, software, mark, password } = subscription;
  const { text, bounce, forum, noticeFrom } = message;
  const found = (answer: ListAnswer | null, isGenuine = false): ReturnType<typeof readListAnswer> =>
    answer && { answer, isGenuine };
  if (forum !== "private") return null;
  const hasMark = raw.includes(mark) || text.includes(mark);
  if (bounce && hasMark && noticeFrom !== list)
    return found({ says: "bounced", words: hiding(bounce.reason, [password]) });
  if (software === "groups.io") return found(answerFromGroupsIo(message, raw, list));
  if (noticeFrom !== list) return null;

  if (/^- Results:$/m.test(text)) {
    // The password shows nothing here: anyone can have Mailman send it to the bot, beside words of eir choosing.
    // Mailman 3 repeats no more of a command than its Message-ID, which some providers replace.
    const isBelieved = hasMark || isVouched || software === "mailman-3" || text.includes(`bad argument: ${password}`);
    return isBelieved ? found(answerInResults(text, subscription, hasMark), hasMark) : null;
  }
  // An older subscription's password may be a common word, which proves nothing.
  const isGenuine = /^[0-9a-f]{24}$/.test(password) && text.includes(password);
  return found(answerInNotice(message, list, isGenuine), isGenuine);
}
