// Regulations that the officer brings in a file.
import { type Instant, stamp } from "../../../lib/time.js";
import { supposing } from "../../../record/replay.js";
import type { Grounds } from "../../../runtime/commands/arguments.js";
import { enter } from "../../../runtime/commands/enter.js";
import type { Context } from "../../../runtime/office.js";
import { editionChangesInWords } from "../bingo/difference.js";
import { type Edition, type EditionInForce, editionAt, eventOf, sameGame } from "../bingo/edition.js";
import { readEdition } from "../bingo/regulations/read.js";
import type { Bingo } from "../bingo/state.js";
import { BINGO } from "../law.js";

interface ImportedEdition {
  edition: Edition;
  effective?: Instant;
}

/** A file may hold one regulation alone, and the record then supplies the others. */
export function readImport(text: string, game: Bingo, now: Instant, given?: Instant): ImportedEdition {
  const inForce = game.editions.findLast(({ from }) => from <= (given ?? now));
  let effective = given;
  const edition = readEdition(text, {
    inForce(amended) {
      // If the file's history shows no amendment since the edition in force, it does not say when its new text took
      // effect. That is then taken to be now.
      if (amended === null || amended <= (inForce?.from ?? 0)) effective ??= now;
      return inForce?.edition;
    },
    repealed: (number) =>
      game.editions.some(
        ({ edition: old }) => !eventOf(old, number) && old.eventSets.some((set) => set.includes(number)),
      ),
  });
  return { edition, ...(effective === undefined ? {} : { effective }) };
}

const isSame = (one: Edition, other: Edition): boolean => one.name === other.name && sameGame(one, other);

export async function importEdition(context: Context, imported: ImportedEdition, grounds: Grounds): Promise<string> {
  const { now } = context;
  const { edition, effective } = imported;
  const entry = { at: now, body: { type: "regulations", ...imported } } as const;
  const replay = await context.replay(BINGO);
  const supposed = supposing(replay, [entry], now);
  const from = (supposed.whole as Bingo).editions.find(({ id }) => id === supposed.ids[0])?.from ?? now;
  const inForceAt = (at: Instant): EditionInForce | undefined =>
    replay.whole.editions.findLast((old) => old.from <= at);
  // A printing dates an amendment only to the day, and may number it otherwise.
  const known = [from, effective ?? edition.published ?? now]
    .map(inForceAt)
    .find(
      (old, printed) =>
        old && (old.amendment ? sameGame(old.edition, edition) : !printed && isSame(old.edition, edition)),
    );
  if (known)
    return `These regulations are on record already, as entry ${known.id}, in force from ${stamp(known.from)}.`;
  const before = editionAt(replay.whole, from);
  const difference = before ? editionChangesInWords(before, edition) : [];
  return [
    `Read ${edition.name}, with ${edition.events.length} events: in force from ${stamp(from)}.`,
    ...(difference.length > 10 ? [`It differs from ${before?.name} in ${difference.length} places.`] : difference),
    ...(edition.unreadPatterns ?? []).map(
      (words) => `Calls that need this pattern will be referred, since it could not be read: "${words}"`,
    ),
    ...(await enter(context, [entry], grounds)),
  ].join("\n");
}
