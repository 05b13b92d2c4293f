// Reading the words of the officer's commands.
import { type Command, InvalidArgumentError } from "commander";
import type { Game } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import { isAddress } from "../../lib/people.js";
import { type Instant, readInstant, type Timed } from "../../lib/time.js";
import { wholeHistory } from "../context.js";
import type { Context, Office } from "../office.js";

export interface Grounds {
  reason?: string | undefined;
  confirm?: boolean;
}

export function withGrounds(command: Command): Command {
  return command
    .option("--reason <text>", "why, for the record")
    .option("--confirm", "go ahead even if it contradicts a ratified report");
}

export interface OfficeChoice {
  office?: string | undefined;
}

export const withOffice = (command: Command): Command =>
  command.option("--office <name>", "which of COLLAR_OFFICES; by default, the first");

export function needOffice({ offices }: Pick<Context, "offices">, { office: name }: OfficeChoice): Office {
  const ids = offices.map(({ law }) => law.office.id);
  const office = name === undefined ? offices[0] : offices[ids.indexOf(name.toLowerCase())];
  if (office) return office;
  throw new WrongCall(
    `The office "${name}" is not among COLLAR_OFFICES or COLLAR_AUDIT, which have only: ${ids.join(", ")}.`,
  );
}

export function asTime(text: string): Instant {
  const at = readInstant(text);
  if (at === null)
    throw new InvalidArgumentError(
      "That is a wrong date. Give a whole date or a time, such as 2026-08-04 or 2026-08-04T09:00:00Z.",
    );
  return at;
}

/** A day given with no time is marked as only a day, so that the record does not claim that it happened at midnight. */
export const asTimed = (text: string): Timed => ({
  at: asTime(text),
  ...(!text.includes(":") && { precision: "day" }),
});

export function asId(text: string): number {
  if (!/^#?\d{1,9}$/.test(text))
    throw new InvalidArgumentError('Give the number of an entry, as "collar history" shows it.');
  return Number(text.replace("#", ""));
}

export const asWhole =
  (least: number) =>
  (text: string): number => {
    if (/^\d{1,9}$/.test(text) && Number(text) >= least) return Number(text);
    throw new InvalidArgumentError(`Give a whole number, ${least} or more.`);
  };

export function asAddress(text: string): string {
  const address = text
    .trim()
    .replace(/^<(?:mailto:)?(.*)>$/, "$1")
    .toLowerCase();
  if (!isAddress(address)) throw new InvalidArgumentError("Give one mail address, such as quill@example.org.");
  return address;
}

export function asNickname(text: string): string {
  const nickname = oneLine(text);
  if (nickname && nickname.length <= LIMITS.nicknameCharacters) return nickname;
  throw new InvalidArgumentError(`A nickname has from 1 to ${LIMITS.nicknameCharacters} characters.`);
}

export const reasonFrom = (words: string[], { reason }: Grounds): string => oneLine([...words, reason ?? ""].join(" "));

export async function needItem(context: Context, id: number): Promise<HistoryItem> {
  const item = (await wholeHistory(context)).find((some) => some.id === id);
  if (item) return item;
  throw new Refusal(
    `There is no entry ${id} in the history. "collar history" lists the entries, and "collar status" those that await you.`,
  );
}

export function needPerson(game: Game, nickname: string): string {
  const person = game.directory.named(nickname);
  if (person) return person.nickname;
  throw new Refusal(
    `Nobody on record is called ${nickname}. Check the spelling with "collar roster list", or use "roster add".`,
  );
}

export function needReason(words: string[], grounds: Grounds, usage: string): Grounds & { reason: string } {
  const reason = reasonFrom(words, grounds);
  if (reason) return { ...grounds, reason };
  throw new WrongCall(`A reason is needed: ${usage} --reason "TEXT".`);
}
