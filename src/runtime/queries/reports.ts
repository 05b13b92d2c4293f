// An office's reports as the list carried them.

import * as z from "zod";
import type { Game } from "../../agora/game.js";
import { type RatificationStatus, ratificationStatus, ratifiesAt } from "../../agora/ratification.js";
import { NotFound, NotYet } from "../../lib/errors.js";
import { type Instant, iso, stamp } from "../../lib/time.js";
import { withoutFooters } from "../../mime/text/footer.js";
import { findMessage } from "../../store/messages.js";
import { wholeGamesIn } from "../context.js";
import { readStored } from "../intake/stored.js";
import { AT, asText, gameAt, OFFICE } from "./parameters.js";
import type { Asked, Query } from "./query.js";
import { entryId, text, time, titledShape } from "./shapes.js";

interface ReportSummary {
  id: string;
  week: string;
  published: string;
  by: string;
  standing: RatificationStatus;
  /** When it ratified, or will if no doubt comes. */
  ratifies: string | null;
  revises: string | null;
  revisions: string[];
  /** Entries of the history. */
  claimsOfError: string[];
  messageId: string;
}

/** Oldest first. */
export function reportsOf(game: Game, now: Instant): ReportSummary[] {
  return game.reports.map((report) => {
    const { id, at, week, by, source, claims, unsettledClaims = [], revises } = report;
    const ratifies = ratifiesAt(report);
    return {
      id: String(id),
      week,
      published: iso(at),
      by: by.nickname,
      standing: ratificationStatus(report, now),
      ratifies: ratifies === null ? null : iso(ratifies),
      revises: revises === null ? null : String(revises),
      revisions: game.reports.filter((other) => other.revises === id).map((other) => String(other.id)),
      claimsOfError: [...claims, ...unsettledClaims].map((claim) => String(claim.id)),
      messageId: source.messageId,
    };
  });
}

/** The last report for the newest week. A revision of an older week's report may have been published since. */
export const latestReport = (game: Game): ReportSummary | undefined =>
  reportsOf(game, game.at)
    .filter((_, place) => !game.reports[place]?.monthly)
    .sort((one, other) => one.week.localeCompare(other.week))
    .at(-1);

/** A report's number tells whose it is, so the office need not be named. */
async function gameOfReport(asked: Asked): Promise<Game> {
  const games = await wholeGamesIn(asked.context);
  const owner = games.find(({ reports }) => reports.some(({ id }) => String(id) === asked.given.id));
  return gameAt({ ...asked, given: { ...asked.given, office: asked.given.office ?? owner?.office.id } });
}

export async function reportAsked(asked: Asked): Promise<ReportSummary & { text: string }> {
  const { sql, settings } = asked.context;
  const game = await gameOfReport(asked);
  const { id } = asked.given;
  const report = id === "latest" ? latestReport(game) : reportsOf(game, game.at).find((some) => some.id === id);
  const source = game.reports.find((some) => String(some.id) === report?.id)?.source;
  const ever = (await wholeGamesIn(asked.context)).flatMap(({ reports }) => reports);
  if (ever.some((some) => String(some.id) === id && some.at > game.at))
    throw new NotYet(`Report ${id} had not been published by ${stamp(game.at)}.`);
  if (!report || !source)
    throw new NotFound(id === "latest" ? "No report has been published yet." : `There is no published report ${id}.`);
  const stored = await findMessage(sql, source.arrival);
  return { ...report, text: stored ? withoutFooters((await readStored(stored, settings.forums)).text) : "" };
}

const shape = (): z.ZodRawShape => ({
  id: entryId,
  week: text,
  published: time,
  by: text,
  standing: z.enum(["undoubted", "doubted", "ratified"]),
  ratifies: time.nullable(),
  revises: entryId.nullable(),
  revisions: z.array(entryId),
  claimsOfError: z.array(entryId),
  messageId: text,
});

export const REPORTS: Query<ReportSummary[]> = {
  summary: "the published reports and their standing, oldest first",
  route: "/reports",
  command: "reports",
  parameters: [AT, OFFICE],
  result: () => titledShape("Report", shape()),
  list: "whole",
  answer: (asked) => gameAt(asked).then((game) => reportsOf(game, game.at)),
  notes: async (rows) => (rows.length === 0 ? ["No report has been published yet."] : []),
  columns: ["id", "week", "published", "by", "standing", "ratifies", "revises", "messageId"],
};

export const ONE_REPORT: Query<ReportSummary & { text: string }> = {
  summary: "one report as published",
  route: "/reports/{id}",
  command: "reports",
  keys: [asText("id", "id", 'a report\'s number, or "latest"')],
  parameters: [AT, OFFICE],
  result: () => titledShape("ReportWithText", { ...shape(), text }),
  answer: reportAsked,
  inWords: (report) => report.text,
};
