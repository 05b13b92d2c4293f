// Wins in the Herald's Scroll, and radiance in the weekly report that passed from the Herald to the Illuminator.

import { oneLine } from "../../lib/layout.js";
import { findDate, type Instant, weekName } from "../../lib/time.js";
import { asOf, onDay } from "../dates.js";
import type { Deed } from "../facts.js";
import { after, before, type FactsRead, quoted, type Reader } from "../reader.js";
import { readBalances } from "./holdings.js";

function winsIn(text: string, published: Instant): Deed[] {
  const win =
    /^(?:[-* ]+|\[?(\d{4}-\d\d-\d\d)\]?:? +)(\S.{0,60}?) (?:won|wins)\b(?: the game)?(?: (?:by|via) ([^.\n]+))?.*/gm;
  return [...text.matchAll(win)].flatMap(([line, date = "", by = "", way = ""]) => {
    const day = findDate(date);
    const said = { ...(day === null ? { at: published } : onDay(day, published)), quote: quoted(line), by };
    const deeds: Deed["deed"][] = /apathy/i.test(way) ? ["win", "declare-apathy"] : ["win"];
    return /\b(?:auction|election)\b/i.test(line) && !way ? [] : deeds.map((deed) => ({ type: "deed", ...said, deed }));
  });
}

function readRadiance(text: string, published: Instant): FactsRead {
  const legend = oneLine(before(after(text, /^\[0\] /m), /\n *\n/));
  const names = new Map(legend.split(";").map((pair) => [pair.split("=")[1]?.trim(), pair.split("=")[0]?.trim()]));
  const rows = readBalances(text, "radiance", asOf(text, published));
  const holdings = rows.map((row) => ({ ...row, person: names.get(row.person) ?? row.person }));
  return {
    facts: [...holdings, ...winsIn(text, published)],
    drift: rows[0] ? undefined : "it has no table of radiance",
  };
}

export const scroll: Reader = {
  office: "Herald",
  kind: "Scroll",
  subject: /scroll|monthly report/i,
  heading: /^ *THE SCROLL OF AGORA *$/im,
  read: (text, published) => ({
    facts: winsIn(before(text, /^ *CHAMPION by/im), published),
    covers: weekName(published),
    drift: /champion/i.test(text) ? undefined : "it lists no champions",
  }),
};

export const heraldsWeekly: Reader = {
  office: "Herald",
  kind: "weekly report",
  subject: /radiance/i,
  heading: /^ *Radiances as of/im,
  read: readRadiance,
};

export const illuminator: Reader = {
  office: "Illuminator",
  kind: "weekly report",
  subject: /report|radiance/i,
  heading: /^\W*Illuminator's (?:weekly )?report/im,
  read: readRadiance,
};
