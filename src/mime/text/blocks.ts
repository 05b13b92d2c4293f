import { OPENS_CONDITION, type Piece } from "./sentences.js";

/** Text that an earlier sentence introduces. What that makes of it is for the grammar to say. */
export interface Block {
  /**
   * `fenced` and `indented` text has a plain end. `following` is the next paragraph, and `beyond` all after that.
   * `displayed` text is indented with no colon before it, and `inline` text shares a paragraph with a colon.
   */
  shape: "fenced" | "indented" | "displayed" | "following" | "beyond" | "inline";
  opener: Piece | undefined;
  parent: Block | undefined;
  /** Its first sentence. */
  first?: Piece;
  /** Where its brace or fence opens. */
  start?: number;
  unclosed?: boolean;
}

export interface Sentence extends Piece {
  block: Block | undefined;
  /** Its place among the text's sentences. */
  index: number;
}

/** Deeper blocks count as part of the one that holds them. */
const DEEPEST = 12;
/** A sentence that has grown to this many characters takes in no more blocks. */
const LONGEST_REJOINED = 20_000;
const CODE_FENCE = /^\s*[`~/"]/;
const ANNOUNCES_TEXT = /:$|\b(?:following|below|follows)\b|^proto/i;

interface Enclosure {
  block: Block;
  /** The sentence that the block interrupts, if that has not ended. */
  interrupted: Sentence | undefined;
  /** The fence that closes it; null for a brace. */
  fence: string | null;
}

function fenceKind(piece: Piece): string {
  return piece.text.trim().charAt(0);
}

/** Follows the blocks that a colon opens, which end where the indentation or the paragraph does. */
class Unfenced {
  private block: Block | undefined;
  private beyond: Block | undefined;

  blockOf(sentence: Piece, previous: Piece | undefined, parent: Block | undefined): Block | undefined {
    const { block } = this;
    if (block && !this.holds(block, sentence)) {
      if (block.shape === "following") this.beyond ??= { ...block, shape: "beyond" };
      this.block = undefined;
    }
    const yields = !this.block || this.block.shape === "inline" || !this.block.parent?.opener;
    if (previous && yields) this.block = this.openedBy(previous, sentence, this.block ?? parent) ?? this.block;
    return this.block ?? this.beyond ?? parent;
  }

  private holds({ shape, opener, first }: Block, sentence: Piece): boolean {
    if (shape !== "indented" && shape !== "displayed") return sentence.paragraph === first?.paragraph;
    return sentence.indent > (opener?.indent ?? 0) || (sentence.bulleted && Boolean(first?.bulleted));
  }

  private openedBy(opener: Piece, first: Piece, outer: Block | undefined): Block | undefined {
    const parent = outer?.shape === "inline" ? outer.parent : outer;
    const ending = opener.text.slice(-200);
    const setOff = first.indent > opener.indent || (first.bulleted && !opener.bulleted);
    const heads =
      /^proto\b/i.test(opener.text) || (/\bfollowing\b/i.test(ending) && first.paragraph > opener.paragraph && setOff);
    if (ending.endsWith(":") || heads) return { shape: setOff ? "indented" : "following", opener, parent, first };
    if (!this.block && first.indent > opener.indent + 1 && first.paragraph > opener.paragraph)
      return { shape: "displayed", opener, parent, first };
    const inline = first.paragraph === opener.paragraph && ending.includes(": ") && !this.block;
    return inline ? { shape: "inline", opener, parent, first } : undefined;
  }
}

/** Whether the words after a block go on with the sentence before it: "Unless {Reform} passes, I resign." */
function resumes({ text: before }: Sentence, closing: Piece, { text, paragraph }: Piece): boolean {
  const awaitsMainClause = OPENS_CONDITION.test(before) && !/(?:,|\bthen)\s+I\b/i.test(before);
  if (awaitsMainClause || /^(?:,|(?:but |only )*(?:if|unless|provided)\b)/.test(text)) return true;
  return paragraph === closing.paragraph && !before.endsWith(":") && /^(?!i\b)\p{Ll}/u.test(text);
}

/** Makes one sentence of the words on both sides of a block, which then stands in it like a quotation. */
function rejoin(sentence: Sentence, rest: Piece, text: string): void {
  const block = `“${" ".repeat(Math.max(0, rest.start - sentence.end - 2))}”`;
  sentence.masked = `${sentence.masked ?? sentence.text}${block}${rest.text}`;
  sentence.text = text.slice(sentence.start, rest.end);
  sentence.end = rest.end;
}

/** Puts each sentence in the block that holds it. */
export function inBlocks(pieces: readonly Piece[], text: string): Sentence[] {
  const lastFences = new Map(
    pieces.flatMap((piece) => (piece.type === "fence" ? [[fenceKind(piece), piece] as const] : [])),
  );
  const sentences: Sentence[] = [];
  const open: Enclosure[] = [];
  let unfenced = new Unfenced();
  let previous: Sentence | undefined;
  let closed: { interrupted: Sentence | undefined; by: Piece } | undefined;
  for (const piece of pieces) {
    const inner = open.at(-1);
    const { interrupted, by: closing = piece } = closed ?? {};
    closed = undefined;
    // A colon above a quote introduces the quote, and not what follows it.
    if (piece.belowQuote && !inner) [unfenced, previous] = [new Unfenced(), undefined];
    if (piece.type === "sentence" && interrupted && !piece.belowQuote && resumes(interrupted, closing, piece)) {
      rejoin(interrupted, piece, text);
      previous = interrupted;
      continue;
    }
    if (piece.type === "sentence") {
      previous = { index: sentences.length, block: unfenced.blockOf(piece, previous, inner?.block), ...piece };
      sentences.push(previous);
      continue;
    }
    const fence = piece.type === "fence" ? fenceKind(piece) : null;
    const announced = CODE_FENCE.test(piece.text) || ANNOUNCES_TEXT.test(previous?.text.slice(-200) ?? "");
    if (piece.type !== "open" && inner?.fence === fence) {
      if (open.pop()?.block !== open.at(-1)?.block) inner.block.unclosed = false;
      closed = { interrupted: inner.interrupted, by: piece };
    } else if (piece.type === "open" || (fence && !inner && announced && lastFences.get(fence) !== piece)) {
      const repeats = inner && (open.length >= DEEPEST || !previous);
      const outer = previous?.block?.shape === "beyond" ? inner?.block : previous?.block;
      const block: Block = { shape: "fenced", opener: previous, parent: outer, start: piece.start, unclosed: true };
      const goesOn = previous && previous.text.length < LONGEST_REJOINED && !/[.!?]$/.test(previous.text);
      open.push({ block: repeats ? inner.block : block, fence, interrupted: goesOn ? previous : undefined });
    } else continue;
    unfenced = new Unfenced();
    previous = undefined;
  }
  return sentences;
}
