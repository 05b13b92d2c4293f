// Messages that were noticed but can change no outcome. The brief tells of each once.
import groupBy from "lodash/groupBy.js";
import uniqBy from "lodash/uniqBy.js";
import { counted, inQuotes, shorten } from "../../lib/layout.js";
import { type Instant, WEEK } from "../../lib/time.js";
import { notDone } from "../../store/duties.js";
import { readNote, writeNote } from "../../store/notes.js";
import type { AgendaItem } from "../agenda-item.js";
import type { Context } from "../office.js";

export interface Remark extends Pick<AgendaItem, "bearsOn"> {
  messageId: string;
  at: Instant;
  who: string;
  /** What e did, as in "replied to the report of Monday". Remarks that share this share a line. */
  remark: string;
  text: string;
  /** Every such remark is quoted in the brief, however many there are. */
  showAll?: boolean;
}

const REMARKS = "remarks";
const KEPT_FOR = 3 * WEEK;
const MOST_KEPT = 300;
const USUALLY_QUOTED = 3;
const MOST_QUOTED = 40;

export async function keepRemarks({ sql, now }: Context, more: Remark[]): Promise<void> {
  const all = uniqBy([...((await readNote<Remark[]>(sql, REMARKS)) ?? []), ...more], "messageId");
  await writeNote(sql, REMARKS, all.filter(({ at }) => at > now - KEPT_FOR).slice(-MOST_KEPT));
}

function lineFor(remarks: Remark[]): string {
  const [first] = remarks;
  if (first && remarks.length === 1) return `${first.who} ${first.remark}: ${inQuotes(shorten(first.text, 100))}`;
  const shown = remarks.slice(0, first?.showAll ? MOST_QUOTED : USUALLY_QUOTED);
  const quotes = shown.map(({ who, text }) => `${who}: ${inQuotes(shorten(text, 60))}`);
  const rest = remarks.length > shown.length ? ` And ${remarks.length - shown.length} more.` : "";
  return `${counted(remarks.length, "message")} ${first?.remark}. ${quotes.join(" ")}${rest}`;
}

export async function remarkItems({ sql, now }: Context): Promise<AgendaItem[]> {
  const kept = ((await readNote<Remark[]>(sql, REMARKS)) ?? []).filter(({ at }) => at > now - KEPT_FOR);
  if (kept.length === 0) return [];
  const keyed = kept.map((remark) => ({ ...remark, key: `remark:${remark.messageId}` }));
  const untold = new Set(await notDone(sql, keyed));
  // Like remarks share one line of the brief, and only the last of them is marked as told. So any remark before one
  // that is marked has been told too.
  return Object.values(groupBy(keyed, "remark")).flatMap((group) => {
    const news = group.slice(group.findLastIndex((remark) => !untold.has(remark)) + 1);
    const last = news.at(-1);
    if (!last) return [];
    return [
      { key: last.key, kind: "remark", title: lineFor(news), news: true, leavesReport: true, bearsOn: last.bearsOn },
    ];
  });
}
