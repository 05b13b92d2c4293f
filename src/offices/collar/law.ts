// Agoran Bingo (R2702, R2703, CR1 to CR3), as the fold applies it.
import { judgeResponse } from "../../agora/tabled/responses.js";
import { judgeBy, type Law } from "../../record/law.js";
import { ACTIONS } from "./actions.js";
import { fixedRoundsIn, withBeacons } from "./bingo/fixed-rounds.js";
import type { Bingo } from "./bingo/state.js";
import { AMEND } from "./bingo/tabled.js";
import { judgeAmend, judgeIntendAmend } from "./judges/amend.js";
import { drawsIn } from "./judges/draw.js";
import { judgeWin } from "./judges/flip.js";
import { compareRegulations, editionsIn } from "./judges/regulations.js";
import { BINGO_STATE } from "./judges/report.js";
import { latecomers } from "./judges/select.js";
import { timeMatters } from "./judges/timing.js";

const JUDGES = {
  ...ACTIONS,
  "support-amendment": { judge: judgeResponse("support", [AMEND]) },
  "withdraw-amendment-support": { judge: judgeResponse("withdraw-support", [AMEND]) },
  "object-amendment": { judge: judgeResponse("object", [AMEND]) },
  "withdraw-amendment-objection": { judge: judgeResponse("withdraw-objection", [AMEND]) },
  "intend-amend": { judge: judgeIntendAmend },
  amend: { judge: judgeAmend },
};

/** No later ruling depends on whether one of these is still pending. */
const UNHEEDED_WHILE_PENDING = ["select", "draw", "call-bingo", "unpause", "pause"];

export const BINGO: Law<Bingo> = {
  office: { id: "collar", title: "Collar", rule: "R2698" },
  revisions: { 2449: 4, 2505: 1, 2555: 20, 2556: 2, 2630: 3, 2702: 0, 2703: 0 },
  kinds: [...Object.keys(JUDGES), "win", "regulations"],
  initial: (game, { entries, rulings }) => ({
    ...game,
    bingoState: "paused",
    flips: [],
    selections: new Map(),
    rounds: [],
    wins: [],
    latecomers: [],
    impureCalls: new Set([...rulings].flatMap(([id, { body }]) => ("noWinner" in body ? id : []))),
    editions: editionsIn(entries),
    draws: drawsIn(entries),
    fixedRounds: fixedRoundsIn(entries),
  }),
  judge: (attempt) => judgeBy<Bingo>(JUDGES, attempt),
  judgeEntry: (context, { type }) => (type === "win" ? judgeWin(context) : null),
  settle: (condition, { game }) => (/^(un)?paused$/.test(condition) ? game.bingoState === condition : undefined),
  compare: compareRegulations,
  timeMatters,
  inHindsight: withBeacons,
  drawnFor: (body) => (body.type === "drawn" || body.type === "beacon-round" ? body.selection : undefined),
  round: ({ rounds }) => rounds.length,
  carriedForward: ({ rounds: _rounds, flips: _flips, history: _history, ...rest }, pending) => ({
    ...rest,
    pending: pending.filter(({ kind }) => !UNHEEDED_WHILE_PENDING.includes(kind)),
  }),
  conflicts: latecomers,
  assertions: ({ bingoState }) => (bingoState ? [{ about: BINGO_STATE, value: bingoState }] : []),
  involves: ({ selections }, person) => selections.has(person),
};
