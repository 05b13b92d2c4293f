// The officer's word on the drafts in a brief: approve, reject, or a note. Only texts that it showed go out.

import sortBy from "lodash/sortBy.js";
import { Refusal } from "../../lib/errors.js";
import { inTurn } from "../../lib/in-turn.js";
import { oneLine } from "../../lib/layout.js";
import { changedLines } from "../../lib/line-changes.js";
import { WEEK } from "../../lib/time.js";
import { type Draft, type DraftRequest, draftsIn, findDraft } from "../../store/drafts.js";
import type { Brief, OfferedChoice } from "../../store/tokens.js";
import { Unfinished } from "../commands/command.js";
import { askForDraft, rejectDraft } from "../commands/drafts.js";
import { type Context, officeWithId, supposingIn } from "../context.js";
import { compose, isReport, textOf } from "../drafts/compose.js";
import { approve, covers, draftName, isUnproven, writeDraft } from "../drafts/lifecycle.js";
import { whyNotPublishable } from "../drafts/staleness.js";
import { outOfOffice } from "../officer.js";

export const isApproval = (command: string): boolean => /^approve(,?( and)? d\d+)*\.?$/i.test(command);
export const isRejection = (command: string): boolean => /^reject(:|$)/.test(command);
export const noteIn = (command: string): string | undefined => /^note:\s*(.*)/i.exec(command)?.[1];

/** The drafts that were answered have gone, so the officer needs to see those that wait now. */
export class Outdated extends Unfinished {}

async function draftsNamed({ sql }: Context, ids: number[]): Promise<Draft[]> {
  return (await inTurn([...new Set(ids)], (id) => findDraft(sql, { id }))).flatMap((draft) => draft ?? []);
}

/** The record as the brief saw it, with the answers whose results it showed. */
const asShown = (context: Context, { at, lastEntry }: Brief, given: OfferedChoice[]): Context =>
  supposingIn(
    { ...context, now: at },
    given.flatMap(({ entries }) => entries ?? []),
    lastEntry,
  );

/** Two mails can show the same answer, and the officer can give it to both. */
async function sentAlready(shown: Context, request: DraftRequest): Promise<Draft | undefined> {
  const { body } = await compose(shown, request);
  const sent = await draftsIn(shown.sql, ["approved", "published"], shown.now - 2 * WEEK);
  return sent.find((one) => covers(request, one.request) && one.body === body);
}

/** The drafts that the answers call for, where the brief showed their text. */
async function previewedDrafts(context: Context, brief: Brief, given: OfferedChoice[]): Promise<Draft[]> {
  const shown = asShown(context, brief, given);
  const drafts: Draft[] = [];
  for (const choice of brief.questions.flatMap(({ choices }) => choices)) {
    if (!choice.draft) continue;
    const { request, body } = choice.draft;
    const waiting = (await draftsIn(context.sql, ["waiting"])).find(
      (one) => !isUnproven(one) && covers(request, one.request),
    );
    if (waiting?.body === body) drafts.push(waiting);
    else if (given.includes(choice) && (await textOf(shown, request)) === body)
      drafts.push(
        (await sentAlready(shown, request)) ?? (await writeDraft(shown, waiting?.request ?? request, { asked: true })),
      );
  }
  return drafts;
}

/** A report with the officer's answers and note in it. It is `seen` if the brief showed every other changed line. */
async function amended(
  context: Context,
  brief: Brief,
  draft: Draft,
  given: OfferedChoice[],
  note: string | undefined,
): Promise<{ draft: Draft; seen: boolean }> {
  const { request, body, created_at, id } = draft;
  const flaw = await whyNotPublishable(context, draft);
  if (!flaw && !note) return { draft, seen: true };
  const written = { ...brief, at: created_at.getTime(), lastEntry: request.origin.lastEntry };
  const shown = flaw ? asShown(context, brief, given) : asShown(context, written, []);
  const lines = given.flatMap(({ changes }) => changes ?? []).flatMap((one) => (one.draft === id ? one.lines : []));
  const text = await textOf(shown, request);
  const seen =
    text !== null && (!flaw || lines.length > 0) && changedLines(body, text).every((line) => lines.includes(line));
  // With no note to keep, approving the flawed draft replaces it, and says why.
  if (!seen && !note) return { draft, seen: true };
  const noted = { ...request, ...(note ? { note: oneLine(note) } : {}) };
  return { draft: await writeDraft(seen ? shown : context, noted, { asked: true }), seen };
}

