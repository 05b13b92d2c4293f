// Sends the stored outbox: in order within a channel, and with no channel holding up another.
import { causeOf } from "../../lib/errors.js";
import type { Log } from "../../lib/log.js";
import { type Instant, MINUTE } from "../../lib/time.js";
import { backoff, type Wakeup } from "../../lib/wakeup.js";
import type { Database } from "../../store/database.js";
import { postsInFront, type QueuedPost, updatePost } from "../../store/slack.js";
import { clearTrouble, noteTrouble } from "../../store/troubles.js";
import type { SlackApi } from "./api.js";
import { describeFailure, errorCode, isFinal, retryAfter } from "./failures.js";

/** Slack allows about one post a second in a channel. */
const PACE = 1000;
const PART = "slack-posts";

/** What the bot's work in Slack needs, from start to `stop`. */
export interface Slack {
  database: Database;
  api: SlackApi;
  log: Log;
  stop: AbortSignal;
}

export async function keepSending(slack: Slack, wakeup: Wakeup): Promise<void> {
  const { database, log, stop } = slack;
  const lastSaid = new Map<string, Instant>();
  const dueAt = ({ post, channel, retry_at }: QueuedPost): Instant =>
    Math.max(retry_at?.getTime() ?? 0, post.kind === "say" ? (lastSaid.get(channel) ?? 0) + PACE : 0);
  while (!stop.aborted) {
    try {
      const front = await database.read(postsInFront);
      const due = front.filter((queued) => dueAt(queued) <= Date.now());
      for (const queued of due) {
        if (!stop.aborted) await sendOne(slack, queued);
        if (queued.post.kind === "say") lastSaid.set(queued.channel, Date.now());
      }
      if (due.length === 0) await wakeup.wait(Math.min(MINUTE, ...front.map((each) => dueAt(each) - Date.now())), stop);
    } catch (error) {
      log.warn({ cause: causeOf(error) }, "Slack's outbox cannot be read or written.");
      await wakeup.wait(2 * PACE, stop);
    }
  }
}

async function sendOne({ database, api, log, stop }: Slack, queued: QueuedPost): Promise<void> {
  const { id, channel, post } = queued;
  const attempts = queued.attempts + 1;
  let inDoubt = queued.state === "sending";
  await database.write((sql) => updatePost(sql, id, { state: "sending", attempts }));
  try {
    const there = inDoubt && post.kind === "say" && (await api.wasPosted(queued));
    inDoubt = false;
    if (!there) await api.send(queued);
  } catch (error) {
    if (stop.aborted) return;
    const problem = describeFailure(error, "COLLAR_SLACK_BOT_TOKEN");
    const wait = retryAfter(error);
    const final = isFinal(error);
    const turnedAway = !inDoubt && (wait !== null || /auth|token/.test(errorCode(error) ?? ""));
    const state = final ? "failed" : turnedAway ? "queued" : "sending";
    log.warn({ part: PART, post: id, channel }, problem);
    return database.write(async (sql) => {
      await updatePost(sql, id, { state, problem, retry_at: new Date(Date.now() + (wait ?? backoff(attempts + 1))) });
      // A reaction to a deleted post, or a whisper to someone who has left, is no loss.
      const isLoss = wait === null && (!final || post.kind === "say");
      if (isLoss) await noteTrouble(sql, PART, `A post to ${channel} was not sent. ${problem}`, Date.now());
    });
  }
  await database.write(async (sql) => {
    await updatePost(sql, id, { state: "sent", problem: null });
    await clearTrouble(sql, PART);
  });
}
