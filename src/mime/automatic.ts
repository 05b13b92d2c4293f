import { oneLine, shorten } from "../lib/layout.js";
import { type Headers, header, withoutComments } from "./headers.js";
import { idsIn } from "./identity.js";
import type { Mail } from "./mail.js";

const DAEMON = /(?:^|[\s<"])(?:mailer-daemon|postmaster)(?:[@>"\s]|$)/i;
const AWAY =
  /^(?:auto(?:matic|mated)?[- ]?(?:reply|response)|out of (?:the )?office(?: auto-?reply| reply)?|auto|abwesenheitsnotiz|automatische antwort|réponse automatique) ?(?::|$)/i;
const AUTOMATIC_FIELDS = ["x-autoreply", "x-autorespond", "x-autoresponder", "x-failed-recipients"];
const DELAYED = /\bdelay(?:ed)?\b|\bwarning\b|still being retried|not yet been delivered/i;
const FAILED = /undeliver|fail(?:ed|ure)|returned|could ?n[o']t be delivered|not delivered/i;

const isReport = (headers: Headers): boolean => /^multipart\/report/i.test(header(headers, "content-type"));

export function isAutomatic(headers: Headers, subject: string): boolean {
  const submitted = withoutComments(header(headers, "auto-submitted")).trim();
  const listed = headers.has("list-id");
  return (
    (submitted !== "" && !/^no\b/i.test(submitted)) ||
    AUTOMATIC_FIELDS.some((name) => headers.has(name)) ||
    // Lists mark people's mail `bulk` too.
    (listed ? /^auto.?reply/i : /^(?:auto.?reply|bulk|junk)/i).test(header(headers, "precedence")) ||
    /^<\s*>$/.test(header(headers, "return-path")) ||
    DAEMON.test(header(headers, "from")) ||
    isReport(headers) ||
    AWAY.test(subject)
  );
}

/** `notice` is the body with its delivery status and the returned message. */
export function bounceOf(headers: Headers, subject: string, notice: () => string): Mail["bounce"] {
  const fromDaemon = DAEMON.test(header(headers, "from")) || headers.has("x-failed-recipients");
  if (!isReport(headers) && !fromDaemon) return null;
  const text = notice().replace(/\r?\n[ \t]+(?=\S)/g, " ");
  const actions = [...text.matchAll(/^Action: *(\w+)/gim)].map(([, action = ""]) => action.toLowerCase());
  const saysFailed = fromDaemon && !DELAYED.test(subject) && FAILED.test(`${subject} ${text.slice(0, 2000)}`);
  if (actions.length ? !actions.includes("failed") : !saysFailed) return null;
  const mentions = [...text.matchAll(/^[> ]{0,8}(?:(?:X-)?(?:Microsoft-)?Original-)?Message-ID:(.*)/gim)].map(
    ([, value]) => value,
  );
  const ids = idsIn([...mentions, header(headers, "in-reply-to"), header(headers, "references")].join(" "));
  const diagnosis =
    /^Diagnostic-Code: *(?:smtp; *)?(.+)/im.exec(text) ?? /\b(5\d\d[ -].+)/.exec(text) ?? /^Status: *(.+)/im.exec(text);
  return { messageIds: [...new Set(ids)].slice(0, 100), reason: shorten(oneLine(diagnosis?.[1] ?? subject), 300) };
}
