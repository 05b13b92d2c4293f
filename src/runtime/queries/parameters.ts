// The parameters that queries share, and what they say of the game that is asked about.
import type { Game } from "../../agora/game.js";
import { WrongCall } from "../../lib/errors.js";
import { DAY, type Instant, readInstant } from "../../lib/time.js";
import type { Law } from "../../record/law.js";
import { needOffice } from "../commands/arguments.js";
import type { Office } from "../office.js";
import type { Asked, Parameter } from "./query.js";

export const asText = (name: string, takes: string, about: string): Parameter<string> => ({
  name,
  takes,
  about,
  read: (text) => text,
});

export const asFlag = (name: string, about: string): Parameter<true> => ({ name, about, read: () => true });

export function asInstant(name: string, about: string): Parameter<Instant> {
  const read = (text: string): Instant => {
    const at = readInstant(text);
    if (at !== null) return at;
    throw new WrongCall(`${name} needs a date or a time, such as 2026-08-04 or 2026-08-04T09:00:00Z, not "${text}".`);
  };
  return { name, takes: "time", about, read };
}

export function asNumber(name: string, about: string, least: number, most = 2 ** 31 - 1): Parameter<number> {
  const read = (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new WrongCall(`${name} needs a whole number from ${least} to ${most}, not "${text}".`);
  };
  return { name, takes: "number", about, schema: { type: "integer", minimum: least, maximum: most }, read };
}

export function asChoice<Choice extends string>(
  name: string,
  about: string,
  choices: readonly Choice[],
): Parameter<Choice> {
  const read = (text: string): Choice => {
    const choice = choices.find((one) => one === text.toLowerCase());
    if (choice) return choice;
    throw new WrongCall(`There is no ${name} "${text}". Choose from: ${choices.join(", ")}.`);
  };
  return { name, takes: name, about, schema: { type: "string", enum: choices }, read };
}

export const AT = asInstant("at", "as of then; by default, now");
export const SINCE = asInstant("since", "from then on");
const END = asInstant("until", "up to then; a bare date takes in that whole day");
export const UNTIL: Parameter<Instant> = {
  ...END,
  read: (text) => END.read(text) + (text.includes(":") ? 0 : DAY - 1),
};
export const OFFICE = asText("office", "name", "which of COLLAR_OFFICES; by default, the first");
export const PLAYER = asText("player", "nickname", "only eirs");

export function givenAs<Value>({ given }: Pick<Asked, "given">, parameter: Parameter<Value>): Value | undefined {
  const text = given[parameter.name];
  return text === undefined ? undefined : parameter.read(text);
}

export const instantOf = (asked: Asked): Instant => givenAs(asked, AT) ?? asked.context.now;

export const officeAsked = ({ context, given }: Asked): Office => needOffice(context, given);

/** The game at the instant asked for, or else now. By default it is that of the office asked for. */
export async function gameAt<G extends Game = Game>(asked: Asked, law = officeAsked(asked).law as Law<G>): Promise<G> {
  return (await asked.context.replay(law)).at(instantOf(asked));
}

/** The game at the instant asked for. If none was, it is the whole game, with any entries that are dated after now. */
export async function gameShown<G extends Game = Game>(
  asked: Asked,
  law = officeAsked(asked).law as Law<G>,
): Promise<G> {
  return asked.given.at ? gameAt(asked, law) : (await asked.context.replay(law)).whole;
}
