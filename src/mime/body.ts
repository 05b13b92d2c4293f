// Finds the text that a reader of the message is shown.
import sumBy from "lodash/sumBy.js";
import { storable } from "../lib/decode.js";
import { EFFORT } from "../lib/effort.js";
import { messageOf } from "../lib/errors.js";
import { inTurn } from "../lib/in-turn.js";
import { LIMITS } from "../lib/limits.js";
import { countLines } from "../lib/lines.js";
import { asSeen } from "./as-seen.js";
import { unflow } from "./flowed.js";
import { type Split, splitMessage } from "./headers.js";
import type { Converted } from "./html.js";
import { allParts, bytesOf, depthOf, type MimePart, sizeOf, textOf, treeOf } from "./parts.js";
import { isWordless } from "./text/footer.js";

export interface MailBody {
  /** What its writer saw and meant: without struck-out words, invisible characters or PGP's armour. */
  text: string;
  /** With all of those left in. Two copies of a message are compared by this. */
  written: string;
  /** The same, before format=flowed was undone. */
  asSent: string;
  /** Why it could not be read, in a sentence that its sender can act on. */
  unread: string | null;
  /** It carries a picture or another file, besides any signature. */
  hasFiles?: boolean;
  /** The one message that it shows inline, if it has nothing else but plain text. */
  enclosed?: Buffer | undefined;
}

/** `corrected` is the HTML alternative's text, when that strikes out words which the plain one still shows. */
type Shown = MimePart & { content: string; corrected?: string; isTooLarge?: boolean };

/** A type that cannot be read is plain text (RFC 2045). */
const SHOWN = /^(?:text\/(?:plain|html|markdown|enriched)|application\/pgp|[^/]*)$/;
const SMIME = /^application\/(?:x-)?pkcs7-mime$/;
const SHOWS_FILE = /<img\s|attachment was scrubbed/i;
const MAY_STRIKE = /<(?:s|del|strike)[\s>]|line-through/i;
const TOO_LONG = `Its text has more than ${LIMITS.textCharacters} characters, or ${LIMITS.htmlCharacters} as HTML.`;
const TOO_LARGE = `Its text is too large to decode within the bot's memory. The limit is ${LIMITS.textBytes / 1024 / 1024} MB, and less for quoted-printable.`;
const TOO_MANY_WORDS = `Its text has more than ${LIMITS.textWords} words, which is too much to read within the bot's memory.`;
const ENCRYPTED = "It is encrypted, or its signature is damaged. Send it again as plain text.";

/** What may hold the body of a message that shows no words. */
const UNREADABLE_TYPES: [type: RegExp, why: string][] = [
  [/tnef$/, "Its text is in Outlook's winmail.dat format. Send it again as plain text."],
  [/pkcs7-mime$|^multipart\/encrypted$/, ENCRYPTED],
  [/\/rtf$/, "Its text is in Rich Text Format. Send it again as plain text."],
];

export const unreadBody = (unread: string): MailBody => ({ text: "", written: "", asSent: "", unread });

/** The converter takes longer to load than most commands take to run. */
const fromHtml = async (html: string): Promise<Converted> => (await import("./html.js")).htmlAsText(storable(html));

const shareOfLimit = ({ type, content }: Shown): number =>
  content.length / (type === "text/html" ? LIMITS.htmlCharacters : LIMITS.textCharacters);

function hasTooManyWords(text: string): boolean {
  if (text.length <= LIMITS.textWords) return false;
  const word = /\w+|[^\s\w]+/g;
  let words = 0;
  while (words <= LIMITS.textWords && word.test(text)) words++;
  return words > LIMITS.textWords;
}

/** The plain alternative, since it is the one that archives keep. It cannot show what was struck out, and HTML can. */
async function bestAlternative(alternatives: Shown[][]): Promise<Shown[]> {
  const filled = alternatives.filter((parts) =>
    parts.some(({ content, isTooLarge }) => isTooLarge || /\S/.test(content)),
  );
  const plain = filled.find((parts) => parts.every(({ type }) => type === "text/plain"));
  const rich = filled.findLast((parts) => parts.some(({ type }) => type === "text/html")) ?? [];
  if (!plain) return filled.at(-1) ?? [];
  if (!rich.some(({ content }) => MAY_STRIKE.test(content))) return plain;
  const html = sumBy(rich, shareOfLimit) > 1 ? null : await fromHtml(rich.map(({ content }) => content).join("\n"));
  // HTML that is past a limit is returned, so that the message is reported as unread.
  if (!html || "unread" in html) return rich;
  return html.strikes ? plain.map((part, at) => ({ ...part, corrected: at === 0 ? html.text : "" })) : plain;
}

