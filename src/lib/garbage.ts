import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** Well above any ordinary message, and above a full ruleset. */
export const LARGE_BYTES = 1.5 * 1024 * 1024;

let collect: (() => void) | undefined;

/**
 * Each step in handling a message leaves several copies of it behind. V8 lets those pile up, so that a few large
 * messages in a row would pass the bound on memory. Call this between steps, with the size of what is being handled.
 */
export function collectIfLarge(bytes: number): void {
  if (bytes <= LARGE_BYTES) return;
  setFlagsFromString("--expose-gc");
  collect ??= runInNewContext("gc") as () => void;
  collect();
}
