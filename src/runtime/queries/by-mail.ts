// Queries asked by mail. Any that has both a command and a route is public, so a player may ask it too.

import { Command, CommanderError } from "commander";
import type { Person } from "../../agora/directory.js";
import type { Message } from "../../language/message.js";
import { Refusal } from "../../lib/errors.js";
import { oneLine, wrap } from "../../lib/layout.js";
import type { Letter } from "../../lib/templates.js";
import { reading } from "../commands/effects.js";
import { maskFor, UNMASKED } from "../masking/mask.js";
import type { Context, DefineCommands, Office, Offices } from "../office.js";
import { asWritten } from "../search/query.js";
import { answerTo, inWords } from "./answers.js";
import { defineQueries } from "./commands.js";
import type { Given, Query } from "./query.js";
import { queriesOf } from "./table.js";

const MOST_HITS = 10;
const MOST_ROWS = 40;

const publicQueries = (offices: Offices): Query[] =>
  queriesOf(offices).filter(({ route, command }) => route && command);

/** The words that begin a query. */
export const queryWordsOf = (offices: Offices): string[] => [
  ...new Set(publicQueries(offices).flatMap(({ command = "" }) => command.split(" ", 1))),
];

/** The line of the body or, failing that, the subject, that begins with a query's word. */
export function lineAsking(word: string, { ownText, subject }: Message): string {
  const rest = new RegExp(`^[ \\t]*${word}(?:[: ]+(.*)|[.!?]?)$`, "im").exec(`${ownText}\n${subject}`)?.[1] ?? "";
  return `${word} ${rest}`.trim();
}

/** A mail shows only so much of a list: a search's first hits, or the last rows of a list that runs oldest first. */
function shortened(query: Query, answer: object): { shown: object; more?: string } {
  if (!Array.isArray(answer)) return { shown: answer };
  if (query.list === "whole" && answer.length > MOST_ROWS)
    return { shown: answer.slice(-MOST_ROWS), more: `These are the last ${MOST_ROWS} of ${answer.length}.` };
  if (query.list !== "whole" && answer.length > MOST_HITS)
    return {
      shown: answer.slice(0, MOST_HITS),
      more: 'There is more. Narrow it with from:NAME, before:DATE or a "phrase".',
    };
  return { shown: answer };
}

async function answerInWords(context: Context, query: Query, given: Given, site: string | undefined): Promise<string> {
  const mask = maskFor(context.settings.lists);
  await mask.catchUp(context);
  // Message-IDs stay whole, so that they can be cited on the list.
  const asked = { context, given, site, mask: { ...UNMASKED, text: mask.text } };
  const answer = await answerTo(query, asked, { limit: MOST_HITS + 1, offset: 0 });
  const notes = (await query.notes?.(answer, asked)) ?? [];
  const { shown, more } = shortened(query, answer);
  const parts = [...notes.map((note) => wrap(note)), await inWords(query, shown, asked), more];
  return `${parts.flatMap((part) => part?.trimEnd() || []).join("\n\n")}\n`;
}

/** The queries, as commands in the officer's mail. */
export function officersQueries(offices: Offices, ...[program, give]: Parameters<DefineCommands>): void {
  defineQueries(program, publicQueries(offices), (query, given, command) => {
    const written = given.q ? { ...given, q: command.args.map(asWritten).join(" ") } : given;
    return give(reading((context) => answerInWords(context, query, written, context.settings.officersSite)));
  });
}

async function answerPlayer(context: Context, person: Person, line: string): Promise<string> {
  const silent = { writeOut: (): void => {}, writeErr: (): void => {} };
  const program = new Command().exitOverride().configureOutput(silent).helpOption(false).helpCommand(false);
  let body = "";
  defineQueries(program, publicQueries(context.offices), async (query, given) => {
    const asker = query.forTheAsker ? { player: given.player ?? person.nickname } : {};
    body = await answerInWords(context, query, { ...given, ...asker }, context.settings.site);
  });
  // Mail programs turn two hyphens into a dash.
  const words = line.replace(/(^| )[—–](?=[a-z])/g, "$1--").match(/(?:[^\s"“”]|["“”][^"“”]*["“”]?)+/g) ?? [];
  const unquoted = words.map((word, place) => (words[place - 1]?.startsWith("--") ? word.replace(/["“”]/g, "") : word));
  try {
    await program.parseAsync(unquoted, { from: "user" });
    return body;
  } catch (error) {
    if (error instanceof Refusal) return `${wrap(error.message)}\n`;
    if (!(error instanceof CommanderError)) throw error;
    const fault = error.code === "commander.help" ? "say what you want of it" : error.message.replace(/^error: /, "");
    return `${wrap(`Not understood: ${oneLine(fault)}. Mail "help" to see what you can ask.`)}\n`;
  }
}

/** A query as a player's request. Agora's archives are for subscribers only, so a stranger gets no answer. */
export function playersQuery(word: string): Office["requests"][string] {
  return {
    secret: true,
    async answer(context, person, message): Promise<Letter> {
      const { title } = context.offices[0].law.office;
      if (person)
        return {
          subject: `[${title}] Your question: ${word}`,
          body: await answerPlayer(context, person, lineAsking(word, message)),
        };
      const why = `The archive is open only to addresses on the roster. Write from yours, or ask the ${title} to add this one.`;
      return { subject: `[${title}] That is for players only`, body: `${wrap(why)}\n` };
    },
  };
}
