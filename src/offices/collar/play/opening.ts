// From a plaintext to its board, or to the real reason why it gives none. The browser runs this too.
import { findReveal } from "../../../agora/fingerprint.js";
import { isTableNumber, layOut, type Squares, secretDrawBoard } from "../bingo/board.js";
import { readCollarDrawsPlaintext, readSecretDrawPlaintext } from "../bingo/plaintext.js";
import { candidatesIn, type Damage, mend, SALT_LENGTH, type Tidied, tidyPlaintext } from "./mending.js";
import type { IdleSelection, PublicFacts } from "./public-facts.js";

/** Each has its notice in notices.ts. */
export type OpeningCause =
  | `mended-${Damage}`
  | IdleSelection["why"]
  | "paused"
  | "unreadable"
  | "fingerprint"
  | "salt-alone"
  | "cut-short"
  | "salt-length"
  | "altered"
  | "mismatch"
  | "other-method"
  | "unrecorded"
  | "unmatched"
  | "matched"
  | "not-yours"
  | "no-board"
  | "undrawn"
  | "no-regulations";

export interface OpenedPlaintext {
  causes: OpeningCause[];
  /** Exactly what was hashed, if a fingerprint matched; otherwise what was given. */
  plaintext: string;
  /** The selection that it opens, or else that of the player who asks. */
  selection?: KnownSelection | undefined;
  saltLength?: number | undefined;
  /** The record has no X and Y for it, so the player may give them. */
  wantsDraw?: boolean;
  squares?: Squares;
  /** The record would refuse a call with this board. */
  doomed?: boolean;
}

interface TypedByPlayer {
  /** Who the player says that e is. */
  player: string;
  x?: number | undefined;
  y?: number | undefined;
}

type KnownSelection = PublicFacts["selections"][number] | IdleSelection;

interface FingerprintMatch {
  selection: KnownSelection;
  plaintext: string;
  damage?: Damage;
}

function matchOf(given: string, tidy: Tidied | null, facts: PublicFacts): FingerprintMatch | undefined {
  const known: KnownSelection[] = [...facts.selections, ...facts.idle];
  const mended = tidy && mend(tidy, new Set(known.map(({ fingerprint }) => fingerprint)));
  const owner = mended && known.find(({ fingerprint }) => fingerprint === mended.fingerprint);
  // The bot's own search comes first, since what it finds needs no mending. It is slow in a long text.
  for (const selection of owner ? [owner] : given.length > 500 ? facts.selections : known) {
    const match = selection.fingerprint && findReveal([given], selection.fingerprint).match;
    if (match) return { selection, plaintext: match.plaintext };
  }
  return owner ? { selection: owner, plaintext: mended.plaintext, damage: mended.damage } : undefined;
}

export function squaresFrom(
  plaintext: string,
  facts: PublicFacts,
  { x, y }: Omit<TypedByPlayer, "player">,
): Squares | OpeningCause {
  const events = readCollarDrawsPlaintext(plaintext);
  if (events) return layOut(events);
  const secret = readSecretDrawPlaintext(plaintext);
  if (!secret) return "unreadable";
  if (!facts.edition) return "no-regulations";
  return isTableNumber(x) && isTableNumber(y) ? secretDrawBoard(facts.edition, { ...secret, x, y }).squares : "undrawn";
}

function withBoard(opening: OpenedPlaintext, board: Squares | OpeningCause): OpenedPlaintext {
  return typeof board === "string"
    ? { ...opening, causes: [...opening.causes, board] }
    : { ...opening, squares: board };
}

function openMatched(
  { selection, plaintext, damage }: FingerprintMatch,
  facts: PublicFacts,
  typed: TypedByPlayer,
): OpenedPlaintext {
  const mended: OpeningCause[] = damage ? [`mended-${damage}`] : [];
  if ("why" in selection) return { causes: [...mended, selection.why], plaintext, selection };
  const foreign = typed.player !== "" && typed.player !== selection.player;
  const wantsDraw = selection.method === "secret-draw" && selection.x === null;
  const causes: OpeningCause[] = [...mended, foreign ? "not-yours" : "matched"];
  const board = squaresFrom(plaintext, facts, { x: selection.x ?? typed.x, y: selection.y ?? typed.y });
  const opening = { causes, plaintext, selection, wantsDraw, doomed: foreign || wantsDraw };
  return withBoard(opening, board === "unreadable" ? "no-board" : board);
}

