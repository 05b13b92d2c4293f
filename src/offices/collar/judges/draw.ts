import type { AnnouncementOf } from "../../../agora/announcement.js";
import type { Check } from "../../../agora/history.js";
import { byOfficer, check, type Judge, type JudgeContext, refer } from "../../../agora/judgement.js";
import { asName } from "../../../lib/layout.js";
import { stamp } from "../../../lib/time.js";
import { type Entry, isEntry } from "../../../record/entries.js";
import { isTableNumber } from "../bingo/board.js";
import { type Bingo, type Draw, type DrawValues, type Selection, sameDraw } from "../bingo/state.js";
import { withSelection } from "./select.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    /** `inReport`: listed in a Collar's report, which supplies only the draws that the record lacks. */
    draw: DrawValues & { player?: string; inReport?: boolean };
  }
}

declare module "../../../record/entries.js" {
  interface OfficeEntries {
    /** `seal` is a hash of the rest, for `collar verify`. */
    drawn: { selection: number; values: DrawValues; seal: string; signature?: string };
    /** `local`: the officer asked for local dice in place of the beacon. */
    "draw-allowed": { selection: number; local?: boolean };
  }
}

export function drawsIn(entries: Entry[]): Map<number, Draw> {
  const drawn = entries.filter((entry) => isEntry(entry, "drawn"));
  return new Map(
    drawn.map(({ at, body }) => [
      body.selection,
      { ...body.values, at, ...(body.signature ? { signature: body.signature } : {}) },
    ]),
  );
}

function valuesFor({ method }: Selection, { x, y, fingerprint }: AnnouncementOf<"draw">): DrawValues | null {
  if (method === "collar-draws") return fingerprint && x === undefined ? { fingerprint } : null;
  return isTableNumber(x) && isTableNumber(y) ? { x, y } : null;
}

/** Whether mail arrived after a draw. Imported mail goes by its stamps, so that the order of an import never matters. */
function cameAfter(mail: Pick<Selection, "id" | "at" | "source">, draw: JudgeContext<Bingo>): boolean {
  return (mail.source?.live === true && mail.id > draw.id) || (mail.source?.receipt ?? mail.at) > draw.at;
}

function drawChecks(selection: Selection, values: DrawValues | null): Check[] {
  const needed = selection.method === "collar-draws" ? "a fingerprint" : "an X and a Y from 1 to 100";
  const { published } = selection;
  const again = published && values && sameDraw(published, values) ? "These values" : "Other values, which govern,";
  return [
    check("values", "CR2", values !== null, `It gave ${needed}.`, `That selection needs ${needed}.`),
    check(
      "first-draw",
      "CR2",
      !published,
      "No draw had been published for that selection.",
      `${again} were already published, at ${stamp(published?.at ?? 0)}.`,
    ),
  ];
}

export const judgeDraw: Judge<"draw", Bingo> = (attempt) => {
  const { game, at, said } = attempt;
  const person = game.directory.named(said.player ?? "");
  // A report is read before the roster is consulted, so a word in it may be mistaken for a name. Such a draw is
  // ignored. If it was real, the officer is asked for its figures later.
  if (said.inReport && !person) return null;
  const selection = person && game.selections.get(person);
  const values = selection ? valuesFor(selection, said) : null;
  const checks = [byOfficer(attempt, "CR2")];
  if (!person) checks.push(refer("drawn-for", "CR2", "It is not clear whom the draw is for.", said.player));
  else
    checks.push(check("selection", "CR2", !!selection, "That player had selected.", "That player had no selection."));
  // A player who speaks of drawing, or of a fingerprint, and gives no X and Y, may be making eir own selection. So it
  // does not simply fail because e is not the Collar.
  const readingMayAlter = ["selection", "values", "first-draw", ...(said.x === undefined ? [game.office.id] : [])];
  if (!selection || !values) {
    const all = [...checks, ...(selection ? drawChecks(selection, values) : [])];
    return { checks: all, readingMayAlter, success: "", rule: "CR2" };
  }
  const isBots = selection.drawn !== null && sameDraw(selection.drawn, values);
  // A draw that is on record already needs no second item. Each report lists the draws again, and the bot's own
  // announcement may reach the list after its report.
  if (selection.published && sameDraw(selection.published, values) && (said.inReport || isBots)) return null;
  const late =
    !selection.drawn && cameAfter(selection, attempt) && selection.repeats.some((one) => !cameAfter(one, attempt));
  const shown = values.fingerprint ? "the fingerprint of a board" : `X=${values.x} and Y=${values.y}`;
  const who = asName(selection.player.nickname);
  return {
    checks: [...checks, ...drawChecks(selection, values)],
    readingMayAlter,
    success: said.inReport
      ? `A report gave ${shown} for ${who}, drawn no later than that.`
      : `The Collar published ${shown} for ${who}.`,
    rule: "CR2",
    findings: { drawnFor: selection.id, ...(said.inReport && !isBots && { precision: "latest" }) },
    quiet: said.inReport === true && isBots,
    next: () => ({
      ...withSelection(game, { ...selection, published: { ...values, at } }),
      latecomers: late ? [...game.latecomers, selection.id] : game.latecomers,
    }),
  };
};
