import { digest as digestOf } from "../../lib/hash.js";
import { type PostId, queuePost } from "../../store/slack.js";
import { findGames } from "../../store/zendo-games.js";
import { findPost, savePost, type ZendoPost } from "../../store/zendo-posts.js";
import { isDirect, type SlackPost } from "../../transport/slack/events.js";
import type { Command } from "../commands/command.js";
import { readCommands } from "../commands/read.js";
import { awaitsExample, studentOf, type ZendoGame } from "../game.js";
import { MoveBatch } from "../host/move-batch.js";
import { play, playerOf } from "../host/play.js";
import type { Player } from "../moves/move.js";
import type { EmojiPattern } from "../patterns/pattern.js";
import { readPattern } from "../patterns/read.js";
import { amend } from "./edits.js";
import { countReactions } from "./reactions.js";
import { concludeInSlack, liveGame, refuse, type Scene, whisper } from "./speaking.js";

/** Its version is later than any edit. */
const DELETED = { version: "999999999999", digest: "", unlabelled: null };
const UNPLAYED = { game: null, pattern: null, vote: null, guess: null, unlabelled: null, played: false };

/**
 * In a channel, an everyday word counts as a move only if it follows "zendo", or comes from the player who can make
 * that move.
 */
function isMeant(command: Command, author: string, game: ZendoGame | undefined): boolean {
  if (command.kind === "fault") return !command.talk;
  if (command.addressed) return true;
  if (["thumb", "help", "board", "leave", "abandon"].includes(command.kind)) return false;
  if (["correct", "wrong", "skip", "rule"].includes(command.kind)) return !game || author === game.master;
  if (command.kind === "pass") return !game || studentOf(game, author)?.present === true;
  return true;
}

export function commandsIn({ text, author, channel }: SlackPost, game?: ZendoGame): Command[] {
  const own = text.replace(/^>.*/gm, "");
  const commands = readCommands(own, { customEmoji: true, isMaster: author === game?.master });
  return isDirect(channel) ? commands : commands.filter((command) => isMeant(command, author, game));
}

/** The Master may post a bare pattern and label it as e grades any other, with a reaction. */
function unlabelledIn({ text, author }: SlackPost, game: ZendoGame): EmojiPattern | null {
  if (author !== game.master || !awaitsExample(game)) return null;
  const reading = readPattern(text.replace(/\?\s*$/, ""), { customEmoji: true });
  return "pattern" in reading ? reading.pattern : null;
}

export async function takePost(scene: Scene, post: SlackPost, name: string | null): Promise<void> {
  const { sql, channel, author } = scene;
  const known = await findPost(sql, post);
  const digest = digestOf(post.text);
  if (known && (known.digest === digest || Number(post.version) < Number(known.version))) return;
  const batch = await liveGame(sql, channel);
  const commands = commandsIn(post, batch?.game);
  const edited = post.version !== post.ts;
  const unlabelled = batch && !known?.played ? unlabelledIn(post, batch.game) : null;
  if (commands.length === 0 && !unlabelled && !isDirect(channel) && !known && !(edited && batch)) return;

  const { ts, version } = post;
  const row: ZendoPost = { ...UNPLAYED, ...known, channel, ts, author, version, digest, unlabelled };
  if (batch && unlabelled) row.game = batch.number;
  await savePost(sql, row);
  const player = playerOf(author, name);
  if (isDirect(channel)) await takeDirect(scene, player, commands);
  else if (unlabelled) await countReactions(scene, row);
  else if (!row.played) await takeNew(scene, row, player, commands, batch);
  else if (batch?.number === row.game) await amend(scene, batch, row, commands);
}

export async function takeDeletion(scene: Scene, { channel, ts }: PostId): Promise<void> {
  const known = await findPost(scene.sql, { channel, ts });
  const batch = await liveGame(scene.sql, channel);
  if (!batch || known?.version === DELETED.version) return;
  const row: ZendoPost = { ...UNPLAYED, author: "", ...known, channel, ts, ...DELETED };
  await savePost(scene.sql, row);
  if (row.played && row.game === batch.number) await amend({ ...scene, author: row.author }, batch, row, []);
}

async function takeNew(
  scene: Scene,
  row: ZendoPost,
  player: Player,
  all: Command[],
  live: MoveBatch | null,
): Promise<void> {
  const { sql, channel, now, thread } = scene;
  const notify = (notice: string): Promise<void> => whisper(scene, "notice", { notice, number: live?.number });
  const has = (kind: Command["kind"]): boolean => all.some((command) => command.kind === kind);
  if (has("help")) await whisper(scene, "help", {});
  const start = all.find((command) => command.kind === "start");
  if (start && (live || !start.mode)) return notify(live ? "channel-in-use" : "unknown-mode");
  const batch = start?.mode ? MoveBatch.start(player, start.mode, channel) : live;
  if (!batch) return all.some((each) => each.addressed && each.kind !== "help") ? notify("no-game") : undefined;

  // A reaction could not say which of two patterns it grades.
  const extra: Command[] = all.filter((command) => command.kind === "offer").slice(1);
  const commands = all.filter((command) => command.kind !== "rule" && !extra.includes(command));
  const parent = thread ? await findPost(sql, { channel, ts: thread }) : undefined;
  const guess = (parent?.game === batch.number && parent.guess) || undefined;
  const slips = play(batch, player, commands, { guess });
  await concludeInSlack(scene, batch, has("board"));
  await refuse(scene, batch, slips);
  if (extra.length > 0) await notify("one-pattern-a-post");
  if (has("rule")) await notify("rule-in-channel");
  else if (start) await notify("started");

  const post = { ...row, game: batch.number, played: batch.events.length > 0 };
  for (const event of batch.events) {
    if (event.kind === "offered") post.pattern = event.number;
    if (event.kind === "vote-called") post.vote = event.number;
    if (event.kind === "guessed") post.guess ??= event.guess;
  }
  await savePost(sql, post);
  if (post.pattern !== null) await queuePost(sql, channel, { kind: "react", ts: post.ts, name: "eyes" }, now);
  if (post.played) await countReactions(scene, post);
}

/** A direct message lodges a rule. Anything else there gets the help. */
async function takeDirect(scene: Scene, player: Player, commands: Command[]): Promise<void> {
  const { sql, now } = scene;
  const rule = commands.find((command) => command.kind === "rule");
  if (!rule) return whisper(scene, "help", {});
  const mastered: MoveBatch[] = [];
  for (const { number } of await findGames(sql, { ended_at: null })) {
    const batch = await MoveBatch.resume(sql, number);
    if (batch.game.master === player.person && (rule.game ?? number) === number) mastered.push(batch);
  }
  const [batch, another] = mastered;
  if (!batch || another) {
    const numbers = mastered.map(({ number }) => number).reverse();
    return whisper(scene, "notice", { notice: another ? "which-game" : "not-a-master", numbers });
  }
  const slips = play(batch, player, [rule]);
  if (slips.length > 0) return refuse(scene, batch, slips);
  await batch.save(sql, now);
  await whisper(scene, "notice", { notice: "rule-lodged", number: batch.number });
}
