// The messages that matter to bingo whatever they say.
import { findReveal, isPlaintextOf } from "../../agora/fingerprint.js";
import { isPlayer } from "../../agora/game.js";
import { reportAbove } from "../../agora/which-report.js";
import { WEEK } from "../../lib/time.js";
import { hashesIn } from "../../mime/text/hashes.js";
import { type Circumstance, IN_DISCUSSION } from "../../runtime/circumstance.js";
import { replyToIntent } from "../../runtime/circumstances/replies.js";
import { type Bingo, flippedAt, valuesOf } from "./bingo/state.js";
import { AMEND, PAUSE } from "./bingo/tabled.js";

const ABOUT_BINGO = /bingo|\bcollar\b|secret[- ]?draw|\bboards?\b/i;
const LONGEST_SEARCHED = 20_000;

const LIKE_A_REVEAL = /plain-?text|pre-?image|reveal|salt|\bA ?(?:=|:|is) ?\d/i;
const MOST_PIECES = 40;

/**
 * The full search is slow, so it is kept for mail that looks the part. In other mail, a plaintext is found if it is a
 * whole line, paragraph or quotation. Any plaintext of a board has a digit.
 */
function holdsPlaintext(text: string, subject: string, fingerprint: string): boolean {
  if (!/\d/.test(text)) return false;
  if (ABOUT_BINGO.test(`${subject} ${text}`) || LIKE_A_REVEAL.test(text))
    return findReveal([text], fingerprint).match !== null;
  const quotations = [...text.matchAll(/["“`]([^"”`\n]+)["”`]/g)].map(([, words = ""]) => words);
  const pieces = [...text.split("\n"), ...text.split(/\n\s*\n/), ...quotations].map((piece) => piece.trim());
  const likely = [...new Set(pieces)].filter((piece) => /\d/.test(piece) && piece.length < 500);
  return likely.slice(0, MOST_PIECES).some((piece) => isPlaintextOf(piece, fingerprint));
}

/** Only its owner can reveal a board, and e would do so only to call bingo. */
const PLAINTEXT: Circumstance<Bingo> = {
  name: "plaintext",
  since: ({ selections }) => [...selections.values()][0]?.at,
  notice({ at, isPublic, sender, source, text, items }, game) {
    const selection = sender && game.selections.get(sender);
    const fingerprint = selection && at >= selection.at && valuesOf(selection).fingerprint;
    if (!fingerprint || items.some(({ call }) => call)) return undefined;
    const searched = text.slice(0, LONGEST_SEARCHED);
    if (!holdsPlaintext(searched, source.subject, fingerprint)) return undefined;
    if (!isPublic) return { remark: `revealed the plaintext of eir board ${IN_DISCUSSION}` };
    if (game.history.some(({ call, player, outcome }) => call?.reveal && player === sender && outcome === "pending"))
      return { remark: "gave eir plaintext again, while eir call awaits your ruling" };
    const reason = "It holds the plaintext of eir fingerprint, so it may be meant as a call.";
    return { guess: { kind: "call-bingo", sources: [searched], evidence: text.slice(0, 6000) }, reason };
  },
};

/** A hash is all that a secret-draw selection needs. */
const HASH: Circumstance<Bingo> = {
  name: "hash",
  since: (game) =>
    game.bingoState === "unpaused" ? (flippedAt(game) ?? 0) : Math.max(flippedAt(game) ?? 0, game.at - 2 * WEEK),
  notice({ at, isPublic, sender, source, text, items }, game) {
    if (!sender || !isPlayer(game, sender) || items.length > 0) return undefined;
    const held = game.selections.get(sender);
    const hasTried = game.history.some(
      ({ kind, player, outcome }) => kind === "select" && player === sender && outcome === "pending",
    );
    if ((held && held.at <= at) || !(ABOUT_BINGO.test(`${source.subject} ${text}`) || reportAbove(game, source)))
      return undefined;
    const known = [...game.selections.values()].map((selection) => valuesOf(selection).fingerprint);
    const hashes = hashesIn(text.slice(0, LONGEST_SEARCHED)).map(({ hex }) => hex);
    const [fingerprint, another] = new Set(hashes.filter((hex) => !known.includes(hex)));
    if (!fingerprint) return undefined;
    if (!isPublic) return { remark: `posted a hash about bingo ${IN_DISCUSSION}` };
    if (game.bingoState === "paused") return { remark: "posted a hash about bingo, while it was paused" };
    if (held || hasTried) return { remark: "posted a hash about bingo, besides eir selection" };
    const reason = "It gives a hash in a message about bingo, and e has no board, so it may be meant as a selection.";
    return { guess: { kind: "select", method: "secret-draw", ...(!another && { fingerprint }) }, reason };
  },
};

export const CIRCUMSTANCES: Circumstance<Bingo>[] = [
  PLAINTEXT,
  HASH,
  replyToIntent(PAUSE, {
    object: () => ({ kind: "object" }),
    withdraw: () => ({ kind: "withdraw-objection" }),
    draft: "pause",
  }),
  replyToIntent(AMEND, {
    object: ({ key }) => ({ kind: "object-amendment", scope: "named", quoted: [key] }),
    withdraw: ({ key }) => ({ kind: "withdraw-amendment-objection", scope: "named", quoted: [key] }),
    support: "I support the intent to amend the Collar's regulations.",
    draft: "amendment",
  }),
];
