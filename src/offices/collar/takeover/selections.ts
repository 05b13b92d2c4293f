// Plans the entries for the selections and draws that a report lists and the record lacks.
import type { Action } from "../../../agora/announcement.js";
import { contradicts } from "../../../agora/assertions.js";
import { itemsSince } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import { inQuotes } from "../../../lib/layout.js";
import { precisionOf, stamp, type Timed, when } from "../../../lib/time.js";
import type { NewEntry } from "../../../record/entries.js";
import type { Plan } from "../../../record/takeover-plan.js";
import { SELECTION } from "../assertions.js";
import { type Bingo, flippedAt, type Selection } from "../bingo/state.js";
import { byHand } from "../by-hand.js";
import { canMean, isOf, type MatchedReport } from "../readers/stated/matched.js";
import type { StatedSelection } from "../readers/stated/stated.js";
import { attributeTo, goesBy, planPlayer } from "./people.js";

function inForce({ directory, selections }: Bingo, name: string): Selection | undefined {
  const person = directory.named(name);
  return person && selections.get(person);
}

/** The message in which a listed selection was made, if the archive has it. */
function mailFor(
  game: Bingo,
  report: MatchedReport,
  { player, method, fingerprint, time }: StatedSelection,
): HistoryItem | undefined {
  return itemsSince(game, flippedAt(game) ?? 0).find((item) => {
    const said = item.announcement;
    if (said?.kind !== "select" || !item.source) return false;
    if (said.method && method && said.method !== method) return false;
    if (said.fingerprint && fingerprint)
      return said.fingerprint === fingerprint && (!item.player || isOf(item.player, player));
    const toTheMinute = report.byBot && !item.player && time && !time.precision;
    return (isOf(item.player, player) || goesBy(item, player) || toTheMinute) && canMean(report, time, item.at);
  });
}

function planSelection(plan: Plan<Bingo>, report: MatchedReport, stated: StatedSelection): void {
  const { player, method, fingerprint } = stated;
  const who = inQuotes(player);
  const found = mailFor(plan.replay.at(report.asOf), report, stated);
  const mail = found && attributeTo(plan, report, found, player);
  const commitment = method === "secret-draw" && fingerprint && { fingerprint };
  const action: Action | null =
    commitment || method === "collar-draws" ? { kind: "select", method, ...commitment } : null;
  if (mail?.outcome === "effective") return;
  if (mail?.complete) plan.rule(`The selection by ${who} (entry ${mail.id}) counted.`, report, mail);
  else if (!action) {
    plan.doubt(
      `What ${who} selected: the report of ${stamp(report.at)} gives no ${method ? "whole fingerprint" : "method"} that the bot can read. Import eir message, or use "enter selection".`,
    );
  } else if (mail) {
    const announcement = { ...action, certainty: "clear", text: mail.announcement?.text ?? "" } as const;
    const body = { type: "meaning", target: mail.id, announcement } as const;
    plan.add(`Entry ${mail.id} was a ${method} selection by ${who}.`, report, { at: plan.now, body });
  } else enterSelection(plan, report, stated, action);
}

function enterSelection(plan: Plan<Bingo>, report: MatchedReport, stated: StatedSelection, action: Action): void {
  const { player, method } = stated;
  const game = plan.replay.at(report.asOf);
  const who = inQuotes(player);
  const began = flippedAt(game) ?? 0;
  // If the report gives no usable time, the selection was no later than the first draw for em, or call by em.
  const needed = itemsSince(game, began).find(({ kind, player: by, announcement: said }) =>
    said?.kind === "draw"
      ? isOf(game.directory.named(said.player ?? "") ?? null, player)
      : kind === "call-bingo" && isOf(by, player),
  );
  const usable =
    stated.time && (stated.time.at >= began || (stated.time.precision && canMean(report, stated.time, began)));
  const time: Timed =
    stated.time && usable
      ? { ...stated.time, at: Math.max(stated.time.at, began) }
      : { at: Math.min(needed?.at ?? report.asOf, report.asOf), precision: "latest" };
  planPlayer(plan, report, player, time.at);
  const body = { ...byHand(player, action), ...precisionOf(time) };
  plan.add(`${who} selected by the ${method} method: ${when(time)}.`, report, { at: time.at, body });
}

function planDraw(plan: Plan<Bingo>, report: MatchedReport, { player, fingerprint, x, y }: StatedSelection): void {
  const game = plan.replay.at(report.at);
  const selection = inForce(plan.replay.at(report.asOf), player);
  const values = selection?.method === "collar-draws" ? fingerprint && { fingerprint } : x && y && { x, y };
  if (!selection || !values || selection.drawn) return;
  const drawAt = (at: number): NewEntry => ({
    at,
    body: {
      ...byHand(report.report.by.nickname, { kind: "draw", player, ...values, inReport: true }),
      precision: "latest",
      cites: report.messageId,
    },
  });
  const shown = "x" in values ? `X=${values.x} and Y=${values.y}` : `the board ${values.fingerprint}`;
  const says = (at: number): string =>
    `${inQuotes(report.report.by.nickname)} drew ${shown} for ${inQuotes(player)}, no later than ${stamp(at)}.`;
  // A call that reveals a board shows that it had been drawn by then.
  const call = itemsSince(game, selection.at).find(
    (item) =>
      item.call &&
      item.player === selection.player &&
      item.checks.some(({ name, verdict }) => name === "board" && verdict !== "pass"),
  );
  const again =
    call &&
    plan
      .with(drawAt(call.at))
      .at(call.at)
      .history.findLast(({ id }) => id === call.id);
  const proven = again?.checks.some(
    ({ name, verdict }) => name === ("x" in values ? "events" : "reveal") && verdict === "pass",
  );
  if (call && proven) plan.add(says(call.at), report, drawAt(call.at));
  else if (!inForce(game, player)?.published) plan.add(says(report.asOf), report, drawAt(report.asOf));
}

export function planSelections(plan: Plan<Bingo>, report: MatchedReport): void {
  if (plan.replay.at(report.asOf).bingoState === "paused") return;
  for (const stated of report.selections ?? []) {
    const isInForce = { about: SELECTION, of: stated.player, value: true };
    if (contradicts([plan.replay.at(report.asOf)], isInForce)) planSelection(plan, report, stated);
    planDraw(plan, report, stated);
  }
}
