// The officer's public answers: to a claim of error (R2201), and to a petition (R2143).
import isEqual from "lodash/isEqual.js";
import { citationOf } from "../../agora/citations.js";
import { type ClaimOfError, type Game, speaksUntil } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { digest } from "../../lib/hash.js";
import { changedLines } from "../../lib/line-changes.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import type { DraftRequest } from "../../store/drafts.js";
import { type Context, supposingIn } from "../context.js";
import type { Office } from "../office.js";
import type { Composition } from "./composition.js";
import { proofread } from "./proofread.js";

function openClaim(game: Game, id: number | undefined): ClaimOfError {
  const claim = game.claims.find((some) => some.id === id);
  if (claim && !claim.answer) return claim;
  throw new Refusal(`Entry ${id} is not an unanswered claim of error. "collar status" lists those.`);
}

function inOwnWords({ language }: Office, basis: number, letter: Letter): Composition {
  const write = (): Letter =>
    proofread(language, letter, (read) => read.every(({ certainty }) => certainty !== "clear"));
  return { basis: String(basis), write };
}

export function composeDenial(office: Office, game: Game, { claim: id, reason }: DraftRequest): Composition {
  const claim = openClaim(game, id);
  const values = { title: game.office.title, citation: citationOf(game, claim), reason };
  return inOwnWords(office, claim.id, renderLetter("runtime/drafts/denial", values));
}

export function composeResponse(office: Office, game: Game, { entry, reason }: DraftRequest): Composition {
  const petition = game.history.find(({ id, kind }) => id === entry && kind === "petition");
  if (!petition) throw new Refusal(`Entry ${entry} is not a petition. "collar status" lists those that await you.`);
  return inOwnWords(
    office,
    petition.id,
    renderLetter("runtime/drafts/response", { title: game.office.title, petition, reason }),
  );
}

/** The report as it should have been at its own time, with what differs from the record as it was known then. */
export async function composeRevision(context: Context, office: Office, request: DraftRequest): Promise<Composition> {
  const { law, language, report } = office;
  const from = await context.replay(law);
  const now = from.at(context.now);
  const original = now.reports.find(({ id }) => id === request.entry);
  if (!original) throw new Refusal(`Entry ${request.entry} is not a report on record.`);
  const citations = (request.claims ?? []).map((id) => citationOf(now, openClaim(now, id)));
  const at = speaksUntil(original);
  const game = from.at(at);
  const known = (await supposingIn(context, [], original.id - 1).replay(law)).at(at);
  const gathered = await report.gather?.(context, game);
  const write = (): Letter => {
    const changes = changedLines(report.write(known, {}).body, report.write(game, {}).body);
    const [added, removed] = ["+", "-"].map((sign) =>
      changes.flatMap((line) => (line[0] === sign ? line.slice(2) : [])),
    );
    const revises = { at: original.at, citations, added, removed };
    const letter = report.write(game, { note: request.note, revision: true, revises, gathered });
    return proofread(language, letter, (read) => read.every(report.lists));
  };
  const facts = report.facts(game);
  return { basis: digest(JSON.stringify([citations, facts])), write, repeats: isEqual(report.facts(known), facts) };
}
