// What happened before the bot came, or out of its sight.
import type { Command } from "commander";
import type { Game } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { BEGINNING, precisionOf, type Timed } from "../../lib/time.js";
import type { Body } from "../../record/entries.js";
import type { Context, DefineCommands, OfficerCommand } from "../office.js";
import {
  asNickname,
  asTimed,
  asWhole,
  type Grounds,
  needOffice,
  needPerson,
  type OfficeChoice,
  withGrounds,
  withOffice,
} from "./arguments.js";
import { clearAnnouncements } from "./corrections.js";
import { enter } from "./enter.js";

export type Dated = Grounds & { at?: Timed };

export function entering(options: Dated, bodies: (game: Game, context: Context) => Body[]): OfficerCommand {
  return async (context) => {
    const time = options.at ?? { at: context.now };
    const { at } = time;
    if (at > context.now)
      throw new Refusal("That time is in the future. Times are in UTC, unless they name an offset.");
    const entries = bodies((await context.replay()).whole, context).map((body) => ({
      at,
      body: { ...precisionOf(time), ...body },
    }));
    return (await enter(context, entries, options)).join("\n");
  };
}

export const nicknameFrom = (words: string[]): string => asNickname(words.join(" "));

/** Adds a kind to `enter`. */
export function enterCommand(program: Command, name: string, description: string): Command {
  const parent =
    program.commands.find((command) => command.name() === "enter") ??
    program.command("enter").description("record what was done before the bot came, or that it missed");
  return withGrounds(parent.command(name).description(description));
}

export const dated = (command: Command): Command => command.requiredOption("--at <time>", "when it happened", asTimed);

export const enteringCommands: DefineCommands = (program, give) => {
  for (const [type, title] of [
    ["holder", "officer"],
    ["delegate", "officer's Delegate"],
    ["speaker", "Speaker"],
  ] as const) {
    const command = enterCommand(program, `${type} <player...>`, `who became the ${title}, or "vacant"`);
    (type === "speaker" ? command : withOffice(command))
      .option("--since <time>", "when; by default, now. For the first on record, give a date long past", asTimed)
      .action((words: string[], options: Grounds & OfficeChoice & { since?: Timed }) => {
        const nickname = /^vacant$/i.test(nicknameFrom(words)) ? null : nicknameFrom(words);
        const { since } = options;
        const at = since && { at: since.at > BEGINNING ? since : { at: BEGINNING } };
        const office = (context: Context): object =>
          type === "speaker" ? {} : { office: needOffice(context, options).law.office.id };
        return give(entering({ ...options, ...at }, (_, context) => [{ type, nickname, ...office(context) }]));
      });
  }
  enterCommand(program, "festivity", "Agora's Festivity, where the Tailor's reports do not show it")
    .argument("<number>", "0 if there is no Festival", asWhole(0))
    .option("--at <time>", "from when; by default, now", asTimed)
    .action((value: number, options: Dated) => give(entering(options, () => [{ type: "festivity", value }])));
  dated(enterCommand(program, "said <player> <sentence...>", "any announcement, in the player's plain words")).action(
    (player: string, words: string[], options: Dated) =>
      give(
        entering(options, (game, context) =>
          clearAnnouncements(context, words.join(" ")).map((announcement) => ({
            type: "entered",
            nickname: needPerson(game, player),
            announcement,
          })),
        ),
      ),
  );
};
