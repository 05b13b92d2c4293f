// Slack gives the time of a post, but not of a reaction. So after a gap, each reaction is counted at the last moment
// that fits the next move.
import type { Sql } from "../../store/database.js";
import { channelsRead } from "../../store/slack.js";
import { clearTrouble, noteTrouble } from "../../store/troubles.js";
import { findGames } from "../../store/zendo-games.js";
import { postsOf, type ZendoPost } from "../../store/zendo-posts.js";
import type { Reread } from "../../transport/slack/api.js";
import type { SlackPost } from "../../transport/slack/events.js";
import { describeFailure, errorCode, isFinal } from "../../transport/slack/failures.js";
import { handle, type Workspace } from "../../transport/slack/service.js";
import { awaitsExample, laidPattern, type ZendoGame } from "../game.js";
import { prepare } from "./events.js";
import { commandsIn } from "./posts.js";
import { countReactions } from "./reactions.js";
import { liveGame } from "./speaking.js";

const PART = "slack-history";

/** Plays what was missed, in the order of its posting across all channels, since a rule follows its game's start. */
export async function catchUp(workspace: Workspace): Promise<void> {
  const { database, api } = workspace;
  const tolerate = (error: unknown): Promise<void> => tolerating(workspace, error);
  const gaps = new Map<string, Gap>();
  const read = async (channel: string, since: string): Promise<void> => {
    const gap = new Gap(workspace, channel);
    gaps.set(channel, gap);
    await gap.read(since).catch(tolerate);
  };
  await database.write((sql) => clearTrouble(sql, PART));
  for (const { channel, read_to } of await database.read(channelsRead)) await read(channel, read_to);

  const missed = (): SlackPost[] =>
    [...gaps.values()].flatMap((gap) => gap.missed).sort((one, other) => Number(one.ts) - Number(other.ts));
  const starts = missed().filter((post) => commandsIn(post).some((command) => command.kind === "start"));
  // A rule may have been sent in a conversation that the bot has not seen yet.
  for (const { author, ts } of [...(await database.read(startsWithoutRule)), ...starts]) {
    const direct = await api.directChannel(author).catch(tolerate);
    if (direct && !gaps.has(direct)) await read(direct, ts);
  }

  for (const post of missed()) await gaps.get(post.channel)?.play(post).catch(tolerate);
  for (const gap of gaps.values()) await gap.countReactions().catch(tolerate);
}

/** One channel that cannot be read must not stop play in the rest. */
async function tolerating({ database, log }: Workspace, error: unknown): Promise<void> {
  if (!isFinal(error)) throw error;
  const problem = `Moves made while Collar was away may be missing. ${describeFailure(error, "COLLAR_SLACK_BOT_TOKEN")}`;
  log.warn({ part: PART }, problem);
  if (errorCode(error) === "missing_scope") await database.write((sql) => noteTrouble(sql, PART, problem, Date.now()));
}

async function startsWithoutRule(sql: Sql): Promise<{ author: string; ts: string }[]> {
  const starts = [];
  for (const { channel, number } of await findGames(sql, { ended_at: null })) {
    const game = channel ? (await liveGame(sql, channel))?.game : undefined;
    const [first] = await postsOf(sql, number);
    if (first && game?.rule === null) starts.push({ author: game.master, ts: first.ts });
  }
  return starts;
}

/** What one channel did while the bot was away. */
class Gap {
  /** Oldest first. */
  missed: SlackPost[] = [];
  private readonly reread = new Map<string, Reread | null>();

  constructor(
    private readonly workspace: Workspace,
    private readonly channel: string,
  ) {}

  /** Applies any edits to the posts that were open, and fetches those that came after `since`. */
  async read(since: string): Promise<void> {
    const { workspace, channel } = this;
    for (const post of (await this.open()).posts) {
      const now = await workspace.api.reread(post);
      this.reread.set(post.ts, now);
      const change = now ? now.post : ({ type: "deletion", channel, ts: post.ts } as const);
      if (change) await handle(workspace, { prepare }, change);
    }
    const threads = [...this.reread].filter(([, now]) => now?.replied).map(([ts]) => ts);
    this.missed = await workspace.api.postsSince(channel, since, threads, (code) =>
      workspace.log.warn({ channel }, `Slack would not show a thread (${code}). Moves made in it must be made again.`),
    );
  }

  async play(post: SlackPost): Promise<void> {
    const { game } = await this.open();
    if (game && followsGrade(game, post) && !voteIsComing(game, this.missed.slice(this.missed.indexOf(post)))) {
      await this.countReactions();
    }
    await handle(this.workspace, { prepare }, post);
  }

  async countReactions(): Promise<void> {
    const { workspace, channel, reread } = this;
    for (const post of (await this.open()).posts.filter((each) => each.pattern ?? each.vote ?? each.unlabelled)) {
      if (!reread.has(post.ts)) reread.set(post.ts, await workspace.api.reread(post));
      const reactions = reread.get(post.ts)?.reactions;
      const scene = { channel, author: "", now: Date.now() };
      await workspace.database.write((sql) => countReactions({ ...scene, sql }, post, reactions));
    }
  }

  /** The posts whose reactions or edits could still count, with the "students" post before its pattern's. */
  private open(): Promise<{ game?: ZendoGame; posts: ZendoPost[] }> {
    return this.workspace.database.read(async (sql) => {
      const batch = await liveGame(sql, this.channel);
      if (!batch) return { posts: [] };
      const posts = (await postsOf(sql, batch.number)).filter((post) => isOpen(batch.game, post));
      posts.sort((one, other) => Number(other.vote !== null) - Number(one.vote !== null));
      return { game: batch.game, posts };
    });
  }
}

function isOpen(game: ZendoGame, { pattern, vote, guess, unlabelled }: ZendoPost): boolean {
  if (unlabelled) return awaitsExample(game);
  return (
    laidPattern(game, pattern ?? vote)?.meetsRule === null || game.guesses[(guess ?? 0) - 1]?.verdict === "waiting"
  );
}

function followsGrade(game: ZendoGame, post: SlackPost): boolean {
  return commandsIn(post, game).some(({ kind }) => !["students", "join", "help", "board", "fault"].includes(kind));
}

function voteIsComing(game: ZendoGame, later: SlackPost[]): boolean {
  const next = later.find((post) => post.author === game.turn?.student && commandsIn(post, game).length > 0);
  return next !== undefined && commandsIn(next, game)[0]?.kind === "students";
}
