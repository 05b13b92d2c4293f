// The fold: the offices' games at any instant, worked out from the record alone.
import { isDeepStrictEqual } from "node:util";
import groupBy from "lodash/groupBy.js";
import mapValues from "lodash/mapValues.js";
import once from "lodash/once.js";
import sortedLastIndexBy from "lodash/sortedLastIndexBy.js";
import { assertedInWords, compare, flipsFor, unknownTo } from "../agora/assertions.js";
import type { Game } from "../agora/game.js";
import { withFlips } from "../agora/switches.js";
import { inWordsAll } from "../lib/layout.js";
import { type Instant, stamp } from "../lib/time.js";
import type { Law, OfficeGame } from "./law.js";
import { afterEntry, finish, sharingCitizenship, start, type Terms } from "./step.js";
import { isMoment, type Moment, type Step } from "./timeline.js";

/** The games after the first `steps` steps, and how long each history was then. */
interface Checkpoint {
  steps: number;
  games: OfficeGame[];
  lengths: number[];
}

const STEPS_BETWEEN_CHECKPOINTS = 16;
const MOST_NAMED = 4;

/** Makes a report true (R1551). `games` are those at the first and last instants that it can speak of. */
function ratified(law: Law, games: Game[], game: Game, { at, report }: Moment): Game {
  const assertionsAt = (then: Game): ReturnType<Law["assertions"]> => law.assertions(report.body, then);
  const differences = compare(games, assertionsAt).filter((one) => flipsFor([one]).length > 0);
  const news = differences.length > 0 ? differences : unknownTo(game, assertionsAt(game));
  const flips = flipsFor([...unknownTo(game, assertionsAt(game)), ...differences]);
  if (flips.length === 0) return game;
  const more = news.length > MOST_NAMED ? [`${news.length - MOST_NAMED} more points were as it says`] : [];
  const named = inWordsAll([...news.slice(0, MOST_NAMED).map(assertedInWords), ...more]);
  const says = `The report of ${stamp(report.at)} has ratified, so ${named}.`;
  return withFlips(game, flips, { at, id: report.id, cause: "ratification", says });
}

const withHistories = ({ games, lengths }: Checkpoint): OfficeGame[] =>
  games.map(({ law, game }, place) => ({ law, game: { ...game, history: game.history.slice(0, lengths[place]) } }));

/**
 * It works only as far as it is asked, and keeps checkpoints, so that asking about many instants costs little more
 * than asking about the last. It is pure: the same terms and steps always give the same games.
 */
export class Fold {
  private readonly checkpoints: Checkpoint[];
  /** The games after every step taken so far. Their histories are still growing. */
  private games: OfficeGame[];
  private taken: number;
  /** The places in `steps` of each report's moments, by its entry. */
  private readonly moments = once(() => {
    const places = this.steps.flatMap((step, place) => (isMoment(step) ? { report: step.report.id, place } : []));
    return mapValues(groupBy(places, "report"), (own) => own.map(({ place }) => place));
  });

  /**
   * `ratifying` has the entries of the reports to make true. `like` is another fold that has the same games after each
   * of its first `steps` steps, so that those need not be taken again.
   */
  constructor(
    readonly terms: Terms,
    readonly steps: Step[],
    readonly ratifying: ReadonlySet<number> = new Set(),
    like?: { fold: Fold; steps: number },
  ) {
    const first = like ? undefined : start(terms);
    this.checkpoints = first
      ? [{ steps: 0, games: first, lengths: first.map(() => 0) }]
      : (like?.fold.checkpoints.filter(({ steps }) => steps <= like.steps) ?? []);
    const last = this.checkpointBy(steps.length);
    [this.games, this.taken] = [withHistories(last), last.steps];
  }

  /** The same fold with other reports made true. */
  withRatified(ratifying: ReadonlySet<number>): Fold {
    if (isDeepStrictEqual(ratifying, this.ratifying)) return this;
    const differs = (step: Step): boolean =>
      isMoment(step) && ratifying.has(step.report.id) !== this.ratifying.has(step.report.id);
    const steps = this.steps.findIndex(differs);
    if (steps < 0) return this;
    this.advanceTo(steps);
    return new Fold(this.terms, this.steps, ratifying, { fold: this, steps });
  }

  /** Each office's game after its last step up to an instant. */
  at(at: Instant): OfficeGame[] {
    const steps = sortedLastIndexBy<{ at: Instant }>(this.steps, { at }, "at");
    this.advanceTo(steps);
    if (steps === this.taken) return withHistories(this.checkpointHere());
    const checkpoint = this.checkpointBy(steps);
    let games = withHistories(checkpoint);
    for (const step of this.steps.slice(checkpoint.steps, steps)) games = this.after(games, step);
    return games;
  }

  gameAt<G extends Game>(law: Law<G>, at: Instant): G {
    const found = this.at(at).find((one) => one.law === law) as OfficeGame;
    return finish(found) as G;
  }

  /**
   * An office's game at the first and last instants that one of its reports can speak of, before that report was made
   * true. Their histories may run on past then.
   */
  gamesReportedBy<G extends Game>(law: Law<G>, report: number): G[] {
    const places = this.moments()[report] ?? [];
    this.advanceTo((places.at(-1) ?? -1) + 1);
    return this.gamesBefore(law, places) as G[];
  }

  private gamesBefore(law: Law, places: number[]): Game[] {
    return places.flatMap((place) => {
      const { game } = this.checkpointBy(place).games.find((one) => one.law === law) ?? {};
      return game ? [law.passTime?.(game, this.steps[place]?.at ?? 0) ?? game] : [];
    });
  }

  private checkpointBy(steps: number): Checkpoint {
    return this.checkpoints.findLast((checkpoint) => checkpoint.steps <= steps) as Checkpoint;
  }

  private checkpointHere(): Checkpoint {
    return { steps: this.taken, games: this.games, lengths: this.games.map(({ game }) => game.history.length) };
  }

  private advanceTo(steps: number): void {
    for (; this.taken < steps; this.taken++) {
      const step = this.steps[this.taken] as Step;
      const since = this.taken - (this.checkpoints.at(-1)?.steps ?? 0);
      if (since >= (isMoment(step) ? 1 : STEPS_BETWEEN_CHECKPOINTS)) this.checkpoints.push(this.checkpointHere());
      this.games = this.after(this.games, step);
    }
  }

  private after(before: OfficeGame[], step: Step): OfficeGame[] {
    if (!isMoment(step)) return afterEntry(this.terms, before, step);
    const { id, body } = step.report;
    if (!step.isLast || !this.ratifying.has(id)) return before;
    const after = before.map(({ law, game }) => {
      if (law.office.id !== body.office) return { law, game };
      const games = this.gamesBefore(law, this.moments()[id] ?? []);
      return { law, game: ratified(law, games, law.passTime?.(game, step.at) ?? game, step) };
    });
    return sharingCitizenship(before, after);
  }
}
