// Who is a player, and whose each address is.
import { isPlayer } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { BEGINNING, type Instant } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import type { Context, DefineCommands } from "../office.js";
import { asAddress, asNickname, asTime, type Grounds, needPerson, withGrounds } from "./arguments.js";
import { enter } from "./enter.js";

type Membership = Grounds & { since?: Instant; contact?: boolean };

function refuseList({ settings }: Context, address: string): void {
  if (settings.lists.includes(address)) throw new Refusal(`${address} is a list. Give the person's own address.`);
}

async function add(context: Context, nickname: string, address: string, options: Membership): Promise<string> {
  refuseList(context, address);
  const { whole } = await context.replay();
  const known = whole.directory.named(nickname);
  const at = options.since ?? BEGINNING;
  const use = options.contact ? "contact" : "further";
  // A new contact address, or an address that changes hands, must outrank everything said before.
  const owner = whole.directory.ownerOf(address, context.now);
  const from = options.contact || (owner && owner !== known && options.since === undefined && known) ? context.now : at;
  const entries: NewEntry[] = [{ at: from, body: { type: "identity", nickname, address, use } }];
  // A further address must not move the day on which a player registered.
  if (!known || !isPlayer(whole, known) || options.since !== undefined) {
    entries.push({ at, body: { type: "citizenship", nickname, player: true } });
  }
  const results = await enter(context, entries, options);
  const after = (await context.replay()).whole;
  const person = after.directory.named(nickname);
  const standing = person && isPlayer(after, person) ? "is a player" : "has since left; give --since for eir return";
  return [`${person?.nickname} ${standing}. Eir secrets go to ${person?.contact}.`, ...results].join("\n");
}

async function who(context: Context, address: string, written: string, grounds: Grounds): Promise<string> {
  refuseList(context, address);
  const nickname = /^nobody$/i.test(written) ? null : written;
  const known = nickname && (await context.replay()).record.directory.named(nickname);
  const results = await enter(
    context,
    [{ at: BEGINNING, body: { type: "identity", nickname, address, use: "further" } }],
    grounds,
  );
  const newcomer =
    nickname && !known ? ` That name is new: e is a player only once e registers, or you use "roster add".` : "";
  return [`${address} is ${nickname ?? "nobody"}'s.${newcomer}`, ...results].join("\n");
}

/** The directory takes a new name at a person's own contact address as a change of name. */
async function rename(context: Context, old: string, nickname: string, grounds: Grounds): Promise<string> {
  const { whole } = await context.replay();
  const person = whole.directory.named(needPerson(whole, old));
  if ((whole.directory.named(nickname) ?? person) !== person) throw new Refusal(`Someone else is called ${nickname}.`);
  if (!person?.contact) throw new Refusal(`${old} has no address on record. Give one first, with "roster add".`);
  const body = { type: "identity", nickname, address: person.contact, use: "listed" } as const;
  const results = await enter(context, [{ at: context.now, body }], grounds);
  return [`${old} is now called ${nickname}. The old name still means em.`, ...results].join("\n");
}

export const rosterCommands: DefineCommands = (program, give) => {
  const roster = program.command("roster").description("the players and their addresses");
  withGrounds(roster.command("add"))
    .description("record a player, or a further address of one")
    .argument("<nickname>", "in double quotes if it has spaces", asNickname)
    .argument("<address>", "", asAddress)
    .option("--since <time>", "when e registered; by default, before the record began", asTime)
    .option("--contact", "send eir secrets to this address from now on")
    .action((nickname: string, address: string, options: Membership) =>
      give((context) => add(context, nickname, address, options)),
    );
  withGrounds(roster.command("rename"))
    .description("record that a player has changed eir name")
    .argument("<old>", "in double quotes if it has spaces", asNickname)
    .argument("<new>", "likewise", asNickname)
    .action((old: string, nickname: string, grounds: Grounds) =>
      give((context) => rename(context, old, nickname, grounds)),
    );
  withGrounds(roster.command("remove <nickname...>"))
    .description("record that someone has ceased to be a player")
    .option("--since <time>", "when; by default, now", asTime)
    .action((words: string[], options: Membership) =>
      give(async (context) => {
        const nickname = needPerson((await context.replay()).whole, words.join(" "));
        const entry: NewEntry = {
          at: options.since ?? context.now,
          body: { type: "citizenship", nickname, player: false },
        };
        return (await enter(context, [entry], options)).join("\n");
      }),
    );
  withGrounds(program.command("who"))
    .description("say whose an unknown address is")
    .argument("<address>", "", asAddress)
    .argument("<nickname...>", 'or "nobody"')
    .action((address: string, words: string[], grounds: Grounds) => {
      const nickname = asNickname(words.join(" ").replace(/^is /i, ""));
      return give((context) => who(context, address, nickname, grounds));
    });
};
