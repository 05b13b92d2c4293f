// An amendment's own words, apart from the texts that it gives.
import { oneLine } from "../../../../lib/layout.js";

export interface Outline {
  /** On one line, with `⟦n⟧` for each text and `¶` between paragraphs. */
  words: string;
  /** `marked`: braces, quotation marks, a fence or indentation show where it ends. */
  texts: { text: string; marked: boolean }[];
}

type TextFound = { text: string; end: number; marked?: false } | undefined;

/** Mail programs wrap at about 72 columns, so a line shorter than this was ended on purpose. */
const SHORT_LINE = 56;
const FENCED = /^(```|~~~|"""|-{3,}|={3,})[^\n]*\n([\s\S]*?)\n[ \t]*\1[^\n]*/;

function inBraces(rest: string): TextFound {
  let depth = 0;
  for (const { 0: brace, index } of rest.matchAll(/[{}]/g)) {
    depth += brace === "{" ? 1 : -1;
    if (depth === 0) return { text: rest.slice(0, index + 1).replace(/^(\{+)([\s\S]*)$/, unbraced), end: index + 1 };
  }
  return undefined;
}

const unbraced = (_: string, braces: string, rest: string): string => rest.slice(0, -braces.length);

/**
 * Quotations can nest, since an event may itself quote a word. A mark that follows a space opens one, and any other
 * closes one.
 */
function inQuotationMarks(rest: string): TextFound {
  let depth = 0;
  for (const { index } of rest.matchAll(/["“”]/g)) {
    depth += index === 0 || (/[\s(]/.test(rest.charAt(index - 1)) && /\S/.test(rest.charAt(index + 1))) ? 1 : -1;
    if (depth === 0) return { text: rest.slice(1, index), end: index + 1 };
  }
  return undefined;
}

function afterColon(rest: string, indent: number): TextFound {
  const gap = /^:\s*/.exec(rest)?.[0] ?? "";
  const body = rest.slice(gap.length);
  if (!body || /^[{"“]/.test(body) || FENCED.test(body)) return undefined;
  const indented = new RegExp(`^:[ \\t]*((?:\\n(?:[ \\t]*(?=\\n)|[ \\t]{${indent + 1},}\\S.*))+)`).exec(rest);
  if (indented?.[1]?.trim()) return { text: indented[1], end: indented[0].length };
  if (/^(?:Regulation )?CR\d(?:\/\d+)?\s*\n/.test(body)) return { text: body, end: rest.length, marked: false };
  const [first = "", ...more] = (body.split(/\n\s*\n/)[0] ?? "").split("\n");
  const isList = /^(?:[*•-]|\d+[.)]) /.test(first);
  // A short line was ended on purpose, so the text stops there, unless the next line is indented or goes on with a
  // list.
  let width = gap.includes("\n") ? first.length : SHORT_LINE;
  const ended = more.findIndex((line) => {
    const continues = /^\s/.test(line) || (isList ? /^(?:[*•-]|\d+[.)]) /.test(line) : false) || width >= SHORT_LINE;
    width = line.length;
    return !continues;
  });
  const text = [first, ...more.slice(0, ended < 0 ? undefined : ended)].join("\n");
  return { text, end: gap.length + text.length, marked: false };
}

function textAt(source: string, at: number): TextFound {
  const rest = source.slice(at);
  if (rest.startsWith("{")) return inBraces(rest);
  const fenced = FENCED.exec(rest);
  if (fenced) return { text: fenced[2] ?? "", end: fenced[0].length };
  if (/^["“]/.test(rest)) return inQuotationMarks(rest);
  const line = source.slice(source.lastIndexOf("\n", at) + 1, at);
  return rest.startsWith(":") ? afterColon(rest, Math.max(0, line.search(/\S/))) : undefined;
}

/** No real amendment gives more texts than this. The limit keeps a long message from being slow to read. */
const MOST_TEXTS = 200;

export function outlineOf(written: string): Outline {
  // A text may be displayed with no colon before it.
  const source = written.replace(/\b(with|replacing|reads?|adding|appending|following)(?=\n\n {2,}\S)/g, "$1:");
  const texts: Outline["texts"] = [];
  let words = "";
  let done = 0;
  let tries = 0;
  for (const { index } of source.matchAll(/[{"“]|:(?=\s)|```|~~~|^-{3,}|^={3,}/gm)) {
    const found = index >= done && tries++ < MOST_TEXTS && textAt(source, index);
    if (!found) continue;
    words += `${source.slice(done, index)} ⟦${texts.length}⟧ `;
    texts.push({ text: found.text, marked: found.marked ?? true });
    done = index + found.end;
  }
  const whole = (words + source.slice(done)).replace(/:?\s*⟦/g, " ⟦").replace(/\n\s*\n/g, " ¶ ");
  return { words: oneLine(whole).replace(/⟧ (?=[.,;)])/g, "⟧"), texts };
}
