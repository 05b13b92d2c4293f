// Each call that awaits the officer's ruling, and news of each that failed.
import escapeRegExp from "lodash/escapeRegExp.js";
import { pendingIn } from "../../../agora/game.js";
import { type HistoryItem, openChecks } from "../../../agora/history.js";
import { inTurn } from "../../../lib/in-turn.js";
import { counted, oneLine } from "../../../lib/layout.js";
import { type Instant, stamp } from "../../../lib/time.js";
import { acceptance, referral, strangerIn } from "../../../runtime/agenda/referrals.js";
import type { AgendaItem, Choice } from "../../../runtime/agenda-item.js";
import { recentItems } from "../../../runtime/backlog.js";
import type { Context } from "../../../runtime/office.js";
import { gridLines } from "../bingo/board.js";
import { patternInWords } from "../bingo/patterns.js";
import type { Bingo } from "../bingo/state.js";
import { type CallEvidence, callEvidence } from "../evidence/calls.js";
import { citation } from "../evidence/rows.js";
import { blotsAtCall, rulingOfNoWinner } from "../impure.js";
import { BINGO } from "../law.js";

const MOST_WORDS = 1500;
/** Anyone can make any number of calls that reveal nothing, so the evidence is sought for only this many of those. */
const MOST_UNREVEALED = 10;

/** `suggested` is what "yes" gives. */
function choicesFor(item: HistoryItem, now: Instant, suggested: "win" | "no-winner" | null): Choice[] {
  const { id } = item;
  const draft = { office: "collar", kind: "win", entry: id };
  const { answer: _answer, ...accept } = acceptance(item, now, "makes it a win, from the moment of the call");
  const win: Choice = { ...accept, words: ["pure", "no blots", "e wins"], draft };
  const noWinner: Choice = {
    command: `no-winner ${id}`,
    does: "pauses bingo with no winner, if e had a blot",
    words: ["no winner", "impure", "has a blot", "had a blot", "has blots", "had blots"],
    entries: [rulingOfNoWinner(id, now)],
  };
  const reject: Choice = {
    command: `reject ${id} REASON`,
    does: "fails it; the caller and the report get the reason",
    answer: "no",
    reason: suggested ? "Not all of its events had happened." : "It was not a valid call.",
  };
  const ask = { command: `ask ${id}`, does: "asks the caller for more evidence", words: ["more evidence"] };
  if (!item.complete) return [reject];
  if (suggested === "no-winner")
    return [{ ...noWinner, answer: "yes", draft }, { ...accept, words: win.words ?? [] }, reject, ask];
  return [suggested ? { ...win, answer: "yes" } : win, reject, ask, noWinner];
}

/** Matches a text however it has been wrapped, even within a Message-ID. */
const asWrapped = (text: string): RegExp =>
  new RegExp([...text.replace(/\s/g, "")].map(escapeRegExp).join("\\s*"), "g");

/** The caller's own words, less what the mail gives anyway: the plaintext, the events' texts and the findings. */
function callersWordsIn({ announcement: said, call }: HistoryItem, found: CallEvidence | null): string[] {
  const words = (said?.kind === "call-bingo" && said.evidence) || said?.text || "";
  const given = [
    ...(call?.events ?? []).flatMap(({ text }) => (text ? `(${text})` : [])),
    ...(found?.rows ?? []).flatMap(({ findings: [best] }) => (best ? citation(best) : [])),
  ];
  const rest = given.reduce((left, text) => left.replace(asWrapped(text), ""), words).replace(/(?<=\d)\s+:/g, ":");
  const lines = (call?.reveal ? rest.replace(call.reveal.plaintext.trim(), "[the plaintext]") : rest)
    .slice(0, MOST_WORDS)
    .split("\n");
  return lines.map(oneLine).filter((line) => line && !/^(?:Event \d+|Evidence):$/.test(line));
}

async function pendingCall(context: Context, item: HistoryItem, place: number): Promise<AgendaItem> {
  const { id, at, call, player } = item;
  const { key, bulk } = referral(item, context.now);
  const who = `A call by ${player?.nickname ?? "an unknown sender"}`;
  const open = openChecks(item.checks).filter(({ name }) => name !== "satisfied");
  const isChecked = open.every(({ name }) => name === "reading") && call?.pattern !== undefined;
  const blots = call?.reveal && (await blotsAtCall(context, item));
  const line = call?.pattern ? `, on ${patternInWords(call.pattern)}` : "";
  const title = [
    `${who} at ${stamp(at)}${line} (entry ${id}) ${open.length === 0 ? "passes every check" : "needs your ruling"}.`,
    ...open.map(({ detail, more }) => `${detail} ${more ?? ""}`.trim()),
    blots &&
      `The Referee's report of ${stamp(blots.reported)} gives em ${counted(blots.count, "blot")}. With a blot e cannot win (Rule 2556), so bingo would be paused, with no winner.`,
    isChecked ? `${open.length === 0 ? "Did" : "Is it a call, and did"} its events happen?` : "Does it count?",
    !blots && item.complete && 'If e had a blot, say "no winner".',
  ];
  // The board matters to the officer only where the bot could not check the call against it.
  const grids = isChecked ? {} : { grid: call?.squares && gridLines(call.squares) };
  const found = call?.reveal || place < MOST_UNREVEALED ? await callEvidence(context, item) : null;
  return {
    key,
    kind: "call",
    entry: id,
    // Only the holder of a board can reveal it, so such a call is worth a mail at once.
    ...(call?.reveal ? { urgent: "now" } : { bulk }),
    title: title.filter(Boolean).join(" "),
    subject: `${who} needs your ruling`,
    choices: choicesFor(item, context.now, isChecked ? (blots ? "no-winner" : "win") : null),
    template: "offices/collar/agenda/call",
    values: {
      call,
      ...grids,
      oldGrid: call?.atSelection && gridLines(call.atSelection.squares),
      words: callersWordsIn(item, found),
      found,
    },
  };
}

function failedCall(item: HistoryItem, now: Instant): AgendaItem {
  const { key, bulk } = referral(item, now);
  const title = `A call by ${item.player?.nickname} failed. ${item.reason} If the bot is wrong, "accept ${item.id}" overrules it.`;
  return { key, bulk, kind: "call", news: true, title };
}

export async function callItems(context: Context, game: Bingo): Promise<AgendaItem[]> {
  const pending = pendingIn(game).filter((item) => item.call && !strangerIn(item));
  const failed = (await recentItems(context, BINGO)).filter(
    ({ call, outcome, player, rulings, restatedBy }) =>
      call && outcome === "ineffective" && !restatedBy && player && rulings.length === 0,
  );
  return [
    ...(await inTurn(pending, (item, place) => pendingCall(context, item, place))),
    ...failed.map((item) => failedCall(item, context.now)),
  ];
}
