// Reports that are a table with a row for each person: number cards and spendies.

import { asOf, type When } from "../dates.js";
import type { Holding } from "../facts.js";
import { after, before, quoted, type ReportReader } from "../reader.js";

/** Rows of a name and one number, down to the report's history. */
export function readBalances(text: string, of: Holding["of"], when: When): Holding[] {
  const table = before(text, /^[^\w\n]*(?:recent |latest )?(?:history|events|changes)\b/im);
  const row =
    /^[ |]*(?:\d+(?:st|nd|rd|th) +)?([\p{L}\d][^\n:|]{0,38}?)(?: {2,}| *[:|] *)(-?\d+)(?: +\(?[+-]\d+\)?)?[ |]*$/gmu;
  return [...table.matchAll(row)].map(([line, person = "", amount]) => ({
    type: "holding",
    ...when,
    quote: quoted(line),
    of,
    person,
    amounts: [["", Number(amount)]],
  }));
}

export const spendor: ReportReader = {
  office: "Spendor",
  kind: "weekly report",
  subject: /report|spendies/i,
  heading: /^[^\w\n]*Spendor's (?:weekly )?report/im,
  read: (text, published) => ({ facts: readBalances(text, "spendies", asOf(text, published)) }),
};

export const numerator: ReportReader = {
  office: "Numerator",
  kind: "weekly report",
  subject: /report|cards/i,
  heading: /^[^\w\n]*Numerator's (?:weekly )?report/im,
  read(text, published) {
    const when = asOf(text, published);
    const table = before(after(text, /#?0 +#?1 +#?2 +#?3 +#?4 +#?5 +#?6 +#?7 +#?8 +#?9 *$/m), /^ *HISTORY/im);
    const facts = [...table.matchAll(/^ *(\S.{0,38}?)((?: +(?:\d+|[-.])){10}) *$/gm)].map(
      ([line, person = "", columns = ""]): Holding => {
        const amounts = columns.trim().split(/ +/);
        const typed = amounts.map((amount, type): [string, number] => [String(type), Number(amount) || 0]);
        return { type: "holding", ...when, quote: quoted(line), of: "cards", person, amounts: typed };
      },
    );
    return { facts, drift: facts.length > 0 ? undefined : "it has no table with columns #0 to #9" };
  },
};
