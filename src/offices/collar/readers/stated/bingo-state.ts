// The bingo state, and its flips, as a hand-written report gives them.
import { oneLine } from "../../../../lib/layout.js";
import type { Instant, Timed } from "../../../../lib/time.js";
import { timesIn } from "../../../../lib/written-times.js";
import type { BingoState } from "../../bingo/state.js";
import type { ReportPassage } from "./passages.js";
import type { ReportedBingo, StatedAttempt } from "./stated.js";

const VALUE = "(un-?paused|not paused|paused|running|live|in progress|under ?way)";
const STILL = String.raw`(?:(?:currently|still|now|presently|again|set to|has been|remains)\s)*`;
/** The state as it is now: "Bingo is still paused", "State: unpaused". */
const PRESENT = new RegExp(
  String.raw`(?:\b(?:bingo|state|status|game|switch|round)(?:\s\([^)]*\))?(?:,? as of [^:]{0,40}?,?)?(?:[\s*_]*[:=|.–—-]+[\s*_]*|(?:['’]s|\s(?:is|remains|stays|has been|continues to be)):?\s+|\s)|^\W*(?:(?:it|we) (?:is|are)\s)?|\((?=(?:un)?paused since\b))${STILL}[\s"'*_]*${VALUE}\b(?! (?:bingo|the|it|on|at|by)\b)`,
  "i",
);
/** A change of state: "I unpaused bingo", "the round began". */
const FLIP =
  /\b(un-?)?paus(?:ed|es|e|ing)\b|\bround(?::? \d+)?,? \(?(began|started|opened)\b|\b(began|started|opened) (?:a|the) (?:new |current )?round\b/i;
/** Before either, these words make it only a supposition. */
const HEDGED =
  /\b(?:if|while|whilst|when|whenever|unless|until|once|would|will|intend\w*|intent|can|cannot|should|tried|attempt\w*|failed|whether|plan)\b/i;
const UNSURE = /\?|paused,? (?:only )?(?:if|unless)\b|\b(?:failed|ineffective)\b/i;
/** A next sentence that dates the state. */
const SINCE =
  /^\W*(?:since|(?:last )?(?:flipped|changed|flip|change)|(?:state|round) (?:since|began|started)|it (?:was|has)|I (?:last )?(?:flipped|did so))\b/i;

const stateFrom = (word: string): BingoState => (/^paused/i.test(word) ? "paused" : "unpaused");

export function stateIn(
  passages: ReportPassage[],
  sent: Instant,
): Pick<ReportedBingo, "state" | "since" | "attempts" | "unread"> {
  const [states, attempts, unread]: [Set<BingoState>, StatedAttempt[], string[]] = [new Set(), [], []];
  let since: Timed | null = null;
  for (const [index, passage] of passages.entries()) {
    const text = oneLine(passage.text);
    const { section } = passage;
    if (section === "help" || section === "failed") continue;
    const present = section === "history" || section === "past" ? null : PRESENT.exec(text);
    const flip = FLIP.exec(text.replace(/from (?:un)?paused/i, (from) => " ".repeat(from.length)));
    const found = present ?? flip;
    if (!found || HEDGED.test(text.slice(0, found.index + found[0].length)) || UNSURE.test(text)) continue;
    const dated = (line: string, from = 0): Timed | null => {
      const times = timesIn(line, sent).filter(({ start }) => !/\b(?:as of|report\w*)\W*$/i.test(line.slice(0, start)));
      const written = times.find(({ start }) => start >= from) ?? (present ? undefined : times.at(-1));
      if (written && !written.time) unread.push(line);
      return written?.time ?? null;
    };
    if (present) {
      states.add(stateFrom(present[1] ?? ""));
      const next = oneLine(passages[index + 1]?.text ?? "");
      since ??= dated(text, present.index) ?? (SINCE.test(next) ? dated(next) : null);
    } else if (flip) {
      const time = dated(text, flip.index);
      const kind = flip[1] || flip[2] || flip[3] ? "unpause" : "pause";
      if (time) attempts.push({ kind, player: null, time, outcome: "effective" });
    }
  }
  const [state = null, other] = states;
  if (other) return { state: null, since: null, attempts, unread: [...unread, "It says both paused and unpaused."] };
  const last = attempts.toSorted((one, next) => (one.time?.at ?? 0) - (next.time?.at ?? 0)).at(-1);
  return { state, since: since ?? (last && `${last.kind}d` === state ? last.time : null), attempts, unread };
}
