import { renderText } from "../../lib/templates.js";
import type { Instant } from "../../lib/time.js";
import type { Sql } from "../../store/database.js";
import { forgetReactions, queuePost } from "../../store/slack.js";
import { findGames } from "../../store/zendo-games.js";
import { releasePosts } from "../../store/zendo-posts.js";
import { isDirect } from "../../transport/slack/events.js";
import { escaped, inPosts, MENTION } from "../../transport/slack/text.js";
import { isOver, stonesOf, type ZendoGame } from "../game.js";
import { MoveBatch } from "../host/move-batch.js";
import type { Unplayed } from "../host/play.js";
import { explainUnplayed, news, standing } from "../host/views.js";

/** Where something happened, and who did it. */
export interface Scene {
  sql: Sql;
  now: Instant;
  channel: string;
  author: string;
  thread?: string | undefined;
}

const render = (template: string, values: object): string =>
  renderText(`zendo/slack/${template}`, { ...values, at: MENTION.open, end: MENTION.close });

export async function liveGame(sql: Sql, channel: string): Promise<MoveBatch | null> {
  const [row] = await findGames(sql, { channel, ended_at: null });
  return row ? MoveBatch.resume(sql, row.number) : null;
}

async function say({ sql, channel, now }: Scene, text: string): Promise<void> {
  for (const part of inPosts(escaped(text))) await queuePost(sql, channel, { kind: "say", text: part }, now);
}

/** Tells the author alone. */
export async function whisper(scene: Scene, template: "notice" | "unplayed" | "help", values: object): Promise<void> {
  const { sql, channel, author: user, thread, now } = scene;
  const text = render(template, values);
  if (isDirect(channel)) return say(scene, text);
  for (const part of inPosts(escaped(text))) {
    await queuePost(sql, channel, { kind: "whisper", text: part, user, thread }, now);
  }
}

export async function refuse(scene: Scene, batch: MoveBatch, slips: Unplayed[]): Promise<void> {
  if (slips.length === 0) return;
  await whisper(scene, "unplayed", { unplayed: slips.map((each) => explainUnplayed(each, batch.number, "slack")) });
}

/** Stores an action and announces it in one post: the news, the stones if they changed, and who is awaited. */
export async function concludeInSlack(scene: Scene, batch: MoveBatch, boardAsked = false): Promise<void> {
  const { sql, channel, now } = scene;
  await batch.save(sql, now);
  const { game, before, number, events } = batch;
  for (const event of events) {
    if (event.kind === "pattern-withdrawn") await releasePosts(sql, number, "pattern", event.number);
    if (event.kind === "pattern-withdrawn" || event.kind === "vote-cancelled") {
      await releasePosts(sql, number, "vote", event.number);
    }
  }
  if (isOver(game)) await forgetReactions(sql, channel);

  const promptFor = (state: ZendoGame): string => render("prompt", { game: standing(state, number) }).trim();
  const happened = (...kinds: string[]): boolean => events.some((event) => kinds.includes(event.kind));
  const board = boardAsked || happened("opened", "won", "abandoned");
  const told = news(batch, "slack", false);
  const prompt = promptFor(game);
  const moved = happened("started", "turn-ended") || (told.length > 0 && prompt !== promptFor(before));
  const stonesChanged = JSON.stringify(stonesOf(before)) !== JSON.stringify(stonesOf(game));
  const roster = stonesChanged || (boardAsked && game.mode === "competitive");
  const values = { game: standing(game, number), news: told, board, roster, prompt: (board || moved) && prompt };
  await say(scene, withNameless(render("update", values), game));
}

/** Someone whose name could not be looked up is known by id, which Slack can still show as a mention. */
function withNameless(text: string, { names }: ZendoGame): string {
  const word = new RegExp(`${MENTION.open}?\\w+`, "g");
  return text.replace(word, (found) => (names[found] === found ? MENTION.open + found + MENTION.close : found));
}
