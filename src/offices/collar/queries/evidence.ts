import * as z from "zod";
import { wrap } from "../../../lib/layout.js";
import { renderText } from "../../../lib/templates.js";
import { AT, asFlag, asInstant, asText, givenAs, instantOf } from "../../../runtime/queries/parameters.js";
import { personNamed } from "../../../runtime/queries/people.js";
import type { Asked, Query } from "../../../runtime/queries/query.js";
import { flag, text, time, titledShape, whole } from "../../../runtime/queries/shapes.js";
import { type Coverage, coverageOf } from "../evidence/coverage.js";
import { type Evidence, evidenceFor } from "../evidence/evidence.js";
import { BINGO } from "../law.js";
import { needEdition, refuseWithoutEdition } from "./regulations.js";

const PLAYER = asText("player", "nickname", "as they count for em");
const SINCE = asInstant("since", "from then; by default, the last unpause");
const ALL = asFlag("all", "print every finding, and not only the best two of each event");

export async function evidenceAsked(asked: Asked): Promise<Evidence> {
  const { whole: game } = await asked.context.replay(BINGO);
  const player = givenAs(asked, PLAYER);
  return evidenceFor(asked.context, {
    at: instantOf(asked),
    mask: asked.mask.text,
    since: givenAs(asked, SINCE),
    player: player && (personNamed(game, asked, player)?.nickname ?? player),
  });
}

export function evidenceRowShape(): z.ZodObject {
  const finding = z.object({
    certainty: z.enum(["shown", "lead"]),
    subject: text.nullable().describe("Such as P9297, CFJ4049, ER5 or a nickname."),
    time,
    published: time.describe("When its message was sent."),
    messageId: text.nullable(),
    sender: text.nullable(),
    quote: text,
    anchor: text.nullable().describe("The fragment that marks the quotation on its message's page."),
    note: text.nullable().describe("Why it is only a lead, or what else to know."),
  });
  const status = z.enum(["shown", "lead", "none", "unwatched"]);
  return z.object({ event: whole, text, status, needsPlayer: flag, findings: z.array(finding) });
}

function shape(): z.ZodObject {
  return titledShape("Evidence", {
    at: time,
    since: time.nullable().describe("Null for the whole archive."),
    player: text.nullable(),
    warnings: z.array(text),
    results: z.array(evidenceRowShape()),
  });
}

export const EVIDENCE: Query<Evidence> = {
  summary: "which events have happened, and the message that shows each",
  route: "/evidence",
  command: "evidence",
  parameters: [PLAYER, SINCE, AT, ALL],
  forTheAsker: true,
  result: shape,
  answer: evidenceAsked,
  notes: async ({ warnings }, asked) => [...(await refuseWithoutEdition(asked)), ...warnings],
  inWords: (found, asked) =>
    renderText("offices/collar/evidence/events", {
      ...found,
      site: asked.site ?? asked.context.settings.site,
      most: givenAs(asked, ALL) ? Infinity : 2,
    }),
  jsonLines: ({ results }) => results,
  columns: ["event", "text", "status", "certainty", "subject", "time", "messageId", "sender", "quote", "note"],
  csvRows: ({ results }) =>
    results.flatMap(({ findings, ...event }) =>
      findings.length > 0 ? findings.map((finding) => ({ ...event, ...finding })) : [event],
    ),
};

export const COVERAGE: Query<Coverage> = {
  summary: "the share of secret-draw boards that have a line which reports could prove whole",
  command: "regulations coverage",
  parameters: [AT],
  answer: async (asked) => coverageOf(await needEdition(asked.context, instantOf(asked))),
  inWords: ({ regulations, provableEvents, boards, provableBoards, share }) =>
    wrap(
      `Under ${regulations}, ${provableBoards} of the ${boards} secret-draw boards (${Math.round(100 * share)}%) have a line that reports could prove whole. These events can be shown: ${provableEvents.join(", ") || "none"}.`,
    ),
};
