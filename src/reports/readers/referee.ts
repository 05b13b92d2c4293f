// The Referee's weekly report: who has blots and, from its history, blots revoked and Dives.
import { DAY, findDate, type Instant, weekName } from "../../lib/time.js";
import { asOf, onDay } from "../dates.js";
import type { Deed, Holding } from "../facts.js";
import { after, before, quoted, type ReportReader } from "../reader.js";

/** The history goes back years, and each report repeats it. */
const KEPT = 400 * DAY;
const ROW = /^(\S.{0,38}?) +([+-]\d+)(?: \(\w\))? +(\d{4}-\d\d-\d\d) +(.+)/gm;
const REVOKER = /^(.+?) (?:expunged|revoked)\b|(?:expunged|revoked) by (.+?)(?: \(| for |$)/i;

/** "4st has 25 Blots.", or a row of a table headed "Blots  Person". */
const HOLDING = /^(?!All other)(\S.{0,38}?) has (\d+) blots?\.? *$|^ *(\d+) {2,}(\S.{0,38}?) *$/gim;

function deedsIn(history: string, published: Instant): Deed[] {
  return [...history.matchAll(ROW)].flatMap(([line, to = "", change, date = "", reason = ""]): Deed[] => {
    const day = findDate(date);
    if (day === null || day < published - KEPT) return [];
    const said = { type: "deed", ...onDay(day, published), quote: quoted(line), to } as const;
    if (Number(change) > 0) return /\bdive\b/i.test(reason) ? [{ ...said, deed: "dive", by: null }] : [];
    const [, first, last] = REVOKER.exec(reason.trim()) ?? [];
    const by = first ?? last;
    return by && !/self/i.test(reason) ? [{ ...said, deed: "revoke-blot", by }] : [];
  });
}

export const referee: ReportReader = {
  office: "Referee",
  kind: "weekly report",
  subject: /weekly report|blotter/i,
  heading: /^\W*(?:This is the )?Referee['’]s Weekly Report/im,
  read(text, published) {
    const history = after(text, /^ *BLOT HISTORY/im);
    const table = before(after(text, /^ *BLOT HOLDINGS.*/im), /^(?:INFRACTION|BLOT HISTORY)/m);
    const when = asOf(text, published);
    const holdings = [...table.matchAll(HOLDING)].map(([line, named, count, tabled, person]): Holding => {
      const amounts: Holding["amounts"] = [["", Number(count ?? tabled)]];
      return { type: "holding", ...when, quote: quoted(line), of: "blots", person: named ?? person ?? "", amounts };
    });
    // An empty table is a fact too: that nobody has a blot.
    if (table && holdings.length === 0 && !/[1-9]/.test(table))
      holdings.push({ type: "holding", ...when, quote: "BLOT HOLDINGS", of: "blots", person: "", amounts: [] });
    return {
      facts: [...holdings, ...deedsIn(history, published)],
      covers: weekName(published),
      drift: history || table ? undefined : "it has neither BLOT HOLDINGS nor BLOT HISTORY",
    };
  },
};
