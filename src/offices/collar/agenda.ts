// What awaits the Collar, besides what awaits any officer.

import { pendingIn } from "../../agora/game.js";
import { type HistoryItem, isUnclear, openChecks } from "../../agora/history.js";
import { ratifiesAt } from "../../agora/ratification.js";
import { inTurn } from "../../lib/in-turn.js";
import { counted } from "../../lib/layout.js";
import { DAY, type Instant, TIMELY } from "../../lib/time.js";
import type { AgendaItem, Choice, Deadline } from "../../runtime/agenda/item.js";
import { acceptance, referral, strangerIn } from "../../runtime/agenda/referrals.js";
import { recentItems } from "../../runtime/backlog.js";
import type { Context } from "../../runtime/context.js";
import { outOfOffice } from "../../runtime/officer.js";
import { draftsIn } from "../../store/drafts.js";
import { standingNews } from "./announcing.js";
import { silentRelays } from "./beacon-draws.js";
import { gridLines } from "./bingo/board.js";
import { patternInWords } from "./bingo/patterns.js";
import type { Bingo, Selection } from "./bingo/state.js";
import { type OwedDraw, owedDraws } from "./draws.js";
import { callEvidence } from "./evidence/calls.js";
import { evidenceNews } from "./evidence/news.js";
import { BINGO } from "./law.js";
import { tabledDeadlines, tabledItems } from "./tabling/agenda.js";
import { amendmentStandings } from "./tabling/standing.js";

function callChoices(item: HistoryItem, now: Instant): Choice[] {
  const { id, outcome, complete } = item;
  if (outcome !== "pending")
    return [{ command: `accept ${id} REASON`, does: "overrules the failure, and makes it a win" }];
  const reject = { command: `reject ${id} REASON`, does: "fails it; the caller and the report get the reason" };
  const ask = { command: `ask ${id}`, does: "asks the caller for more evidence; your own question can follow" };
  const accept = acceptance(item, now, "makes it a win, from the moment of the call, if those events happened");
  return complete ? [{ ...accept, draft: { office: "collar", kind: "win", entry: id } }, reject, ask] : [reject];
}

async function callItem(context: Context, item: HistoryItem, place: number): Promise<AgendaItem> {
  const { now } = context;
  const { call, announcement: said, player, outcome, checks } = item;
  const { bulk, values, ...plain } = referral(item, now);
  const who = `A call by ${player?.nickname ?? "an unknown sender"}`;
  // Only the holder of a board can reveal it, so such a call is worth a mail.
  // If its words were unclear, e has a day to say it again first.
  const restating = isUnclear(item) && now - item.at < DAY;
  const sound =
    outcome === "pending" &&
    !restating &&
    call?.reveal &&
    openChecks(checks).every(({ verdict }) => verdict !== "fail");
  const passes = openChecks(checks).every(({ name }) => name === "satisfied");
  const more = {
    pattern: call?.pattern && patternInWords(call.pattern),
    grid: call?.squares && gridLines(call.squares),
    oldGrid: call?.atSelection && gridLines(call.atSelection.squares),
    evidence: said?.kind === "call-bingo" ? said.evidence?.slice(0, 6000).trim().split("\n") : null,
    // Anyone can make any number of calls that reveal nothing, so only the first few are looked into.
    found: call?.reveal || place < 10 ? await callEvidence(context, item) : null,
  };
  return {
    ...plain,
    ...(sound ? { urgent: "now" } : { bulk }),
    kind: "call",
    title: `${who} ${outcome === "pending" ? (passes ? "passes every check. Did its events happen?" : "needs your ruling.") : "failed."}`,
    subject: `${who} needs your ruling`,
    news: outcome !== "pending",
    choices: callChoices(item, now),
    template: "offices/collar/agenda/call",
    values: { ...values, ...more },
  };
}

function drawItem(owed: OwedDraw): AgendaItem {
  const { id, player, method } = owed.selection;
  const values = method === "secret-draw" ? "--x N --y N" : "--fingerprint HEX";
  const choices = [
    { command: `draw ${id}`, does: "draws now, if nobody has" },
    {
      command: `enter draw ${player.nickname} ${values}`,
      does: "records one made before; add --at TIME if you know it",
    },
  ];
  return {
    key: `draw:${id}:${owed.hesitation}`,
    kind: "draw",
    title: `The bot has not drawn for ${player.nickname}.`,
    urgent: "daily",
    ...(owed.hesitation === "no-regulations" || owed.hesitation === "no-address" ? {} : { choices }),
    template: "offices/collar/agenda/draw",
    values: owed,
  };
}

