// `enter KIND`: how some switches stood, for a record that begins in mid-game or has gone astray.
import { InvalidArgumentError, Option } from "commander";
import kebabCase from "lodash/kebabCase.js";
import type { Game } from "../../agora/game.js";
import type { Switch } from "../../agora/switches.js";
import type { Value } from "../../agora/values.js";
import type { DeclaredLaw, EntryKind, Figures, FiguresEntered } from "../../record/declared-law.js";
import type { Body } from "../../record/entries.js";
import { asNickname, asTime, asWhole, needPerson } from "../commands/arguments.js";
import { type Dated, dated, enterCommand, entering, nicknameFrom } from "../commands/entering.js";
import type { DefineCommands } from "../office.js";

function asYesOrNo(text: string): boolean {
  if (/^(?:yes|no|true|false)$/i.test(text)) return /^[yt]/i.test(text);
  throw new InvalidArgumentError("Give yes or no.");
}

const BLANKS = { number: "N", nickname: "NICKNAME", boolean: "yes|no", date: "TIME", text: "TEXT" };

const flagOf = ({ id, declared }: Switch): string => `--${declared.option ?? kebabCase(id)}`;

function optionFor(one: Switch): Option {
  const { type } = one.values;
  const parsers = {
    number: asWhole(Number(one.values.default)),
    nickname: asNickname,
    boolean: asYesOrNo,
    date: asTime,
    text: String,
  };
  const parse: (text: string) => Value = parsers[type];
  return new Option(`${flagOf(one)} <${BLANKS[type].toLowerCase()}>`, one.name).argParser(parse);
}

function figuresFrom(game: Game, switches: Switch[], given: Figures): Figures {
  const figures: Figures = {};
  for (const one of switches) {
    const value = given[optionFor(one).attributeName()];
    const isPerson = one.values.type === "nickname" && typeof value === "string" && !/^agora$/i.test(value);
    if (value !== undefined) figures[one.id] = isPerson ? needPerson(game, value) : value;
  }
  return figures;
}

const isPerPlayer = ({ required }: EntryKind): boolean => required.some(({ declared }) => declared.per);

export const asBody = (entered: FiguresEntered): Body => entered as unknown as Body;

export const enterCommandsOf =
  ({ office, declared }: DeclaredLaw): DefineCommands =>
  (program, give) => {
    for (const [type, kind] of Object.entries(declared.entries)) {
      const { of, required, optional = [] } = kind;
      const command = dated(
        enterCommand(program, isPerPlayer(kind) ? `${type} <player...>` : type, `${of} as it stood`),
      );
      for (const one of required) command.addOption(optionFor(one).makeOptionMandatory());
      for (const one of optional) command.addOption(optionFor(one));
      command.action(() =>
        give(
          entering(command.opts<Dated>(), (game) => {
            const figures = figuresFrom(game, [...required, ...optional], command.opts());
            const whose = isPerPlayer(kind) && { nickname: needPerson(game, nicknameFrom(command.args)) };
            return [asBody({ type, office: office.id, figures, ...whose })];
          }),
        ),
      );
    }
  };

/** Each command as the officer would type it. */
export function enterUsages({ declared }: DeclaredLaw): Map<string, string> {
  const usageOf = (type: string, kind: EntryKind): string => {
    const options = kind.required.map((one) => `${flagOf(one)} ${BLANKS[one.values.type]}`);
    return ["enter", type, ...(isPerPlayer(kind) ? ["NICKNAME"] : []), ...options, "--at TIME"].join(" ");
  };
  return new Map(Object.entries(declared.entries).map(([type, kind]) => [type, usageOf(type, kind)]));
}
