import type { AuthorText } from "../../../language/author-text.js";
import type { MentionReader, ReadAction, Reader, SentenceContext } from "../../../language/context.js";
import {
  allWords,
  type Clause,
  type Facts,
  has,
  hasAny,
  inside,
  isIn,
  isNameWord,
  isWord,
  type Token,
} from "../../../language/grammar/index.js";
import { type Phrase, phraseAt, phrasesIn } from "../../../language/grammar/phrases.js";
import { isOnlyElsewhere, topicsOf } from "../../../language/grammar/topics.js";
import { clausesIn, clausesInText, isDone, type JudgedClause } from "../../../language/judged.js";
import { followsOtherBusiness, sentencesAround, speaksOfOurs } from "../../../language/surroundings.js";
import type { Sentence } from "../../../mime/text/blocks.js";

type DrawnFigures = Pick<Facts, "player" | "x" | "y">;

const FOR_WHOM = "It does not say whom the draw is for.";
const FIELDS = ["player", "x", "y"] as const;
const HOLDS_VALUES = /\b[xy] ?=|^x, ?y$|^\d+, ?\d+$|^for\s\S+(?:\s\S+)?$/i;

function opened(tokens: readonly Token[]): Token[] {
  return tokens.flatMap((token) => {
    if (token.type !== "aside") return token;
    return HOLDS_VALUES.test(token.written) ? inside(token) : [];
  });
}

/** The names that head a sentence or a part of one: "Marlo: X=14", "Marlo:" alone, or "Marlo, I draw for you". */
function labelsIn(tokens: readonly Token[], phrases: readonly Phrase[]): Phrase[] {
  const starts = [
    0,
    ...tokens.flatMap(({ text }, at) =>
      text === ";" || (text === "and" && tokens[at + 2]?.text === "get") ? at + 1 : [],
    ),
  ];
  const addressed = has(tokens, "you", "your") && !phrases.some(({ facts }) => facts.player);
  return starts
    .flatMap((start) => phraseAt("draw_label", tokens, start) ?? [])
    .filter(({ to }) => {
      const [mark, next] = [tokens[to - 1]?.text, tokens[to]?.text];
      const beforeValues = phrases.some(({ from }) => from === to) || next === "<hash>";
      return (
        beforeValues ||
        (next === "your" && addressed) ||
        (mark === ":" && next === undefined) ||
        ((mark === "," || mark === ":") && addressed)
      );
    });
}

/** The players and values in some sentences, in order. A field given twice begins the next entry. */
function entriesIn(sentences: readonly (readonly Token[])[]): DrawnFigures[] {
  const entries: DrawnFigures[] = [];
  for (const tokens of sentences.map(opened)) {
    const phrases = phrasesIn("drawn", tokens);
    for (const { facts } of [...labelsIn(tokens, phrases), ...phrases].sort((a, b) => a.from - b.from)) {
      const last = entries.at(-1);
      const stated = FIELDS.filter((field) => facts[field] !== undefined);
      const repeats = stated.some(
        (field) => last?.[field] !== undefined && (field !== "player" || last.player !== facts.player),
      );
      const values: DrawnFigures = Object.fromEntries(stated.map((field) => [field, facts[field]]));
      if (last && !repeats) Object.assign(last, values);
      else entries.push(values);
    }
  }
  return entries;
}

/** "On Monday, Marlo <marlo@example.org> wrote:" */
const WRITER = /(?:^|[,\d]\s|[AP]M\s)(\p{L}[\p{L}\d]*)(?: via \S+)?\s(?:<[^<>]*>\s)?wrote:\s*$/u;

/** The player whose selection a message answers. */
function selector({ body, sentence }: SentenceContext): string | undefined {
  const quote = body.quoteFor(sentence);
  const selects = (clause: JudgedClause): boolean =>
    clause.facts.kind === "select" && clause.decision.verdict === "performed";
  return quote && clausesInText(quote.body()).some(selects) ? WRITER.exec(quote.attribution)?.[1] : undefined;
}

/** "Fenn, here you are. Your draw is…" */
const isAddressee = (words: readonly Token[], body: AuthorText): boolean =>
  isWord(words[1], ",") && has(body.words(), "your");

/** The words with a capital that begin no sentence, or that are followed by what a player does. */
function playersNamed(context: SentenceContext): string[] {
  const { body } = context;
  const names = sentencesAround(context, 3, 0).flatMap((sentence) =>
    allWords(body.tokens(sentence)).filter((token, at, words) => {
      const isName = /^\p{Lu}\p{Ll}/u.test(token.written) && isNameWord(token) && !isIn("PURPOSES", token);
      const isPlaced =
        at > 0 ? !token.afterBreak : isWord(words[1], "selected", "has", "'s") || isAddressee(words, body);
      return isName && isPlaced && !body.ownNames().includes(token.text);
    }),
  );
  return names.map(({ written }) => written);
}

