// The auditor's claim of error (R2201) against another player's report.
import { subjectOf } from "../../agora/assertions.js";
import { Refusal } from "../../lib/errors.js";
import { renderLetter } from "../../lib/templates.js";
import { WEEK } from "../../lib/time.js";
import type { DraftRequest } from "../../store/drafts.js";
import type { Context, Office } from "../office.js";
import type { PublicLetter } from "../public-letter.js";
import { type AuditedReport, audit } from "./audit.js";

export const CLAIM = "claim";

/** A report ratifies two weeks after it is published, or after a claim against it is denied. */
const LOOKS_BACK = 6 * WEEK;

/** The reports that will ratify unless someone doubts them, each with the points on which the record is sure. */
export async function worthClaiming(context: Context, office: Office): Promise<AuditedReport[]> {
  return (await audit(context, office, context.now - LOOKS_BACK))
    .filter(({ standing }) => standing === "undoubted")
    .map((one) => ({ ...one, discrepancies: one.discrepancies.filter(({ doubt }) => !doubt) }))
    .filter(({ discrepancies }) => discrepancies.length > 0);
}

export async function composeClaim(context: Context, office: Office, { entry }: DraftRequest): Promise<PublicLetter> {
  const found = (await worthClaiming(context, office)).find(({ report }) => report.id === entry);
  if (!found) throw new Refusal('The record is not sure of any error in that report. "collar audit" says why.');
  const { report, discrepancies } = found;
  const points = discrepancies.map(({ difference, grounds, messages }) => ({
    subject: subjectOf(difference),
    reported: difference.about.values.inWords(difference.value),
    recorded: difference.about.values.inWords(difference.recorded),
    grounds: grounds?.replace("The record has", "I make it"),
    messages,
  }));
  const letter = renderLetter("runtime/drafts/claim", { title: office.law.office.title, report, points });
  return { ...letter, inReplyTo: report.source.messageId };
}
