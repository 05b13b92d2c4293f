import { isElsewhere, topicsOf } from "../grammar/topics.js";
import { type Reader, speaksOfBingo, UNCLEAR_ENDING } from "./scene.js";

const NO_METHOD = 'An intent must name its method (R1728), and this one does not say "without 2 objections".';

/** Unpausing, pausing and intending to pause. */
export const readFlip: Reader = ({ facts, runsOn, tail, qualifiers }, scene) => {
  const kind = facts.kind as "unpause" | "pause" | "intend-pause" | "unknown";
  if (facts.needsTopic) {
    const here = topicsOf(scene.tokens);
    const named = scene.tokens.some(({ text }) => text === "bingo" || text === "bingo-state");
    if (runsOn || (!named && isElsewhere(here)) || !speaksOfBingo(scene)) return [];
    if (!named) return [{ kind, doubt: "It does not say that it is bingo whose state is flipped." }];
  }
  if (runsOn || tail[0]?.text === "'s") return [{ kind, doubt: UNCLEAR_ENDING }];
  return [{ kind, doubt: kind === "intend-pause" && qualifiers.tabled !== "without-2" ? NO_METHOD : undefined }];
};
