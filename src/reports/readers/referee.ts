// Blots revoked and Dives, from the history in the Referee's weekly report.
import { DAY, findDate, weekName } from "../../lib/time.js";
import { onDay } from "../dates.js";
import type { Deed } from "../facts.js";
import { after, quoted, type Reader } from "../reader.js";

/** The history goes back years, and each report repeats it. */
const KEPT = 400 * DAY;
const ROW = /^(\S.{0,38}?) +([+-]\d+)(?: \(\w\))? +(\d{4}-\d\d-\d\d) +(.+)/gm;
const REVOKER = /^(.+?) (?:expunged|revoked)\b|(?:expunged|revoked) by (.+?)(?: \(| for |$)/i;

export const referee: Reader = {
  office: "Referee",
  kind: "weekly report",
  subject: /weekly report|blotter/i,
  heading: /^\W*Referee's Weekly Report/im,
  read(text, published) {
    const history = after(text, /^ *BLOT HISTORY/im);
    const facts = [...history.matchAll(ROW)].flatMap(([line, to = "", change, date = "", reason = ""]): Deed[] => {
      const day = findDate(date);
      if (day === null || day < published - KEPT) return [];
      const said = { type: "deed", ...onDay(day, published), quote: quoted(line), to } as const;
      if (Number(change) > 0) return /\bdive\b/i.test(reason) ? [{ ...said, deed: "dive", by: null }] : [];
      const [, first, last] = REVOKER.exec(reason.trim()) ?? [];
      const by = first ?? last;
      return by && !/self/i.test(reason) ? [{ ...said, deed: "revoke-blot", by }] : [];
    });
    return { facts, covers: weekName(published), drift: history ? undefined : "it has no BLOT HISTORY" };
  },
};
