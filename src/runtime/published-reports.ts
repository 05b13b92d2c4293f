// A report on record, with its text from the archive.
import { type Game, type Report, speaksUntil } from "../agora/game.js";
import { ratificationStatus } from "../agora/ratification.js";
import type { Published } from "../record/takeover-plan.js";
import type { Sql } from "../store/database.js";
import { ownTextsOf } from "../store/texts.js";
import type { Context } from "./office.js";

/** The text of each, by its entry. */
export async function textsOf(sql: Sql, entries: Pick<Report, "id" | "source">[]): Promise<Map<number, string>> {
  const arrivals = entries.map(({ source }) => source.arrival);
  const texts = await ownTextsOf(sql, arrivals);
  return new Map(entries.map(({ id, source }) => [id, texts.get(source.arrival) ?? ""]));
}

export async function allPublished({ sql, now }: Context, reports: Report[]): Promise<Published[]> {
  const texts = await textsOf(sql, reports);
  return reports.map((report) => ({
    report,
    at: report.at,
    messageId: report.source.messageId,
    asOf: speaksUntil(report),
    ratified: ratificationStatus(report, now) === "ratified",
    text: texts.get(report.id) ?? "",
  }));
}

export const isRevised = (game: Game, { id }: Report): boolean => game.reports.some(({ revises }) => revises === id);
