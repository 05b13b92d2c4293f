// What each kind of public mail says, and the facts that it rests on.
import type { Game } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { digest } from "../../lib/hash.js";
import type { Letter } from "../../lib/templates.js";
import { weekName } from "../../lib/time.js";
import type { DraftRequest } from "../../store/drafts.js";
import { type Context, officeWithId } from "../context.js";
import type { Office } from "../office.js";
import { outOfOffice } from "../officer.js";
import { composeDenial, composeResponse, composeRevision } from "./answers.js";
import type { Composition } from "./composition.js";
import { proofread } from "./proofread.js";

export const isReport = ({ kind }: { kind: string }): boolean => kind === "report" || kind === "revision";

/** This week's report, as against the revision of one on record. */
export const isWeekly = (request: DraftRequest): boolean => isReport(request) && request.entry === undefined;

export const reportBasis = ({ report }: Office, game: Game): string =>
  digest(JSON.stringify([weekName(game.at), report.facts(game)]));

/** Refuses if there is nothing to say, or saying it would be wrong. */
export async function compose(context: Context, request: DraftRequest): Promise<Composition> {
  const office = officeWithId(context, request.office);
  const { law, language, report, drafts } = office;
  const barred = await outOfOffice(context, law);
  if (barred) throw new Refusal(barred);
  const from = await context.replay(law);
  const game = from.at(context.now);
  const own = drafts[request.kind];
  if (own) return own.compose(from, request, context.now);
  if (!isReport(request)) return (request.kind === "response" ? composeResponse : composeDenial)(office, game, request);
  if (!isWeekly(request)) return composeRevision(context, office, request);
  const gathered = await report.gather?.(context, game);
  const write = (): Letter =>
    report.write(game, { note: request.note, revision: request.kind === "revision", gathered });
  return {
    basis: reportBasis(office, game),
    write: () => proofread(language, write(), (read) => read.every(report.lists)),
  };
}

/** Null where `compose` would refuse. */
export async function composeIfPossible(context: Context, request: DraftRequest): Promise<Composition | null> {
  try {
    return await compose(context, request);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}
