// Drafts a claim of error when an audited office's report is wrong. That is all that an audit mails anyone.
import { DOUBTABLE_FOR } from "../../agora/ratification.js";
import { CLAIM, worthClaiming } from "../audit/claim.js";
import type { Context, Office } from "../office.js";
import { draftsSince } from "./drafting.js";
import { writeDraft } from "./lifecycle.js";

/** A report gets one claim, even if the auditor drops it or the publisher denies it. */
export async function draftClaims(context: Context, office: Office): Promise<void> {
  const wrong = context.settings.has("COLLAR_OFFICER") ? await worthClaiming(context, office) : [];
  if (wrong.length === 0) return;
  const drafts = await draftsSince(context, context.now - DOUBTABLE_FOR);
  for (const { report } of wrong) {
    if (drafts.some(({ request }) => request.kind === CLAIM && request.entry === report.id)) continue;
    await writeDraft(context, { office: office.law.office.id, kind: CLAIM, entry: report.id });
  }
}
