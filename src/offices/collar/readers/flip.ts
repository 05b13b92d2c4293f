// Pausing and unpausing bingo.
import { type Reader, type TabledWording, UNCLEAR_ENDING } from "../../../language/context.js";
import { allWords, has, hasAny, isWord } from "../../../language/grammar/index.js";
import { PAUSE } from "../bingo/tabled.js";

export const readFlip: Reader = ({ facts, runsOn, tail }) => {
  const kind = facts.kind as "unpause" | "pause" | "unknown";
  if (runsOn || isWord(tail[0], "'s")) return [{ kind, doubt: UNCLEAR_ENDING }];
  const back = kind === "pause" ? "unpause" : "pause";
  const flipsBack = has(tail, "then") && has(tail, `${back}d`);
  return flipsBack ? [{ kind }, { kind: back, doubt: "It may flip the bingo state a second time." }] : [{ kind }];
};

export const PAUSING: TabledWording = {
  action: "pause",
  intent: "intend-pause",
  infinitive: PAUSE.infinitive,
  method: { read: "without 2", words: "without 2 objections" },
  responses: { object: "object", "withdraw-objection": "withdraw-objection" },
  namedIn(tokens) {
    const words = allWords(tokens);
    const ending = has(words, "bingo", "round") && hasAny(words, "ENDING");
    return ending || has(words, "pause", "paused", "bingo-state") ? "named" : undefined;
  },
  // Every intent to pause is to do the same thing. A bare objection under other words is for their thread to place.
  refer: ({ scope }) =>
    scope === "reply"
      ? []
      : [{ ...(scope === "blanket" && { blanket: true }), ...(scope === "officer" && { unnamed: true }) }],
};
