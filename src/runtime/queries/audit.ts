// Each point on which a published report differs from the record.
import * as z from "zod";
import { differenceInWords, subjectOf } from "../../agora/assertions.js";
import type { Value } from "../../agora/values.js";
import { renderText } from "../../lib/templates.js";
import { iso } from "../../lib/time.js";
import { audit } from "../audit/audit.js";
import { givenAs, OFFICE, officeAsked, SINCE } from "./parameters.js";
import type { Asked, Query } from "./query.js";
import { text, time, titledShape } from "./shapes.js";

interface AuditRow {
  office: string;
  messageId: string;
  published: string;
  standing: string;
  about: string;
  reported: Value;
  recorded: Value;
  inWords: string;
  grounds: string | null;
  messages: { messageId: string }[];
  doubt: string | null;
}

async function rows(asked: Asked): Promise<AuditRow[]> {
  const { context, given } = asked;
  const audited = context.offices.filter(({ isAudited, isIdle }) => isAudited && !isIdle);
  const found: AuditRow[] = [];
  for (const office of given.office || audited.length === 0 ? [officeAsked(asked)] : audited) {
    for (const { report, standing, discrepancies } of await audit(context, office, givenAs(asked, SINCE))) {
      for (const { difference, grounds, messages, doubt } of discrepancies) {
        const json = (value: Value): Value => difference.about.values.toJson?.(value) ?? value;
        found.push({
          office: office.law.office.id,
          messageId: report.source.messageId,
          published: iso(report.at),
          standing,
          about: subjectOf(difference),
          reported: json(difference.value),
          recorded: json(difference.recorded),
          inWords: differenceInWords(difference),
          grounds,
          messages: messages.map((messageId) => ({ messageId })),
          doubt,
        });
      }
    }
  }
  return found;
}

function shape(): z.ZodType {
  const value = z.union([text, z.number(), z.boolean()]).nullable();
  return titledShape("Discrepancy", {
    office: text,
    messageId: text.describe("The report's."),
    published: time,
    standing: z.enum(["undoubted", "doubted", "ratified", "revised", "unofficial"]),
    about: text,
    reported: value,
    recorded: value,
    inWords: text,
    grounds: text.nullable(),
    messages: z.array(z.object({ messageId: text })).describe("Those behind the recorded value."),
    doubt: text.nullable().describe("Why the record may be the one that is wrong."),
  });
}

export const AUDIT: Query<AuditRow[]> = {
  summary: "each point on which a published report differs from the record",
  route: "/audit",
  command: "audit",
  parameters: [OFFICE, SINCE],
  result: shape,
  list: "whole",
  answer: rows,
  notes: async (found) => (found.length === 0 ? ["No published report differs from the record."] : []),
  inWords: (found) => renderText("runtime/audit", { rows: found }),
  columns: ["office", "messageId", "published", "standing", "about", "reported", "recorded", "doubt"],
};
