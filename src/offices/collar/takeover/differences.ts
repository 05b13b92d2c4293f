// What a Collar's report asserts, for comparing with the record.
import { type Assertion, asserting } from "../../../agora/assertions.js";
import type { Person } from "../../../agora/directory.js";
import { itemsSince } from "../../../agora/game.js";
import type { Tracked } from "../../../agora/switches.js";
import { either, TEXT } from "../../../agora/values.js";
import { when } from "../../../lib/time.js";
import type { Published } from "../../../record/takeover-plan.js";
import { type Bingo, type Selection, valuesOf, type Win } from "../bingo/state.js";
import { BINGO_STATE } from "../judges/report.js";
import type { StatedWin } from "../readers/stated/stated.js";
import { type CollarsStatement, canMean, isOf, type MatchedReport, matchReport } from "./reading.js";

interface UnmatchedWins {
  stated: StatedWin[];
  recorded: Win[];
  /** Wins that the report and the record both have, at different times. */
  misdated: [StatedWin, Win][];
}

/** Pairs each win in a report with one on record, and returns those left over on either side. */
export function unmatchedWins(game: Bingo, report: CollarsStatement, listsEveryWin = report.byBot): UnmatchedWins {
  const recorded = game.wins.filter(({ at }) => at <= report.asOf);
  const take = ({ player }: StatedWin, fits: (win: Win) => boolean): Win | undefined => {
    const place = recorded.findIndex((win) => isOf(win.player, player) && fits(win));
    return place < 0 ? undefined : recorded.splice(place, 1)[0];
  };
  const unpaired = report.wins.filter((one) => {
    const isBound = (win: Win): boolean => win.precision === "latest" && (one.time?.at ?? 0) <= win.at;
    return !take(one, (win) => canMean(report, one.time, win.at) || isBound(win));
  });
  // In a whole list, a name that is left over on both sides is one win with two dates, and not a win omitted.
  const pairs = unpaired.map((one) => [one, take(one, () => listsEveryWin)] as const);
  return {
    stated: pairs.flatMap(([one, win]) => (win ? [] : one)),
    recorded,
    misdated: pairs.flatMap(([one, win]): [StatedWin, Win][] => (win ? [[one, win]] : [])),
  };
}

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

const SELECTION: Tracked<Bingo> = {
  id: "selection",
  name: "selection",
  values: either("in force", "absent", false),
  groundsIn: entriesOfSelection,
  in: (game, person) => selectionOf(game, person) !== undefined,
};

const FLIPPED: Tracked<Bingo> = {
  id: "since",
  name: "the time of the last flip",
  values: TEXT,
  in: ({ flips }) => flips.map(when).at(-1) ?? null,
};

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

/** Wins have been paired off already, so only those left over are asserted. */
function winAssertion(of: string, stated: StatedWin | null, recorded: Win | null): Assertion<Bingo> {
  const value = stated && (stated.time ? when(stated.time) : "undated");
  const onRecord = recorded && when(recorded);
  return { about: { id: `win ${value ?? onRecord}`, name: "win", values: TEXT, in: () => onRecord }, of, value };
}

/** An officer's own template may list the winners under any heading, where they are not read as wins. */
function isListedElsewhere(report: MatchedReport, win: Win): boolean {
  if (report.wins.length > 0) return false;
  const isInHistory = report.deeds.some((deed) => isOf(win.player, deed.player) && canMean(report, deed.time, win.at));
  const tellsOfIt = (line: string): boolean => line.includes(win.player.nickname) && line.includes(when(win));
  return !isInHistory && report.text.split("\n").some(tellsOfIt);
}

function assertionsAt(game: Bingo, report: MatchedReport): Assertion<Bingo>[] {
  const { state, since, deeds, byBot } = report;
  const wins = unmatchedWins(game, report);
  // A report that calls a call pending has allowed for its succeeding.
  const foreseen = ({ player, at }: Win): boolean =>
    deeds.some(
      (deed) =>
        deed.outcome === "pending" && canMean(report, deed.time, at) && (!deed.player || isOf(player, deed.player)),
    );
  if (wins.recorded.some(foreseen)) return [];
  const omitted = byBot ? wins.recorded.filter((win) => !isListedElsewhere(report, win)) : [];
  const ofWins = [
    ...wins.stated.map((stated) => winAssertion(stated.player, stated, null)),
    ...wins.misdated.map(([stated, win]) => winAssertion(stated.player, stated, win)),
    ...omitted.map((win) => winAssertion(win.player.nickname, null, win)),
  ];
  // If the state is wrong, so is all that follows from it, and that need not be said.
  if (state && state !== game.bingoState) return [...ofWins, { about: BINGO_STATE, value: state }];
  const flip = game.flips.at(-1);
  const canMeanFlip = (): boolean => !flip || flip.precision === "latest" || canMean(report, since, flip.at);
  const ofFlip = since ? [{ about: FLIPPED, value: when(since), canMean: canMeanFlip }] : [];
  return [...ofWins, ...ofFlip, ...selectionAssertions(game, report)];
}

/** All that a Collar's report asserts. Its names are matched to the roster, so it is read from its text when needed. */
export const assertionsIn = (published: Published, game: Bingo): Assertion<Bingo>[] =>
  assertionsAt(game, matchReport(game.directory, published));
