// What each answer would publish. The brief shows it, so that one reply can answer and approve.

import { changedLines } from "../../lib/line-changes.js";
import type { Draft } from "../../store/drafts.js";
import type { OfferedChoice } from "../../store/tokens.js";
import { type Context, supposingIn } from "../context.js";
import { compose, textOf } from "../drafts/compose.js";
import { whyNotPublishable } from "../drafts/staleness.js";
import type { Choice } from "./item.js";

/** `reports` are the waiting drafts that an answer might make untrue. */
export async function preview(context: Context, choice: Choice, reports: Draft[]): Promise<OfferedChoice> {
  const { command, entries = [], draft: request } = choice;
  const supposed = entries.length > 0 ? supposingIn(context, entries) : context;
  const text = request && (await textOf(supposed, request));
  const body = request && text && !(await compose(supposed, request)).repeats && text;
  const changes: NonNullable<OfferedChoice["changes"]> = [];
  for (const report of entries.length > 0 ? reports : []) {
    const amended = (await whyNotPublishable(supposed, report)) && (await textOf(supposed, report.request));
    if (amended) changes.push({ draft: report.id, lines: changedLines(report.body, amended) });
  }
  if (!body && changes.length === 0) return { command };
  return { command, entries, changes, ...(request && body ? { draft: { request, body } } : {}) };
}
