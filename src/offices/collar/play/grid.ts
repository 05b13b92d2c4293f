// A daubed board in plain text.
import type { Daubs } from "./daubs.js";

interface GridStyle {
  /** Whether to mark the square as a lead that the player has yet to judge. */
  isLead(event: number): boolean;
  /** What stands in the free square. */
  free: string;
}

/** [12] is shown by a report, <12> is daubed on the player's word, and 12? is a lead. */
export function daubedGrid(daubs: Daubs, { isLead, free }: GridStyle): string[] {
  const marks = (event: number): string => {
    if (isLead(event)) return " ?";
    if (!daubs.isDaubed(event)) return "  ";
    return daubs.status(event) === "shown" ? "[]" : "<>";
  };
  const square = (event: number | null): string => {
    if (event === null) return free.padStart(3).padEnd(4);
    const [before, after] = marks(event);
    return `${before}${String(event).padStart(2)}${after}`;
  };
  return daubs.board.squares.map((row) => row.map(square).join(" ").trimEnd());
}
