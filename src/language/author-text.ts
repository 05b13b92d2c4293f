import memoize from "lodash/memoize.js";
import once from "lodash/once.js";
import sortedIndexBy from "lodash/sortedIndexBy.js";
import { LIMITS } from "../lib/limits.js";
import { inBlocks, type Sentence } from "../mime/text/blocks.js";
import { type Hash, hashesIn } from "../mime/text/hashes.js";
import type { Line } from "../mime/text/lines.js";
import { readLines } from "../mime/text/quoting.js";
import { type Piece, piecesOf } from "../mime/text/sentences.js";
import { type Token, tokenise } from "./grammar/index.js";

export interface Quote {
  start: number;
  end: number;
  /** "On Monday, Wren wrote:", or a forwarded message's headers; empty if there is none. */
  attribution: string;
  body: () => AuthorText;
}

export const OPENING_SENTENCES = 60;
const LONGEST_TOKEN = 50;

const oncePerSentence = <T>(read: (sentence: Piece) => T): typeof read => memoize(read, ({ start }) => start);

function quotesOf(lines: readonly Line[]): Quote[] {
  const runs: Line[][] = [];
  let open = false;
  for (const line of lines) {
    const introducesAnother = line.inner === undefined && runs.at(-1)?.at(-1)?.inner !== undefined;
    if (line.origin === "quoted" && (!open || introducesAnother)) runs.push([]);
    if (line.origin === "quoted") runs.at(-1)?.push(line);
    open = line.origin === "quoted" || (open && line.text.trim() === "");
  }
  return runs.map((run) => ({
    start: run[0]?.start ?? 0,
    end: run.at(-1)?.end ?? 0,
    attribution: run.flatMap(({ text, inner }) => (inner === undefined ? text : [])).join(" "),
    body: once(() => {
      const inner = run.flatMap(({ inner, start }, at) =>
        inner === undefined ? [] : start > (run[at - 1]?.end ?? start) ? ["", inner] : inner,
      );
      const text = `${inner.join("\n")}\n`;
      return new AuthorText(text, readLines(text));
    }),
  }));
}

/** What is known of a text from outside it. Nothing is, of a quote. */
export interface TextSetting {
  author?: { name: string | null; address: string | null } | undefined;
  /** The stretch of it that is a report, and whether that is of an office that the bot reads. */
  report?: { start: number; end: number; known: boolean } | undefined;
}

/** A sentence in its text. */
export interface Place {
  body: AuthorText;
  sentence: Sentence;
  tokens: readonly Token[];
}

/** One author's words: a message's body, or a quote within it. Each part of the reading is done when first needed. */
export class AuthorText {
  readonly sentences = once((): Sentence[] => inBlocks(piecesOf(this.own(), this.lines), this.own()));
  readonly quotes = once((): Quote[] => quotesOf(this.lines));
  /** The text with all but the author's own words blanked, so that offsets still hold. */
  readonly own = once((): string =>
    this.lines
      .map(({ origin, text, start, end }) =>
        (origin === "own" ? text : " ".repeat(text.length)).padEnd(end - start, "\n"),
      )
      .join(""),
  );
  readonly hashes = once((): Hash[] => hashesIn(this.own()));
  /** A topic or an intent shows itself early, so only these are searched for one. */
  readonly opening = once((): Sentence[] => this.sentences().slice(0, OPENING_SENTENCES));
  readonly words = once((): Token[] => this.opening().flatMap((each) => this.tokens(each)));
  private readonly lexed = oncePerSentence(({ text: written, masked: text = written }): Token[] | null => {
    const endless = text.length > LIMITS.sentenceTokens * LONGEST_TOKEN;
    const tokens = endless ? null : tokenise(text);
    return tokens && tokens.length <= LIMITS.sentenceTokens ? tokens : null;
  });

  constructor(
    readonly text: string,
    readonly lines: readonly Line[],
    readonly setting: TextSetting = {},
  ) {}

  /** The words of the author's name and address, and of a short last line that signs the message. */
  readonly ownNames = once((): string[] => {
    const { name, address } = this.setting.author ?? {};
    const signature = /\n[-~– ]*((?!thank)[\p{L}\d.]+(?: \p{Lu}\S*)?)$/iu.exec(this.own().trimEnd().slice(-40))?.[1];
    return [name, address?.split("@")[0], signature].flatMap((one) => one?.toLowerCase().match(/[\p{L}\d]+/gu) ?? []);
  });

  place(sentence: Sentence): Place {
    return { body: this, sentence, tokens: this.tokens(sentence) };
  }

  isTooLong(sentence: Piece): boolean {
    return this.lexed(sentence) === null;
  }

  /** None if the sentence is too long. */
  tokens(sentence: Piece): Token[] {
    return this.lexed(sentence) ?? [];
  }

  /** The quote that a sentence answers: the one above it, unless there is none or it points down with a colon. */
  quoteFor(sentence: Piece): Quote | undefined {
    const quotes = this.quotes();
    const next = sortedIndexBy<{ start: number }>(quotes, sentence, "start");
    const [above, below] = [quotes[next - 1], quotes[next]];
    return sentence.text.endsWith(":") ? (below ?? above) : (above ?? below);
  }
}
