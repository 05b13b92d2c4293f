export interface Hash {
  /** In lower case, with its wrapping undone. */
  hex: string;
  start: number;
  end: number;
}

/** In hex digits: MD5, SHA-1, and the sizes of SHA-2, SHA-3 and BLAKE2. */
const LENGTHS = new Set([32, 40, 56, 64, 96, 128]);
const PIECE = /(?<![\p{L}\d/])(?:0x)?([0-9a-f]{1,128})(?![\p{L}\d])/giu;
const SALTED = /(?:\b(?:salt|nonce)\b(?: is)?[ =:"]{0,4}|[a-z]-[a-z]+-v\d\S*:)$/i;
/** Hex in a link, a Message-ID or an address names something else. */
const LINK = /\b(?:https?:\/\/|www\.|mailto:)[^\s<>]+|(?<![\w.+-])[\w.+-]{32,200}@[\w.-]+/gi;
/** The label of a signing key or a git commit, unless a word for a commitment comes after it. */
const OF_A_KEY =
  /\b(?:(?:open)?pgp|gpg|gnupg|ssh|key ?id|public key|git)\b(?!.*(?:hash|sha|secret|bingo))[^\n]{0,40}\n?\s*$/i;
const GAP = /^(?: {1,2}|[ \\]{0,2}\n[ \t]{0,24})$/;

/** How many of these neighbouring pieces make up the first hash; none if they make none. */
function piecesInHash(run: readonly Hash[], from: number, only256: boolean): number {
  let [digits, count] = [0, 0];
  for (let at = from; at < run.length && digits < 128; at++) {
    const { hex } = run[at] as Hash;
    if (digits === 64 && (only256 || hex === run[from]?.hex)) break;
    digits += hex.length;
    if (LENGTHS.has(digits)) count = at - from + 1;
  }
  return count;
}

const isLabelledOtherwise = (before: string): boolean => SALTED.test(before) || OF_A_KEY.test(before);

function* runsOfHex(text: string): Generator<Hash[]> {
  let run: Hash[] = [];
  for (const { 0: whole, 1: digits = "", index } of text.matchAll(PIECE)) {
    const last = run.at(-1);
    if (last && (index - last.end > 30 || !GAP.test(text.slice(last.end, index)))) {
      yield run;
      run = [];
    }
    if (run.length || (digits.length >= 8 && !isLabelledOtherwise(text.slice(Math.max(0, index - 120), index))))
      run.push({ hex: digits.toLowerCase(), start: index, end: index + whole.length });
  }
  yield run;
}

/** The fingerprints in a text, however they are wrapped or grouped. A salt is none, and nor is a PGP key. */
export function hashesIn(text: string): Hash[] {
  const only256 = /\bsha-?(?:3-)?256/i.test(text) && !/512|blake/i.test(text.replace(/[0-9a-f]{8,}/gi, ""));
  const hashes: Hash[] = [];
  for (const run of runsOfHex(text.replace(LINK, (link) => "_".repeat(link.length)))) {
    for (let at = 0; at < run.length; ) {
      const pieces = run.slice(at, at + piecesInHash(run, at, only256));
      const hex = pieces.map((piece) => piece.hex).join("");
      if (/[a-f]/.test(hex)) hashes.push({ hex, start: pieces[0]?.start ?? 0, end: pieces.at(-1)?.end ?? 0 });
      at += pieces.length || 1;
    }
  }
  return hashes;
}
