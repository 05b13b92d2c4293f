import { phrasesIn } from "../grammar/phrases.js";
import { has, isElsewhere, isOurs } from "../grammar/topics.js";
import { type Attempt, followsOtherBusiness, quotedVoice, type Reader, type Scene, UNCLEAR_ENDING } from "./scene.js";

const WHICH_OFFICE = "It does not say which office is resigned.";

/** "I resign the following offices:", with the list on the lines beneath. */
function fromList({ voice, sentence, index }: Scene): Attempt[] {
  const items = voice
    .sentences()
    .slice(index + 1, index + 20)
    .filter(({ block }) => block?.opener?.start === sentence.start);
  const listed = items.map((item) => voice.tokens(item)).filter((tokens) => has(tokens, "collar"));
  if (!listed.length) return [];
  return [
    {
      kind: "resign",
      doubt: listed.some((tokens) => has(tokens, "not", "keep", "except", "but")) ? WHICH_OFFICE : undefined,
    },
  ];
}

export const readResignation: Reader = ({ facts, runsOn, tail, words, qualifiers }, scene) => {
  if (facts.target === "all") {
    const narrowed = runsOn || has(tail, "except", "but", "other", "save");
    return [{ kind: "resign", blanket: true, doubt: narrowed ? "It may not cover the office of Collar." : undefined }];
  }
  if (!facts.target)
    return tail[0]?.text === "'s" ? [] : [{ kind: "resign", doubt: runsOn ? UNCLEAR_ENDING : undefined }];
  if (scene.sentence.text.endsWith(":")) return fromList(scene);
  if (!has(words, "resign", "resignation", "down")) return [];
  if (tail[0]?.text === "myself") return [];
  if (runsOn || has(tail.slice(0, 1), "as", "to", "of") || has(tail, "from")) {
    const spared = has(tail, "not", "keep", "remain", "candidacy", "election");
    return has(tail, "collar", "collarship", "all", "both") && !spared ? [{ kind: "resign", doubt: WHICH_OFFICE }] : [];
  }
  if (qualifiers.conditions.includes("collar")) return [{ kind: "resign" }];
  const topics = new Set([...(quotedVoice(scene)?.topics() ?? []), ...scene.subjectTopics()]);
  return followsOtherBusiness(scene) || (isElsewhere(topics) && !isOurs(topics))
    ? []
    : [{ kind: "resign", doubt: WHICH_OFFICE }];
};

/** The deed that a deputy does for the office is referred with it, since it stands or falls with the deputisation. */
export const readDeputisation: Reader = ({ facts, qualifiers, tail }) => {
  if (tail[0]?.text === "'s") return [];
  const deputisation: Attempt = { kind: "deputise", temporary: facts.temporary ?? qualifiers.temporary ?? false };
  const kind =
    tail[0]?.text === "to" ? phrasesIn("clause", tail).find(({ from }) => from === 1)?.facts.kind : undefined;
  if (kind !== "unpause" && kind !== "pause" && kind !== "draw") return [deputisation];
  return [deputisation, { kind, doubt: "It is done by deputisation, and stands only if that succeeded." }];
};
