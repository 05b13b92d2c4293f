// A board daubed from the evidence, with the player's own choices over it. The browser runs this too.
import type { Squares } from "../bingo/board.js";
import { callMessage } from "../bingo/wording.js";
import { citation, type EvidenceRow, type FindingRow } from "../evidence/rows.js";
import type { NamedSquares, PublicFacts } from "./public-facts.js";

/** Each is undefined for an event that the player has left to the evidence. */
export interface Choices {
  daubed(event: number): boolean | undefined;
  evidence(event: number): string | undefined;
}

export interface PatternProgress extends NamedSquares {
  events: number[];
  toGo: number[];
  /** Those of `toGo` that have a lead. */
  leads: number[];
}

export class Daubs {
  private readonly rows: Map<number, EvidenceRow>;

  constructor(
    readonly facts: PublicFacts,
    readonly board: { plaintext: string; squares: Squares; player: string | null | undefined },
    private readonly choices: Choices,
  ) {
    const own = facts.personal.find(({ player }) => player === board.player)?.results ?? [];
    this.rows = new Map([...facts.evidence, ...own].map((row) => [row.event, row]));
  }

  status(event: number): EvidenceRow["status"] {
    return this.rows.get(event)?.status ?? "unwatched";
  }

  findings(event: number): FindingRow[] {
    return this.rows.get(event)?.findings ?? [];
  }

  /** A lead counts only once the player has judged it, since a call that fails gives the board away. */
  isDaubed(event: number): boolean {
    return this.choices.daubed(event) ?? this.status(event) === "shown";
  }

  /** One proof is enough. Of leads, any may be the one that holds. */
  evidenceFor(event: number): string {
    const cited = this.findings(event).slice(0, this.status(event) === "shown" ? 1 : undefined);
    return this.choices.evidence(event) ?? cited.map(citation).join("; ");
  }

  unshown(events: number[]): number[] {
    return events.filter((event) => this.status(event) !== "shown");
  }

  /** Every winning pattern: the nearest to whole first, and of those the best supported. */
  progress(): PatternProgress[] {
    const all = this.facts.patterns.map((pattern) => {
      const events = pattern.squares.flatMap(([row, column]) => this.board.squares[row]?.[column] ?? []);
      const toGo = events.filter((event) => !this.isDaubed(event));
      return { ...pattern, events, toGo, leads: toGo.filter((event) => this.status(event) === "lead") };
    });
    return all.sort(
      (one, other) =>
        one.toGo.length - other.toGo.length ||
        other.leads.length - one.leads.length ||
        this.unshown(one.events).length - this.unshown(other.events).length,
    );
  }

  call({ name, events }: Pick<PatternProgress, "name" | "events">): string {
    const evidence = Object.fromEntries(events.map((event) => [event, this.evidenceFor(event)]));
    return callMessage({ ...this.board, pattern: name, edition: this.facts.edition, evidence });
  }
}
