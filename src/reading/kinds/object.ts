import type { Clause } from "../grammar/clauses.js";
import { has, isElsewhere, isOurs, topicsOf, touchesPause } from "../grammar/topics.js";
import type { Voice } from "../voice.js";
import { type Attempt, followsOtherBusiness, quotedVoice, type Reader, type Scene } from "./scene.js";

type Kind = "object" | "withdraw-objection";

const OTHER_MATTERS = "regulation regulations amend deputise enact rule election appoint vacant ratify".split(" ");
const NO_TARGET = "It does not say which intent it concerns.";
const INDIRECT = "The intent to pause bingo is not what it quotes directly (CFJ 3704).";
const SEVERAL = "It quotes several intents, and does not say which it concerns.";

/** The intents that a quote's own author tables, or objects to by name. */
export function intentsIn(voice: Voice): { pause: boolean; others: boolean } {
  const tabled = voice.deeds().filter(({ mood }) => mood === "done");
  const pause = tabled.some(
    ({ facts }) => facts.kind === "intend-pause" && (!facts.needsTopic || isOurs(voice.topics())),
  );
  return {
    pause,
    others: tabled.some(({ facts }) => facts.kind === "other-intent" || facts.kind === "intend-deputise"),
  };
}

function objectsToPause(voice: Voice, depth = 0): boolean {
  return voice.deeds().some(({ facts, mood }) => {
    if (facts.kind !== "object" || mood !== "done") return false;
    const quoted = facts.target === "quoted" && depth === 0 ? voice.quotes()[0]?.voice() : undefined;
    return facts.target === "pause" || (quoted !== undefined && intentsIn(quoted).pause && !intentsIn(quoted).others);
  });
}

function fromQuote(kind: Kind, every: boolean, scene: Scene): Attempt[] {
  const quoted = quotedVoice(scene);
  const ownWords = scene.voice.touchesPause();
  if (!quoted) return followsOtherBusiness(scene) && !ownWords ? [] : [{ kind, doubt: NO_TARGET }];
  const { pause, others } = intentsIn(quoted);
  if (pause) return [{ kind, doubt: others && !every ? SEVERAL : undefined }];
  if (kind === "withdraw-objection" && objectsToPause(quoted)) return [{ kind }];
  if (others)
    return quoted.touchesPause() && (isOurs(quoted.topics()) || !isElsewhere(quoted.topics()))
      ? [{ kind, doubt: NO_TARGET }]
      : [];
  if (/\bpaus|bingo state/i.test(quoted.text) || ownWords) return [{ kind, doubt: INDIRECT }];
  const bareObjection = quoted
    .deeds()
    .some(({ facts, runsOn, tail }) => facts.target === "quoted" && !runsOn && !has(tail, "to"));
  return bareObjection && !quoted.quotes().length ? [{ kind, doubt: NO_TARGET }] : [];
}

/** Whether the words tell which intent is meant, as "to declare apathy" does and "Wren's latest" does not. */
function namesOtherMatter(words: Clause["words"]): boolean {
  const noun = words.findIndex(({ text }) => /^inten(?:ts?|tions?)$/.test(text));
  if (isElsewhere(topicsOf(words)) || has(words, ...OTHER_MATTERS)) return true;
  const action = words.slice(noun).findIndex(({ text }) => text === "to");
  return (
    noun >= 0 && action > 0 && !has(words.slice(noun + action + 1, noun + action + 2), "perform", "do", "take", "which")
  );
}

/** "I object to" something that the grammar does not know. Only a remark that is not about intents is let pass. */
function toSomethingElse(kind: Kind, { words, tail }: Clause, scene: Scene): Attempt[] {
  const all = [...words, ...tail];
  if (has(tail.slice(1, 2), "nothing", "none")) return [];
  const quoted = quotedVoice(scene);
  const ofIntent = has(all, "intent", "intents", "intention", "intentions", "latest", "attempt");
  const couldBe = ofIntent
    ? !namesOtherMatter(all) || has(all, "bingo")
    : quoted !== undefined && intentsIn(quoted).pause;
  if (has(all, "ratify") && !has(all, "and", "or")) return [];
  const doubt = "It may concern the intent to pause bingo.";
  return touchesPause(all) || (couldBe && !has(all, ...OTHER_MATTERS)) ? [{ kind, doubt }] : [];
}

/** Objecting, and withdrawing an objection. */
export const readObjection: Reader = (clause, scene) => {
  const { facts, runsOn, tail, words } = clause;
  const kind = facts.kind as Kind;
  const narrowed = runsOn || ["to", "of", "by", "'s", "from"].includes(tail[0]?.text ?? "");
  if (facts.target === "pause")
    return [{ kind, doubt: runsOn ? "It may not be the intent to pause that it concerns." : undefined }];
  if (facts.target === "all") {
    const excepting = has(tail, "except", "other", "but", "besides", "save", "apart", "excluding");
    if (excepting && (touchesPause(tail) || isOurs(topicsOf(tail)))) return [];
    if (excepting && isElsewhere(topicsOf(tail))) return [{ kind, blanket: true }];
    if (tail[0]?.text === "to" || isElsewhere(topicsOf(narrowed ? tail : [])))
      return toSomethingElse(kind, clause, scene);
    return [{ kind, blanket: true, doubt: narrowed || excepting ? "It covers only some intents." : undefined }];
  }
  if (facts.target === "other" || narrowed || isElsewhere(topicsOf(words))) return toSomethingElse(kind, clause, scene);
  return fromQuote(kind, facts.target === "all-quoted", scene);
};