function turnOf(context: Context, draft: Draft): number {
  if (isReport(draft)) return 1;
  return officeWithId(context, draft.request.office).drafts[draft.kind]?.afterReport ? 2 : 0;
}

/** `given` are the brief's choices that the same reply has just carried out. */
export async function approveShown(
  context: Context,
  brief: Brief,
  {
    approval,
    note,
    given,
    again,
  }: { approval: string; note: string | undefined; given: OfferedChoice[]; again: boolean },
): Promise<string | Unfinished> {
  const named = approval.match(/\d+/g)?.map(Number);
  const unknown = named?.find((id) => !brief.drafts.includes(id) && !brief.named.includes(id));
  if (unknown) throw new Refusal(`The mail that you answered has no draft D${unknown}.`);
  const previewed = named ? [] : await previewedDrafts(context, brief, given);
  const changed = given.flatMap(({ changes }) => changes ?? []).map(({ draft }) => draft);
  const drafts = await draftsNamed(context, [
    ...previewed.map(({ id }) => id),
    ...(named ?? [...brief.drafts, ...changed]),
  ]);
  if (drafts.length === 0)
    throw new Refusal('The mail that you answered shows no draft that waits, and "approve" rules on nothing.');
  if (note && !drafts.some(isReport)) throw new Refusal("Only a report takes a note.");
  const results: string[] = [];
  let fault: typeof Unfinished | undefined;
  for (const shown of sortBy(drafts, (draft) => turnOf(context, draft))) {
    const name = `Draft ${draftName(shown)}`;
    if (shown.state === "waiting") {
      const ownNote = shown === drafts.find(isReport) ? note : undefined;
      const { draft, seen } = isReport(shown)
        ? await amended(context, brief, shown, given, ownNote)
        : { draft: shown, seen: true };
      const unseen = `${name} was not published, because the game has changed. ${draftName(draft)} has your note.`;
      const { sent, result } = seen ? await approve(context, draft) : { sent: false, result: unseen };
      results.push(result);
      if (!sent) fault ??= Unfinished;
    } else if (shown.state === "approved" || shown.state === "published") {
      results.push(`${name} was approved before, and goes out only once.`);
      if (note && isReport(shown)) fault ??= Unfinished;
    } else if (!previewed.some(({ request }) => covers(request, shown.request))) {
      const barred = await outOfOffice(context, officeWithId(context, shown.request.office).law);
      results.push(`${name} was not published, because it has been ${shown.state}. ${barred ?? ""}`);
      fault = Outdated;
    }
  }
  if (again && drafts.every(({ state }) => state !== "waiting")) fault ??= Unfinished;
  return fault ? new fault(results.join("\n")) : results.join("\n");
}

/** Beside a report, a bare `reject` or a note means the report. */
export async function rejectOrNote(
  context: Context,
  brief: Brief,
  note: string | undefined,
): Promise<string | Unfinished> {
  const shown = await draftsNamed(context, brief.drafts);
  const report = shown.find(isReport);
  if (note !== undefined) {
    if (!report) throw new Refusal("Only a report takes a note.");
    if (report.state !== "waiting") return new Outdated(`Draft ${draftName(report)} has been ${report.state} already.`);
    return askForDraft(context, { ...report.request, note: oneLine(note) });
  }
  const results: string[] = [];
  for (const draft of report ? shown.filter(isReport) : shown)
    results.push(await rejectDraft(context, draftName(draft)));
  return results.join("\n");
}
