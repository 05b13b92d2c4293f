import moo, { type Lexer, type Token } from "moo";

export type { Token };

// The tag characters of a flag such as Wales's. moo cannot take a range beyond U+FFFF.
const TAG = String.raw`(?!\u200d)(?=\p{Cf})\p{Emoji_Component}`;
const PICTURE = String.raw`\p{Extended_Pictographic}(?:\ufe0e|\ufe0f|${TAG}|\p{Emoji_Modifier})*`;
const KEYCAP = String.raw`[#*0-9]\ufe0f?\u20e3`;
const FLAG = String.raw`\p{Regional_Indicator}\ufe0f?\p{Regional_Indicator}`;
const TONE = String.raw`(?::skin-tone-[2-6](?:-[2-6])?:|\p{Emoji_Modifier})*`;

// moo wants the u flag on every expression or on none.
const RULES = {
  space: { match: /(?:\s|\p{Cf}|\ufe0e|\ufe0f)+/u, lineBreaks: true },
  emoji: new RegExp(String.raw`(?:${KEYCAP}|${FLAG}|${PICTURE}(?:\u200d${PICTURE})*|\p{Emoji_Modifier})${TONE}`, "u"),
  shortcode: new RegExp(String.raw`:[\p{L}\p{N}_+'\-]{1,100}:${TONE}`, "u"),
  number: /(?:[0-9](?!\ufe0f?\u20e3))+/u,
  times: /[xX](?!\p{L})|×/u,
  open: /\(/u,
  close: /\)/u,
  word: /\p{L}[\p{L}\p{M}'’]*/u,
  mark: /\S/u,
};

/** A lexer that passes over spaces, and takes any text: what is no part of a pattern is a `word` or a `mark`. */
export function patternLexer(): Lexer {
  const lexer = moo.compile(RULES);
  const next = lexer.next.bind(lexer);
  lexer.next = (): Token | undefined => {
    const token = next();
    return token?.type === "space" ? next() : token;
  };
  return lexer;
}

const shared = patternLexer();

export function tokensOf(text: string): Token[] {
  return [...shared.reset(text)];
}

export function isEmoji(token: Token | undefined): token is Token {
  return token?.type === "emoji" || token?.type === "shortcode";
}