/** A player who has been given X and Y may thank the Collar by name. */
const isAcknowledging = (context: SentenceContext): boolean =>
  has(context.body.words(), "thanks", "thank", "cheers", "noted") && !selector(context);

/** A lone draw that is not labelled with a player is for the one player in view. It is clear if it names em, or calls em "you". */
function drawsOf(entries: readonly DrawnFigures[], context: SentenceContext): ReadAction[] {
  const [only, another] = entries;
  if (!only || another || only.player) return entries.map(drawOf);
  const named = playersNamed(context);
  const [player, rival] = new Set([selector(context) ?? [], named].flat());
  if (!player || rival) return [drawOf(only)];
  const isAddressed = (named.length > 0 || has(context.body.words(), "you", "your")) && !isAcknowledging(context);
  return [{ ...drawOf({ ...only, player }), ...(!isAddressed && { doubt: FOR_WHOM }) }];
}

function drawOf(entry: DrawnFigures): ReadAction {
  const values = [entry.x, entry.y];
  if (!entry.player) return { kind: "draw", ...entry, doubt: FOR_WHOM };
  if (values.includes(undefined)) return { kind: "draw", ...entry, doubt: "It does not give both X and Y." };
  const inRange = values.every((value = 0) => value >= 1 && value <= 100);
  return { kind: "draw", ...entry, doubt: inRange ? undefined : "X and Y must each be from 1 to 100." };
}

/** A list of draws is no longer than the roster. */
const LONGEST_LIST = 120;
/** A later sentence of no more words than this, such as "For Tansy, X=2 and Y=3", is one more draw. */
const TERSE = 14;
/** Room for a line break and an indent between "is" and the fingerprint. */
const HASH_GAP = 24;

function isComplete({ player, x, y }: DrawnFigures): boolean {
  return player !== undefined && x !== undefined && y !== undefined;
}

/** The sentences that may go on giving particulars, up to the next deed. */
function sequel(context: SentenceContext): Sentence[] {
  const following = sentencesAround(context, -1, LONGEST_LIST);
  const stop = following.findIndex((sentence) =>
    clausesIn(context.body, sentence).some((clause) => isDone(clause) && !clause.facts.stated),
  );
  return following.slice(0, stop < 0 ? undefined : stop).filter(({ text }) => !text.endsWith("?"));
}

function terseDraws(context: SentenceContext): DrawnFigures[] {
  return sequel(context)
    .map((sentence) => context.body.tokens(sentence))
    .filter((words) => words.length <= TERSE && !has(words, "was", "were", "not", "if"))
    .flatMap((words) => entriesIn([words]).filter(isComplete));
}

/** Collar-draws: one fingerprint for each player named. */
function boardsDrawn(
  { facts, qualifiers }: Clause,
  entries: readonly DrawnFigures[],
  context: SentenceContext,
): ReadAction[] {
  const { body, sentence, tokens } = context;
  const end = (sequel(context).at(-1) ?? sentence).end;
  const hashes = body.hashes().filter(({ start }) => start >= sentence.start && start < end);
  const players = [...new Set(entries.flatMap(({ player }) => player ?? []))];
  if (players.length && players.length === hashes.length) {
    return players.map((player, at) => ({ kind: "draw", player, fingerprint: hashes[at]?.hex ?? "" }));
  }
  if (facts.ofBoard && !players.length && qualifiers.methods.length && !hashes.length) {
    return [{ kind: "select", doubt: "It may be a selection, but it says that the sender draws the board." }];
  }
  const present = has(tokens, "draw") && !has(tokens, "drew", "drawn");
  if (!body.hashes().length && !(present && speaksOfOurs(context))) return [];
  if (!players.length) return [drawOf({})];
  const doubt = "It does not give one fingerprint for each board.";
  return [{ kind: "draw", ...(entries.length === 1 ? entries[0] : {}), doubt }];
}

/** "I draw 14 and 77 for Marlo": numbers that the grammar could not give to X and Y. */
function hasLooseValues(entries: readonly DrawnFigures[], context: SentenceContext): boolean {
  const { tokens, body } = context;
  const numbers = tokens.filter(({ type }) => type === "number").length;
  if (numbers && has(tokens, "x") && has(tokens, "y")) return true;
  const drawing = speaksOfOurs(context) || (has(tokens, "draw") && !has(tokens, "card", "cards"));
  return numbers >= 2 && entries.length > 0 && !body.hashes().length && drawing;
}

