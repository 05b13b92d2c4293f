// The weekly report's text.

import { pendingIn } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { asName, wrap } from "../../lib/layout.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import { iso, isoDay, TIMELY, when } from "../../lib/time.js";
import { isCertain, recentSince, reportValues } from "../../runtime/drafts/report-values.js";
import type { ReportOptions } from "../../runtime/public-letter.js";
import { beaconOf } from "./bingo/fixed-rounds.js";
import { patternInWords } from "./bingo/patterns.js";
import { type Bingo, mayBeDrawnByHand, type Selection, sameDraw, valuesOf } from "./bingo/state.js";
import { DEEDS } from "./bingo/wording.js";
import { amendmentStandings, changesSince, pauseStandings } from "./tabling/standing.js";

/** A longer name has a line to itself. */
const WIDEST_NAME = 16;

function drawInWords(game: Bingo, selection: Selection): string {
  const { x, y, fingerprint } = valuesOf(selection, game.at);
  if (x !== null) return `X=${x}, Y=${y}`;
  if (selection.method === "collar-draws" && fingerprint) return "board sent";
  return mayBeDrawnByHand(game, selection) ? "not on record" : `due ${isoDay(selection.at + TIMELY)}`;
}

/** The table's heading, and for each selection its row and what stands beneath that. */
function selectionTable(game: Bingo): object {
  const selections = [...game.selections.values()];
  const nameOf = ({ player }: Selection): string => asName(player.nickname);
  const widest = Math.max(...selections.map((one) => nameOf(one).length).filter((width) => width <= WIDEST_NAME), 6);
  const row = (name: string, method: string, selected: string, draw: string): string => {
    const first = name.length > widest ? `${wrap(name, "", "  ")}\n${" ".repeat(widest)}` : name.padEnd(widest);
    return `${first}  ${method.padEnd(12)}  ${selected.padEnd(19)}  ${draw}`;
  };
  return {
    heading: row("Player", "Method", "Selected (UTC)", "Draw"),
    rows: selections.map((selection) => {
      const { at, precision, method, drawn, published } = selection;
      const time = when({ at, precision }).replace(/ UTC| or earlier/g, "");
      const selected = precision === "latest" ? `by ${time}` : time;
      const beacon = beaconOf(game, selection);
      const methodName = method === "collar-draws" ? "Collar-draws" : method;
      return {
        line: row(nameOf(selection), methodName, selected, drawInWords(game, selection)),
        fingerprint: valuesOf(selection, game.at).fingerprint,
        beacon,
        isPlainBeacon: beacon && (beacon.source ?? "beacon") === "beacon" && beacon.time === beacon.selected,
        overridden: drawn && published && !sameDraw(drawn, published) ? drawn : null,
      };
    }),
  };
}

/** Whether the state's line, the table, or a section of its own tells of this item. */
function isToldElsewhere(game: Bingo, item: HistoryItem): boolean {
  const { id, kind, outcome, announcement: said } = item;
  if (said?.kind === "draw" && said.inReport) return true;
  if (outcome !== "effective") return outcome === "pending" && kind === "call-bingo";
  const lists = [
    [...game.selections.values()],
    [...pauseStandings(game), ...amendmentStandings(game)],
    game.wins,
    changesSince(game, recentSince(game)),
    kind === "unpause" ? game.flips.slice(-1) : [],
  ];
  const ids = [id, item.drawnFor, ...(item.response?.intents ?? [])];
  return lists.some((list) => list.some((listed) => ids.includes(listed.id)));
}

/** Only the holder of a board can reveal it, so such a message is a call however it is worded. */
const revealsBoard = ({ call, player, restatedBy, announcement }: HistoryItem): boolean =>
  call?.reveal !== undefined && !announcement?.noticed && player !== null && !restatedBy;

function reportOf(game: Bingo): object {
  const patternOf = ({ call }: Partial<HistoryItem> = {}): string | undefined =>
    call?.pattern && patternInWords(call.pattern);
  const beacons = [...game.selections.values()].map((selection) => beaconOf(game, selection));
  return {
    ...reportValues(game, DEEDS, { isToldElsewhere: (item) => isToldElsewhere(game, item), isEvident: revealsBoard }),
    recentSince: iso(recentSince(game)),
    bingoState: game.bingoState,
    flip: game.flips.at(-1),
    selections: selectionTable(game),
    checkable: beacons.some((beacon) => beacon && beacon.source !== "local"),
    calls: pendingIn(game)
      .filter(({ kind }) => kind === "call-bingo")
      .map((item) => ({ ...item, certain: isCertain(item) || revealsBoard(item), pattern: patternOf(item) })),
    intents: [...pauseStandings(game), ...amendmentStandings(game)],
    changes: changesSince(game, recentSince(game)),
    wins: game.wins.map((win) => {
      const item = game.history.find(({ id }) => id === win.id);
      return { ...win, pattern: patternOf(item), events: item?.call?.events };
    }),
  };
}

export function writeReport(game: Bingo, options: ReportOptions = {}): Letter {
  const { subject, body } = renderLetter("offices/collar/public/report", { ...options, ...reportOf(game) });
  // Only a link can still be too long, and one long line would have the whole report re-encoded.
  return {
    subject,
    body: body.replace(
      /^.{73,}$/gmu,
      (line) =>
        line
          .trim()
          .match(/.{1,68}/gu)
          ?.map((part) => `    ${part}`)
          .join("\n") ?? "",
    ),
  };
}
