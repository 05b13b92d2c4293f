import { setTimeout as sleep } from "node:timers/promises";
import { type Logger, LogLevel, WebClient, type WebClientOptions } from "@slack/web-api";
import type { PostId, QueuedPost, Reaction } from "../../store/slack.js";
import type { SlackAccess } from "./access.js";
import { readPost, type SlackPost } from "./events.js";
import { errorCode, isFinal, retryAfter } from "./failures.js";

export const TIME_OUT = 10_000;
const NO_PREVIEWS = { unfurl_links: false, unfurl_media: false };

const nothing = (): void => {};
/** The SDK would log whole messages, to standard output. Its failures reach us as errors anyway. */
export const SILENT: Logger = {
  debug: nothing,
  info: nothing,
  warn: nothing,
  error: nothing,
  setLevel: nothing,
  setName: nothing,
  getLevel: () => LogLevel.ERROR,
};

/** No retries: the SDK's own would post twice when a reply is lost, and stall every call on one 429. */
export function clientOptions(access: SlackAccess, stop?: AbortSignal): WebClientOptions {
  return {
    ...(access.apiUrl ? { slackApiUrl: access.apiUrl } : {}),
    retryConfig: { retries: 0 },
    rejectRateLimitedCalls: true,
    timeout: TIME_OUT,
    fetch: async (url, init) => {
      // Not AbortSignal.any, which in Node 20 leaks with a signal that lives as long as `stop`.
      const call = new AbortController();
      const abort = (): void => call.abort();
      init?.signal?.addEventListener("abort", () => call.abort(init.signal?.reason));
      stop?.throwIfAborted();
      stop?.addEventListener("abort", abort);
      return fetch(url, { ...init, signal: call.signal }).finally(() => stop?.removeEventListener("abort", abort));
    },
  };
}

type Raw = { ts?: string; reply_count?: number; metadata?: { event_payload?: object } };

export interface Reread {
  post: SlackPost | null;
  reactions: Reaction[];
  replied: boolean;
}

export class SlackApi {
  private readonly client: WebClient;
  private readonly names = new Map<string, string>();

  constructor(
    access: SlackAccess,
    private readonly stop?: AbortSignal,
  ) {
    this.client = new WebClient(access.botToken, { ...clientOptions(access, stop), logger: SILENT });
  }

  /** A read can safely be repeated, so it waits out a 429. */
  private async patiently<T>(read: () => Promise<T>): Promise<T> {
    for (let attempt = 1; ; attempt++) {
      try {
        return await read();
      } catch (error) {
        const wait = retryAfter(error);
        if (wait === null || attempt === 10) throw error;
        await sleep(wait, undefined, { signal: this.stop });
      }
    }
  }

  private async pages(method: string, options: object): Promise<Raw[]> {
    const all: Raw[] = [];
    let cursor: string | undefined;
    do {
      const page = await this.patiently(() => this.client.apiCall(method, { ...options, limit: 200, cursor }));
      all.push(...((page as { messages?: Raw[] }).messages ?? []));
      cursor = page.response_metadata?.next_cursor || undefined;
    } while (cursor);
    return all;
  }

  /** The bot's own user id, and its scopes if Slack lists them. */
  async identify(): Promise<{ self: string; team: string; scopes: string[] | undefined }> {
    const answer = await this.client.auth.test();
    return { self: answer.user_id ?? "", team: answer.team ?? "", scopes: answer.response_metadata?.scopes };
  }

  /** Null if it cannot be had just now: no move waits for a name. */
  async nameOf(user: string): Promise<string | null> {
    if (!this.names.has(user)) {
      const found = (await this.client.users.info({ user }).catch(() => null))?.user;
      const name = found?.profile?.display_name || found?.real_name || found?.name;
      if (name) this.names.set(user, name);
    }
    return this.names.get(user) ?? null;
  }

  async directChannel(user: string): Promise<string | undefined> {
    return (await this.patiently(() => this.client.conversations.open({ users: user }))).channel?.id;
  }

  /** Oldest first, with the replies to these posts and to those in `threads`. A thread that Slack withholds is `skipped`. */
  async postsSince(
    channel: string,
    oldest: string,
    threads: string[],
    skipped: (code: string) => void,
  ): Promise<SlackPost[]> {
    const raw = await this.pages("conversations.history", { channel, oldest });
    for (const ts of [...threads, ...raw.filter((post) => post.reply_count).map((post) => post.ts)]) {
      try {
        raw.push(...(await this.pages("conversations.replies", { channel, ts, oldest })));
      } catch (error) {
        // The token has just read the channel, so a complaint about its type concerns threads alone.
        if (!isFinal(error) && errorCode(error) !== "not_allowed_token_type") throw error;
        skipped(errorCode(error) ?? "");
      }
    }
    const posts = raw
      .flatMap((each) => readPost(channel, each) ?? [])
      .filter((post) => Number(post.ts) > Number(oldest));
    return [...new Map(posts.map((post) => [post.ts, post])).values()].sort((a, b) => Number(a.ts) - Number(b.ts));
  }

  /** One post as it now stands, with all its reactions; null if it has been deleted. */
  async reread({ channel, ts }: PostId): Promise<Reread | null> {
    try {
      const { message } = await this.patiently(() => this.client.reactions.get({ channel, timestamp: ts, full: true }));
      if ((message as { subtype?: string } | undefined)?.subtype === "tombstone") return null;
      const reactions = (message?.reactions ?? []).flatMap(({ name = "", users = [] }) =>
        users.map((author) => ({ author, name })),
      );
      return { post: readPost(channel, message), reactions, replied: Boolean((message as Raw)?.reply_count) };
    } catch (error) {
      if (errorCode(error) === "message_not_found") return null;
      throw error;
    }
  }

  async send({ channel, post, key }: QueuedPost): Promise<void> {
    if (post.kind === "react") await this.client.reactions.add({ channel, timestamp: post.ts, name: post.name });
    else if (post.kind === "whisper") {
      const thread = post.thread ? { thread_ts: post.thread } : {};
      await this.client.chat.postEphemeral({ channel, user: post.user, text: post.text, ...thread });
    } else {
      const metadata = { event_type: "collar_post", event_payload: { key } };
      await this.client.chat.postMessage({ channel, text: post.text, metadata, ...NO_PREVIEWS });
    }
  }

  /** Whether a post whose answer was lost got there. */
  async wasPosted({ channel, key, created_at }: QueuedPost): Promise<boolean> {
    // Ten minutes' grace for a clock that runs fast.
    const oldest = String(Math.floor(created_at.getTime() / 1000) - 600);
    const posts = await this.pages("conversations.history", { channel, oldest, include_all_metadata: true });
    return posts.some((post) => Object.values(post.metadata?.event_payload ?? {}).includes(key));
  }
}
