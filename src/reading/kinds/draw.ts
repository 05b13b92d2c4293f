import type { Facts } from "../grammar/facts.js";
import { phraseAt, phrasesIn } from "../grammar/phrases.js";
import { type Token, tokenise, withoutAsides } from "../grammar/tokens.js";
import { has, isElsewhere, isOurs, topicsOf } from "../grammar/topics.js";
import type { Sentence } from "../text/blocks.js";
import { type Attempt, type Reader, type Scene, speaksOfBingo } from "./scene.js";

type Entry = Pick<Facts, "player" | "x" | "y">;

/** A list of draws is no longer than the roster. */
const LONGEST_LIST = 120;

/** A later sentence of no more words than this, such as "For Tansy, X=2 and Y=3", is one more draw. */
const TERSE = 14;

function isComplete({ player, x, y }: Entry): boolean {
  return player !== undefined && x !== undefined && y !== undefined;
}

function opened(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) =>
    token.type === "aside" && /\b[xy] ?=|^x, ?y$|^\d+, ?\d+$/i.test(token.written)
      ? tokenise(token.written)
      : withoutAsides([token]),
  );
}

/** The players and values in some sentences, in order. A value given twice begins the next entry. */
export function entriesIn(sentences: readonly (readonly Token[])[]): Entry[] {
  const entries: Entry[] = [{}];
  for (const tokens of sentences.map(opened)) {
    const phrases = phrasesIn("drawn", tokens);
    const label = phraseAt("draw_label", tokens, 0);
    const labelled =
      label &&
      (label.to === phrases[0]?.from ||
        (tokens[label.to - 1]?.text === "," &&
          has(tokens, "you", "your") &&
          !phrases.some(({ facts }) => facts.player)) ||
        (label.to === tokens.length && has(tokens, ":")) ||
        /^[0-9a-f]{32}/i.test(tokens[label.to]?.text ?? ""));
    const labels = tokens
      .flatMap((token, at) => (token.text === ";" ? (phraseAt("draw_label", tokens, at + 1) ?? []) : []))
      .filter(({ to }) => phrases.some(({ from }) => from === to));
    for (const { facts } of [...(labelled ? [label] : []), ...labels, ...phrases].sort((a, b) => a.from - b.from)) {
      const stated = (["player", "x", "y"] as const).filter((field) => facts[field] !== undefined);
      const last = entries.at(-1) ?? {};
      if (stated.some((field) => last[field] !== undefined && (field !== "player" || last.player !== facts.player)))
        entries.push({});
      Object.assign(entries.at(-1) ?? {}, ...stated.map((field) => ({ [field]: facts[field] })));
    }
  }
  return entries.filter((entry) => Object.keys(entry).length > 0);
}

export function drawOf(entry: Entry): Attempt {
  const values = [entry.x, entry.y];
  if (!entry.player) return { kind: "draw", ...entry, doubt: "It does not say whom the draw is for." };
  if (values.includes(undefined)) return { kind: "draw", ...entry, doubt: "It does not give both X and Y." };
  const inRange = values.every((value = 0) => value >= 1 && value <= 100);
  return { kind: "draw", ...entry, doubt: inRange ? undefined : "X and Y must each be from 1 to 100." };
}

/** The sentences that go on giving particulars, up to the next drawing. */
function sequel({ voice, index }: Scene): Sentence[] {
  const following = voice.sentences().slice(index + 1, index + LONGEST_LIST);
  const stop = following.findIndex((sentence) => voice.clauses(sentence).some(({ mood }) => mood === "done"));
  return stop < 0 ? following : following.slice(0, stop);
}

function fingerprintDraws(scene: Scene, rest: readonly Sentence[], entries: readonly Entry[]): Attempt[] {
  const end = (rest.at(-1) ?? scene.sentence).end;
  const hashes = scene.voice.hashes().filter(({ start }) => start >= scene.sentence.start && start < end);
  const players = entries.flatMap(({ player }) => player ?? []);
  if (players.length && players.length === hashes.length) {
    return players.map((player, at) => ({ kind: "draw", player, fingerprint: hashes[at]?.hex ?? "" }));
  }
  const doubt = players.length
    ? "It does not give one fingerprint for each board."
    : "It does not say whom the draw is for.";
  return [{ kind: "draw", ...(players.length === 1 ? { player: players[0] ?? "" } : {}), doubt }];
}

export const readDraw: Reader = ({ facts, qualifiers }, scene) => {
  const { voice, tokens, sentence } = scene;
  const draws = voice.clauses(sentence).filter((clause) => clause.facts.kind === "draw" && clause.mood === "done");
  // The first verb reads the whole sentence.
  if (draws.length > 1 && draws[0]?.facts !== facts) return [];
  const own = entriesIn([tokens]);
  if (own.length && own.every(isComplete)) {
    const terse = sequel(scene)
      .map((each) => voice.tokens(each))
      .filter((words) => words.length <= TERSE && !has(words, "?", "was", "were", "not", "if"));
    return [...own, ...terse.flatMap((words) => entriesIn([words])).filter(isComplete)].map(drawOf);
  }
  const topics = topicsOf(tokens);
  if (isElsewhere(topics) && !isOurs(topics)) return [];
  const rest = sequel(scene).filter((each) => !/\?$/.test(each.text));
  const heading =
    sentence.block?.opener && !own.some(({ player }) => player) ? [voice.tokens(sentence.block.opener)] : [];
  const entries = entriesIn([...heading, tokens, ...rest.map((each) => voice.tokens(each))]);
  const valued = entries.filter(({ x, y }) => x !== undefined || y !== undefined);
  if (valued.length) return valued.map(drawOf);
  if (has(tokens, "x") && has(tokens, "y") && tokens.some(({ type }) => type === "number"))
    return [drawOf(entries[0] ?? {})];
  const ofBoards = facts.ofBoard || has(tokens, "board", "boards");
  if (facts.ofBoard && !entries.length && qualifiers.methods.length && !voice.hashes().length) {
    return [{ kind: "select", doubt: "It may be a selection, but it says that the sender draws the board." }];
  }
  const numbers = tokens.filter(({ type }) => type === "number").length >= 2 && entries.length > 0;
  if (
    numbers &&
    !voice.hashes().length &&
    (speaksOfBingo(scene) || (has(tokens, "draw") && !has(tokens, "card", "cards")))
  )
    return [drawOf(entries[0] ?? {})];
  const present = has(tokens, "draw") && !has(tokens, "drew", "drawn");
  return ofBoards && (voice.hashes().length || (present && speaksOfBingo(scene)))
    ? fingerprintDraws(scene, rest, entries)
    : [];
};