/** The Collar SHOULD unpause, unless a call is in doubt or the regulations are being worked on (R2702). */
async function newRound(context: Context, game: Bingo): Promise<AgendaItem[]> {
  const win = game.rounds.at(-1)?.win;
  if (amendmentStandings(game).length > 0) return [];
  if (!win || game.bingoState !== "paused" || pendingIn(game).some(({ call }) => call)) return [];
  if ((await draftsIn(context.sql, ["waiting", "approved"])).some(({ kind }) => kind === "unpause")) return [];
  return [
    {
      key: `new-round:${win.id}`,
      kind: "new-round",
      title: "A new round should be opened, unless you are working on the regulations (Rule 2702).",
      choices: [{ command: "draft unpause", does: "drafts its opening", draft: { office: "collar", kind: "unpause" } }],
    },
  ];
}

export async function collarsAgenda(context: Context): Promise<AgendaItem[]> {
  const { now } = context;
  const game = (await context.replay(BINGO)).at(now);
  const pending = pendingIn(game).filter((item) => !strangerIn(item));
  const failed = (await recentItems(context, BINGO)).filter(
    ({ outcome, player, rulings, restatedBy }) =>
      outcome === "ineffective" && !restatedBy && player && rulings.length === 0,
  );
  const calls = await inTurn(
    [...pending, ...failed].filter(({ call }) => call),
    (item, place) => callItem(context, item, place),
  );
  if (await outOfOffice(context, BINGO)) return calls;
  const draws = (await owedDraws(context)).filter(({ hesitation }) => hesitation);
  const news = [...(await standingNews(context)), ...(await evidenceNews(context))];
  return [
    ...calls,
    ...draws.map(drawItem),
    ...(await silentRelays(context)),
    ...(await newRound(context, game)),
    ...(await tabledItems(context, game)),
    ...news,
  ];
}

export function whatHappened(game: Bingo, since: Instant): string {
  const lately = game.history.filter(({ at, outcome }) => at >= since && outcome === "effective");
  const selectors = lately.filter(({ kind }) => kind === "select").map(({ player }) => player?.nickname);
  const winners = game.wins.filter(({ id }) => lately.some((item) => item.id === id));
  const boards = game.bingoState === "paused" ? "" : `, with ${counted(game.selections.size, "board")}`;
  const who =
    selectors.length > 5
      ? counted(selectors.length, "player")
      : new Intl.ListFormat("en-GB").format(selectors.map(String));
  return [
    ...(selectors.length > 0 ? [`${who} selected.`] : []),
    ...winners.map(({ player }) => `${player.nickname} won.`),
    ...(selectors.length + winners.length === 0 ? ["Nobody has selected or won since the last brief."] : []),
    `Bingo is ${game.bingoState}${boards}.`,
  ].join(" ");
}

/** A pending call that succeeded would falsify every later report that shows bingo unpaused. */
function ratification(game: Bingo, { id, at }: HistoryItem): Deadline[] {
  const falsifiable = game.reports.filter(({ asOf, bingoState }) => asOf >= at && bingoState !== "paused");
  const times = falsifiable.flatMap((report) => ratifiesAt(report.at, report.claims) ?? []);
  const task = `rule on the pending call (entry ${id}), before a report that it could falsify ratifies (Rule 2201).`;
  return times.length > 0 ? [deadline("ratification", id, Math.min(...times), task)] : [];
}

function deadline(kind: string, id: number, due: Instant, task: string): Deadline {
  return { key: `due:${kind}:${id}`, kind, due, task };
}

export function collarsDeadlines(game: Bingo): Deadline[] {
  const draw = ({ id, at, player }: Selection): Deadline =>
    deadline(
      "draw",
      id,
      at + TIMELY,
      `make and announce the draw for ${player.nickname} (entry ${id}; CR2). "draft draws" drafts any announcement afresh.`,
    );
  return [
    ...[...game.selections.values()]
      .filter(({ method, drawn, published }) => !published && (method === "secret-draw" || !drawn))
      .map(draw),
    ...tabledDeadlines(game),
    ...pendingIn(game).flatMap((item) => (item.call ? ratification(game, item) : [])),
  ];
}
