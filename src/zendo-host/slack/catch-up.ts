// After a gap. Posts have times and reactions have none, so reactions are counted as late as the next move allows.
import type { SlackApi } from "../../slack/api.js";
import { isDirect, type Post } from "../../slack/events.js";
import { describeFailure, errorCode, isFinal } from "../../slack/failures.js";
import { handle, type Workspace } from "../../slack/service.js";
import type { Sql } from "../../store/database.js";
import { channelsRead, markRead } from "../../store/slack.js";
import { clearTrouble, noteTrouble } from "../../store/troubles.js";
import { findGames } from "../../store/zendo-games.js";
import { postsOf, type ZendoPost } from "../../store/zendo-posts.js";
import { type Game, patternOf } from "../../zendo/game.js";
import { prepare } from "./events.js";
import { commandsIn } from "./posts.js";
import { countReactions } from "./reactions.js";
import { liveGame } from "./speaking.js";

const PART = "slack-history";

export async function catchUp(workspace: Workspace): Promise<void> {
  const { database, api, log } = workspace;
  await database.write((sql) => clearTrouble(sql, PART));
  // One channel that cannot be read must not stop play in the rest.
  const tolerating = async (error: unknown): Promise<void> => {
    if (!isFinal(error)) throw error;
    const problem = `Moves made while Collar was away may be missing. ${describeFailure(error, "COLLAR_SLACK_BOT_TOKEN")}`;
    log.warn({ problem }, "Slack's history cannot be read");
    if (errorCode(error) === "missing_scope")
      await database.write((sql) => noteTrouble(sql, PART, problem, Date.now()));
  };
  // A rule may have been lodged in a conversation that the bot has not seen yet.
  for (const { channel } of await database.read((sql) => findGames(sql, { ended_at: null }))) {
    const sitting = channel ? await database.read((sql) => liveGame(sql, channel)) : null;
    if (!sitting || sitting.game.rule !== null) continue;
    const direct = await api.directChannel(sitting.game.master).catch(tolerating);
    const [first] = await database.read((sql) => postsOf(sql, sitting.number));
    if (direct && first) await database.write((sql) => markRead(sql, direct, first.ts));
  }
  const channels = await database.read(channelsRead);
  // Direct messages come first, so that a game that ended meanwhile can show its rule.
  channels.sort((one, other) => Number(isDirect(other.channel)) - Number(isDirect(one.channel)));
  for (const { channel, read_to } of channels) await catchUpOn(workspace, channel, read_to).catch(tolerating);
}

/** The posts whose reactions or edits could still count, with the "students" post before its pattern's. */
async function openPosts(sql: Sql, channel: string): Promise<{ game?: Game; posts: ZendoPost[] }> {
  const sitting = await liveGame(sql, channel);
  if (!sitting) return { posts: [] };
  const { game } = sitting;
  const posts = (await postsOf(sql, sitting.number)).filter(
    ({ pattern, vote, guess }) =>
      patternOf(game, pattern ?? vote)?.meetsRule === null || game.guesses[(guess ?? 0) - 1]?.verdict === "waiting",
  );
  return { game, posts: posts.sort((one, other) => Number(other.vote !== null) - Number(one.vote !== null)) };
}

async function catchUpOn(workspace: Workspace, channel: string, readTo: string): Promise<void> {
  const { database, api } = workspace;
  const open = (): ReturnType<typeof openPosts> => database.read((sql) => openPosts(sql, channel));
  const reread = new Map<string, Awaited<ReturnType<SlackApi["reread"]>>>();
  const countOpen = async (posts: ZendoPost[]): Promise<void> => {
    for (const post of posts.filter(({ pattern, vote }) => pattern !== null || vote !== null)) {
      if (!reread.has(post.ts)) reread.set(post.ts, await api.reread(post));
      const reactions = reread.get(post.ts)?.reactions;
      await database.write((sql) => countReactions({ sql, channel, author: "", now: Date.now() }, post, reactions));
    }
  };

  for (const post of (await open()).posts) {
    const now = await api.reread(post);
    reread.set(post.ts, now);
    const change = now ? now.post : ({ type: "deletion", channel, ts: post.ts } as const);
    if (change) await handle(workspace, { prepare }, change);
  }
  const threads = [...reread].filter(([, now]) => now?.replied).map(([ts]) => ts);
  const missed = await api.postsSince(channel, readTo, threads);
  for (const [index, post] of missed.entries()) {
    const { game, posts } = await open();
    if (game && followsGrade(game, post) && !voteIsComing(game, missed.slice(index))) await countOpen(posts);
    await handle(workspace, { prepare }, post);
  }
  await countOpen((await open()).posts);
}

function followsGrade(game: Game, post: Post): boolean {
  return commandsIn(post, game).some(({ kind }) => !["students", "join", "help", "board", "fault"].includes(kind));
}

function voteIsComing(game: Game, later: Post[]): boolean {
  const next = later.find((post) => post.author === game.turn?.student && commandsIn(post, game).length > 0);
  return next !== undefined && commandsIn(next, game)[0]?.kind === "students";
}
