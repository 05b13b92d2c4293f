// List mail that does not count, because nothing vouches for it or it lies in the junk folder. Each cause is told once, with its remedy.
import uniq from "lodash/uniq.js";
import { counted } from "../../lib/layout.js";
import { inboxIn } from "../../store/inbox.js";
import type { AgendaItem } from "../agenda-item.js";
import { junkRemedy, unreadJunk } from "../intake/junk.js";
import { voucherOf, wasEverVouchedFor } from "../intake/vouching.js";
import type { Context } from "../office.js";
import { unsettledByArchive } from "./list-archives.js";

/** Fewer held posts than this are as likely to be forgeries as to show that a list passes no check. */
const POSTS_THAT_SHOW_A_PATTERN = 3;

/** The lists whose every post has been held. */
export async function listsNeverVouchedFor(context: Context): Promise<string[]> {
  const { sql } = context;
  const held = (await unsettledByArchive(context, await inboxIn(sql, "held"))).flatMap(({ list }) => list ?? []);
  const lists: string[] = [];
  for (const list of uniq(held)) {
    const many = held.filter((each) => each === list).length >= POSTS_THAT_SHOW_A_PATTERN;
    if (many && !(await wasEverVouchedFor(sql, list))) lists.push(list);
  }
  return lists;
}

async function voucherItems(context: Context): Promise<AgendaItem[]> {
  const voucher = await voucherOf(context);
  const item = (key: string, title: string, values: object): AgendaItem => ({
    key: `unvouched:${key}`,
    kind: "unvouched",
    title,
    subject: "List mail is not being counted",
    urgent: "now",
    values: { voucher, ...values },
  });
  if (voucher.is === "off") return [];
  if (voucher.is === "known") {
    const lists = await listsNeverVouchedFor(context);
    return lists.map((list) => item(list, `Your mail provider has vouched for no post on ${list}.`, { list }));
  }
  const waiting = await unsettledByArchive(context, await inboxIn(context.sql, "waiting"));
  if (waiting.length === 0) return [];
  const count = counted(waiting.length, "list message");
  if (voucher.is === "unlearned")
    return [item("unlearned", `The bot will read ${count} once you reply to this mail.`, {})];
  return [
    item("absent", "The bot cannot tell list mail from forgeries, so none counts.", { count, first: waiting[0] }),
  ];
}

async function junkItems({ sql }: Context): Promise<AgendaItem[]> {
  const posts = await unreadJunk(sql);
  const newest = posts.at(-1);
  if (!newest) return [];
  const fact = `The bot's junk folder holds ${counted(posts.length, "list message")} that it has not read.`;
  return [{ key: `junk:${newest.messageId}`, kind: "junk", title: `${fact} ${junkRemedy(newest.folder)}` }];
}

export async function unvouchedItems(context: Context): Promise<AgendaItem[]> {
  return [...(await voucherItems(context)), ...(await junkItems(context))];
}
