// The evidence and the archive's search, for those who ask by mail. Agora's archives are for subscribers only.
import type { Command } from "commander";
import { Refusal } from "../../../lib/errors.js";
import { wrap } from "../../../lib/layout.js";
import { type Letter, renderText } from "../../../lib/templates.js";
import { asNickname, asTime } from "../../../runtime/commands/arguments.js";
import type { DefineCommands } from "../../../runtime/commands/command.js";
import { reading } from "../../../runtime/commands/effects.js";
import type { Context } from "../../../runtime/context.js";
import type { Office } from "../../../runtime/office.js";
import { asWritten, queryIn, searchInWords } from "../../../runtime/search/by-mail.js";
import { evidenceFor, type Question } from "./evidence.js";

export const evidenceCommand = (program: Command): Command =>
  program
    .command("evidence")
    .description("which events have happened, and the message that shows each")
    .option("--player <nickname>", "as they count for em", asNickname)
    .option("--since <time>", "from then; by default, the last unpause", asTime)
    .option("--at <time>", "as of then", asTime);

async function evidenceInWords(context: Context, question: Question, site: string | undefined): Promise<string> {
  return renderText("offices/collar/evidence/events", { ...(await evidenceFor(context, question)), most: 2, site });
}

export const evidenceLookups: DefineCommands = (program, give) => {
  evidenceCommand(program).action((question: Question) =>
    give(reading((context) => evidenceInWords(context, question, context.settings.officersSite))),
  );
  program
    .command("search <query...>")
    .allowUnknownOption()
    .action((words: string[]) =>
      give(reading((context) => searchInWords(context, words.map(asWritten).join(" "), context.settings.officersSite))),
    );
};

const FOR_PLAYERS_ONLY: Letter = {
  subject: "[Collar] That is for players only",
  body: "The archive is open only to addresses on the roster. Write from yours,\nor ask the Collar to add this one.\n",
};

export const EVIDENCE_REQUESTS: Office["requests"] = {
  evidence: {
    secret: true,
    async answer(context, person) {
      if (!person) return FOR_PLAYERS_ONLY;
      const body = await evidenceInWords(context, { player: person.nickname }, context.settings.site);
      return { subject: "[Collar] The evidence this round", body };
    },
  },
  search: {
    secret: true,
    async answer(context, person, message) {
      if (!person) return FOR_PLAYERS_ONLY;
      const body = await searchInWords(context, queryIn(message), context.settings.site).catch((error: unknown) => {
        if (error instanceof Refusal) return `${wrap(error.message)}\n`;
        throw error;
      });
      return { subject: "[Collar] Your search", body };
    },
  },
};
