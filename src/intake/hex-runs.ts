import type { Message } from "../reading/message.js";

const isHexDigit = (code: number): boolean => (code >= 48 && code <= 57) || ((code | 32) >= 97 && (code | 32) <= 102);

/** Whatever in a message could hold a token, in lower case. A regular expression is several times slower. */
export function hexRunsIn(raw: Buffer, { subject, text }: Message): string {
  // Any run of 32 digits covers a place that is a multiple of 32, so only those places need a look.
  const runs = [raw.toString("latin1"), subject, text].flatMap((some) => {
    const found: string[] = [];
    for (let at = 0; at < some.length; at += 32) {
      let [start, end] = [at, at];
      while (isHexDigit(some.charCodeAt(end))) end++;
      while (end > at && isHexDigit(some.charCodeAt(start - 1))) start--;
      if (end - start < 32) continue;
      found.push(some.slice(start, end));
      at = end - (end % 32);
    }
    return found;
  });
  return runs.join(" ").toLowerCase();
}
