// A template in COLLAR_HOME replaces the shipped one of the same name. What it gives is held against what the shipped
// one gives: it may look quite different, but it must state the same required facts, and do the same things.
import { existsSync } from "node:fs";
import { join } from "node:path";
import isEqual from "lodash/isEqual.js";
import type { Announcement } from "../../agora/announcement.js";
import { readSentences } from "../../language/announcements.js";
import type { Message } from "../../language/message.js";
import { readMessage } from "../../language/read-message.js";
import { causeOf } from "../../lib/errors.js";
import { inQuotes, oneLine, shorten } from "../../lib/layout.js";
import { changedLines } from "../../lib/line-changes.js";
import { type Letter, withTemplatesIn } from "../../lib/templates.js";
import { hashesIn } from "../../mime/text/hashes.js";
import type { Settings } from "../../settings/settings.js";
import type { Context } from "../office.js";
import { languagesOf } from "../office.js";
import type { PublicLetter } from "../public-letter.js";

export const ownTemplatesOf = (settings: Settings): string => join(settings.home, "templates");

/** The bot knows only its own offices' actions, but the officer's words could perform any of Agora's. */
const ANY_ACTION =
  /\bI (?:hereby \w+|vote|transfer|pay|submit|intend|object|support|resign|deregister|call|create|destroy|award|grant|flip|cause|assign|judge|initiate|resolve|pledge|declare|push)\b[^.\n]*/;

/** How the bot would read the letter when the list sent it back. */
function readBack({ now, settings, offices }: Context, { subject, body }: Letter): Promise<Message> {
  const headers = [
    `List-Id: <${settings.forums.public[0]?.replace("@", ".")}>`,
    "From: officer@example.org",
    `Date: ${new Date(now).toUTCString()}`,
    `Subject: ${subject}`,
    "Content-Type: text/plain; charset=utf-8",
  ];
  return readMessage(Buffer.from(`${headers.join("\n")}\n\n${body}`), {
    forums: settings.forums,
    languages: languagesOf(offices),
  });
}

const meaningOf = ({ text: _text, span: _span, ...meaning }: Announcement): object => meaning;

/** The names of the fields of `required` that `given` lacks, or gives otherwise. */
function fieldsLost(required: object, given: object): string[] {
  return Object.entries(required).flatMap(([name, value]) => {
    const other: unknown = Reflect.get(given, name);
    if (isEqual(value, other)) return [];
    return value && typeof value === "object" && !Array.isArray(value) ? fieldsLost(value, Object(other)) : [name];
  });
}

const FIELD_NAMES: Record<string, string> = { asOf: "date and time of the report" };
const fieldInWords = (name: string): string =>
  FIELD_NAMES[name] ?? name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function actionAdded(context: Context, shipped: Letter, own: Letter, known: Announcement[]): string | undefined {
  const added = changedLines(shipped.body, own.body).flatMap((line) => (line.startsWith("+") ? line.slice(2) : []));
  const read = readSentences(added.join("\n"), languagesOf(context.offices));
  const action = read.find(({ kind }) => kind !== "unknown" && !known.some((said) => said.kind === kind));
  const unknown = added
    .map((line) => ANY_ACTION.exec(line)?.[0])
    .find((words) => words && !oneLine(shipped.body).includes(words.slice(0, 12)));
  return action?.text ?? unknown;
}

/** Completes "Your template is refused, because". */
async function faultOf(context: Context, shipped: Letter, own: Letter): Promise<string | undefined> {
  const [expected, read] = [await readBack(context, shipped), await readBack(context, own)];
  const meant = expected.announcements.map(meaningOf);
  const isMeant = (said: Announcement): boolean => meant.some((one) => isEqual(one, meaningOf(said)));
  const extra =
    actionAdded(context, shipped, own, expected.announcements) ??
    read.announcements.find((said) => !isMeant(said))?.text;
  if (expected.publication && !read.publication)
    return "the bot would not know the report when the list sent it back. Keep a title line that names the office and its report, and the lines that give its figures";
  if (extra) return `it would perform an action: ${inQuotes(shorten(extra, 100))}`;
  if (/weekly report/i.test(shipped.subject) && !/weekly report/i.test(own.subject))
    return 'its first line, which is the subject, must say "Weekly report"';
  const [field] = fieldsLost(expected.publication ?? {}, read.publication ?? {});
  if (field) return `it leaves out the ${fieldInWords(field)}, or gives that in a form that the bot cannot read back`;
  const lost = expected.announcements.find(
    (said) => !read.announcements.some((one) => isEqual(meaningOf(one), meaningOf(said))),
  );
  if (lost)
    return `it leaves out this, or gives it in a form that the bot cannot read back: ${inQuotes(shorten(lost.text, 100))}`;
  const hash = hashesIn(shipped.body).find(({ hex }) => !own.body.replace(/\s/g, "").includes(hex));
  return hash && `it leaves out the fingerprint ${hash.hex}`;
}

/**
 * The letter that `write` gives under the officer's own templates. If those are refused, it is the shipped one, with the
 * reason. `requires` names the values that a template must use even when they are empty, each with what it is.
 */
export async function inOwnVoice(
  context: Context,
  write: () => Letter,
  requires: Record<string, string> = {},
): Promise<PublicLetter> {
  const shipped = write();
  const folder = ownTemplatesOf(context.settings);
  if (!existsSync(folder)) return shipped;
  const refuse = (why: string): PublicLetter => ({
    ...shipped,
    templateFault: `Your template in ${folder} is refused, because ${why.replace(/\.$/, "")}.`,
  });
  let own: { result: Letter; used: Set<string> };
  try {
    own = withTemplatesIn(folder, write);
  } catch (error) {
    return refuse(`it does not work: ${causeOf(error)}`);
  }
  if (isEqual(own.result, shipped)) return shipped;
  const unused = Object.keys(requires).find((name) => !own.used.has(name));
  const fault = unused ? `it leaves out ${requires[unused]}` : await faultOf(context, shipped, own.result);
  return fault ? refuse(fault) : own.result;
}