/** What is wrong with a text that opens no fingerprint, where its shape tells. */
function faultIn(given: string, tidy: Tidied | null, facts: PublicFacts): OpeningCause | null {
  if (readCollarDrawsPlaintext(given)) return null;
  if (tidy?.method === "collar-draws") return tidy.salt.length < SALT_LENGTH ? "cut-short" : "altered";
  if (readSecretDrawPlaintext(given)) return null;
  if (/^collar\W?bingo/i.test(given)) return "cut-short";
  const bare = given.toLowerCase().replace(/[\s>]/g, "");
  const isKnown = [...facts.selections, ...facts.idle].some(
    ({ fingerprint }) => fingerprint && bare.includes(fingerprint),
  );
  if (isKnown || /[0-9a-f]{64}/.test(bare) || /^[0-9a-f]{40,}$/.test(bare)) return "fingerprint";
  return /^(salt=)?[0-9a-f]{32}$/.test(bare) ? "salt-alone" : "unreadable";
}

function openUnmatched(given: string, tidy: Tidied | null, facts: PublicFacts, typed: TypedByPlayer): OpenedPlaintext {
  const drawn = tidy?.method === "collar-draws";
  const plaintext = drawn ? tidy.head + tidy.salt : given.replace(/(\r?\n)+$/, "");
  const selection = facts.selections.find(({ player }) => player === typed.player);
  const known = { plaintext, selection, saltLength: tidy?.salt.length, doomed: true };
  const fault = faultIn(plaintext.trim(), tidy, facts);
  if (fault) return { ...known, causes: [fault] };
  // A salt made by hand can have any length, so only one that is nearly ours is suspect.
  const odd = tidy && /^[0-9a-f]{17,40}$/.test(tidy.salt) && tidy.salt.length !== SALT_LENGTH;
  const salt: OpeningCause[] = odd ? ["salt-length"] : [];
  if (selection && drawn !== (selection.method === "collar-draws")) return { ...known, causes: ["other-method"] };
  if (selection?.fingerprint) return { ...known, causes: drawn ? ["altered"] : ["mismatch", ...salt] };
  if ((odd || drawn) && !typed.player) return { ...known, causes: ["unmatched", ...salt] };
  const causes: OpeningCause[] = [typed.player ? "unrecorded" : "unmatched", ...salt];
  return withBoard({ ...known, causes, wantsDraw: !drawn }, squaresFrom(plaintext, facts, typed));
}

function openOne(given: string, facts: PublicFacts, typed: TypedByPlayer): OpenedPlaintext {
  const tidy = tidyPlaintext(given);
  const match = matchOf(given, tidy, facts);
  if (match) return openMatched(match, facts, typed);
  const opening = openUnmatched(given, tidy, facts, typed);
  // No board is in play, so it matters little what is wrong with this one, and waiting would not help.
  return facts.bingoState === "paused" ? { causes: ["paused"], plaintext: opening.plaintext, doomed: true } : opening;
}

/** Of several plaintexts, the one that is in play is meant. Even a damaged one is likelier than last round's. */
function likelihood({ causes }: OpenedPlaintext): number {
  if (causes.includes("unreadable")) return -3;
  if (causes.includes("ended")) return -2;
  return (["not-yours", "pending", "matched"] as const).findLastIndex((cause) => causes.includes(cause));
}

/** `given` may be more than the plaintext: the Collar's whole mail, say, or a note with earlier rounds' too. */
export function open(given: string, facts: PublicFacts, typed: TypedByPlayer): OpenedPlaintext {
  if (!given.trim()) return { causes: [], plaintext: "" };
  const openings = [...new Set([...candidatesIn(given), given])].map((text) => openOne(text, facts, typed));
  return openings.reduce((best, other) => (likelihood(other) > likelihood(best) ? other : best));
}
