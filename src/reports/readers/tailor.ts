// Festivity and each person's ribbons, from the Tailor's report.

import { asOf } from "../dates.js";
import type { Fact } from "../facts.js";
import { before, quoted, type ReportReader } from "../reader.js";

/** A name, then a letter for each ribbon in fixed columns, or a count, or both. */
const ROW = /^(\S.{0,30}?) {2,}(?:([A-Z][A-Z ]{0,60}?)(?: +\d+)?|\d+) *$/gm;

export const tailor: ReportReader = {
  office: "Tailor",
  kind: "report",
  subject: /ribbon bar|report|festivity/i,
  heading: /^\W*The Ribbon Bar(?:\W*$| \(Tailor)/im,
  read(text, published) {
    const when = asOf(text, published);
    const [sentence, value] = /\bFestivity\s+is\s+(?:currently\s+|now\s+)?(\d+)/i.exec(text) ?? [];
    const rows = [...before(text, /^(?:RECENT )?(?:EVENTS|HISTORY)/m).matchAll(ROW)];
    const facts: Fact[] = rows.map(([line, person = "", letters = ""]) => ({
      type: "ribbons",
      ...when,
      quote: quoted(line),
      person,
      letters: letters.replaceAll(" ", ""),
    }));
    if (sentence)
      facts.push({ type: "figure", ...when, quote: quoted(sentence), of: "festivity", value: Number(value) });
    return { facts, drift: sentence ? undefined : "it does not give the Festivity" };
  },
};
