import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { collarJson, collarOk } from "../support/collar.js";
import { openGame } from "../support/game.js";

import { restoredCopy } from "./public-copy.js";

const REPORTS = "../shared/sources/reports/";

test.skipIf(!existsSync(REPORTS))(
  "it gives the same evidence from Agora's own reports (skipped when ../shared/sources is absent)",
  async () => {
    const game = await openGame({ bare: true, start: Date.parse("2026-09-01") });
    await collarOk(game.environment, "roster", "import", `${REPORTS}registrar/2026-08-17.eml`);
    await collarOk(game.environment, "regulations", "import", `${REPORTS}../acorn-2026-07-26.txt`);
    const names = readdirSync(REPORTS, { recursive: true }).filter((name) => name.endsWith(".eml"));
    await game.import(names.map((name) => readFileSync(REPORTS + name)));
    const { copy } = await restoredCopy(game);
    const findings = async (settings) =>
      (await collarJson(settings, "evidence", "--at", "2026-09-01", "--player", "Janet")).flatMap(
        ({ event, findings }) =>
          findings.map(({ certainty, subject, messageId }) => `${event} ${certainty} ${subject} ${messageId}`),
      );
    const original = await findings(game.environment);
    expect(original.filter((line) => line.includes(" shown ")).length).toBeGreaterThan(20);
    expect(await findings(copy)).toEqual(original);
  },
);