/** The parts that a reader is shown as the body: one of each set of alternatives, and no attachment. */
async function shownParts(part: MimePart): Promise<Shown[]> {
  if (part.attached || part.type === "multipart/digest") return [];
  if (SHOWN.test(part.type)) {
    const isTooLarge = sizeOf(part) > LIMITS.textBytes;
    return [{ content: isTooLarge ? "" : await textOf(part), isTooLarge, ...part }];
  }
  const shown = await inTurn(part.children, shownParts);
  if (part.type === "multipart/related") return shown[0] ?? [];
  return part.type === "multipart/alternative" ? bestAlternative(shown) : shown.flat();
}

async function enclosedIn(root: MimePart): Promise<Buffer | undefined> {
  const leaves = (part: MimePart): MimePart[] =>
    part.type === "multipart/mixed" ? part.children.flatMap(leaves) : [part];
  const [only, ...others] = leaves(root).filter(({ type, attached }) => attached || type !== "text/plain");
  return only?.type !== "message/rfc822" || only.attached || others.length ? undefined : bytesOf(only);
}

async function bodyOfPart({ node, type, content, corrected }: Shown): Promise<MailBody> {
  const decoded = storable(content.replace(/^\ufeff/, "").replaceAll("\r", "\n"));
  const converted = type === "text/html" ? await fromHtml(decoded) : { text: decoded };
  if ("unread" in converted) return unreadBody(converted.unread);
  const asSent = converted.text;
  const written = node.flowed && type !== "text/html" ? unflow(asSent, node.delSp) : asSent;
  return { text: asSeen(corrected ?? written), written, asSent, unread: null };
}

/** A forwarded message is a quote, however it is attached. */
function isFile({ type, attached, children }: MimePart): boolean {
  return children.length === 0 && (attached || !SHOWN.test(type)) && !/^multipart|^message|signature$/.test(type);
}

/** For a message that shows no words above its list's footer: what keeps them from being read, if anything does. */
function whyWordless(root: MimePart, written: string): string | null {
  if (/^An (?:HTML attachment|embedded and charset-unspecified text) was scrubbed/m.test(written))
    return "The list's archive left its text out. Import the message as it was sent, or send it again as plain text.";
  const types = allParts(root).map(({ type, node }) => (node.filename === "winmail.dat" ? "tnef" : type));
  return UNREADABLE_TYPES.find(([type]) => types.some((each) => type.test(each)))?.[1] ?? null;
}

/** Opaque S/MIME wraps the whole body in its signature. A list may then put that beside a footer. */
async function signedBody(root: MimePart): Promise<MailBody | null> {
  const wrapper = allParts(root).find(
    ({ type, node }) => SMIME.test(type) && /^(?:smime\.p7m)?$/.test(node.filename || ""),
  );
  const bytes = wrapper && (await bytesOf(wrapper));
  const content = bytes && (await import("./smime.js")).signedContent(bytes);
  return content ? readBody(splitMessage(content), false) : null;
}

export async function readBody(split: Split, mayBeSigned = true): Promise<MailBody> {
  if (countLines(split.whole) > EFFORT.lines) return unreadBody(`It has more than ${EFFORT.lines} lines.`);
  const root = (await treeOf(split).catch(messageOf)) ?? "it has no parts";
  if (typeof root === "string") return unreadBody(`Its MIME structure could not be read (${storable(root)}).`);
  if (depthOf(root) > LIMITS.mimeDepth) return unreadBody(`Its MIME parts are nested over ${LIMITS.mimeDepth} deep.`);
  // Archives keep a multipart header over a body that they have flattened.
  const flattened = root.type.startsWith("multipart/") && !root.children.length;
  const parts = await shownParts(
    flattened ? { ...root, type: "text/plain", attached: false, raw: [split.body] } : root,
  );
  if (sumBy(parts, sizeOf) > LIMITS.textBytes) return unreadBody(TOO_LARGE);
  if (sumBy(parts, shareOfLimit) > 1) return unreadBody(TOO_LONG);
  const bodies = await Promise.all(parts.map(bodyOfPart));
  if (sumBy(bodies, ({ text }) => text.length) > LIMITS.textCharacters) return unreadBody(TOO_LONG);

  const joined = (form: "text" | "written" | "asSent"): string => bodies.map((body) => body[form]).join("\n");
  const [text, written] = [joined("text"), joined("written")];
  if (hasTooManyWords(text)) return unreadBody(TOO_MANY_WORDS);
  const wordless = isWordless(text);
  const signed = wordless && mayBeSigned ? await signedBody(root) : null;
  if (signed) return signed;
  const unread =
    bodies.find(({ unread }) => unread)?.unread ??
    (wordless ? whyWordless(root, written) : null) ??
    (/^\s*-----BEGIN PGP MESSAGE-----/.test(text) ? ENCRYPTED : null);
  const hasFiles = allParts(root).some(isFile) || (wordless && parts.some(({ content }) => SHOWS_FILE.test(content)));
  return { text, written, asSent: joined("asSent"), unread, hasFiles, enclosed: await enclosedIn(root) };
}
