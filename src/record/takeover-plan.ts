// What a takeover would record, built up a step at a time against the record as it would then stand.
import isEqual from "lodash/isEqual.js";
import type { Game, Report } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { BEGINNING, type Instant } from "../lib/time.js";
import type { Body, Entry, NewEntry } from "./entries.js";
import { type Replay, supposing } from "./replay.js";

/** The message behind a step. */
export interface Proof {
  messageId: string;
  at: Instant;
}

/** A public message, by its author's own words. */
export interface Post extends Proof {
  subject: string;
  text: string;
  address: string | null;
  parentId: string | null;
}

export interface Published extends Proof {
  report: Report;
  text: string;
  /** The latest instant that it can speak of. */
  asOf: Instant;
  ratified: boolean;
}

/** An office's own part in a takeover. */
export interface Takeover<G extends Game> {
  /** Plans what the reports show and the record lacks. They come oldest first, and none is doubted or revised. */
  reconcile(plan: Plan<G>, reports: Published[]): void;
  /** Plans only the acts that a report lists, which an audit takes on trust. */
  planActs?(plan: Plan<G>, report: Published): void;
}

export interface Step {
  says: string;
  proof: Proof | null;
  entries: NewEntry[];
}

function isSame(old: Entry | NewEntry, { body, at }: NewEntry): boolean {
  if (old.body.type !== body.type || old.body.cites !== body.cites) return false;
  const bare = (whole: object): unknown => JSON.parse(JSON.stringify({ ...whole, by: undefined }));
  return (old.at === at || "target" in body) && isEqual(bare(old.body), bare(body));
}

export class Plan<G extends Game = Game> {
  readonly steps: Step[] = [];
  readonly doubts: string[] = [];
  /** What holders of the office have said in public about its business, besides their reports. */
  posts: Post[] = [];
  private supposed: Replay<G> | null = null;

  constructor(
    private readonly before: Replay<G>,
    readonly now: Instant,
  ) {}

  get entries(): NewEntry[] {
    return this.steps.flatMap(({ entries }) => entries);
  }

  /** The record with what is planned. */
  get replay(): Replay<G> {
    this.supposed ??= this.with();
    return this.supposed;
  }

  /** No report counts as ratified here: until the gaps are filled, one would hold up the mail that fills them. */
  with(...more: NewEntry[]): Replay<G> {
    return supposing(this.before, [...this.entries, ...more], BEGINNING);
  }

  /** What was recorded once is not planned again, so what the officer has undone stays undone. */
  add(says: string, proof: Proof | null, ...entries: NewEntry[]): void {
    const known = [...this.before.entries, ...this.entries];
    const fresh = entries
      .map(({ at, body }) => ({ at, body: { reason: says, ...(proof && { cites: proof.messageId }), ...body } }))
      .filter((entry) => !known.some((old) => isSame(old, entry)));
    if (fresh.length === 0) return;
    this.steps.push({ says, proof: proof && { messageId: proof.messageId, at: proof.at }, entries: fresh });
    this.supposed = null;
  }

  /** An acceptance waives every check that fails. No ruling on record is replaced. */
  rule(says: string, proof: Proof, item: Pick<HistoryItem, "id" | "checks">, rejection?: string): void {
    if (this.replay.record.rulings.has(item.id)) return;
    const failed = item.checks.filter(({ verdict }) => verdict === "fail").map(({ name }) => name);
    const body: Body = rejection
      ? { type: "ruling", target: item.id, verdict: "reject", overrules: [], reason: rejection }
      : { type: "ruling", target: item.id, verdict: "accept", overrules: failed };
    this.add(says, proof, { at: this.now, body });
  }

  doubt(text: string): void {
    if (!this.doubts.includes(text)) this.doubts.push(text);
  }
}
