import { holderOf } from "../../../agora/game.js";
import { byPlayer, check, type Judge, refer, unclear } from "../../../agora/judgement.js";
import { precisionOf, stamp, when } from "../../../lib/time.js";
import type { EffectiveRecord } from "../../../record/effective.js";
import type { Conflict } from "../../../record/law.js";
import { lastEditionAt } from "../bingo/edition.js";
import type { Bingo, Method, Selection } from "../bingo/state.js";
import { whileBingoIs } from "./flip.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    select: { method?: Method; fingerprint?: string };
  }
}

export function withSelection({ selections, rounds }: Bingo, selection: Selection): Partial<Bingo> {
  const round = rounds.at(-1);
  const index = round?.selections.findIndex(({ id }) => id === selection.id) ?? -1;
  const all = index < 0 ? round?.selections.concat(selection) : round?.selections.with(index, selection);
  return {
    selections: new Map(selections).set(selection.player, selection),
    rounds: round && all ? rounds.with(-1, { ...round, selections: all }) : rounds,
  };
}

export function latecomers(game: Bingo, { entries }: EffectiveRecord): Conflict[] {
  const detail = "It arrived after a draw for the same player this round, but claims to be the earlier selection.";
  return game.latecomers.map((id) => {
    const source = game.history.find((item) => item.id === id)?.source;
    const arrival = source?.receipt ?? (source?.live ? entries.find((entry) => entry.id === id)?.recordedAt : null);
    const [dated, arrived] = [source?.date, arrival].map((at) => (at ? stamp(at) : "a time that is not known"));
    const more = `It is dated ${dated}, and arrived at ${arrived}. Accepting it displaces the board that has been drawn.`;
    return [id, refer("after-a-draw", "R2703", detail, more)];
  });
}

export const judgeSelect: Judge<"select", Bingo> = (attempt) => {
  const { game, id, at, actor, source, said } = attempt;
  const { method, fingerprint } = said;
  const earlier = game.selections.get(actor);
  const drawn = game.draws.get(id) ?? null;
  const checks = [
    whileBingoIs("unpaused", attempt),
    byPlayer(attempt, "CR2"),
    check(
      "first-selection",
      "CR2",
      !earlier,
      "E had not yet selected a board this round.",
      `E had already selected a board this round, at ${when(earlier ?? attempt)}.`,
    ),
  ];
  const regardless = earlier && {
    ...withSelection(game, { ...earlier, repeats: [...earlier.repeats, { id, at, source }] }),
    latecomers: drawn && !earlier.drawn ? [...game.latecomers, earlier.id] : game.latecomers,
  };
  if (method === "collar-draws") {
    const refusal = "The Collar cannot use the Collar-draws method for emself.";
    checks.push(check("not-the-collar", "CR2", holderOf(game) !== actor, "E was not the Collar.", refusal));
  }
  if (lastEditionAt(game, at)?.repealed?.includes("CR2"))
    checks.push(refer("regulations", "R2703", "CR2, which gives the methods of selecting, had been repealed."));
  const complete = method === "collar-draws" || (method === "secret-draw" && fingerprint);
  if (!complete) checks.push(unclear("method", "CR2", method ? "It gives no one fingerprint." : "It names no method."));
  if (game.fixedRounds.get(id)?.some(({ late }) => late)) {
    const detail =
      "It arrived after the drand round for its time was public, and the list does not vouch for an earlier time.";
    checks.push(refer("beacon", "R2505", detail, "If it is accepted, X and Y come from a round that is yet to be."));
  }
  const commitment = method === "secret-draw" ? (fingerprint ?? null) : null;
  const selection = { id, at, player: actor, source, commitment, drawn, published: null, repeats: [] };
  return {
    checks,
    success: `E selected a board by the ${method === "collar-draws" ? "Collar-draws" : "secret-draw"} method.`,
    rule: "CR2",
    regardless,
    next: method && complete ? () => withSelection(game, { ...selection, ...precisionOf(attempt), method }) : undefined,
  };
};
