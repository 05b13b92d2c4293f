// What each kind of public mail says.
import { publisherFor } from "../../agora/judges/reports.js";
import { Refusal } from "../../lib/errors.js";
import type { DraftRequest } from "../../store/drafts.js";
import { CLAIM, composeClaim } from "../audit/claim.js";
import { officeWithId } from "../context.js";
import type { Context, Office } from "../office.js";
import { officerIn, outOfOffice } from "../officer.js";
import type { PublicLetter, ReportOptions } from "../public-letter.js";
import { composeDenial, composeResponse, composeRevision } from "./answers.js";
import { inOwnVoice } from "./own-templates.js";
import { proofread, withNote } from "./proofread.js";

export const isReport = ({ kind }: { kind: string }): boolean => kind === "report" || kind === "revision";

/** This week's report, as against the revision of one on record. */
export const isWeekly = (request: DraftRequest): boolean => isReport(request) && request.entry === undefined;

/** An answer to a claim of error or a petition. */
export const isAnswer = ({ kind }: DraftRequest): boolean => ["denial", "revision", "response"].includes(kind);

/** The report as it would read now. It can be written for anyone, whoever holds the office. */
export async function weeklyReport(
  context: Context,
  { law, report }: Office,
  options: ReportOptions = {},
): Promise<PublicLetter> {
  const game = (await context.replay(law)).at(context.now);
  const gathered = await report.gather?.(context, game);
  return inOwnVoice(context, () => report.write(game, { ...options, gathered }), report.requires);
}

async function composeWeekly(context: Context, office: Office, { note, kind }: DraftRequest): Promise<PublicLetter> {
  const letter = await weeklyReport(context, office, { note, revision: kind === "revision" });
  return proofread(office.language, letter, (read) => read.every(office.report.lists));
}

async function composeAnnouncement(context: Context, office: Office, request: DraftRequest): Promise<PublicLetter> {
  if (request.kind === CLAIM) return composeClaim(context, office, request);
  const own = office.drafts[request.kind];
  const from = await context.replay(office.law);
  if (own) return inOwnVoice(context, () => own.compose(from, request, context.now));
  return (request.kind === "response" ? composeResponse : composeDenial)(context, office, request);
}

/** Why the officer may not send this, or null. Whoever published a report answers for it, in office or not (R2201). */
export async function whyNotOfficers(context: Context, { law }: Office, request: DraftRequest): Promise<string | null> {
  // Anyone can make a claim of error.
  if (request.kind === CLAIM) return null;
  const game = (await context.replay(law)).at(context.now);
  const answered = game.claims.filter(({ id }) => id === request.claim || request.claims?.includes(id));
  const publishers = answered.flatMap((claim) => publisherFor(game, claim) ?? []);
  if (publishers.length === 0) return outOfOffice(context, law);
  const another = publishers.find((person) => person !== officerIn(game.directory, context.settings));
  return another
    ? `${another.nickname} published that report, so only e can answer a claim against it (Rule 2201).`
    : null;
}

/** Refuses if there is nothing to say, or saying it would be wrong. */
export async function compose(context: Context, request: DraftRequest): Promise<PublicLetter> {
  const office = officeWithId(context, request.office);
  const barred = await whyNotOfficers(context, office, request);
  if (barred) throw new Refusal(barred);
  if (isReport(request)) return (isWeekly(request) ? composeWeekly : composeRevision)(context, office, request);
  const letter = await composeAnnouncement(context, office, request);
  return request.note ? withNote(context.offices, letter, request.note) : letter;
}

/** Null where `compose` would refuse. */
export async function composeIfPossible(context: Context, request: DraftRequest): Promise<PublicLetter | null> {
  try {
    return await compose(context, request);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

export const draftTextOf = async (context: Context, request: DraftRequest): Promise<string | null> =>
  (await composeIfPossible(context, request))?.body ?? null;
