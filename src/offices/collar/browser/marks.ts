// What a player has chosen on one board, kept across reloads.
import { sha256Hex } from "../../../agora/fingerprint.js";
import { eventsOn, type Squares } from "../bingo/board.js";
import type { Choices } from "../play/daubs.js";
import { recall, remember } from "./storage.js";

const [UNTOUCHED, DAUBED, CLEARED] = ["0", "1", "x"];

/** Stored by place and under a hash, so that the storage holds no event's number and no plaintext. */
export class Marks implements Choices {
  private readonly key: string;
  private readonly events: number[];
  private readonly daubs: string[];
  private readonly typed: (string | null | undefined)[];

  constructor(plaintext: string, squares: Squares) {
    this.key = sha256Hex(plaintext.trim() + squares.join());
    this.events = eventsOn(squares);
    const stored = recall(`daubs:${this.key}`) ?? "";
    this.daubs = this.events.map((_, place) => stored[place] ?? UNTOUCHED);
    const typed = recall(`evidence:${this.key}`);
    this.typed = typed ? (JSON.parse(typed) as (string | null)[]) : [];
  }

  daubed(event: number): boolean | undefined {
    const mark = this.daubs[this.events.indexOf(event)];
    return mark === UNTOUCHED ? undefined : mark === DAUBED;
  }

  /** A choice is either made against the evidence or taken back, so that later evidence can still daub the square. */
  press(event: number, wasDaubed: boolean, isShown: boolean): void {
    this.daubs[this.events.indexOf(event)] = wasDaubed !== isShown ? UNTOUCHED : wasDaubed ? CLEARED : DAUBED;
    remember(`daubs:${this.key}`, this.daubs.join(""));
  }

  evidence(event: number): string | undefined {
    return this.typed[this.events.indexOf(event)] ?? undefined;
  }

  /** An emptied field gets its citation back at the next reload. */
  setEvidence(event: number, text: string): void {
    this.typed[this.events.indexOf(event)] = text;
    remember(`evidence:${this.key}`, JSON.stringify(this.typed.map((each) => each || null)));
  }
}
