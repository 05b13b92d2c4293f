import type { Message } from "../../language/message.js";
import { ZENDO_LIMITS } from "../../lib/limits.js";
import { isAddress } from "../../lib/people.js";
import type { Sql } from "../../store/database.js";
import { findGame } from "../../store/zendo-games.js";
import { findSeat, type Seat, updateCorrespondent } from "../../store/zendo-mail.js";
import type { Command } from "../commands/command.js";
import { readCommands } from "../commands/read.js";
import { isOver, isPlaying, studentOf } from "../game.js";
import { MoveBatch } from "../host/move-batch.js";
import { play, playerOf } from "../host/play.js";
import { canWriteTo, concludeByMail, type MailContext, writeHelp, writeTo, type ZendoExchange } from "./letters.js";
import { joinByMail, startByMail } from "./openings.js";

/** The first line of every letter. Below it is the bot's own text, even if a mail program left it unmarked. */
const LETTERHEAD = /^.*\(Write your reply above this line\.\)/m;
const ABOUT_A_GAME = /^(?:\p{L}{1,8} ?: ?)*zendo (\d{1,9})\b(?:: vote on pattern (\d{1,9}))?/iu;

/**
 * Plays any Zendo in a private mail that a person wrote, and queues the mail that follows from it. To be called in the
 * transaction that marks the message as handled. False if the mail is not Zendo's.
 */
export async function takeZendoMail(sql: Sql, message: Message, context: MailContext): Promise<boolean> {
  const { address, name } = message.sender;
  const seat = await findSeat(sql, message.subject.toLowerCase().match(/\b[0-9a-f]{32}\b/g) ?? []);
  const text = ownWords(message);
  const opening = seat ? [] : openingIn(text, message.subject);
  const [, game, vote] = ABOUT_A_GAME.exec(message.subject) ?? [];
  if (!seat && opening.length === 0 && game === undefined) return false;
  if (context.fromList || !address || !isAddress(address) || [context.address, ...context.lists].includes(address))
    return true;

  const exchange = { ...context, sql, sender: playerOf(address, name), messageId: message.messageId };
  if (seat?.address === address) await takeReply(exchange, seat, text, vote === undefined ? undefined : Number(vote));
  else if (seat) await takeFromStranger(exchange, seat, text);
  else if (opening.length > 0) await takeOpening(exchange, opening);
  else if (await findGame(sql, Number(game))) await warn(exchange, address, Number(game), "no-token");
  return true;
}

/** A quote leaves a gap, so that a guess above it does not run on into the words below it. */
function ownWords({ text, passages }: Message): string {
  const own = passages.map(({ start, end, voice }) => (voice === "own" ? text.slice(start, end) : "\n")).join("");
  return own.slice(0, ZENDO_LIMITS.textCharacters).split(LETTERHEAD)[0] ?? "";
}

const commandsIn = (text: string, isMaster = false): Command[] => readCommands(text, { customEmoji: false, isMaster });
const isOpener = ({ kind, addressed }: Command): boolean => addressed && (kind === "start" || kind === "join");

/** The commands of a mail with no token, if any of them is addressed to Zendo. The subject may hold the first. */
function openingIn(text: string, subject: string): Command[] {
  const inBody = commandsIn(text);
  if (inBody.some(isOpener)) return inBody;
  const withSubject = commandsIn(subject).some((command) => command.addressed)
    ? commandsIn(`${subject}\n\n${text}`)
    : inBody;
  return withSubject.some((command) => command.addressed) ? withSubject : [];
}

async function takeOpening(exchange: ZendoExchange, commands: Command[]): Promise<void> {
  if (!(await canWriteTo(exchange, exchange.sender.person))) return;
  const start = commands.find((command) => command.kind === "start");
  if (start) return startByMail(exchange, start.mode, commands);
  const joins = commands.filter((command) => command.kind === "join");
  const moves = commands.filter(({ kind }) => !["join", "help", "board", "fault"].includes(kind));
  for (const join of joins.slice(0, 5)) await joinByMail(exchange, join, moves.length > 0);
  if (joins.length === 0) await writeHelp(exchange, { problem: moves.length > 0 ? "no-token" : null });
}

/** Someone else's token moves nothing. But a forwarded mail is a natural way to invite a friend. */
async function takeFromStranger(exchange: ZendoExchange, seat: Seat, text: string): Promise<void> {
  const commands = commandsIn(text);
  if (commands.some(isOpener)) await takeOpening(exchange, commands);
  else if (seat.game !== null) await warn(exchange, seat.address, seat.game, "wrong-sender");
}

async function warn(
  exchange: ZendoExchange,
  to: string,
  game: number,
  notice: "no-token" | "wrong-sender",
): Promise<void> {
  const batch = await MoveBatch.resume(exchange.sql, game);
  if (isPlaying(batch.game, to)) await writeTo(exchange, to, batch, { notice, courtesy: true });
}

async function takeReply(exchange: ZendoExchange, seat: Seat, text: string, vote: number | undefined): Promise<void> {
  const { sql, sender } = exchange;
  await updateCorrespondent(sql, sender.person, { confirmed: true });
  if (seat.game === null) return takeOpening(exchange, commandsIn(text));

  const batch = await MoveBatch.resume(sql, seat.game);
  const isMaster = sender.person === batch.game.master;
  const all = commandsIn(text, isMaster);
  if (isOver(batch.game) && all[0]?.kind === "help") return writeHelp(exchange, {});
  if (all.some((command) => command.kind === "start")) {
    const free = isOver(batch.game) || studentOf(batch.game, sender.person)?.present === false;
    return free ? takeOpening(exchange, all) : writeTo(exchange, sender.person, batch, { notice: "thread-in-use" });
  }
  const elsewhere = all.filter((each) => each.kind === "join" && (each.game ?? seat.game) !== seat.game);
  if (elsewhere.length > 0) await takeOpening(exchange, elsewhere);

  const here = all.filter((command) => !elsewhere.includes(command));
  const commands = here.filter((each) =>
    each.kind === "fault" ? !each.talk : !(isMaster && each.kind === "thumb" && each.meetsRule === null),
  );
  if (commands.length > 0) {
    const unplayed = play(batch, sender, commands, { vote });
    return concludeByMail(exchange, batch, { unplayed, help: commands.some((command) => command.kind === "help") });
  }
  // Talk changes nothing. Its author is told so, since it may be a mistyped move.
  const waitsForMoves = !isOver(batch.game) && studentOf(batch.game, sender.person)?.present !== false;
  if (!waitsForMoves || elsewhere.length > 0) return;
  const unplayed = play(batch, sender, here.slice(0, 1));
  await writeTo(exchange, sender.person, batch, { notice: "no-move", unplayed, courtesy: true });
}
