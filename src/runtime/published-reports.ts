// A report on record, with its text from the archive.
import { type Game, type Report, speaksUntil } from "../agora/game.js";
import { ratificationStatus } from "../agora/ratification.js";
import type { Published } from "../record/takeover-plan.js";
import type { Sql } from "../store/database.js";
import { findMessage } from "../store/messages.js";
import type { Context } from "./context.js";

export const textOf = async (sql: Sql, arrival: number): Promise<string> =>
  (await findMessage(sql, arrival))?.own_text ?? "";

export async function published({ sql, now }: Context, report: Report): Promise<Published> {
  const { at, source } = report;
  const ratified = ratificationStatus(report, now) === "ratified";
  const text = await textOf(sql, source.arrival);
  return { report, at, messageId: source.messageId, asOf: speaksUntil(report), ratified, text };
}

export const isRevised = (game: Game, { id }: Report): boolean => game.reports.some(({ revises }) => revises === id);
