// Starting and joining: the two things that need no token.
import { ZENDO_LIMITS } from "../../lib/limits.js";
import { DAY } from "../../lib/time.js";
import { findGame } from "../../store/zendo-games.js";
import { countStarts } from "../../store/zendo-mail.js";
import type { Command } from "../commands/command.js";
import { isPlaying, type Mode } from "../game.js";
import { MoveBatch } from "../host/move-batch.js";
import { play } from "../host/play.js";
import { explainUnplayed } from "../host/views.js";
import { concludeByMail, writeHelp, writeTo, type ZendoExchange } from "./letters.js";

/** All or nothing, so that a mended mail can be sent again without leaving half a game behind. */
export async function startByMail(exchange: ZendoExchange, mode: Mode | null, commands: Command[]): Promise<void> {
  const { sql, sender, now } = exchange;
  if (mode === null) return writeHelp(exchange, { problem: "unknown-mode" });
  if ((await countStarts(sql, sender.person, now - DAY)) >= ZENDO_LIMITS.startsPerAddressPerDay) {
    return writeHelp(exchange, { problem: "too-many-starts", limit: ZENDO_LIMITS.startsPerAddressPerDay });
  }
  const batch = MoveBatch.start(sender, mode, null);
  const setUp = commands.filter(({ kind }) => kind === "rule" || kind === "example" || kind === "fault");
  const slips = play(batch, sender, setUp);
  const ready = batch.game.phase === "play";
  const unplayed = slips.filter(({ command }) => !(ready && command?.kind === "fault" && command.talk));
  if (ready && unplayed.length === 0) return concludeByMail(exchange, batch, {});
  await writeHelp(exchange, {
    problem: "bad-set-up",
    unplayed: unplayed.map((each) => explainUnplayed(each, 0, "mail")),
  });
}

/** `eager` is true if the same mail held moves, which cannot count without a token. */
export async function joinByMail(
  exchange: ZendoExchange,
  command: Command & { kind: "join" },
  eager: boolean,
): Promise<void> {
  const { sql, sender } = exchange;
  const row = await findGame(sql, command.game ?? 0);
  if (!row) return writeHelp(exchange, { problem: "no-such-game", number: command.game });
  if (row.channel !== null) return writeHelp(exchange, { problem: "slack-game", number: row.number });
  if (row.ended_at) return writeHelp(exchange, { problem: "game-over", number: row.number });
  const batch = await MoveBatch.resume(sql, row.number);
  const unplayed = play(batch, sender, [command]);
  if (unplayed.length === 0) return concludeByMail(exchange, batch, eager ? { notice: "reply-to-move" } : {});
  if (isPlaying(batch.game, sender.person))
    return writeTo(exchange, sender.person, batch, { unplayed, courtesy: true });
  await writeHelp(exchange, { unplayed: unplayed.map((each) => explainUnplayed(each, row.number, "mail")) });
}
