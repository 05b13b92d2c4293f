// All that a player's tool needs, and nothing secret. The site's tool may ask the server nothing, so it gets this whole.
import { playersOf } from "../../../agora/game.js";
import type { Context } from "../../../runtime/office.js";
import { type Edition, editionAt } from "../bingo/edition.js";
import { PATTERNS, type Pattern, patternInWords, squaresOf } from "../bingo/patterns.js";
import { type Bingo, type BingoState, valuesOf } from "../bingo/state.js";
import { type StateSummary, summariseState } from "../bingo/summary.js";
import { type EvidenceQuestion, evidenceByPlayer, evidenceFor } from "../evidence/evidence.js";
import type { EvidenceRow } from "../evidence/rows.js";

/** A winning pattern. It need not be a line. */
export interface NamedSquares {
  name: Pattern;
  words: string;
  /** Each as [row, column], from zero. */
  squares: [number, number][];
}

/** A selection that gives no board now. */
export interface IdleSelection {
  why: "ended" | "pending" | "failed";
  player: string | null;
  fingerprint: string | null;
  round: number;
  reason: string;
}

export interface PublicFacts {
  /** Undefined for a player who has no record to ask. */
  bingoState?: BingoState;
  /** The nicknames by which a player can say who e is. */
  players: string[];
  edition: Edition | undefined;
  patterns: NamedSquares[];
  selections: StateSummary["selections"];
  /** Newest first. */
  idle: IdleSelection[];
  /** For every event, whatever the board. */
  evidence: EvidenceRow[];
  /** For each player who has a board, the rows that are different for em. */
  personal: { player: string; results: EvidenceRow[] }[];
}

/** The browser tries a plaintext against each, at every keystroke. */
const MOST_IDLE = 200;
const MOST_FINDINGS = 3;

function idleSelections(game: Bingo): IdleSelection[] {
  const made = new Map(game.rounds.flatMap(({ selections }) => selections.map((one) => [one.id, one])));
  const all = game.history.flatMap(({ id, announcement, outcome, player, round, reason }): IdleSelection[] => {
    const selection = made.get(id);
    if (announcement?.kind !== "select" || (selection && game.selections.get(selection.player) === selection))
      return [];
    const fingerprint = selection ? valuesOf(selection, game.at).fingerprint : (announcement.fingerprint ?? null);
    const why = selection ? "ended" : outcome === "pending" ? "pending" : "failed";
    return fingerprint ? [{ why, player: player?.nickname ?? null, fingerprint, round, reason }] : [];
  });
  return all.slice(-MOST_IDLE).reverse();
}

/** For a player who has the regulations and no record. */
export function factsFromEdition(edition: Edition | undefined): PublicFacts {
  const patterns = (edition?.patterns ?? PATTERNS).map((name) => ({
    name,
    words: patternInWords(name),
    squares: squaresOf(name),
  }));
  return { edition, patterns, players: [], selections: [], idle: [], evidence: [], personal: [] };
}

export async function publicFacts(
  context: Context,
  game: Bingo,
  mask?: EvidenceQuestion["mask"],
): Promise<PublicFacts> {
  const { selections } = summariseState(game);
  const nicknames = new Set([...playersOf(game), ...game.selections.keys()].map(({ nickname }) => nickname));
  const facts = {
    ...factsFromEdition(editionAt(game, game.at)),
    bingoState: game.bingoState,
    players: [...nicknames].sort((one, other) => one.localeCompare(other, "en")),
    selections,
    idle: idleSelections(game),
  };
  if (game.bingoState === "paused") return facts;
  const common = await evidenceFor(context, { at: game.at, mask });
  const players = selections.map(({ player }) => player);
  const personal = await evidenceByPlayer(context, common, players, mask);
  const best = (rows: EvidenceRow[]): EvidenceRow[] =>
    rows.map((row) => ({ ...row, findings: row.findings.slice(0, MOST_FINDINGS) }));
  return {
    ...facts,
    evidence: best(common.results),
    personal: personal.map(({ player, results }) => ({ player, results: best(results) })),
  };
}
