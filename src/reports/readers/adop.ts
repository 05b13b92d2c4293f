// The ADoP's table of who holds each office.
import { findDate, type Instant } from "../../lib/time.js";
import { asOf } from "../dates.js";
import type { Fact } from "../facts.js";
import { after, before, quoted, type ReportReader } from "../reader.js";

/** The table of late reports pairs offices with holders too, under "Days Since". */
const TABLE = /^ *Office +Holder(?:\[\d\])? +Since\b.*\n(?:[-= ]+\n)?/im;
const ROW = /^ *([^\s[].*?)(?:\[\d+\])? {2,}(\S.*?)(?:\[(\d+)\])? +(\d{4}-\d\d-\d\d|\d\d? \w{3} \d{4})/;

interface OfficeRow {
  office: string;
  /** The holder as written, then as a footnote spells it out. Empty for a vacant office. */
  names: string[];
  since: Instant | null;
  quote: string;
}

export function readOfficeTable(text: string): OfficeRow[] {
  const rest = after(text, TABLE);
  return before(rest, /^[-= ]*$/m)
    .split("\n")
    .flatMap((line) => {
      const [row, office = "", holder = "", note, since = ""] = ROW.exec(line.slice(0, 200)) ?? [];
      if (!row) return [];
      const spelled = note ? new RegExp(`^\\[${note}\\] (.{1,40})$`, "m").exec(rest)?.[1] : undefined;
      const written = holder.replace(/^[*~]|[*~]$/g, "");
      const names = /^\W*vacant\W*$/i.test(holder) ? [] : [written, ...(spelled ? [spelled.trim()] : [])];
      return { office: office.replace(/^\W+|\W+$/g, ""), names, since: findDate(since), quote: quoted(row) };
    });
}

export const adop: ReportReader = {
  office: "ADoP",
  kind: "weekly report",
  subject: /metareport|weekly report/i,
  heading: /^[= ]*Metareport[= ]*$|^This is the ADoP['’]s weekly report/im,
  read(text, published) {
    const when = asOf(text, published);
    const facts = readOfficeTable(text).map((row): Fact => ({ type: "officeholder", ...when, ...row }));
    return { facts, drift: facts.length > 0 ? undefined : "it has no table of Office, Holder and Since" };
  },
};
