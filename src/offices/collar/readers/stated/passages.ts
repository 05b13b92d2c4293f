// A hand-written report, cut into rows, items and sentences, each under its heading.
import type { Method } from "../../bingo/state.js";

type Section = "general" | "selections" | "wins" | "history" | "past" | "pending" | "failed" | "help";

export interface ReportPassage {
  text: string;
  section: Section;
  lines: [number, number];
  indent: number;
  /** It begins a line, rather than following a sentence on it. */
  opens: boolean;
  /** How many blank lines have broken its section. */
  paragraph: number;
  /** The head of its table, in lower case. */
  columns: string;
  /** The method that its heading names. */
  method: Method | undefined;
}

export const METHOD =
  /\b(?:(secret)(?:[- _]?\s?draws?n?)?|collar[- _]?\s?draw[sn]?|drawn by (?:the )?collar|I drew it)\b/gi;
const LONGEST = 2000;
/** The gap after a sentence. An initial or a short month does not end one. */
const STOP = /(?<=(?:[^\s.]{2}|\d|[)"])[.!?])(?<!\b(?:Jan|Feb|Mar|Apr|Ju[nl]|Aug|Sept?|Oct|Nov|Dec)\.)\s+(?=[^\s|(])/;
const BULLET = /^\s*(?:[-*+•·–o]|#\d{1,2}|\(?\d{1,2}[.)])\s/;
const RULE = /^[\s|+:=~_*#─═┼├┤-]+$/;
/** A word in the head of a table. */
const COLUMN =
  /^(?:#|no\.?|players?|names?|nick(?:name)?s?|who|winners?|champion|method|type|x|y|fingerprints?|hash|sha-?\d*|commit(?:ment|ted)?|dates?|when|time|utc|selected|selection|since|draws?|drawn|round|won|wins?|last|of|on|at|and|board|pattern|notes?|status|values?|numbers?|began|ended|start(?:ed)?|end|or|events?|result)$/;

/** The words in a heading that show what its section is about. The first to fit decides. */
const SECTIONS: [Section, RegExp][] = [
  ["help", /\b(?:how to|to play|to join|rules?|instructions?|reminders?|examples?|regulations?|faq)\b/],
  ["failed", /\b(?:failed|rejected|invalid|ineffective|unsuccessful)\b/],
  ["wins", /\b(?:winners?|wins?|won|champions?|victor(?:y|ies|s)|bingos|hall of fame)\b/],
  [
    "past",
    /\b(?:(?:past|previous|last|prior|earlier|old) (?:\w+ )?(?:rounds?|games?|selections|boards)|void(?:ed)?)\b/,
  ],
  ["pending", /\b(?:calls|claims|pending call)\b/],
  ["history", /\b(?:history|events|log|changes|changelog|timeline|news|activity|happenings)\b/],
  [
    "selections",
    /\b(?:selections|boards|cards|players|participants|entrants|draws|commitments|fingerprints|hashes|playing|in play)\b/,
  ],
];

function methodIn(text: string): Method | undefined {
  const found = new Set(
    [...text.matchAll(METHOD)].map(([, secret]): Method => (secret ? "secret-draw" : "collar-draws")),
  );
  return found.size === 1 ? [...found][0] : undefined;
}

/** The section that a line begins, and what follows its label. */
function headingOf(line: string, before = "", after = ""): { section: Section; label: string; rest: string } | null {
  const bare = line.replace(/^[\s=*#_~|[-]+|[\s=*#_~|\]-]+$/g, "").replace(/^(?:\d+|[IVX]+)\. /, "");
  const [, written = "", colon, rest = ""] = /^((?:[^:(]|\([^)]*\))*)(?:(:)[*_]*\s*(.*))?$/.exec(bare) ?? [];
  const label = written
    .toLowerCase()
    .replace(/\(.*\)/, "")
    .trim();
  const words = label.split(/\s+/).length;
  const marked = (RULE.test(after) && after.trim() !== "") || /^\s*(?:=|#+ |[*_~-]{2}|\[.*\]$)/.test(line);
  const short = words <= 6 && !/[.!?,]|[0-9a-f]{8}|\s{2}/.test(label);
  const standsOut = marked || !before.trim() || RULE.test(before) || written === written.toUpperCase();
  if (!label || /(?<!round|game|week)['’]s (?:board|card)/.test(label)) return null;
  if (!(colon ? short || !rest : short && standsOut)) return null;
  const bareMethod = methodIn(label) && label.replace(METHOD, "").replace(/\b(?:by|the|method|using)\b|\W/g, "") === "";
  if (bareMethod && !colon && !marked && before.trim()) return null;
  // "Quill (secret-draw):" and "Quill won:" are entries.
  const topic = label
    .replace(METHOD, " ")
    .replace(/^\S+(?: \S+)? (?:won|wins)$/, (all) =>
      /^(?:past|prev|rec|all|date|who|bingo|last)/.test(all) ? all : "",
    );
  const section = bareMethod ? "selections" : SECTIONS.find(([, about]) => about.test(topic))?.[0];
  if (section && !(BULLET.test(line) && section !== "selections" && words > 2))
    return { section, label: written, rest };
  const other = /^(?:notes?|remarks|comments|misc\w*|other|p\.?s\.?|(?:bingo |current |game )?stat(?:e|us))$/.test(
    label,
  );
  return !/^\s/.test(line) && (other || (marked && /^\s*[=#]/.test(line + after) && words > 1))
    ? { section: "general", label: "", rest: bare }
    : null;
}

function isTableHead(line: string): boolean {
  const cells = line
    .toLowerCase()
    .split(/[\s|│,;/()]+/)
    .filter(Boolean);
  const known = cells.filter((cell) => COLUMN.test(cell)).length;
  const who = cells.some((cell) => /^(?:player|name|nick|who|winner|champion)/.test(cell));
  return (
    who &&
    known >= 2 &&
    known >= 0.7 * cells.length &&
    !/[:.]$/.test(line) &&
    /\s{2}|[|│\t,;]|\bx y\b/i.test(line.trim())
  );
}

/** Whether a line only carries on a sentence that was wrapped. */
function runsOn(before: string, line: string): boolean {
  const columns = /[|│\t]|[^\s.]\s{2,}\S/;
  const entry = /^\s*(?:\d{4}-|\[|[^\s:(]+(?: [A-Z][^\s:(]*)?(?:: |,\S| \(| [-–—] |,? (?:secret|collar)))/i;
  const firstWord = line.trim().split(" ")[0] ?? "";
  const unfinished = /\b(?:and|on|of|for|by|since|the|at|with|is|was|has|been|in)$/.test(before);
  if (unfinished && !BULLET.test(line)) return true;
  if (before.length + firstWord.length < 55 || /[.!?:]$/.test(before) || columns.test(before.trim())) return false;
  return (
    !BULLET.test(line) &&
    !columns.test(line.trim()) &&
    !(entry.test(line) && /^\s*[^\sa-z]/.test(line)) &&
    !/^\s*\S+: /.test(line)
  );
}

/** What came of a call stays with the sentence that tells of it. */
function sentencesIn(text: string): string[] {
  const sentences: string[] = [];
  for (const one of text.split(STOP)) {
    const outcome = /^(?:I (?:\w+ )?(?:reject|accept|rul|uph|den)|It |That |This |(?:The|Eir) (?:call|claim))/.test(
      one,
    );
    sentences.push(outcome && /\bcall/i.test(sentences.at(-1) ?? "") ? `${sentences.pop()} ${one}` : one);
  }
  return sentences;
}

export function passagesIn(lines: string[]): ReportPassage[] {
  const blocks: ReportPassage[] = [];
  let place = { section: "general" as Section, paragraph: 0, columns: "", method: undefined as Method | undefined };
  const general = { ...place };
  let inline = false;
  let filled = false;
  for (const [at, whole] of lines.entries()) {
    const line = whole.slice(0, LONGEST).trimEnd();
    const before = lines[at - 1]?.trimEnd() ?? "";
    if (line === "--") break;
    if (!line && filled) place = inline ? general : { ...place, paragraph: place.paragraph + 1 };
    if (!line || RULE.test(line)) continue;
    if (isTableHead(line)) {
      const section = /winner|champion|\b(?:won|wins?)\b/i.test(line) ? "wins" : place.section;
      const listsBoards = section !== "past" && /method|fingerprint|hash|\bx\b/i.test(line) && !/winner/i.test(line);
      place = { ...place, section: listsBoards ? "selections" : section, columns: line.toLowerCase(), paragraph: 0 };
      [inline, filled] = [false, false];
      continue;
    }
    const last = blocks.at(-1);
    if (
      last?.lines[1] === at - 1 &&
      last.text.length < LONGEST &&
      !(place.columns && !place.paragraph) &&
      runsOn(before, line)
    ) {
      last.text += `\n${line.trim()}`;
      last.lines = [last.lines[0], at];
      continue;
    }
    const heading = headingOf(line, before, lines[at + 1]);
    if (heading) {
      place = { ...general, section: heading.section, method: methodIn(heading.label) };
      [inline, filled] = [heading.rest !== "", false];
    } else if (inline && !/^\s/.test(line) && !before.endsWith(",")) [place, inline] = [general, false];
    // A heading may itself be a sentence that says something.
    const text = !heading || (!heading.rest && heading.label.split(" ").length > 6) ? line.trim() : heading.rest;
    filled ||= !heading || inline;
    const indent = heading ? 0 : line.search(/\S/);
    blocks.push({ ...place, text: text.replace(BULLET, ""), lines: [at, at], indent, opens: true });
  }
  return blocks.flatMap((block) =>
    sentencesIn(block.text).map((text, index) => ({ ...block, text, opens: index === 0 })),
  );
}
