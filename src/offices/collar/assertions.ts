// What a Collar's report asserts: the bingo state, when it was flipped, the selections in force and the past wins.
// `compare` holds these against the record, for warnings, audits and takeovers alike.
import { type Assertion, asserting } from "../../agora/assertions.js";
import type { Person } from "../../agora/directory.js";
import { itemsSince } from "../../agora/game.js";
import { assertingOccurrences, type OccurrenceAssertion } from "../../agora/occurrences.js";
import type { Tracked } from "../../agora/switches.js";
import { either, TEXT } from "../../agora/values.js";
import { type Timed, when } from "../../lib/time.js";
import type { Published } from "../../record/takeover-plan.js";
import { type Bingo, type Selection, valuesOf, type Win } from "./bingo/state.js";
import { BINGO_STATE } from "./judges/report.js";
import { type CollarsStatement, canMean, isOf, type MatchedReport, matchReport } from "./readers/stated/matched.js";
import type { StatedFlip, StatedWin } from "./readers/stated/stated.js";

const selectionOf = ({ selections }: Bingo, person?: Person | null): Selection | undefined =>
  person ? selections.get(person) : undefined;

/** The selection, and the officer's announcements of its draw. */
function entriesOfSelection(game: Bingo, person: Person | null): number[] {
  const selection = selectionOf(game, person);
  if (!selection) return [];
  const draws = itemsSince(game, selection.at).filter(
    ({ announcement: said, at }) =>
      said?.kind === "draw" && at === selection.published?.at && game.directory.named(said.player ?? "") === person,
  );
  return [selection, ...draws].map(({ id }) => id);
}

const ofSelection = (id: "method" | "fingerprint" | "x" | "y", name: string): Tracked<Bingo> => ({
  id,
  name,
  values: TEXT,
  groundsIn: entriesOfSelection,
  in(game, person) {
    const selection = selectionOf(game, person);
    return selection ? { method: selection.method, ...valuesOf(selection) }[id] : null;
  },
});

const PARTS = [
  ofSelection("method", "method"),
  ofSelection("fingerprint", "fingerprint"),
  ofSelection("x", "X"),
  ofSelection("y", "Y"),
];

export const SELECTION: Tracked<Bingo> = {
  id: "selection",
  name: "selection",
  values: either("in force", "absent", false),
  groundsIn: entriesOfSelection,
  in: (game, person) => selectionOf(game, person) !== undefined,
};

/** Everyone listed has a selection in force, and nobody else has. Its particulars matter only if it is on record. */
function selectionAssertions(game: Bingo, { selections }: MatchedReport): Assertion<Bingo>[] {
  if (!selections) return [];
  const listed = selections.flatMap((stated): Assertion<Bingo>[] =>
    SELECTION.in(game, game.directory.named(stated.player))
      ? asserting(PARTS, stated, stated.player)
      : [{ about: SELECTION, of: stated.player, value: true }],
  );
  const unlisted = [...game.selections.keys()].filter(
    (person) => !selections.some(({ player }) => isOf(person, player)),
  );
  return [...listed, ...unlisted.map(({ nickname }) => ({ about: SELECTION, of: nickname, value: false }))];
}

const LAST_FLIP: Tracked<Bingo> = {
  id: "since",
  name: "the time of the last flip",
  values: TEXT,
  in: ({ flips }) => flips.slice(-1).map(when)[0] ?? null,
  canDispute: ({ flips }) => flips.length > 0 && flips.at(-1)?.precision !== "latest",
};

function lastFlipAssertions({ flips }: Bingo, report: MatchedReport): Assertion<Bingo>[] {
  const { since } = report;
  const last = flips.at(-1);
  if (!since || !last) return [];
  return [{ about: LAST_FLIP, value: when(since), canMean: () => canMean(report, since, last.at) }];
}

/** That bingo was flipped at this time, whether or not it has been flipped again since. */
export function flipAssertions(
  game: Bingo,
  report: CollarsStatement,
  flip: StatedFlip,
): OccurrenceAssertion<StatedFlip, unknown>[] {
  return assertingOccurrences("flip", {
    stated: [flip],
    onRecord: game.flips.filter(({ to }) => to === flip.to).map((time) => ({ time })),
    canMean: (stated, { time }) => canMean(report, stated.time, time.at),
  });
}

type WinAssertion = OccurrenceAssertion<StatedWin, { time: Win }>;

/** The bot's report lists every win. An announcement, or a report written by hand, may not. */
export function winAssertions(game: Bingo, report: CollarsStatement, isComplete = report.byBot): WinAssertion[] {
  const isNoLaterThan = (stated: Timed | null, { at, precision }: Win): boolean =>
    precision === "latest" && (stated?.at ?? 0) <= at;
  return assertingOccurrences("win", {
    stated: report.wins,
    onRecord: game.wins
      .filter(({ at }) => at <= report.asOf)
      .map((win) => ({ player: win.player.nickname, time: win })),
    canMean: (stated, { time: win }) => canMean(report, stated.time, win.at) || isNoLaterThan(stated.time, win),
    isComplete,
  });
}

/** The wins on record that the report does not list. */
const omittedIn = (wins: WinAssertion[]): Win[] =>
  wins.flatMap(({ stated, onRecord }) => (onRecord && !stated ? onRecord.time : []));

/** The report says that the call behind this win is pending, and so has allowed for its succeeding. */
function foresees(report: MatchedReport, { player, at }: Win): boolean {
  return report.attempts.some(
    (call) =>
      call.outcome === "pending" && canMean(report, call.time, at) && (!call.player || isOf(player, call.player)),
  );
}

/** An officer's own template may list the winners under any heading, where they are not read as wins. */
function isListedElsewhere(report: MatchedReport, win: Win): boolean {
  if (report.wins.length > 0) return false;
  const isInHistory = report.attempts.some(
    ({ player, time }) => isOf(win.player, player) && canMean(report, time, win.at),
  );
  const tellsOfIt = (line: string): boolean => line.includes(win.player.nickname) && line.includes(when(win));
  return !isInHistory && report.text.split("\n").some(tellsOfIt);
}

/** All that a Collar's report asserts. Its names are matched to the roster, so it is read from its text when needed. */
export function assertionsIn(published: Published, game: Bingo): Assertion<Bingo>[] {
  const report = matchReport(game.directory, published);
  const allWins = winAssertions(game, report);
  if (omittedIn(allWins).some((win) => foresees(report, win))) return [];
  const wins = allWins.filter(
    ({ stated, onRecord }) => stated || (onRecord && report.byBot && !isListedElsewhere(report, onRecord.time)),
  );
  // If the state is wrong, so is all that follows from it, and that need not be said.
  if (report.state && report.state !== game.bingoState) return [...wins, { about: BINGO_STATE, value: report.state }];
  return [...wins, ...lastFlipAssertions(game, report), ...selectionAssertions(game, report)];
}
