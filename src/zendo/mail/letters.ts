import { ZENDO_LIMITS } from "../../lib/limits.js";
import { renderLetter } from "../../lib/templates.js";
import type { Instant } from "../../lib/time.js";
import { splitMessage } from "../../mime/headers.js";
import type { Settings } from "../../settings/settings.js";
import type { Sql } from "../../store/database.js";
import { countMailTo, queueMail } from "../../store/outbox.js";
import { correspondent, tokenFor, updateCorrespondent } from "../../store/zendo-mail.js";
import { isSecretEvent } from "../events.js";
import { type PersonId, presentStudents } from "../game.js";
import type { MoveBatch } from "../host/move-batch.js";
import type { Unplayed } from "../host/play.js";
import { choices, explainUnplayed, news, standing } from "../host/views.js";
import type { Player } from "../moves/move.js";

export interface MailContext {
  now: Instant;
  /** The bot's own address. */
  address: string;
  /** Addresses at which mail becomes public. */
  lists: readonly string[];
  /** Whether the mail came through a list that the settings do not name, whose address its From may be. */
  fromList: boolean;
}

export function mailContext({ settings, now }: { settings: Settings; now: Instant }, raw: Buffer | null): MailContext {
  const headers = raw && splitMessage(raw).headers;
  const fromList = ["list-id", "list-post"].some((name) => headers?.has(name));
  return { now, address: settings.need("COLLAR_ADDRESS"), lists: settings.lists, fromList };
}

/** One incoming mail, being answered. */
export interface ZendoExchange extends MailContext {
  sql: Sql;
  sender: Player;
  messageId: string;
}

interface Answer {
  unplayed?: Unplayed[];
  /** One of those in templates/zendo/mail/notice.liquid. */
  notice?: "no-move" | "no-token" | "wrong-sender" | "reply-to-move" | "thread-in-use";
  /** Whether the sender asked for the rules. */
  help?: boolean;
  /** Whether anyone could have provoked it, so that the daily cap on replies applies. */
  courtesy?: boolean;
}

/** A From can be forged, so an address that has never answered is not written to for ever. */
export async function canWriteTo({ sql }: ZendoExchange, address: string): Promise<boolean> {
  const { confirmed, mails } = await correspondent(sql, address);
  return confirmed || mails < ZENDO_LIMITS.mailsUntilConfirmed;
}

async function send(
  exchange: ZendoExchange,
  to: string,
  { template, game, values, reply }: { template: string; game: number | null; values: object; reply: boolean },
): Promise<void> {
  const { sql, now } = exchange;
  if (exchange.lists.includes(to) || !(await canWriteTo(exchange, to))) return;
  const { confirmed, mails } = await correspondent(sql, to);
  const text = renderLetter(`zendo/mail/${template}`, {
    ...values,
    bot: exchange.address,
    token: await tokenFor(sql, to, game),
    unconfirmed: !confirmed,
    mailsLeft: confirmed ? null : ZENDO_LIMITS.mailsUntilConfirmed - mails - 1,
  });
  const inReplyTo = to === exchange.sender.person ? exchange.messageId : undefined;
  const mail = { ...text, key: `zendo:${to}:${mails}`, audience: "player", to, inReplyTo, reply } as const;
  if (await queueMail(sql, mail, now)) await updateCorrespondent(sql, to, { mails: mails + 1 });
}

/** Answers a mail that is about no game. */
export function writeHelp(exchange: ZendoExchange, values: object): Promise<void> {
  return send(exchange, exchange.sender.person, { template: "help", game: null, values, reply: true });
}

export async function writeTo(
  exchange: ZendoExchange,
  reader: PersonId,
  batch: MoveBatch,
  answer: Answer,
): Promise<void> {
  const { game, number } = batch;
  const values = {
    game: standing(game, number),
    you: choices(game, reader),
    news: news(batch, "mail", reader === exchange.sender.person),
    unplayed: answer.unplayed?.map((each) => explainUnplayed(each, number, "mail")),
    notice: answer.notice,
    stranger: exchange.sender.person,
    help: answer.help || batch.events.some((event) => event.kind === "joined" && event.student === reader),
  };
  const flooded = async (): Promise<boolean> =>
    (await countMailTo(exchange.sql, reader, exchange.now)) >= ZENDO_LIMITS.mailsPerAddressPerDay;
  const reply = batch.events.length === 0 && (answer.courtesy || (await flooded()));
  await send(exchange, reader, { template: "game", game: number, values, reply });
}

/** Stores an action, answers its author, and tells the others whatever is not secret. One mail each. */
export async function concludeByMail(exchange: ZendoExchange, batch: MoveBatch, answer: Answer): Promise<void> {
  await batch.save(exchange.sql, exchange.now);
  await writeTo(exchange, exchange.sender.person, batch, answer);
  if (batch.events.every(isSecretEvent)) return;
  const players = [batch.game.master, ...presentStudents(batch.game).map((student) => student.person)];
  for (const person of players) {
    if (person !== exchange.sender.person) await writeTo(exchange, person, batch, {});
  }
}
