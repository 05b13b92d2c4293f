// What a takeover would record, built up a step at a time against the record as it would then stand.

import type { Game, Report } from "../agora/game.js";
import { failedChecks, type HistoryItem } from "../agora/history.js";
import { canonicalJson } from "../lib/canonical-json.js";
import { BEGINNING, type Instant } from "../lib/time.js";
import { foldWithConflicts } from "./conflicts.js";
import { effectiveRecord } from "./effective.js";
import type { Body, Entry, Import, NewEntry } from "./entries.js";
import { extended } from "./extending.js";
import type { Fold } from "./fold.js";
import { asIfStored, type Replay, replaysOf } from "./replay.js";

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
  /** Setup downloads the archive back to the last announcement of this kind. Without it, to the office's last report. */
  roundBeginsWith?: string;
  /** What else setup must find in the archive, besides a roster. */
  imports?: Import["type"][];
  /** Plans what the reports show and the record lacks. They come oldest first, and none is doubted or revised. */
  reconcile(plan: Plan<G>, reports: Published[]): void;
  /** Plans only the acts that a report lists, which an audit takes on trust. */
  planActs?(plan: Plan<G>, report: Published): void;
}

interface PlannedStep {
  says: string;
  proof: Proof | null;
  entries: NewEntry[];
}

/** The same for two entries that record the same thing, whoever made them and whenever a ruling was made. */
function identityOf({ at, body }: NewEntry): string {
  return canonicalJson(["target" in body || at, { ...body, by: undefined }]);
}

export class Plan<G extends Game = Game> {
  readonly steps: PlannedStep[] = [];
  readonly doubts: string[] = [];
  /** What holders of the office have said in public about its business, besides their reports. */
  posts: Post[] = [];
  /** What any takeover has recorded or planned. A takeover gives each entry a reason, so those with none are left out. */
  private readonly recorded: Set<string>;
  private current: Replay<G>;
  /** What has been planned since `current`. */
  private waiting: NewEntry[] = [];

  constructor(
    before: Replay<G>,
    readonly now: Instant,
  ) {
    this.recorded = new Set(before.entries.filter(({ body }) => body.reason).map(identityOf));
    // The mail that fills a gap would contradict the reports until the gap is filled, and be held up for that.
    const isHeldUp = [...before.fold.terms.conflicts.values()].some(({ name }) => name === "ratified");
    this.current = before;
    this.current = this.viewOf(isHeldUp ? this.foldAfresh(before.entries) : before.fold, before.entries);
  }

  get entries(): NewEntry[] {
    return this.steps.flatMap(({ entries }) => entries);
  }

  /** The record with what is planned. No report counts as ratified in it. */
  get replay(): Replay<G> {
    if (this.waiting.length > 0) this.current = this.extend(this.current, this.waiting.splice(0));
    return this.current;
  }

  /** The record as it would stand once the plan was stored, with the reports that have ratified by now made true. */
  get outcome(): Replay<G> {
    const { fold, entries } = this.replay;
    return this.viewOf(fold, entries, this.now);
  }

  /** The record with what is planned, and some more entries on trial. */
  with(...more: NewEntry[]): Replay<G> {
    return this.extend(this.replay, more);
  }

  /** Planning does not search for conflicts after each entry. This does, and says whether it found a new one. */
  findsNewConflicts(): boolean {
    const { entries, fold: assumed } = this.replay;
    this.current = this.viewOf(this.foldAfresh(entries), entries);
    return [...this.current.fold.terms.conflicts.keys()].some((id) => !assumed.terms.conflicts.has(id));
  }

  /** An entry that any takeover has recorded is not planned again. So one that the officer has undone stays undone. */
  add(says: string, proof: Proof | null, ...entries: NewEntry[]): void {
    const fresh = entries
      .map(({ at, body }) => ({ at, body: { reason: says, ...(proof && { cites: proof.messageId }), ...body } }))
      .filter((entry) => !this.recorded.has(identityOf(entry)));
    if (fresh.length === 0) return;
    for (const entry of fresh) this.recorded.add(identityOf(entry));
    this.steps.push({ says, proof: proof && { messageId: proof.messageId, at: proof.at }, entries: fresh });
    this.waiting.push(...fresh);
  }

  /** Accepts an item, waiving every check that it fails, or rejects it if `rejection` gives a reason. No ruling is replaced. */
  rule(says: string, proof: Proof, item: Pick<HistoryItem, "id" | "checks">, rejection?: string): void {
    if (this.replay.record.rulings.has(item.id)) return;
    const body: Body = rejection
      ? { type: "ruling", target: item.id, verdict: "reject", overrules: [], reason: rejection }
      : { type: "ruling", target: item.id, verdict: "accept", overrules: failedChecks(item) };
    this.add(says, proof, { at: this.now, body });
  }

  /** Notes something that the takeover cannot tell, for the officer. */
  doubt(text: string): void {
    if (!this.doubts.includes(text)) this.doubts.push(text);
  }

  private extend(from: Replay<G>, more: NewEntry[]): Replay<G> {
    const added = asIfStored(from.entries, more, this.now);
    const entries = [...from.entries, ...added];
    let fold: Fold | null = from.fold;
    for (const entry of added) fold &&= extended(fold, entry);
    return this.viewOf(fold ?? this.foldAfresh(entries), entries);
  }

  private foldAfresh(entries: readonly Entry[]): Fold {
    return foldWithConflicts(this.current.fold.terms.laws, effectiveRecord(entries), BEGINNING);
  }

  private viewOf(fold: Fold, entries: readonly Entry[], ratifiedBy: Instant | null = null): Replay<G> {
    return replaysOf(fold, entries, ratifiedBy).find(({ law }) => law === this.current.law) as Replay<G>;
  }
}
