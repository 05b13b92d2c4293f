// What a report shows of the players that it names.
import { isPlayer } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import { inQuotes } from "../../../lib/layout.js";
import { nameKey } from "../../../lib/people.js";
import { BEGINNING, type Instant, when } from "../../../lib/time.js";
import type { Plan, Proof } from "../../../record/takeover-plan.js";
import type { Bingo } from "../bingo/state.js";

/** Whether a message from an unknown address goes by this name. */
export const goesBy = ({ player, source }: HistoryItem, name: string): boolean =>
  player === null && `${nameKey(source?.name ?? "")} `.startsWith(`${nameKey(name)} `);

export function planPlayer(plan: Plan<Bingo>, proof: Proof, nickname: string, at: Instant): void {
  const game = plan.replay.at(at);
  const person = game.directory.named(nickname);
  if (person && isPlayer(game, person)) return;
  const says = `${inQuotes(nickname)} was a player from ${when({ at, precision: "latest" })}, though the roster does not show it.`;
  plan.add(says, proof, { at, body: { type: "citizenship", nickname, player: true, reported: true } });
}

/**
 * Records that a message from an unknown address was this player's, and returns the item as it is then judged. The
 * address is marked as only for sending, so the bot never mails a secret to it.
 */
export function attributeTo(plan: Plan<Bingo>, proof: Proof, item: HistoryItem, nickname: string): HistoryItem {
  const address = item.source?.address;
  if (item.player === null && item.source) {
    const body = address
      ? ({ type: "identity", nickname, address, use: "sending" } as const)
      : ({ type: "meaning", target: item.id, nickname } as const);
    plan.add(`Mail from ${address ?? "a hidden address"} is ${inQuotes(nickname)}'s.`, proof, { at: BEGINNING, body });
  }
  if (["select", "call-bingo"].includes(item.kind)) planPlayer(plan, proof, nickname, item.at);
  return plan.replay.at(item.at).history.findLast(({ id }) => id === item.id) ?? item;
}
