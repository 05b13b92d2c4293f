// What a player has chosen on one board. It is read from storage each time, since another tab may have changed it.
import { sha256Hex } from "../../../agora/fingerprint.js";
import { eventsOn, type Squares } from "../bingo/board.js";
import type { Choices } from "../play/daubs.js";
import { recall, remember } from "./storage.js";

const UNTOUCHED = "0";
const DAUBED = "1";
const CLEARED = "x";

/**
 * A player's marks. Each is stored by its square's place, under a hash, so that the browser's storage gives away
 * neither the events nor the plaintext.
 */
export class Marks implements Choices {
  private readonly key: string;
  private readonly events: number[];

  constructor(plaintext: string, squares: Squares) {
    this.key = sha256Hex(plaintext.trim() + squares.join());
    this.events = eventsOn(squares);
  }

  daubed(event: number): boolean | undefined {
    const mark = this.daubs()[this.events.indexOf(event)];
    return mark === UNTOUCHED ? undefined : mark === DAUBED;
  }

  /** A choice that agrees with the evidence is not kept, so that later evidence can still change the square. */
  setDaubed(event: number, daubed: boolean, isShown: boolean): void {
    const daubs = this.daubs();
    daubs[this.events.indexOf(event)] = daubed === isShown ? UNTOUCHED : daubed ? DAUBED : CLEARED;
    remember(`daubs:${this.key}`, daubs.join(""));
  }

  evidence(event: number): string | undefined {
    return this.typed()[this.events.indexOf(event)] ?? undefined;
  }

  /** An emptied field gets its citation back. */
  setEvidence(event: number, text: string): void {
    const typed = this.typed();
    typed[this.events.indexOf(event)] = text || null;
    remember(`evidence:${this.key}`, JSON.stringify(typed));
  }

  private daubs(): string[] {
    const stored = recall(`daubs:${this.key}`) ?? "";
    return this.events.map((_, place) => stored[place] ?? UNTOUCHED);
  }

  private typed(): (string | null)[] {
    return JSON.parse(recall(`evidence:${this.key}`) ?? "[]") as (string | null)[];
  }
}
