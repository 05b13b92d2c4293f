// A hand-written report: tables, lists or sentences. What is not plain is left unread, and said to be.
import { oneLine } from "../../../../lib/layout.js";
import { nameKey } from "../../../../lib/people.js";
import { DAY, type Instant, type Timed } from "../../../../lib/time.js";
import { isTableNumber } from "../../bingo/board.js";
import { stateIn } from "./bingo-state.js";
import { type Clause, clausesIn, type Figure, SELECTS } from "./mentions.js";
import { type Passage, passagesIn } from "./passages.js";
import type { Deed, ReportedBingo, StatedSelection, StatedWin } from "./stated.js";

const WINS =
  /\b(?:won(?!['’])|wins|(?<!to |a |can )win|a win by|winners?|victory|successful(?:ly)? call\w*|call\w*\b.{0,60}\b(?:successful(?:ly)?|succeeded|accepted|upheld))\b/is;
const DENIED =
  /\b(?:not|never|nobody|no one|none|if|would|will|could|may|might|whether|almost|nearly|claims?|claimed)\b|n['’]t\b/i;
const OTHER_WIN = /\?|\b(?:election|auction|tournament|vote)\b/i;
const FAILED =
  /\b(?:fail\w*|reject\w*|invalid|ineffective\w*|unsuccessful\w*|denied|void(?:ed)?|tried|attempted|too late)\b/i;
const PENDING = /\b(?:pending|await\w*|under review|unresolved|undecided|yet to|not yet|still checking)\b/i;
const NO_BOARD =
  /\b(?:not (?:yet )?(?:select|chose|pick)|no (?:board|selection)|yet to select|(?:last|previous) round|if\b)|n['’]t (?:yet )?select/i;
const NOBODY =
  /^\W*(?:none|nil|n\/a|empty)\b|\b(?:no(?:body| one|-one| players?) (?:\w+ ){0,3}(?:boards?|selected)|no (?:\w+ ){0,2}(?:selections|boards))\b/i;
const ABOUT_DRAW = /\b(?:dr[ae]wn?|due|announced|sent|mailed|published)\b(?!.*\b(?:select|chose|commit))/is;
const HASH_LENGTHS = [32, 40, 56, 64, 96, 128];

/** One player's lines. */
interface Entry {
  player: string;
  clauses: Clause[];
  passages: Passage[];
}

function figuresOf<K extends Figure["kind"]>(clauses: Clause[], kind: K): (Figure & { kind: K })[] {
  return clauses.flatMap(({ figures }) => figures).filter((one): one is Figure & { kind: K } => one.kind === kind);
}

function timeSelected({ clauses, passages: [first] }: Entry): Timed | undefined {
  const columns = first?.columns ?? "";
  if (/drawn|draw date/.test(columns) && !/select|since|commit/.test(columns)) return undefined;
  for (const clause of clauses) {
    const onlyDraws = figuresOf([clause], "method").length === 0 && ABOUT_DRAW.test(clause.words);
    const dated = figuresOf([clause], "time").find(({ start }) => !ABOUT_DRAW.test(clause.words.slice(0, start)));
    if (dated && !(onlyDraws && !/select|chose|commit/i.test(clause.words))) return dated.time ?? undefined;
  }
  return undefined;
}

/** Null if a player's entries contradict each other. */
function selectionFrom(entries: Entry[], unread: (entry: Entry) => void): StatedSelection | null {
  const clauses = entries.flatMap((entry) => entry.clauses);
  const [first] = entries;
  const hashes = entries.flatMap((entry) => {
    const pieces = figuresOf(entry.clauses, "hex");
    const hex = pieces.map((piece) => piece.hex).join("");
    if (HASH_LENGTHS.includes(hex.length) && !pieces.some(({ cut }) => cut)) return [hex];
    if (hex) unread(entry);
    return [];
  });
  const [xs = [], ys = []] = (["x", "y"] as const).map((axis) => figuresOf(clauses, axis).map(({ value }) => value));
  const named = figuresOf(clauses, "method").map(({ method }) => method);
  const methods = [...(named.length > 0 ? named : entries.flatMap(({ passages }) => passages[0]?.method ?? []))];
  if (xs.length > 0) methods.push("secret-draw");
  if (!first) return null;
  const [[x], [y], [fingerprint], [method], time] = [xs, ys, hashes, methods, entries.map(timeSelected).find(Boolean)];
  const clash = [xs, ys, hashes, methods].some((values) => new Set<unknown>(values).size > 1);
  const drawn = isTableNumber(x) && isTableNumber(y);
  if (clash || (!drawn && (x ?? y) !== undefined)) unread(first);
  const lines: [number, number] = [first.passages[0]?.lines[0] ?? 0, first.passages.at(-1)?.lines[1] ?? 0];
  if (clash) return { player: first.player, lines };
  const stated = { ...(method && { method }), ...(time && { time }), ...(fingerprint && { fingerprint }) };
  return { player: first.player, ...stated, ...(drawn && { x, y }), lines };
}

function winsIn(
  { names, figures, words }: Clause,
  { section, paragraph }: Passage,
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

function callIn({ names: [player], figures, words }: Clause, { section, text }: Passage): Deed | null {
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

/** `known` are nicknames, which are then found wherever they stand. */
export function statedByHand(lines: string[], sent: Instant, known: string[] = []): ReportedBingo {
  const passages = passagesIn(lines).filter(({ section }) => section !== "help");
  const { state, since, deeds, unread } = stateIn(passages, sent);
  const [entries, wins]: [Entry[], StatedWin[]] = [[], []];
  const names = [...known];
  let open: Entry[] = [];
  for (const passage of passages) {
    const { section, text, indent, opens } = passage;
    const above = open[0]?.passages[0];
    if (above && above.section !== section && [above.section, section].includes("history")) open = [];
    // What is indented under an entry is part of it.
    const mayOpen = !(above && open.length > 0 && opens && indent > above.indent);
    for (const clause of clausesIn(passage, names, sent, mayOpen)) {
      const facts = clause.figures.filter(({ kind }) => kind !== "time");
      const call = callIn(clause, passage);
      const won = call ? null : winsIn(clause, passage, passage === passages.at(-1));
      if (call) deeds.push(call);
      wins.push(...(won ?? []));
      if (won && figuresOf([clause], "time").some(({ time }) => !time)) unread.push(text);
      const aboutBoards = ["general", "selections", "history"].includes(section) && !call && !won;
      const shared =
        /\brespectively\b/.test(text) || (clause.names.length > 1 && facts.some(({ kind }) => kind !== "method"));
      if (!aboutBoards || FAILED.test(clause.words) || NO_BOARD.test(clause.words) || shared) {
        const unplaced =
          section === "wins" && !won && !DENIED.test(text) && clause.figures.length + clause.names.length > 0;
        if ((aboutBoards && shared) || (unplaced && passage !== passages.at(-1))) unread.push(text);
        open = [];
      } else if (clause.names.length > 0) {
        open = clause.names.map((player) => ({ player, clauses: [clause], passages: [passage] }));
        entries.push(...open);
        if (facts.length > 0) names.push(...clause.names.filter((name) => !names.includes(name)));
      } else if (open.length === 1 || (open.length > 1 && facts.every(({ kind }) => kind === "method"))) {
        // A date that stands apart, and says nothing of selecting, may be anything's.
        const belongs = facts.length > 0 || !opens || !mayOpen || /select|date|when/i.test(text);
        for (const entry of belongs ? open : []) {
          entry.clauses.push(clause);
          entry.passages.push(passage);
        }
      } else if (facts.some(({ kind }) => kind !== "method")) unread.push(text);
    }
  }
  const selects = new RegExp(`\\b(?:${SELECTS})\\b.{0,20}\\b(?:board|card)`, "is");
  const isBoard = ({ player, clauses, passages: [first] }: Entry): boolean =>
    clauses.some(({ figures, words }) => figures.some(({ kind }) => kind !== "time") || selects.test(words)) ||
    (first?.section === "selections" &&
      first.paragraph === 0 &&
      (known.includes(player) || first.method !== undefined));
  const boards = entries.filter(isBoard);
  const listed = boards.filter(({ passages: [first] }) => first?.section !== "history");
  const empty = passages.some(
    ({ section, text }) => NOBODY.test(text) && (section === "selections" || /board|select/i.test(text)),
  );
  // The history may reach back into other rounds.
  const thisRound = (entry: Entry): boolean =>
    since !== null &&
    figuresOf(entry.clauses, "time").some(
      ({ time }) => time && time.at >= since.at - (time.precision ? since.at % DAY : 0),
    );
  const isListed = ({ player }: Entry): boolean => listed.some((one) => nameKey(one.player) === nameKey(player));
  const fromHistory = boards.filter(
    (entry) => !listed.includes(entry) && thisRound(entry) && (isListed(entry) || (listed.length === 0 && !empty)),
  );
  const all = state === "paused" ? [] : [...listed, ...fromHistory];
  const note = (entry: Entry): void => void unread.push([...new Set(entry.passages)].map(({ text }) => text).join(" "));
  const selections = [...new Set(all.map(({ player }) => nameKey(player)))].flatMap(
    (key) =>
      selectionFrom(
        all.filter(({ player }) => nameKey(player) === key),
        note,
      ) ?? [],
  );
  const says = selections.length > 0 || empty || state === "paused";
  return {
    ...{ byBot: false, state, since, deeds },
    selections: says ? selections : null,
    wins: withoutRepeats(wins),
    unread: [...new Set(unread.map(oneLine))],
  };
}
