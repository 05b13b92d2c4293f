import { savePost, type ZendoPost } from "../../store/zendo-posts.js";
import type { Command } from "../commands/command.js";
import { MoveBatch } from "../host/move-batch.js";
import { playerOf, type Unplayed } from "../host/play.js";
import type { Move, Refused } from "../moves/move.js";
import { concludeInSlack, refuse, type Scene, whisper } from "./speaking.js";

/** Brings the game into line with what a post now says. A deleted post says nothing. */
export async function amend(scene: Scene, batch: MoveBatch, post: ZendoPost, commands: Command[]): Promise<void> {
  const { pattern: number, vote, guess } = post;
  if (number === null && vote === null && guess === null) {
    return commands.length > 0 ? whisper(scene, "notice", { notice: "edit-too-late" }) : undefined;
  }
  const slips: Unplayed[] = [];
  const attempt = (move: Move): Refused | null => {
    const refused = batch.move(playerOf(post.author, null), move);
    if (refused && slips.length === 0) slips.push({ refused, game: batch.game });
    return refused;
  };
  const asksVote = commands.some((command) => command.kind === "students");

  if (vote !== null && !asksVote) attempt({ kind: "cancel-vote", number: vote });
  if (number !== null) {
    const pattern = commands.find((command) => command.kind === "offer")?.pattern ?? null;
    // The Master grades what the post shows, so the old pattern cannot stand behind one that is refused.
    if (attempt({ kind: "change-pattern", number, pattern })?.reason === "repeated") {
      attempt({ kind: "change-pattern", number, pattern: null });
    }
  }
  if (guess !== null) {
    const text = commands.find((command) => command.kind === "guess")?.text ?? null;
    const withdrawn = !attempt({ kind: "change-guess", guess, text }) && text === null;
    if (withdrawn) await savePost(scene.sql, { ...post, guess: null, played: number !== null });
  }
  await concludeInSlack(scene, batch);
  for (const command of commands) {
    if (command.kind === "fault" && slips.length === 0) slips.push({ command, fault: command.fault, game: batch.game });
  }
  await refuse(scene, batch, slips);
  if (number !== null && vote === null && asksVote && slips.length === 0) await callVote(scene, batch, post);
}

/** A batch of its own, since the edit may have cancelled an earlier vote on the same pattern. */
async function callVote(scene: Scene, { number }: MoveBatch, post: ZendoPost): Promise<void> {
  const batch = await MoveBatch.resume(scene.sql, number);
  if (batch.move(playerOf(post.author, null), { kind: "students" })) return;
  await concludeInSlack(scene, batch);
  await savePost(scene.sql, { ...post, vote: post.pattern });
}
