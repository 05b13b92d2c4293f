// The Collector's weekly report of stamps.

import { asOf } from "../dates.js";
import type { Fact, Holding } from "../facts.js";
import { after, before, quoted, type ReportReader, sections } from "../reader.js";

const TOTALS = /^ *Type Totals\s*?\n[- ]*\n\s*/im;

export const collector: ReportReader = {
  office: "Collector",
  kind: "weekly report",
  subject: /report|stamp/i,
  heading: /^ *Stamp Holdings as of/im,
  read(text, published) {
    const when = asOf(text, published);
    const facts: Fact[] = sections(before(text, TOTALS), /^(\S.{0,80}) \(\d+\): *$/gm).map(
      ({ head, body }): Holding => {
        const lines = [...body.matchAll(/^ *- (\d+) (.+) stamps? *$/gim)];
        const amounts = lines.map(([, amount, type = ""]): [string, number] => [type, Number(amount)]);
        const quote = quoted(head[0], ...lines.map(([line]) => line));
        return { type: "holding", ...when, quote, of: "stamps", person: head[1] ?? "", amounts };
      },
    );
    const rows = [...before(after(text, TOTALS), /\n *\n/).matchAll(/^ *(.+): +(\d+) *$/gm)];
    const totals = rows.map(([, type = "", amount]): [string, number] => [type, Number(amount)]);
    if (totals.length > 0) {
      const quote = quoted("Type Totals", rows.map(([row]) => row).join(", "));
      facts.push({ type: "stamp-totals", ...when, quote, totals });
    }
    const [line, person] =
      /^[^\w\n]*(?:the |current )*stamp scamp(?: switch)?(?: is(?: currently)?|:) +(.+?)\.? *$/im.exec(text) ?? [];
    if (line && person) facts.push({ type: "stamp-scamp", ...when, quote: quoted(line), person });
    return { facts, drift: totals.length > 0 ? undefined : "it has no Type Totals" };
  },
};
