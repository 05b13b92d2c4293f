// A hand-written report: tables, lists or sentences. What is not plain is left unread, and said to be.
import uniqBy from "lodash/uniqBy.js";
import { oneLine } from "../../../../lib/layout.js";
import { nameKey } from "../../../../lib/people.js";
import { DAY, type Instant, type Timed } from "../../../../lib/time.js";
import { isTableNumber } from "../../bingo/board.js";
import { stateIn } from "./bingo-state.js";
import { cutAtNames, type Figure, type PlayerClause, SELECTS } from "./mentions.js";
import { passagesIn, type ReportPassage } from "./passages.js";
import type { ReportedBingo, StatedAttempt, StatedSelection, StatedWin } from "./stated.js";

/** Words that tell of a win. */
const WINS =
  /\b(?:won(?!['’])|wins|(?<!to |a |can )win|a win by|winners?|victory|successful(?:ly)? call\w*|call\w*\b.{0,60}\b(?:successful(?:ly)?|succeeded|accepted|upheld))\b/is;
/** Words that deny a win, or only suppose one. */
const DENIED =
  /\b(?:not|never|nobody|no one|none|if|would|will|could|may|might|whether|almost|nearly|claims?|claimed)\b|n['’]t\b/i;
/** A question, or a win at something other than bingo. */
const OTHER_WIN = /\?|\b(?:election|auction|tournament|vote)\b/i;
const FAILED =
  /\b(?:fail\w*|reject\w*|invalid|ineffective\w*|unsuccessful\w*|denied|void(?:ed)?|tried|attempted|too late)\b/i;
const PENDING = /\b(?:pending|await\w*|under review|unresolved|undecided|yet to|not yet|still checking)\b/i;
/** The player who is named has no board in this round. */
const NO_BOARD =
  /\b(?:not (?:yet )?(?:select|chose|pick)|no (?:board|selection)|yet to select|(?:last|previous) round|if\b)|n['’]t (?:yet )?select/i;
/** The list of selections is said to be empty. */
const NOBODY =
  /^\W*(?:none|nil|n\/a|empty)\b|\b(?:no(?:body| one|-one| players?) (?:\w+ ){0,3}(?:boards?|selected)|no (?:\w+ ){0,2}(?:selections|boards))\b/i;
/** A date after these words is the draw's, and not the selection's. */
const ABOUT_DRAW = /\b(?:dr[ae]wn?|due|announced|sent|mailed|published)\b(?!.*\b(?:select|chose|commit))/is;
const SAYS_SELECTED = new RegExp(String.raw`\b(?:${SELECTS})\b.{0,20}\b(?:board|card)`, "is");
const HASH_LENGTHS = [32, 40, 56, 64, 96, 128];

/** One player's lines, which may give eir selection. */
interface Listing {
  player: string;
  clauses: PlayerClause[];
  passages: ReportPassage[];
}

/** What a pass over the report has found. */
interface Scanned {
  listings: Listing[];
  wins: StatedWin[];
  calls: StatedAttempt[];
  unread: string[];
}

function figuresOf<K extends Figure["kind"]>(clauses: PlayerClause[], kind: K): (Figure & { kind: K })[] {
  return clauses.flatMap(({ figures }) => figures).filter((one): one is Figure & { kind: K } => one.kind === kind);
}

function timeSelected({ clauses, passages: [first] }: Listing): Timed | undefined {
  const columns = first?.columns ?? "";
  if (/drawn|draw date/.test(columns) && !/select|since|commit/.test(columns)) return undefined;
  for (const clause of clauses) {
    const onlyDraws = figuresOf([clause], "method").length === 0 && ABOUT_DRAW.test(clause.words);
    const dated = figuresOf([clause], "time").find(({ start }) => !ABOUT_DRAW.test(clause.words.slice(0, start)));
    if (dated && !(onlyDraws && !/select|chose|commit/i.test(clause.words))) return dated.time ?? undefined;
  }
  return undefined;
}

/** A hash may be wrapped over several lines. Undefined if there is none, and null if it is not whole. */
function fingerprintIn({ clauses }: Listing): string | null | undefined {
  const pieces = figuresOf(clauses, "hex");
  if (pieces.length === 0) return undefined;
  const hex = pieces.map((piece) => piece.hex).join("");
  return HASH_LENGTHS.includes(hex.length) && !pieces.some(({ cut }) => cut) ? hex : null;
}

/** The selection that one player's listings give. If they contradict each other, it has no particulars. */
function selectionFrom(first: Listing, all: Listing[]): { selection: StatedSelection; unread: Listing[] } {
  const clauses = all.flatMap((listing) => listing.clauses);
  const hashes = all.flatMap((listing) => fingerprintIn(listing) ?? []);
  const xs = figuresOf(clauses, "x").map(({ value }) => value);
  const ys = figuresOf(clauses, "y").map(({ value }) => value);
  const named = figuresOf(clauses, "method").map(({ method }) => method);
  const methods = named.length > 0 ? named : all.flatMap(({ passages }) => passages[0]?.method ?? []);
  if (xs.length > 0) methods.push("secret-draw");

  const x = xs[0];
  const y = ys[0];
  const fingerprint = hashes[0];
  const method = methods[0];
  const time = all.map(timeSelected).find(Boolean);
  const clash = [xs, ys, hashes, methods].some((values) => new Set<unknown>(values).size > 1);
  const isDrawn = isTableNumber(x) && isTableNumber(y);
  const hasStrayFigure = !isDrawn && (x ?? y) !== undefined;
  const unread = all.filter(
    (listing) => fingerprintIn(listing) === null || (listing === first && (clash || hasStrayFigure)),
  );
  const lines: [number, number] = [first.passages[0]?.lines[0] ?? 0, first.passages.at(-1)?.lines[1] ?? 0];
  const particulars = {
    ...(method && { method }),
    ...(time && { time }),
    ...(fingerprint && { fingerprint }),
    ...(isDrawn && { x, y }),
  };
  return { selection: { player: first.player, ...(!clash && particulars), lines }, unread };
}

/** The wins that a clause tells of, or null if it is not about winning. */
function winsIn(
  { names, figures, words }: PlayerClause,
  { section, paragraph }: ReportPassage,
  isLast: boolean,
): StatedWin[] | null {
  const times = figures.filter((figure) => figure.kind === "time");
  const others = names.reduce((text, name) => text.replace(new RegExp(name.replace(/\W/g, "."), "i"), ""), words);
  const bare = !/\p{L}{2}/u.test(others.replace(/\b(?:rounds?|and|once|twice|x\d|wins?|times?)\b/gi, ""));
  // Below the list, a name is likelier a signature.
  const listed = section === "wins" && (paragraph === 0 ? bare || times.length > 0 : times.length > 0 && !isLast);
  if (
    names.length === 0 ||
    DENIED.test(others.slice(0, (WINS.exec(others)?.index ?? others.length) + 25)) ||
    OTHER_WIN.test(others) ||
    FAILED.test(others) ||
    PENDING.test(others)
  )
    return null;
  if (!listed && !WINS.test(others)) return null;
  const between = words.slice(times[0]?.start, times.at(-1)?.start).replace(/¤/g, "");
  const each = /^\s*(?:(?:,|and|on|again|\s)*)$/.test(between) && /,|and/.test(between);
  const ranged = times.length > 1 && !each;
  const dated = ranged ? [/\p{L}{3}/u.test(between) ? times[0] : times.at(-1)] : times;
  return names.flatMap((player) =>
    (dated.length > 0 ? dated : [null]).map((one) => ({ player, time: one?.time ?? null })),
  );
}

/** A call that is said to have failed, or to be pending. */
function callIn(
  { names: [player], figures, words }: PlayerClause,
  { section, text }: ReportPassage,
): StatedAttempt | null {
  if (!player || !(section === "pending" || /\bcall/i.test(words))) return null;
  const failed = section === "failed" || FAILED.test(words);
  if (!failed && !PENDING.test(words) && (section !== "pending" || WINS.test(words))) return null;
  const time = figures.find((figure) => figure.kind === "time")?.time ?? null;
  return { kind: "call-bingo", player, time, outcome: failed ? "ineffective" : "pending", reason: oneLine(text) };
}

/** A win may be told twice, once without its date. */
function withoutRepeats(wins: StatedWin[]): StatedWin[] {
  const rank = ({ time }: StatedWin): number => (time ? { exact: 0, day: 1, latest: 2 }[time.precision ?? "exact"] : 3);
  const kept: StatedWin[] = [];
  for (const win of wins.toSorted((one, other) => rank(one) - rank(other))) {
    const same = ({ player, time }: StatedWin): boolean =>
      nameKey(player) === nameKey(win.player) &&
      (rank(win) > 1 || Math.abs((time?.at ?? 0) - (win.time?.at ?? 0)) < DAY);
    if (!kept.some(same)) kept.push(win);
  }
  return kept;
}

/** Goes through the passages in order. A clause with no name belongs to the player whose listing is open above it. */
function scan(passages: ReportPassage[], known: string[], sent: Instant): Scanned {
  const found: Scanned = { listings: [], wins: [], calls: [], unread: [] };
  const names = [...known];
  let open: Listing[] = [];
  for (const passage of passages) {
    const { section, text, indent, opens } = passage;
    const isLast = passage === passages.at(-1);
    const above = open[0]?.passages[0];
    const isIndented = above !== undefined && opens && indent > above.indent;
    for (const clause of cutAtNames(passage, names, sent, !isIndented)) {
      const figures = clause.figures.filter(({ kind }) => kind !== "time");
      const hasValues = figures.some(({ kind }) => kind !== "method");
      const call = callIn(clause, passage);
      const won = call ? null : winsIn(clause, passage, isLast);
      if (call) found.calls.push(call);
      found.wins.push(...(won ?? []));
      if (won && figuresOf([clause], "time").some(({ time }) => !time)) found.unread.push(text);

      // A history may reach back into other rounds, so it gives no selections.
      const isOfBoards = ["general", "selections"].includes(section) && !call && !won;
      const isShared = /\brespectively\b/.test(text) || (clause.names.length > 1 && hasValues);
      if (!isOfBoards || isShared || FAILED.test(clause.words) || NO_BOARD.test(clause.words)) {
        const saysSomething = clause.figures.length + clause.names.length > 0 && !DENIED.test(text);
        const isUnreadWin = section === "wins" && !won && saysSomething && !isLast;
        if ((isOfBoards && isShared) || isUnreadWin) found.unread.push(text);
        open = [];
      } else if (clause.names.length > 0) {
        open = clause.names.map((player) => ({ player, clauses: [clause], passages: [passage] }));
        found.listings.push(...open);
        if (figures.length > 0) names.push(...clause.names.filter((name) => !names.includes(name)));
      } else if (open.length === 1 || (open.length > 1 && !hasValues)) {
        // A date that stands apart, and says nothing of selecting, may be anything's.
        const belongs = figures.length > 0 || !opens || isIndented || /select|date|when/i.test(text);
        for (const listing of belongs ? open : []) {
          listing.clauses.push(clause);
          listing.passages.push(passage);
        }
      } else if (hasValues) found.unread.push(text);
    }
  }
  return found;
}

/** Whether a listing shows that its player has a board, and does not merely name em. */
function showsBoard({ player, clauses, passages: [first] }: Listing, known: string[]): boolean {
  if (clauses.some(({ figures, words }) => figures.some(({ kind }) => kind !== "time") || SAYS_SELECTED.test(words)))
    return true;
  const isInList = first?.section === "selections" && first.paragraph === 0;
  return isInList && (known.includes(player) || first.method !== undefined);
}

/** `known` are nicknames, which are then found wherever they stand. */
export function statedByHand(lines: string[], sent: Instant, known: string[] = []): ReportedBingo {
  const passages = passagesIn(lines).filter(({ section }) => section !== "help");
  const { state, since, attempts, unread } = stateIn(passages, sent);
  const found = scan(passages, known, sent);
  const boards = state === "paused" ? [] : found.listings.filter((listing) => showsBoard(listing, known));
  const read = uniqBy(boards, ({ player }) => nameKey(player)).map((first) =>
    selectionFrom(
      first,
      boards.filter(({ player }) => nameKey(player) === nameKey(first.player)),
    ),
  );
  const unreadListings = read
    .flatMap((one) => one.unread)
    .map((listing) => [...new Set(listing.passages)].map(({ text }) => text).join(" "));
  const saysNobody = passages.some(
    ({ section, text }) => NOBODY.test(text) && (section === "selections" || /board|select/i.test(text)),
  );
  return {
    byBot: false,
    state,
    since,
    attempts: [...attempts, ...found.calls],
    selections: read.length > 0 || saysNobody || state === "paused" ? read.map(({ selection }) => selection) : null,
    wins: withoutRepeats(found.wins),
    unread: [...new Set([...unread, ...found.unread, ...unreadListings].map(oneLine))],
  };
}
