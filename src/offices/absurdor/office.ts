import type { Game } from "../../agora/game.js";
import { weekStart } from "../../lib/time.js";
import { readAbsurdorsReport } from "../../reports/readers/absurdor.js";
import { declareOffice } from "../../runtime/declared/office.js";
import { ABSURDOR_LANGUAGE } from "./language.js";
import { ABSURD, cost, height, pushesNeeded, slope } from "./law.js";

function prospects(game: Game): string {
  const needed = pushesNeeded(game);
  if (needed === 0) return "It has been pushed enough this week, and will not fall on Monday.";
  return `It needs ${needed} more ${needed === 1 ? "push" : "pushes"} this week, or it falls on Monday.`;
}

export const ABSURDOR = declareOffice({
  law: ABSURD,
  language: ABSURDOR_LANGUAGE,
  inBrief: (game) => [`The boulder is at ${height.in(game)}.`, `Its slope is ${slope.in(game)}. ${prospects(game)}`],
  chart: height,
  alsoShown: (game) => ({
    pushes: game.changes.flatMap(({ at, cause, by }) =>
      cause === "push-boulder" && at >= weekStart(game.at) ? [by?.nickname] : [],
    ),
    pushesNeeded: pushesNeeded(game),
  }),
  reportValues: (game) => ({ prospects: prospects(game) }),
  actsListed: (text) => readAbsurdorsReport(text).pushes.map((push) => ({ ...push, action: { kind: "push-boulder" } })),
  evidence: { "boulder-height": height, "veblen-cost": cost },
});
