// The officer's public answers: to a claim of error (R2201), and to a petition (R2143).
// Each is a reply in the thread of what it answers, and quotes it.
import { citationOf } from "../../agora/citations.js";
import { type ClaimOfError, type Game, speaksUntil } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { changedLines } from "../../lib/line-changes.js";
import { renderLetter } from "../../lib/templates.js";
import type { DraftRequest } from "../../store/drafts.js";
import { messagesWithIds } from "../../store/messages.js";
import { supposingIn } from "../context.js";
import type { Context, Office } from "../office.js";
import type { PublicLetter } from "../public-letter.js";
import { inOwnVoice } from "./own-templates.js";
import { proofread } from "./proofread.js";

/** What mail programs and Agora's lists pile up at the front of a subject. */
const PREFIXES = /^(?:(?:re|fwd?|bus|off|dis): *)+/i;

function openClaim(game: Game, id: number | undefined): ClaimOfError {
  const claim = game.claims.find((some) => some.id === id);
  if (claim && !claim.answer) return claim;
  throw new Refusal(`Entry ${id} is not an unanswered claim of error. "collar status" lists those.`);
}

/** What was entered by hand has no message to reply to, so its answer keeps a subject of its own. */
async function asReply(
  { sql }: Context,
  { language }: Office,
  letter: PublicLetter,
  messageId: string | null | undefined,
): Promise<PublicLetter> {
  proofread(language, letter, (read) =>
    read.every(({ kind, certainty }) => certainty !== "clear" || kind === "deny-claim"),
  );
  const [parent] = messageId ? await messagesWithIds(sql, [messageId]) : [];
  if (!parent) return letter;
  const topic = parent.subject.replace(PREFIXES, "");
  return {
    ...letter,
    subject: topic ? `Re: ${topic}` : letter.subject,
    inReplyTo: parent.alias_id ?? parent.message_id,
  };
}

export async function composeDenial(context: Context, office: Office, request: DraftRequest): Promise<PublicLetter> {
  const game = (await context.replay(office.law)).at(context.now);
  const claim = openClaim(game, request.claim);
  const values = { title: game.office.title, claim, citation: citationOf(game, claim), reason: request.reason };
  const letter = await inOwnVoice(context, () => renderLetter("runtime/drafts/denial", values), {
    reason: "your reason",
  });
  return asReply(context, office, letter, claim.messageId);
}

export async function composeResponse(context: Context, office: Office, request: DraftRequest): Promise<PublicLetter> {
  const { entry, reason } = request;
  const game = (await context.replay(office.law)).at(context.now);
  const petition = game.history.find(({ id, kind }) => id === entry && kind === "petition");
  if (!petition) throw new Refusal(`Entry ${entry} is not a petition. "collar status" lists those that await you.`);
  const values = { title: game.office.title, petition, reason };
  const letter = await inOwnVoice(context, () => renderLetter("runtime/drafts/response", values), {
    reason: "your answer",
  });
  return asReply(context, office, letter, petition.source?.messageId);
}

/** The report as it should have been at its own time, with what differs from the record as it was known then. */
export async function composeRevision(context: Context, office: Office, request: DraftRequest): Promise<PublicLetter> {
  const { law, language, report } = office;
  const from = await context.replay(law);
  const now = from.at(context.now);
  const original = now.reports.find(({ id }) => id === request.entry);
  if (!original) throw new Refusal(`Entry ${request.entry} is not a report on record.`);
  const claims = (request.claims ?? []).map((id) => openClaim(now, id));
  const at = speaksUntil(original);
  const inReplyTo = claims[0]?.messageId ?? undefined;
  const monthly = original.monthly && office.drafts.monthly;
  if (monthly) return { ...monthly.compose(from, { ...request, at }, context.now), inReplyTo };
  const game = from.at(at);
  const known = (await supposingIn(context, [], original.id - 1).replay(law)).at(at);
  const changes = changedLines(report.write(known, {}).body, report.write(game, {}).body);
  const [added, removed] = ["+", "-"].map((sign) => changes.flatMap((line) => (line[0] === sign ? line.slice(2) : [])));
  const answered = claims.map((claim) => ({ citation: citationOf(now, claim), text: claim.text }));
  const revises = { at: original.at, claims: answered, added, removed };
  const gathered = await report.gather?.(context, game);
  const options = { note: request.note, revision: true, revises, gathered };
  const letter = await inOwnVoice(context, () => report.write(game, options), report.requires);
  return {
    ...proofread(language, letter, (read) => read.every(report.lists)),
    inReplyTo,
    repeats: changes.length === 0,
  };
}
