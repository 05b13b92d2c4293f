// Makes commands of queries, for the command line and for mail alike.
import type { Command } from "commander";
import groupBy from "lodash/groupBy.js";
import uniqBy from "lodash/uniqBy.js";
import { ROW_LIMIT } from "./answers.js";
import { givenAs } from "./parameters.js";
import type { Given, Parameter, Query } from "./query.js";

type Ask = (query: Query, given: Given, command: Command) => void | Promise<void>;

/** The words of "roster list" make a command within another, which may be there already. */
function commandNamed(program: Command, words: string): Command {
  const within = (parent: Command, word: string): Command =>
    parent.commands.find((command) => command.name() === word) ?? parent.command(word);
  return words.split(" ").reduce(within, program);
}

const parametersOf = ({ keys = [], parameters = [], list }: Query): Parameter[] => [
  ...keys,
  ...parameters,
  ...(list === "by-offset" ? [ROW_LIMIT] : []),
];

function define(command: Command, sharing: [Query, ...Query[]], ask: Ask): void {
  const [first] = sharing;
  const all = uniqBy(sharing.flatMap(parametersOf), "name");
  const words = all.filter((one) => one.takes && sharing.some(({ keys }) => keys?.includes(one)));
  command.description(sharing.map(({ summary }) => summary).join("; or "));
  for (const key of words) {
    const name = key === words.at(-1) ? `${key.takes}...` : key.takes;
    command.argument(first.keys?.includes(key) && !key.isOptional ? `<${name}>` : `[${name}]`, key.about);
  }
  for (const { name, takes, about } of all.filter((one) => !words.includes(one)))
    command.option(takes ? `--${name} <${takes}>` : `--${name}`, about);
  // In a search, an excluded word looks like an option.
  command.allowUnknownOption(first.list === "by-offset");

  command.action(() => {
    const written = ({ name }: Parameter, place: number): string =>
      [place < 0 ? command.getOptionValue(name) : command.processedArgs[place]].flat().join(" ").trim();
    const given = Object.fromEntries(all.map((one) => [one.name, written(one, words.indexOf(one)) || undefined]));
    // A wrong call is refused before the record is opened.
    for (const parameter of all) givenAs({ given }, parameter);
    const chosen = sharing.findLast(({ keys = [] }) => keys.every(({ name }) => given[name]));
    return ask(chosen ?? first, given, command);
  });
}

/** `adorn` adds what only one of the command line and mail takes. */
export function defineQueries(
  program: Command,
  queries: Query[],
  ask: Ask,
  adorn?: (command: Command, query: Query) => void,
): void {
  const withCommands = queries.filter(({ command }) => command);
  for (const [words, [first, ...others]] of Object.entries(groupBy(withCommands, "command"))) {
    if (!first) continue;
    const command = commandNamed(program, words);
    define(command, [first, ...others], ask);
    adorn?.(command, first);
  }
}
