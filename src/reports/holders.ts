// Who held an office when. Anyone can publish an officer's report or try an officer's act, so each sign of a holder is
// weighed against the others. A takeover and the evidence both ask here.
import { DAY, type Instant, WEEK, weekStart } from "../lib/time.js";

/** Something that suggests who held the office at a time. */
export interface Sign<Who> {
  at: Instant;
  person: Who;
  /** `entered` by the officer, `election`, `listed` by the ADoP, `deputise`, `report`, `resign`, or another act. */
  kind: string;
  /** The record has settled that it worked. */
  settled?: boolean;
}

/**
 * How sure the answer must be. A takeover only proposes, and the sitting officer approves. A proof is believed with
 * nobody's approval, so a newcomer's own reports count for less.
 */
type Standard<Who> = { for: "takeover"; officer: Who | undefined } | { for: "proof" };

/** How long the ADoP's word on a holder lasts. */
export const LISTING_LASTS = 45 * DAY;
/** With no word from the ADoP, a newcomer's reports prove things once e has reported in this many weeks, unopposed. */
const WEEKS_TO_SUCCEED = 3;

/** It says that the office changed hands, rather than only who was doing its work. */
export const installs = ({ kind }: Sign<unknown>): boolean =>
  ["election", "listed", "deputise", "entered"].includes(kind);

/** One person's unbroken run of signs, with those believed before it and all that come after it. */
interface RunOfSigns<Who> {
  person: Who;
  signs: Sign<Who>[];
  from: Instant;
  earlier: Sign<Who>[];
  later: Sign<Who>[];
  /** Who held the office until then, if anyone is known to have. */
  previous: Who | undefined;
}

const reportsIn = <Who>(signs: Sign<Who>[]): Sign<Who>[] => signs.filter(({ kind }) => kind === "report");
export const weeksReported = <Who>(signs: Sign<Who>[]): number =>
  new Set(reportsIn(signs).map(({ at }) => weekStart(at))).size;
export const hasHabit = <Who>(signs: Sign<Who>[]): boolean => weeksReported(signs) >= WEEKS_TO_SUCCEED;

function isProved<Who>({ person, signs, from, earlier, later, previous }: RunOfSigns<Who>): boolean {
  if (signs.some(installs) || hasHabit(signs)) return true;
  const lapsed = earlier.every(({ kind, at }) => kind === "listed" && from - at > LISTING_LASTS);
  if (previous !== undefined && !lapsed) return false;
  // The first author in the archive is believed, unless somebody else soon turns out to be the usual one.
  const rival = later.find((sign) => sign.person !== person && sign.at - from < 2 * LISTING_LASTS)?.person;
  const signsOf = (one: Who): Sign<Who>[] => [...signs, ...later].filter((sign) => sign.person === one);
  return rival === undefined || hasHabit(signsOf(person)) || !hasHabit(signsOf(rival));
}

function isLikely<Who>({ person, signs, from, earlier, later, previous }: RunOfSigns<Who>, officer?: Who): boolean {
  const reports = reportsIn(signs).length;
  const next = later.find((sign) => sign.person !== person && (sign.kind === "report" || installs(sign)));
  if (signs.some(installs)) {
    // An election or deputisation cannot have worked, if the holder carried on as before.
    const carriesOn = next?.kind === "report" && next.person === previous && next.at > from + DAY;
    return person === officer || reports > 1 || !carriesOn;
  }
  // A holder whom the officer entered by hand is not displaced by another's acts alone.
  const installed = earlier.findLast(installs);
  if (installed?.kind === "entered" && previous !== undefined && installed.person === previous) return false;
  // Someone who has resigned may still publish or act within a week, without being taken to hold the office again.
  const last = earlier.at(-1);
  if (last?.person === person) return (signs.at(-1)?.at ?? 0) > last.at + WEEK;
  // One stray report in another person's term is ignored.
  const returns = previous !== undefined && (next ? next.person === previous && !installs(next) : officer === previous);
  if (returns) return reports > 1;
  if (reports > 0 || person === officer || reportsIn(later).some((sign) => sign.person === person)) return true;
  // Someone who published no report is believed if e did two kinds of the officer's acts. One kind is enough if no
  // holder is known, and the next person does not do the same.
  const kinds = new Set(signs.map(({ kind }) => kind));
  return kinds.size > 1 || (previous === undefined && !kinds.has(later[0]?.kind ?? "") && !kinds.has("resign"));
}

export interface WeighedSigns<Each> {
  believed: Each[];
  /** Each run of signs that the rest do not bear out, with the last sign that was believed before it. */
  doubted: { signs: Each[]; after: Each | undefined }[];
}

/** `all` are one office's signs, oldest first. */
export function weighSigns<Who, Each extends Sign<Who>>(all: Each[], standard: Standard<Who>): WeighedSigns<Each> {
  const { believed, doubted }: WeighedSigns<Each> = { believed: [], doubted: [] };
  for (let start = 0, end = 0; start < all.length; start = end) {
    const { person, at: from } = all[start] as Each;
    do end++;
    while (end < all.length && all[end]?.person === person && all[end - 1]?.kind !== "resign");
    const signs = all.slice(start, end);
    const last = believed.at(-1);
    const previous = last?.kind === "resign" ? undefined : last?.person;
    const run = { person, signs, from, earlier: believed, later: all.slice(end), previous };
    const held =
      person === previous ||
      signs.some(({ settled }) => settled) ||
      (standard.for === "proof" ? isProved(run) : isLikely(run, standard.officer));
    if (held) believed.push(...signs);
    else doubted.push({ signs, after: last });
  }
  return { believed, doubted };
}
