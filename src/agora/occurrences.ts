// A switch has one value at a time, but a report can also list things that happened, such as wins. Each of those is
// paired with the one on record that it speaks of, and so becomes an assertion like any other: "this was its time".
import { nameKey } from "../lib/people.js";
import { type Timed, when } from "../lib/time.js";
import { type Assertion, compare } from "./assertions.js";
import type { Game } from "./game.js";
import { TEXT } from "./values.js";

interface Occurrence {
  /** The nickname of the player whose it is. */
  player?: string;
  /** Null if the report does not date it. */
  time: Timed | null;
}

interface Lists<Stated, OnRecord> {
  stated: Stated[];
  onRecord: OnRecord[];
  /** Whether the time that the report gives can mean the time on record. */
  canMean(stated: Stated, onRecord: OnRecord): boolean;
  /** The report leaves none out. So if a player is left over on both sides, that is one occurrence with two dates. */
  isComplete?: boolean;
}

/** `stated` is missing for one that the report omits, and `onRecord` for one that the record lacks. */
export type OccurrenceAssertion<Stated, OnRecord> = Assertion & {
  stated: Stated | undefined;
  onRecord: OnRecord | undefined;
};

function timeInWords(occurrence: Occurrence | undefined): string | null {
  if (!occurrence) return null;
  return occurrence.time ? when(occurrence.time) : "undated";
}

/** An assertion for each occurrence that the report lists, and then for each that it omits. `name` is such as "win". */
export function assertingOccurrences<Stated extends Occurrence, OnRecord extends Occurrence>(
  name: string,
  lists: Lists<Stated, OnRecord>,
): OccurrenceAssertion<Stated, OnRecord>[] {
  const unpaired = [...lists.onRecord];
  const takeFor = (stated: Stated, fits: (one: OnRecord) => boolean): OnRecord | undefined => {
    const place = unpaired.findIndex((one) => fits(one) && nameKey(one.player ?? "") === nameKey(stated.player ?? ""));
    return place < 0 ? undefined : unpaired.splice(place, 1)[0];
  };
  const assertion = (stated?: Stated, onRecord?: OnRecord): OccurrenceAssertion<Stated, OnRecord> => {
    const value = timeInWords(stated);
    const recorded = timeInWords(onRecord);
    const of = (stated ?? onRecord)?.player;
    return {
      about: { id: `${name} ${value ?? recorded}`, name, values: TEXT, in: () => recorded },
      ...(of && { of }),
      value,
      canMean: () => !!stated && !!onRecord && (value === recorded || lists.canMean(stated, onRecord)),
      stated,
      onRecord,
    };
  };

  const atSameTime = lists.stated.map((stated) => takeFor(stated, (one) => lists.canMean(stated, one)));
  const listed = lists.stated.map((stated, place) =>
    assertion(stated, atSameTime[place] ?? takeFor(stated, () => lists.isComplete === true)),
  );
  return [...listed, ...unpaired.map((onRecord) => assertion(undefined, onRecord))];
}

/** The occurrences that a report lists and the record lacks altogether. A takeover adds them. */
export function missingFrom<Stated>(game: Game, assertions: OccurrenceAssertion<Stated, unknown>[]): Stated[] {
  return compare([game], () => assertions).flatMap(({ stated, onRecord }) => (stated && !onRecord ? [stated] : []));
}
