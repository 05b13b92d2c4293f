// The lines that the officer wrote, with wrapping undone, and with the small print and the signature told apart.
import escapeRegExp from "lodash/escapeRegExp.js";
import { oneLine } from "../../lib/layout.js";
import type { Mail } from "../../mime/mail.js";
import type { OfferedQuestion } from "../../store/tokens.js";
import { CONDITIONS } from "./hedges.js";
import { lettersOf, phrasingOf } from "./phrasing.js";
import { isCourtesy } from "./remarks.js";
import { withoutSmallPrint } from "./small-print.js";

export interface OwnLine {
  text: string;
  /** The number of the quoted question that it was typed under. */
  under: number | undefined;
  /** No blank line parts it from the line above, so it may carry that line on. */
  adjoins: boolean;
  /** It is the officer's sign-off, or stands below that. */
  inSignature: boolean;
  /** It is typed under a question, and more of the brief or of the reply follows, so no signature can have begun. */
  isInline: boolean;
}

interface Layout {
  /** The officer's nickname, and the name in eir From line. */
  signsAs: string[];
  nicknames: string[];
  questions: OfferedQuestion[];
  /** Whether a line begins an answer, a note or a command. */
  opensStatement(line: string): boolean;
}

const LONGEST_SIGNATURE = 10;
/** What a phone adds, sometimes with no line break before it. */
const PHONE =
  /(?:^|(?<=[a-z.!] ?))(?:Sent (?:from|with|via|using) (?:my |an? )?[A-Zi][\w .'-]{0,40}|Get \w+ for \w+(?: ?<[^>]*>)?)$/;
/** Words that seldom end a sentence. */
const UNFINISHED =
  /(?:\b(?:can|cannot|to|must|should|would|will|I|we|the|a|an|and|or|of|my|by|for|with|from|so|is|was|not|never)|n['’]t|,)$/;
const CARRIES_ON = new RegExp(String.raw`^(?:${CONDITIONS}|once|but|because)\b`);
/** A telephone number, an address, a link, or the bars between them. */
export const CONTACT_DETAILS = /\d[\d ()./-]{6,}\d|@|\bwww\.|https?:| [|·•] |^(?:tel|phone|mobile|fax|[tmep])\s?:/i;

/** The question that a quote ends in. A brief rules off its last question, so a reply below the whole is under none. */
function questionAtEndOf(quote: string, above: number | undefined, questions: OfferedQuestion[]): number | undefined {
  const lines = quote.split("\n").map((line) => line.replace(/^[\s>|]+|\*/g, ""));
  const mark = lines.findLast((line) => /^Q\d+\. |^[-~]{20}/.test(line));
  if (mark) return Number(/^Q(\d+)/.exec(mark)?.[1]) || undefined;
  const own = lines.filter((line) => !/wrote:\s*$/.test(line));
  // The officer may have trimmed the quote to a few words of the question, and kept other lines beside them.
  const pieces = [own.join(" "), ...own.toReversed()]
    .filter((piece) => lettersOf(piece).length > (piece.trimEnd().endsWith("?") ? 5 : 15))
    .map(lettersOf);
  const quotedIn = (piece: string): number[] =>
    questions.flatMap(({ title = "" }, index) => {
      const asked = lettersOf(title);
      return asked && (asked.includes(piece) || piece.includes(asked)) ? index + 1 : [];
    });
  return pieces.map(quotedIn).find((numbers) => numbers.length === 1)?.[0] ?? above;
}

function signs(line: string, { signsAs, nicknames }: Layout): boolean {
  const names = signsAs.flatMap((name) => [name, name.split(" ")[0] ?? ""]).map(escapeRegExp);
  const opening = new RegExp(
    String.raw`^(?:[-–—~/ ]*|[\p{L} ]{2,20}, ?)(?:${names.join("|")})(?:\.?$|\s*[,|(]| \p{Lu}\S*(?:$|[,|(]| [\p{Lu}|(]))`,
    "iu",
  );
  const isClosing =
    /^\D{2,25},$/.test(line) &&
    isCourtesy(phrasingOf(line, nicknames)) &&
    !/^(?:hi|hello|hey|dear|(?:good )?morning)/i.test(line);
  const before = /^([\p{L} ]{2,20}),/u.exec(line)?.[1];
  const isPolite = !before || isCourtesy(phrasingOf(before, [...nicknames, ...signsAs]));
  // "Y" and "n" are answers, whoever the officer is.
  const isInitial = signsAs.some((name) =>
    new RegExp(String.raw`^(?![yn]$)${escapeRegExp(name[0] ?? "")}\.?$`, "i").test(line),
  );
  return isClosing || isInitial || (opening.test(line) && isPolite) || /^[-_=*]{2,}$|^[-–—~] ?\p{L}\.?$/u.test(line);
}

/** A paragraph with a telephone number or a web address on a line to itself, or a motto with its author. */
function isSignatureBlock(lines: string[]): boolean {
  const paragraph = lines.slice(0, [...lines, ""].indexOf(""));
  const isContactLine = (line: string): boolean => CONTACT_DETAILS.test(line) && !/(?:\b\p{Ll}+ ){3}/u.test(line);
  return paragraph.some(isContactLine) || /^["“].*["”] ?[-–—~]+ ?\p{Lu}/u.test(paragraph.join(" "));
}

/** Whether a mail program, or the writer, broke one sentence between these two lines. When in doubt, it did not. */
function runsOn(above: string, line: string, layout: Layout): boolean {
  const isFull = above.length + (line.split(" ")[0]?.length ?? 0) >= 68 && above.length <= 80;
  const isBroken = !/[.!?]["”)]?$/.test(above);
  if (layout.opensStatement(line)) {
    const isPlainlyNew =
      /^(?:note:|q ?\d|#?\d+[.):]|[a-z]+ #?[dhm]?\d[\dh,-]*[:.]?(?:$| [A-Z"“-]))/i.test(line) &&
      !/^[a-z]+ \d+ [a-z]/.test(line);
    return (
      isBroken && !isPlainlyNew && UNFINISHED.test(above.replace(/,$/, "")) && (isFull || /not$|n['’]t$/.test(above))
    );
  }
  if (CARRIES_ON.test(line) || /^(?:q ?\d+|\d+[.)]|note)[.:)]?$/i.test(above)) return true;
  if (!isBroken || (signs(line, layout) && !(isFull && UNFINISHED.test(above)))) return false;
  if (UNFINISHED.test(above) && above.split(" ").length > 3) return isFull || /^\p{Ll}/u.test(line);
  if (CONTACT_DETAILS.test(line)) return false;
  const opensWithName = phrasingOf(line, layout.nicknames).plain.startsWith("§");
  return isFull && (/^(?:\p{Ll}|I\b)/u.test(line) || opensWithName) && !isCourtesy(phrasingOf(line, layout.signsAs));
}

/** "My answer to Q4 is as follows:" has its words on the next line, or in the next paragraph. */
const isIntroduced = (above: string, line: string, layout: Layout): boolean =>
  /\b(?:is|follows):$/.test(above) &&
  layout.opensStatement(above) &&
  !layout.opensStatement(line) &&
  !signs(line, layout);

export function ownLines({ text, passages }: Pick<Mail, "text" | "passages">, layout: Layout): OwnLine[] {
  const lines: OwnLine[] = [];
  let under: number | undefined;
  for (const [place, { start, end, voice }] of passages.entries()) {
    const passage = text.slice(start, end);
    // Once a question has its answer, a further quote may be of any other, so words below it must not join that answer.
    const unanswered = lines.at(-1)?.under === under ? undefined : under;
    if (voice === "quoted") under = questionAtEndOf(passage, unanswered, layout.questions);
    if (voice !== "own") continue;
    const written = passage.split("\n").map((line) => oneLine(line).replace(PHONE, ""));
    const next = passages[place + 1];
    const lastStatement = under === undefined ? -1 : written.findLastIndex((line) => layout.opensStatement(line));
    let above = "";
    let inSignature = false;
    for (const [at, line] of withoutSmallPrint(written).entries()) {
      const last = lines.at(-1);
      const carriesOn = ({ text }: OwnLine): boolean =>
        (above !== "" && runsOn(above, line, layout)) || isIntroduced(text, line, layout);
      if (last && line && !inSignature && carriesOn(last)) last.text += ` ${line}`;
      else if (line) {
        const opensSignature =
          last !== undefined &&
          (signs(line, layout) || (above === "" && isSignatureBlock(written.slice(at, at + LONGEST_SIGNATURE))));
        inSignature = !layout.opensStatement(line) && (inSignature || opensSignature);
        const isInline = under !== undefined && (next?.voice === "quoted" || (above !== "" && at < lastStatement));
        lines.push({ text: line.replace(/^[-*•] +(?=\S)/, ""), under, adjoins: above !== "", inSignature, isInline });
      }
      above = line;
    }
  }
  return lines;
}
