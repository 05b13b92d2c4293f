// What Slack sends, checked and cut down to what a listener needs.
import * as z from "zod";
import type { PostId, Reaction } from "../../store/slack.js";
import { plainText } from "./text.js";

export interface SlackPost extends PostId {
  type: "post";
  author: string;
  text: string;
  /** The time of its latest edit, or else `ts`. */
  version: string;
  /** The `ts` of the post that it answers. */
  thread?: string | undefined;
}

export type SlackEvent =
  | SlackPost
  | (PostId & { type: "deletion" })
  | (PostId & Reaction & { type: "reaction"; present: boolean; at?: string | undefined });

const id = z.string().regex(/^\w{1,40}$/);
const time = z.string().regex(/^\d{1,12}(\.\d{1,9})?$/);

const byPerson = z.object({
  subtype: z.enum(["thread_broadcast", "file_share", "me_message"]).optional(),
  bot_id: z.null().optional(),
  user: id,
  text: z.string(),
  ts: time,
  thread_ts: time.optional(),
  edited: z.object({ ts: time }).optional(),
});
const changed = z.object({
  subtype: z.literal("message_changed"),
  ts: time.optional(),
  message: z.looseObject({ ts: time, subtype: z.string().optional(), text: z.string().optional() }),
  previous_message: z.object({ text: z.string().optional() }).optional(),
});
const deleted = z.object({ subtype: z.literal("message_deleted"), deleted_ts: time });
const reaction = z.object({
  type: z.enum(["reaction_added", "reaction_removed"]),
  user: id,
  reaction: z.string().max(200),
  item: z.object({ channel: id, ts: time }),
  event_ts: time.optional(),
});

/** Null for what a bot wrote, and for notices such as "has joined the channel". */
export function readPost(channel: string, raw: unknown): SlackPost | null {
  const post = byPerson.safeParse(raw).data;
  if (!post) return null;
  const { user: author, ts, edited } = post;
  const thread = post.thread_ts === ts ? undefined : post.thread_ts;
  return { type: "post", channel, ts, author, text: plainText(post.text), version: edited?.ts ?? ts, thread };
}

export function readEvent(raw: unknown): SlackEvent | null {
  const reacted = reaction.safeParse(raw).data;
  if (reacted) {
    const { user: author, reaction: name, event_ts: at } = reacted;
    return { type: "reaction", ...reacted.item, author, name, present: reacted.type === "reaction_added", at };
  }
  const channel = z.object({ type: z.literal("message"), channel: id }).safeParse(raw).data?.channel;
  if (!channel) return null;
  const ts = deleted.safeParse(raw).data?.deleted_ts;
  if (ts) return { type: "deletion", channel, ts };
  const edit = changed.safeParse(raw).data;
  if (!edit) return readPost(channel, raw);
  // A deleted post that has replies leaves a tombstone; a new reply or a link's preview changes no text.
  if (edit.message.subtype === "tombstone") return { type: "deletion", channel, ts: edit.message.ts };
  if (edit.message.text === edit.previous_message?.text) return null;
  return readPost(channel, { edited: edit.ts ? { ts: edit.ts } : undefined, ...edit.message });
}

export function isDirect(channel: string): boolean {
  return channel.startsWith("D");
}
