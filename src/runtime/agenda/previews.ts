// What each answer would publish. The brief shows it, so that one reply can answer and approve.

import { Refusal } from "../../lib/errors.js";
import { changedLines } from "../../lib/line-changes.js";
import type { Draft, DraftRequest } from "../../store/drafts.js";
import type { OfferedChoice } from "../../store/tokens.js";
import { type Context, supposingIn } from "../context.js";
import { compose, composeIfPossible } from "../drafts/compose.js";
import { whyNotPublishable } from "../drafts/staleness.js";
import type { Choice } from "./item.js";

/** Null if it could not be drafted. */
export async function textOf(context: Context, request: DraftRequest): Promise<string | null> {
  try {
    return (await compose(context, request)).write().body;
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

/** `reports` are the waiting drafts that an answer might make untrue. */
export async function preview(context: Context, choice: Choice, reports: Draft[]): Promise<OfferedChoice> {
  const { command, entries = [], draft: request } = choice;
  const supposed = entries.length > 0 ? supposingIn(context, entries) : context;
  const isNew = request && !(await composeIfPossible(supposed, request))?.repeats;
  const body = isNew && (await textOf(supposed, request));
  const changes: NonNullable<OfferedChoice["changes"]> = [];
  for (const report of entries.length > 0 ? reports : []) {
    const amended = (await whyNotPublishable(supposed, report)) && (await textOf(supposed, report.request));
    if (amended) changes.push({ draft: report.id, lines: changedLines(report.body, amended) });
  }
  if (!body && changes.length === 0) return { command };
  return { command, entries, changes, ...(request && body ? { draft: { request, body } } : {}) };
}