/** "The fingerprint of Tansy's bingo board is HEX". The record knows whether the sender is the officer. */
function statedFingerprint(player: string, { words, lead }: Clause, context: SentenceContext): ReadAction[] {
  const { body, sentence } = context;
  const end = sentence.start + (words.at(-1)?.end ?? 0);
  const hash = body.hashes().find(({ start }) => start >= end && start < end + HASH_GAP);
  if (!hash || has(lead, "think", "says", "said", "if")) return [];
  const own = body.setting.author?.name?.split(" ")[0] === player;
  const doubt = own ? "It may be the sender's own commitment." : undefined;
  return [{ kind: "draw", player, fingerprint: hash.hex, doubt }];
}

export const readDraw: Reader = (clause, context) => {
  const { body, tokens, sentence } = context;
  const { player, stated } = clause.facts;
  if (player && stated) return statedFingerprint(player, clause, context);
  const [first] = clausesIn(body, sentence).filter((each) => each.facts.kind === "draw" && isDone(each));
  // The first verb reads the whole sentence.
  if (first && first.facts !== clause.facts) return [];
  const own = entriesIn([tokens]);
  if (own.length && own.every(isComplete)) return [...own, ...terseDraws(context)].map(drawOf);
  if (isOnlyElsewhere(topicsOf(tokens, context.language))) return [];
  const heading = own.some(({ player }) => player) ? [] : (sentence.block?.opener ?? []);
  const entries = entriesIn([heading, sentence, sequel(context)].flat().map((each) => body.tokens(each)));
  const valued = entries.filter(({ x, y }) => x !== undefined || y !== undefined);
  if (valued.length) return drawsOf(valued, context);
  if (hasLooseValues(entries, context)) return [drawOf(entries[0] ?? {})];
  return clause.facts.ofBoard || has(tokens, "board", "boards") ? boardsDrawn(clause, entries, context) : [];
};

/** A player with an X and a Y makes a draw: "Marlo: X=14, Y=77". The record knows whether the sender is the officer. */
export const readMentionedDraw: MentionReader = ({ facts, tail }, context) => {
  const { tokens, body } = context;
  if (isWord(tokens[0], "you", "e", "he", "she", "they") || has(tokens, "was", "were")) return [];
  // "Copy X 29, Y 54" has nothing to show that its first word is a player.
  if (!facts.vague && !has(tokens, "=", ":", "-", "is", "are", "equals", "for", "'s", "get")) return [];
  const isRecalled = hasAny(tokens, "RECALLING") || has(tokens, "should", "again") || has(tail, "but");
  if (facts.vague) {
    const doubt = "It may give X and Y, but does not say which is which.";
    const { player, x, y } = facts;
    return player && x && y && speaksOfOurs(context) ? [{ kind: "draw", player, x, y, doubt, whole: true }] : [];
  }
  const isForm = /^player:/i.test(body.sentences()[context.sentence.index - 1]?.text ?? "");
  const sentences = sentencesAround(context, isForm ? 1 : 0, has(tokens, "y") ? 0 : 1);
  const entries = entriesIn(sentences.map((each) => body.tokens(each))).filter(
    ({ x, y }) => x !== undefined && y !== undefined,
  );
  const draws = drawsOf(entries, context);
  const named = draws.every((draw) => "player" in draw);
  const isLabelled = entries.every(({ player }) => player);
  const mayBeOwn = !isLabelled && (has(tokens, "my", "me", "but") || isAcknowledging(context));
  if (mayBeOwn && !has(tokens, "eir", "your")) return [];
  if (named ? followsOtherBusiness(context) : tokens.length >= 16 || !(speaksOfOurs(context) || has(tokens, "your")))
    return [];
  // In "Ouch, X=12 and Y=40", the first word need not be a name.
  const isCried = isWord(tokens[1], ",") && entries[0]?.player === tokens[0]?.written && !has(tokens, "you", "your");
  const doubt = isRecalled
    ? "It gives X and Y, but may only be recalling an earlier draw."
    : isCried
      ? FOR_WHOM
      : undefined;
  return draws.map((draw) => ({ ...draw, doubt: draw.doubt ?? doubt, whole: true }));
};

/** A fingerprint, beside word that one player's board has gone out, may be the Collar's announcement of that board. */
export function guessBoardSent(fingerprint: string, context: SentenceContext): ReadAction[] {
  const words = context.body.words();
  const [player, rival] = new Set(playersNamed(context));
  const isSent =
    has(words, "board", "card", "collar-draws") && hasAny(words, "DELIVERED") && !has(words, "my", "me", "?");
  const doubt = "It may announce a board that was drawn, but does not say so outright.";
  return player && !rival && isSent ? [{ kind: "draw", player, fingerprint, doubt, whole: true }] : [];
}
