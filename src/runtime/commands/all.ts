import { Refusal } from "../../lib/errors.js";
import { ANY_TABLE, askOnce } from "../../store/ask-once.js";
import { mailWhatWasAsked } from "../agenda/asked-for.js";
import { noticeByCircumstance } from "../circumstances/noticing.js";
import type { Context, Offices } from "../office.js";
import { type DefineCommands, type OfficerCommand, Unfinished } from "../office.js";
import { answerCommands } from "./answers.js";
import { correctionCommands } from "./corrections.js";
import { Declined, draftCommands } from "./drafts.js";
import { enteringCommands } from "./entering.js";
import { holidayCommands } from "./holidays.js";
import { recoveryCommands } from "./recovery.js";
import { rosterCommands } from "./roster.js";
import { rulingCommands } from "./rulings.js";
import { takeoverCommands } from "./takeover.js";

export function defineCommands(offices: Offices, ...[program, give]: Parameters<DefineCommands>): void {
  const common = [
    draftCommands(offices),
    answerCommands,
    rulingCommands,
    correctionCommands,
    enteringCommands,
    takeoverCommands,
    rosterCommands,
    recoveryCommands,
    holidayCommands,
  ];
  for (const define of [...common, ...offices.map(({ commands }) => commands)]) define(program, give);
}

/** Runs work under a savepoint, so that what is refused leaves nothing behind. */
export async function underSavepoint<T>(
  context: Context,
  work: (context: Context) => Promise<T>,
): Promise<T | Refusal> {
  // The last savepoint still serves if nothing has been written since, as after most duties.
  await askOnce(context.sql, ANY_TABLE, "savepoint", async () => void (await context.sql.raw("SAVEPOINT command")));
  try {
    return await work(context);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    if (!(error instanceof Declined)) await context.sql.raw("ROLLBACK TO SAVEPOINT command");
    return error;
  }
}

/** A command at the command line. A draft that it asks for is mailed at once. */
export async function carryOut(context: Context, command: OfficerCommand): Promise<string | Refusal> {
  // With no bot running, nothing else will have looked at the mail in the light of what has been entered.
  if (command.effect !== "reads") await noticeByCircumstance(context);
  const result = await underSavepoint(context, command);
  if (command.effect !== "reads") await noticeByCircumstance(context);
  await mailWhatWasAsked(context);
  return result instanceof Unfinished ? result.message : result;
}
