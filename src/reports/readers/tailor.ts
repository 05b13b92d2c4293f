// Festivity and each person's ribbons, from the Tailor's report.

import { asOf } from "../dates.js";
import type { Fact } from "../facts.js";
import { quoted, type Reader } from "../reader.js";

export const tailor: Reader = {
  office: "Tailor",
  kind: "report",
  subject: /ribbon bar|report|festivity/i,
  heading: /^\W*The Ribbon Bar\W*$/im,
  read(text, published) {
    const when = asOf(text, published);
    const [sentence, value] = /\bFestivity\s+is\s+(?:currently\s+|now\s+)?(\d+)/i.exec(text) ?? [];
    const rows = text.matchAll(/^(\S.{0,30}?) {2,}([A-Z][A-Z ]{0,60})$/gm);
    const facts: Fact[] = [...rows].map(([line, person = "", letters = ""]) => ({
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
