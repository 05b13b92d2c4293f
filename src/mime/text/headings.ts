// What a mail program writes above a quote, known by its shape and so in any language.
import { spend } from "../../lib/effort.js";
import { isBlank, type Line, nextFilled, wrapsName } from "./lines.js";

export interface Heading {
  /** Its lines: [first, after). */
  first: number;
  after: number;
  /** A `header` is a run of `Label: value` lines; a `typed` one is "Marlo wrote:", with no date or address. */
  kind: "header" | "attribution" | "typed";
  /** It could also be the sender's own prose. */
  weak?: boolean;
  /** The quote begins on the heading's last line. */
  runsOn?: boolean;
}

export const ADDRESS = /<[^<>]{0,120}(?:@| at )[^<>]{1,120}>|[^\s<>@]{1,64}@[\p{L}\d.-]{1,80}/gu;
/** GroupWise's attribution, which looks like a quote three deep. */
export const BETWEEN_ARROWS = /^>>> ?[^>\s].{0,200}\d[:.]\d\d.{0,12}>>>\s*$/;
/** How pipermail writes a sender. */
const SPELT_ADDRESS = /[\w.+-]{1,64} at [\w-]{1,60}(?:\.[\w-]{2,60})+ \([^()]{1,80}\)/g;
const YEAR = String.raw`(?<!\p{Nd})(?:(?:19|20|25|14)\d\d|[^\P{Nd}\d]{4})(?!\p{Nd})`;
const DAY = String.raw`(?<!\p{Nd})\p{Nd}{1,2}(?!\p{Nd})`;
const DATE = new RegExp(
  String.raw`${DAY}\P{Nd}{1,24}${YEAR}|${YEAR}\P{Nd}{1,12}${DAY}|${DAY}[/.-](?:\d\d?|\p{L}{3})[/.-]\d\d(?!\d)`,
  "u",
);
const TIME = /(?<![\p{Nd}.])\p{Nd}{1,2}[:.h]\p{Nd}{2}(?!\p{Nd}|\.\d{3})/u;
const FIELD = /^\s{0,8}\*?\p{L}[\p{L}\p{M} .-]{0,24}\s{0,3}\*?[:：](?!\/)/u;
const SEPARATOR = /^\s{0,8}(?:[-_=—]{2}.{0,80}[-_=—]{2}|[-_—]{3})\s*$/;
const OUTLOOK_SEPARATOR = /^-{5}\p{Lu}\p{Ll}+(?: [\p{L}']+){1,2}-{5}\s*$/u;
/** With no date or address to go by, only words can tell. */
const WROTE = /(?:\b(?:wrote|writes|said|schrieb|schreef|skrev|escribió|ha scritto)|a écrit|^Quot(?:ing|h) .+)\s?:$/i;
const FORWARD = /^\s{0,8}(?:-{2,30} ?(?:original|forwarded|reply) (?:message|by)|begin forwarded message:)/i;
const OWN_WORDS = /(?:^|[\s("“])(?:I(?! wrote| said|\.| \d)|[Mm]y|CoE)\b|[Tt]{2}[Pp][Ff]|public forum|^\w+: /;
const PROSE = /\b(?:as of|the|is|are|was|were|since|until|and)\b/i;
/** A line that ends with its time, or with the zone and year after it. */
const STAMP = /^(?:[\p{L}.,]{1,12} ){0,2}\d.{0,30}\d[:.]\d\d(?:\s?[AP]M)?(?: \p{Lu}{2,4}| [+-]\d{4})?(?: \d{4})?$/u;
const SENDER = /@>?$| at [\w-]+\.[\w.]+$|^(?!.*\b(?:Report|REPORT))\p{Lu}[\p{L}.'-]*(?:[ /]\p{Lu}[\p{L}.'-]*){0,4}$/u;
const TABLE_ROW = /^\| ?([^|]{1,24}?) ?\| ?(.*?) ?\|$/;
const LONGEST = 400;

/** Without direction marks, with a table's row as a field, and each address as `<@>`, so that no word inside one counts. */
function shapeOf(text = ""): string {
  spend("heading tried");
  const seen = text.slice(0, LONGEST).replace(/\p{Cf}/gu, "");
  const unspelt = seen.includes(" at ") ? seen.replace(SPELT_ADDRESS, "<@>") : seen;
  const shape = /@| at /.test(unspelt)
    ? unspelt.replace(ADDRESS, (found) => (found.startsWith("<") ? "<@>" : "@"))
    : unspelt;
  return shape.trim().replace(TABLE_ROW, "$1: $2");
}

function headerAt(lines: readonly Line[], first: number, separated: boolean): Heading | undefined {
  const fields: string[] = [];
  let [after, spaced] = [first, false];
  for (let at = first; at < after + (fields.length ? 3 : 1) && at < first + 24 && lines[at]?.origin === "own"; at++) {
    const shape = shapeOf(lines[at]?.text);
    if (FIELD.test(shape)) {
      spaced ||= at > after && isBlank(lines[at - 1]);
      fields.push(shape);
      after = at + 1;
    } else if (shape.includes("@") && fields.length && !lines.slice(after, at).some(isBlank)) {
      // A long list of addresses is wrapped. A table of them, below a blank line, is no part of a header.
      fields.push(`${fields.pop()} ${shape}`);
    }
  }
  const [opening = "", second = ""] = fields;
  if (!second) return undefined;
  const [dates, addressed] = [fields.filter((field) => DATE.test(field)), fields.some((field) => field.includes("@"))];
  const timed = dates.some((field) => TIME.test(field));
  const heading: Heading = { first, after, kind: "header" };
  if (/^\*?From:/.test(opening) && fields.length > 2) return heading;
  if (!dates.length) return separated && addressed && fields.length > 2 && !spaced ? heading : undefined;
  if (separated && addressed) return heading;
  // The sender's own `note:` or `CoE:` can stand directly above, so a header begins at its sender or its only date.
  const value = opening.replace(FIELD, "");
  if (OWN_WORDS.test(value) || PROSE.test(value) || /^\p{Ll}/u.test(opening)) return undefined;
  if (/@[>\]]*$/.test(opening) || (addressed && dates.length === 1 && dates[0] === opening))
    return { ...heading, weak: fields.length < 3 || (spaced && !timed) };
  // Outlook gives a known sender's name alone.
  const hasSubject = fields.some((field) => /[:：]\*?\s*(?:\p{Lu}\p{L}{1,2}: |\[)/u.test(field));
  const named = dates[0] === second && timed && fields.length > 3 && !second.includes("@");
  if (named && (addressed || hasSubject)) return heading;
  // A report's own heading has the same shape, but several dates.
  return named && dates.length === 1 ? { ...heading, weak: true } : undefined;
}

/** A header whose line breaks were lost: a labelled sender, then more labels, with a date and a time. */
function isHeaderOnOneLine(shape: string): boolean {
  const labels = shape.match(/(?:^| )\p{Lu}\p{L}{0,20} ?: /gu)?.length ?? 0;
  return (
    labels > 2 &&
    /^\p{Lu}\p{L}{0,20} ?: [^:]{0,80}@>? \p{Lu}\p{L}{0,20} ?: /u.test(shape) &&
    DATE.test(shape) &&
    TIME.test(shape)
  );
}

/** A date and a sender, which lead into other text. It may be wrapped over a few lines. */
function attributionAt(lines: readonly Line[], first: number): Heading | undefined {
  let written = "";
  for (let at = first; at < first + 5; at++) {
    const line = lines[at];
    const inAddress = written.lastIndexOf("<") > written.lastIndexOf(">");
    if (!line || (line.origin !== "own" && !inAddress && !/^> \S+:$/.test(line.text))) break;
    if (isBlank(line) && !lines[at + 1]?.text.startsWith("<")) break;
    written += ` ${line.text.slice(0, LONGEST)}`;
    const whole = shapeOf(written);
    const glued = /^.*?<@>>?(?:[^:：<.!?]{1,30}|(?<=\d\.\d\d.+))[:：](?=\s*\S)/.exec(
      whole.replace(/(?<=\d):(?=\d)/g, "."),
    )?.[0];
    const shape = (glued ?? whole).replace(/^[->*\s]+|\s*[->]{3,}$/g, "");
    const [dated, addressed, timed] = [DATE.test(shape), shape.includes("@"), TIME.test(shape)];
    if (OWN_WORDS.test(shape) || wrapsName(line, lines[at + 1])) break;
    const heading: Heading = { first, after: at + 1, kind: "attribution", runsOn: Boolean(glued) };
    const leads = /[:：]$/.test(shape);
    if (WROTE.test(shape)) return dated || addressed || timed ? heading : { ...heading, kind: "typed" };
    if (leads && dated && addressed) return { ...heading, weak: !timed && PROSE.test(shape) };
    if (leads) return (dated || shape.includes("<@>")) && !PROSE.test(shape) ? { ...heading, weak: true } : undefined;
    const unfinished = /^[^:：]{0,40}[:：]\s*$/.test(lines[at + 1]?.text ?? "");
    if (dated && timed && shape.includes("<@>") && !unfinished && !/[.!?]$/.test(shape)) return heading;
    // Only a line that has begun like an attribution is followed on to the next.
    if (!(dated || shape.includes("<") || /^On .*\d/.test(shape)) || /\p{Ll}{4}[.!?]$/u.test(shape)) break;
  }
  return undefined;
}

/** A header with no labels: a sender, and under it a date and a time alone. A signature can look the same. */
function isUnlabelledHeader(shape: string, above: Line | undefined, below: Line | undefined): boolean {
  if (!STAMP.test(shape) || !DATE.test(shape) || PROSE.test(shape)) return false;
  return above?.origin === "own" && SENDER.test(shapeOf(above.text)) && !DATE.test(shapeOf(below?.text));
}

/** The heading that begins at this line, with any separator above it. */
export function headingAt(lines: readonly Line[], first: number): Heading | undefined {
  const text = lines[first]?.text ?? "";
  if (lines[first]?.origin !== "own" || !/[:：<]|--|__|——|==|\p{Nd}{4}|\d\/\d|^On /u.test(text)) return undefined;
  const shape = shapeOf(text);
  const glued = /^\s*-{4,}[^-]{3,60}-{4,}(.+)/.exec(shape)?.[1] ?? "";
  const alone: Heading = { first, after: first + 1, kind: "header" };
  if (BETWEEN_ARROWS.test(text)) return { ...alone, kind: "attribution" };
  const dashed = /^\s*-{3,} ?([^-]{3,80}?) ?-{3,}\s*$/.exec(text)?.[1];
  if (dashed && WROTE.test(`${dashed}:`)) return { ...alone, kind: "attribution" };
  if (isHeaderOnOneLine(shape)) return alone;
  if (FIELD.test(glued) && DATE.test(glued)) return alone;
  const forwards = FORWARD.test(text);
  const next = forwards || SEPARATOR.test(text) ? nextFilled(lines, first + 1) : first;
  const below = next > first && (headerAt(lines, next, true) ?? attributionAt(lines, next));
  if (below && (forwards || (!below.weak && below.kind !== "typed")))
    return { ...below, first, weak: false, kind: below.kind === "typed" ? "header" : below.kind };
  if (forwards) return alone;
  if (OUTLOOK_SEPARATOR.test(text)) return { ...alone, weak: true };
  const heading = (FIELD.test(text) ? headerAt(lines, first, false) : undefined) ?? attributionAt(lines, first);
  if (heading) return heading;
  return isUnlabelledHeader(shape, lines[first - 1], lines[first + 1]) ? { ...alone, weak: true } : undefined;
}
