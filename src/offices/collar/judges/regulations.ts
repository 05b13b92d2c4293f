import type { JudgeContext } from "../../../agora/judgement.js";
import type { Instant } from "../../../lib/time.js";
import { type Entry, type EntryOf, type Import, isEntry } from "../../../record/entries.js";
import type { ImportComparison } from "../../../record/law.js";
import { type Edition, type EditionInForce, editionAt, sameGame } from "../bingo/edition.js";
import type { Bingo } from "../bingo/state.js";

declare module "../../../record/entries.js" {
  interface Imports {
    /** `effective` is absent when the officer gave no date, and the edition's own dates decide. */
    regulations: { edition: Edition; effective?: Instant };
  }
}

/** Unless the officer says otherwise, an edition has been in force since its last amendment. */
export function editionsIn(entries: Entry[]): EditionInForce[] {
  const editions: EditionInForce[] = [];
  const published = ({ at, body }: EntryOf<"regulations">): Instant => body.edition.published ?? at;
  const found = entries.filter((entry) => isEntry(entry, "regulations"));
  for (const entry of found.toSorted((one, other) => published(one) - published(other))) {
    const { edition, effective } = entry.body;
    // If an earlier printing shows the same history over other text, the history cannot be right.
    const disputed = editions.some((old) => old.edition.amended === edition.amended && !sameGame(old.edition, edition));
    const from = effective ?? (disputed ? null : edition.amended) ?? published(entry);
    editions.push({ id: entry.id, from, edition });
  }
  return editions.sort((one, other) => one.from - other.from || one.id - other.id);
}

export function compareRegulations({ game, at }: JudgeContext<Bingo>, change: Import | null): ImportComparison {
  const inForce = editionAt(game, at);
  const other = change?.type === "regulations" && !(inForce && sameGame(inForce, change.edition)) && change.edition;
  return {
    what: "A code of regulations differs from ours",
    differences: other
      ? `It holds ${other.name}, with ${other.events.length} events, in place of ${inForce?.name ?? "none"}.`
      : "",
    success: "These regulations are on record.",
  };
}
