// Thumbs: the Master's on a pattern are its grade, and the students' on the "students" post are their votes.

import { type Reaction, reactionsTo, setReaction } from "../../store/slack.js";
import { findPost, savePost, type ZendoPost } from "../../store/zendo-posts.js";
import type { SlackEvent } from "../../transport/slack/events.js";
import { laidPattern, nextPatternNumber, openVote, type PersonId, type ZendoGame } from "../game.js";
import { playerOf } from "../host/play.js";
import type { Move } from "../moves/move.js";
import { thumbOf } from "../patterns/emoji.js";
import { concludeInSlack, liveGame, refuse, type Scene, whisper } from "./speaking.js";

/** Up, down or neither. */
type Thumb = boolean | null;

const thumbIn = (reaction: Reaction): Thumb => thumbOf(`:${reaction.name}:`);

/** Null for both thumbs, as for neither. */
function soleThumb(reactions: Reaction[], person: PersonId): Thumb {
  const thumbs = new Set(reactions.filter(({ author }) => author === person).map(thumbIn));
  return thumbs.has(true) === thumbs.has(false) ? null : thumbs.has(true);
}

/** `added` is the thumb just put on, if any. It outweighs an older one of the Master's, who is then regrading. */
function moveFor(game: ZendoGame, post: ZendoPost, person: PersonId, sole: Thumb, added: Thumb): Move | null {
  if (person !== game.master) {
    const laid = laidPattern(game, post.vote);
    const differs = laid?.vote && (laid.vote.ballots[person] ?? null) !== sole;
    return laid && differs ? { kind: "vote", meetsRule: sole, number: laid.number } : null;
  }
  const laid = laidPattern(game, post.pattern);
  const meetsRule = added ?? sole;
  if (post.unlabelled && meetsRule !== null) return { kind: "example", pattern: post.unlabelled, meetsRule };
  if (!laid) return post.guess !== null && added === false ? { kind: "wrong", guess: post.guess } : null;
  if (meetsRule === null || meetsRule === laid.meetsRule) return null;
  return { kind: laid.meetsRule === null ? "grade" : "regrade", number: laid.number, meetsRule };
}

/** A thumb that does nothing, but that its author surely meant to count. */
function misplaced(game: ZendoGame, post: ZendoPost, person: PersonId): string | null {
  if (person !== game.master)
    return post.vote === null && openVote(game)?.number === post.pattern ? "vote-there" : null;
  if (post.pattern !== null) return null;
  if (laidPattern(game, post.vote)?.meetsRule === null) return "grade-there";
  return game.guesses[(post.guess ?? 0) - 1]?.verdict === "waiting" ? "answer-in-words" : null;
}

async function weigh(scene: Scene, post: ZendoPost, added: Thumb): Promise<void> {
  const batch = await liveGame(scene.sql, scene.channel);
  if (!batch || batch.number !== post.game) return;
  const { game } = batch;
  const sole = soleThumb(await reactionsTo(scene.sql, post), scene.author);
  const move = moveFor(game, post, scene.author, sole, added);
  if (!move) {
    const notice = added === null ? null : misplaced(game, post, scene.author);
    return notice ? whisper(scene, "notice", { notice }) : undefined;
  }
  const refused = batch.move(playerOf(scene.author, null), move);
  if (refused) return refuse(scene, batch, added === null ? [] : [{ refused, game }]);
  await concludeInSlack(scene, batch);
  if (move.kind !== "example") return;
  await savePost(scene.sql, { ...post, unlabelled: null, pattern: nextPatternNumber(game), played: true });
}

export async function takeReaction(scene: Scene, reaction: SlackEvent & { type: "reaction" }): Promise<void> {
  const { sql, channel } = scene;
  // It is stored even if its post is not known, since Slack may yet deliver that.
  if (thumbIn(reaction) === null || !(await liveGame(sql, channel))) return;
  if (!(await setReaction(sql, reaction, reaction.present, reaction.at))) return;
  const post = await findPost(sql, reaction);
  if (post) await weigh(scene, post, reaction.present ? thumbIn(reaction) : null);
}

/** Counts all the thumbs on a post. `current`, if given, is what Slack says they now are. */
export async function countReactions(scene: Scene, post: ZendoPost, current?: Reaction[]): Promise<void> {
  const { sql } = scene;
  const stored = await reactionsTo(sql, post);
  const thumbs = current?.filter((reaction) => thumbIn(reaction) !== null) ?? stored;
  for (const reaction of stored) await setReaction(sql, { ...post, ...reaction }, false);
  for (const reaction of thumbs) await setReaction(sql, { ...post, ...reaction }, true);
  // Changed votes come before new ones, and the grade last, since either of those can close the vote.
  const master = (await liveGame(sql, post.channel))?.game.master;
  const people = [...new Set([...stored, ...thumbs].map(({ author }) => author))];
  for (const author of people.sort((one, other) => Number(one === master) - Number(other === master))) {
    await weigh({ ...scene, author }, post, null);
  }
}
