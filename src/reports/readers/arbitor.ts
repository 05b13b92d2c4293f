// The Arbitor's case files, which name the caller, and weekly gazette, which does not.

import { oneLine } from "../../lib/layout.js";
import { findDate, type Instant, isoDay } from "../../lib/time.js";
import { onDay, type When } from "../dates.js";
import type { Fact } from "../facts.js";
import { after, before, quoted, type ReportReader, sections } from "../reader.js";

const REOPENED = /reconsider|\bmoot\b|remand|remit|appeal|overrul|vacat/i;
const JUDGED = /^Judged ([A-Z]+?)(?:(?<=DISMISS)ED)? by (.+?)(,? \(?affirmed\b.*)?$/;
const HISTORY_LINE = /([^:]{1,120}):\s*(\d\d?\s+\w{3,9}\s+\d{4})(?:\s+(\d\d):(\d\d)(?::(\d\d))?(?: (?:GMT|UTC))?)?/g;

function timeOf([, , date = "", hours, minutes, seconds = "0"]: RegExpExecArray, published: Instant): When | null {
  const day = findDate(oneLine(date));
  if (day === null) return null;
  if (!hours) return onDay(day, published);
  return { at: day + ((Number(hours) * 60 + Number(minutes)) * 60 + Number(seconds)) * 1000 };
}

function readCase(cfj: number, body: string, published: Instant): Fact[] {
  // The arguments below the history quote other cases.
  const top = before(body, /^ *History: *$/m);
  const history = before(after(body, /^ *History: *$/m), /^ *={10,}/m);
  const field = (name: string): string | undefined =>
    [...top.matchAll(new RegExp(`^${name}:\\s+(\\S.*)`, "gm"))].at(-1)?.[1]?.trim();
  const closed = /^ *={10,}/m.test(after(body, /^ *History: *$/m));
  const facts: Fact[] = [];
  for (const line of history.matchAll(HISTORY_LINE)) {
    const what = oneLine(line[1] ?? "");
    const when = timeOf(line, published);
    if (!when) continue;
    const said = { ...when, cfj, quote: quoted(`CFJ ${cfj}`, line[0]) };
    const caller = /^Called by (.+)/i.exec(what)?.[1];
    const assignedTo = /^(?:Re-?)?assigned to (.+)/i.exec(what)?.[1];
    const [, verdict, judge = "", affirmed] = JUDGED.exec(what) ?? [];
    if (caller) {
      const agrees = (field("Caller") ?? caller).toLowerCase() === caller.toLowerCase();
      const unsure = !agrees && { unsure: `CFJ ${cfj} names two callers` };
      facts.push({
        type: "case",
        ...said,
        caller,
        statement: quoted(before(top, /^ *(?:={10,}|Caller:)/m)),
        ...unsure,
      });
    } else if (verdict) facts.push({ type: "judgement", ...said, verdict, judge, ...(affirmed && { affirmed: true }) });
    else if (assignedTo) facts.push({ type: "case-assigned", ...said, judge: assignedTo });
    else if (REOPENED.test(what)) facts.push({ type: "case-reopened", ...said });
  }
  const last = facts.findLast((fact) => fact.type === "judgement");
  const verdict = /^[A-Z]+$/.exec(field("Judgement") ?? "")?.[0].replace("DISMISSED", "DISMISS");
  if (last && !closed) last.unsure = `the history of CFJ ${cfj} is cut short`;
  if (last && verdict && verdict !== last.verdict) last.unsure = `CFJ ${cfj} gives two verdicts`;
  if (!last && verdict) {
    const judge = field("Judge") ?? "";
    const unsure = `CFJ ${cfj} does not say when it was judged`;
    const quote = quoted(`CFJ ${cfj}`, `Judgement: ${verdict}`);
    facts.push({ type: "judgement", at: published, quote, cfj, verdict, judge, unsure });
  }
  return facts;
}

export const caseFile: ReportReader = {
  office: "Arbitor",
  kind: "case file",
  subject: /\bcfj \d{4}(?: judged\b.*)?$/i,
  heading: /^ *={3,} +CFJ \d+\b/im,
  read(text, published) {
    // A second heading may be an earlier case, pasted as evidence: it is still the Arbitor's record of that case.
    const cases = sections(text, /^ *={3,}\s+CFJ\s+(\d+)\s+={3,}/gm);
    const facts = cases.flatMap(({ head, body }) => readCase(Number(head[1]), body, published));
    if (facts.length === 0) return { facts, drift: "it has no case's history" };
    return { facts, covers: cases.map(({ head }) => `CFJ${head[1]}`).join(" ") };
  },
};

export const gazette: ReportReader = {
  office: "Arbitor",
  kind: "gazette",
  subject: /gazette|weekly report/i,
  heading: /^ *Agoran Court Gazette/im,
  read(text, published) {
    const facts: Fact[] = [];
    const entry = /^ *(\d{4})\s+(Judged\s[^[\]]{1,120}?)\s*\[([^[\]]{1,40})\]/gm;
    for (const { head, body } of sections(text, entry)) {
      const [, verdict, judge = "", affirmed] = JUDGED.exec(oneLine(head[2] ?? "")) ?? [];
      const day = findDate(oneLine(head[3] ?? ""));
      if (!verdict || day === null) continue;
      const statement = oneLine(before(body, /\n *\n/).replace(/https?:\S+/g, "")).slice(0, 80);
      const said = { ...onDay(day, published), quote: quoted(head[0]), cfj: Number(head[1]) };
      facts.push({ type: "judgement", ...said, verdict, judge, statement, ...(affirmed && { affirmed: true }) });
    }
    for (const [line, cfj] of text.matchAll(/^ *(\d{4}) (?:Motion to reconsider|Entered into Moot|Remanded).*/gim)) {
      facts.push({ type: "case-reopened", at: published, quote: quoted(line), cfj: Number(cfj) });
    }
    if (facts.length > 0 || /^(?:OPEN|RECENTLY-JUDGED) CASES|^DEADLINES/m.test(text)) {
      // Cases drop off the list, so a second gazette in one week does not replace the first.
      return { facts, covers: isoDay(published) };
    }
    // Older gazettes gave their verdicts in prose.
    const prose = /\b(\d{4})\b[^\n]{0,80}?\b(TRUE|FALSE|IRRELEVANT|INSUFFICIENT|DISMISS|PARADOXICAL)\b/g;
    for (const [line, cfj, verdict = ""] of text.matchAll(prose)) {
      facts.push({ type: "judgement", at: published, quote: quoted(line), cfj: Number(cfj), verdict, judge: "" });
    }
    return { facts, drift: "it has no list of judged cases" };
  },
};
