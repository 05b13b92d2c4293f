// Players hear privately what came of their selections and calls. One that is unclear gets a letter of its own.

import { isUnclear, openChecks } from "../../agora/history.js";
import { renderLetter } from "../../lib/templates.js";
import { precedesRestore, recentItems } from "../../runtime/backlog.js";
import { checksOf } from "../../runtime/checks.js";
import type { Context } from "../../runtime/office.js";
import { markDone, notDone } from "../../store/duties.js";
import { queueMail } from "../../store/outbox.js";
import { boardLetter } from "./alerts/letters.js";
import { alertsRowOf, newsFor, playersStandingOf, rowAfter } from "./alerts/standing.js";
import { lastCall } from "./bingo/state.js";
import { plaintextOf } from "./boards.js";
import { BINGO } from "./law.js";
import { saveAlertsRow } from "./store/alerts.js";

export async function sendBoards(context: Context): Promise<void> {
  const { sql, now } = context;
  const drawn = [...(await context.replay(BINGO)).at(now).selections.values()].filter(
    ({ drawn }) => drawn?.fingerprint,
  );
  for (const { key, selection } of await notDone(
    sql,
    drawn.map((selection) => ({ key: `board:${selection.id}`, selection })),
  )) {
    const to = selection.player.contact;
    if (!to || !(await plaintextOf(context, selection))) continue;
    const standing = await playersStandingOf(context, selection, await alertsRowOf(context, selection.player));
    if (!standing.daubs) continue;
    await queueMail(sql, { key, audience: "player", to, ...boardLetter(context, standing, standing.daubs) }, now);
    // The board is mailed with its squares daubed, so no alert needs to tell the player of those again.
    if (standing.row.wanted) await saveAlertsRow(sql, rowAfter(standing, newsFor(standing, now), now));
    // The board is its selection's receipt too.
    await markDone(sql, [{ key }, { key: `receipt:${selection.id}:effective` }], now);
  }
}

export async function sendReceipts(context: Context): Promise<void> {
  const { sql, now } = context;
  const game = (await context.replay(BINGO)).at(now);
  const lines = (await recentItems(context, BINGO)).filter(
    (line) =>
      line.player?.contact && ["select", "call-bingo"].includes(line.kind) && !isUnclear(line) && !line.restatedBy,
  );
  const owed = await notDone(
    sql,
    lines.map((line) => ({
      key: `receipt:${line.id}:${game.impureCalls.has(line.id) ? "no-winner" : line.outcome}`,
      line,
    })),
  );
  for (const { key, line } of owed) {
    const first = line.call && line.outcome === "ineffective" ? lastCall(game.rounds[line.round - 1]) : undefined;
    const restored = await precedesRestore(context, line.at);
    const letter = renderLetter("offices/collar/mail/receipt", {
      line,
      restored,
      alertsOn: line.player && (await alertsRowOf(context, line.player)).wanted,
      isCall: line.kind === "call-bingo",
      noWinner: game.impureCalls.has(line.id),
      beaten: first && first.at <= line.at && first.player !== line.player,
      paused: game.bingoState === "paused",
      hasBoard: line.player !== null && game.selections.has(line.player),
      ...checksOf({ ...line, checks: openChecks(line.checks).filter(({ detail }) => detail !== line.reason) }),
    });
    // Anyone can provoke a failure in a player's name, so only successes are exempt from the day's cap.
    const reply = line.outcome !== "effective";
    await queueMail(sql, { key, audience: "player", to: line.player?.contact ?? "", ...letter, reply }, now);
  }
  if (owed.length > 0) await markDone(sql, owed, now);
}
