// How bingo shows itself: at the command line, in the API, on the site, and to the doctor.

import { renderText } from "../../lib/templates.js";
import type { OfficeDisplay } from "../../runtime/office-display.js";
import { editionAt } from "./bingo/edition.js";
import type { Bingo } from "./bingo/state.js";
import { summariseState } from "./bingo/summary.js";
import { examineRegulations, verifyDraws } from "./examine.js";
import { matchToKeep } from "./judges/reveal.js";
import { ABOUT_ITEM, ABOUT_PLAYER } from "./queries/additions.js";
import { COVERAGE, EVIDENCE } from "./queries/evidence.js";
import { PLAY } from "./queries/play.js";
import { EDITIONS, EVENTS, REGULATIONS } from "./queries/regulations.js";
import { ONE_ROUND, ROUNDS } from "./queries/rounds.js";
import { STATE_SHAPE } from "./queries/shapes.js";
import { STATISTICS } from "./queries/statistics.js";
import { beaconCommand } from "./terminal/beacon.js";
import { callCommand } from "./terminal/call.js";
import { commitCommand } from "./terminal/commit.js";
import { regulationCommands } from "./terminal/regulations.js";

export const DISPLAY: OfficeDisplay<Bingo> = {
  summarise: summariseState,
  stateShape: STATE_SHAPE,
  csv: { of: "selections", columns: ["player", "method", "fingerprint", "x", "y"] },
  describe: (game) => renderText("offices/collar/state", { state: summariseState(game) }),
  status(game) {
    const regulations = editionAt(game, game.at)?.name ?? null;
    const line = `Regulations: ${regulations || 'none ("collar regulations import FILE" reads them)'}`;
    return { fields: { regulations }, line };
  },
  labels: {
    unpause: "Unpausing",
    pause: "Pausing",
    "intend-pause": "Intent to pause",
    "intend-amend": "Intent to amend the regulations",
    "support-amendment": "Support for an amendment",
    "withdraw-amendment-support": "Withdrawal of support for an amendment",
    "object-amendment": "Objection to an amendment",
    "withdraw-amendment-objection": "Withdrawal of an objection to an amendment",
    amend: "Amendment of the regulations",
    select: "Selection of a board",
    draw: "Announcement of a draw",
    "call-bingo": "Call of bingo",
    win: "Win",
    regulations: "Code of regulations",
  },
  aboutItem: ABOUT_ITEM,
  aboutPlayer: ABOUT_PLAYER,
  queries: [ROUNDS, ONE_ROUND, STATISTICS, EVIDENCE, PLAY, EVENTS, REGULATIONS, EDITIONS, COVERAGE],
  terminalCommands: {
    "Regulations and boards:": regulationCommands,
    "For players:": (program, terminal) => {
      for (const define of [commitCommand, callCommand, beaconCommand]) define(program, terminal);
    },
  },
  site: async () => (await import("./pages/site.js")).BINGO_SITE,
  keptThroughMasking: matchToKeep,
  examine: examineRegulations,
  verify: verifyDraws,
};
