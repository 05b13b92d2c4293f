// While the officer is away, the player whom e named hears of what cannot wait. That mail holds only what the lists
// have seen, and no token, so it gives no secret and no power to rule.
import { randomHex } from "../../lib/random.js";
import { renderLetter } from "../../lib/templates.js";
import { DAY } from "../../lib/time.js";
import { markDone, notDone } from "../../store/duties.js";
import { queueMail } from "../../store/outbox.js";
import type { AgendaItem } from "../agenda-item.js";
import { holidayNow } from "../away.js";
import { titleOf } from "../drafts/lifecycle.js";
import type { Context } from "../office.js";
import { describeDue } from "./deadlines.js";
import { ripeReports } from "./routine.js";

const NOTICE = 2 * DAY;
const MOST_MATTERS = 20;

interface Matter {
  key: string;
  text: string;
  quote?: string | undefined;
}

function matterOf(item: AgendaItem, now: number): Matter[] {
  const { key, kind, title, quote, urgent, due, entry, bulk } = item;
  if (due !== undefined && due - now < NOTICE) return [{ key, quote, text: describeDue(item, now) }];
  const isOfThePublicRecord = entry !== undefined || bulk?.of === "entries" || kind === "trouble";
  return urgent && isOfThePublicRecord ? [{ key, quote, text: title }] : [];
}

export async function tellStandIn(context: Context, items: AgendaItem[]): Promise<void> {
  const { sql, now, settings, offices } = context;
  const { until, standIn } = (await holidayNow(context)) ?? {};
  const player = standIn ? (await context.replay()).record.directory.named(standIn) : undefined;
  if (!until || !player?.contact) return;
  const unsent = (await ripeReports(context)).flatMap(({ draft, why }) =>
    why ? { key: `draft:${draft.id}`, text: `${titleOf(context, draft)} has not gone out, because ${why}.` } : [],
  );
  const matters: Matter[] = [...items.flatMap((item) => matterOf(item, now)), ...unsent];
  const untold = await notDone(
    sql,
    matters.map((matter) => ({ ...matter, key: `stand-in:${player.nickname}:${matter.key}` })),
  );
  if (untold.length === 0) return;
  const letter = renderLetter("runtime/mail/stand-in", {
    title: offices[0].law.office.title,
    officer: settings.need("COLLAR_OFFICER").nickname,
    player,
    lastDay: until - DAY,
    matters: untold.slice(0, MOST_MATTERS),
  });
  const mail = { key: `stand-in:${randomHex()}`, audience: "player", to: player.contact, reply: true } as const;
  if (await queueMail(sql, { ...mail, ...letter }, now)) await markDone(sql, untold, now);
}
