import { holderOf, pendingIn } from "../../agora/game.js";
import { summariseItem } from "../../agora/history.js";
import { type Letter, renderLetter, renderText } from "../../lib/templates.js";
import { type Instant, iso } from "../../lib/time.js";
import type { ReportOptions } from "../../runtime/drafts/composition.js";
import { recentSince, reportValues } from "../../runtime/drafts/report-values.js";
import type { Office } from "../../runtime/office.js";
import { withDefaults } from "../../runtime/office-defaults.js";
import { absurdorsCommands } from "./commands.js";
import { absurdorsAgenda } from "./differences.js";
import { figuresIn } from "./figures.js";
import { ABSURDOR_LANGUAGE } from "./language.js";
import { ABSURD } from "./law.js";
import { type Absurd, effortOf } from "./state.js";
import { reconcile } from "./takeover.js";

const DEEDS = { "push-boulder": "push", "buy-veblen": "purchase", "devalue-veblen": "devaluation" };

function summarise(game: Absurd): object {
  const { height, slope, owner, cost } = game.figures;
  return {
    ...{ at: iso(game.at), absurdor: holderOf(game)?.nickname ?? null, height, slope, veblen: { owner, cost } },
    records: game.records,
    pushes: game.pushes.map(({ player }) => player?.nickname ?? null),
    pushesNeeded: Math.max(0, slope - effortOf(game)),
    pending: pendingIn(game).map(summariseItem),
  };
}

function write(game: Absurd, options: ReportOptions): Letter {
  const mondays = game.changes.filter(({ at, cause }) => at >= recentSince(game) && /rise|fall/.test(cause));
  const values = { ...options, ...reportValues(game, DEEDS), state: summarise(game), mondays };
  return renderLetter("offices/absurdor/report", values);
}

function happened({ changes, figures }: Absurd, since: Instant): string {
  const causes = changes.filter(({ at }) => at >= since).map(({ cause }) => cause);
  const pushes = causes.filter((cause) => cause === "push").length;
  const veblen = causes.some((cause) => /purchase|devaluation/.test(cause))
    ? ` The Veblen now costs ${figures.cost}.`
    : "";
  return `The boulder was pushed ${pushes === 1 ? "once" : `${pushes} times`}${causes.includes("fall") ? ", and fell" : ""}. Its height is ${figures.height}, and its slope ${figures.slope}.${veblen}`;
}

const page: NonNullable<Office<Absurd>["page"]> = (game) => {
  const { height, slope, owner, cost } = game.figures;
  const needed = slope - effortOf(game);
  return {
    headline: `The boulder is at ${height}.`,
    lede: `Its slope is ${slope}. ${needed > 0 ? `It falls on Monday without ${needed} more ${needed === 1 ? "push" : "pushes"}` : "It is safe on Monday"}.`,
    facts: [
      ["Largest height", game.records.height],
      ["Largest slope", game.records.slope],
      ["The Veblen’s owner", owner ?? "Not on record"],
      ["Its cost", cost],
    ],
    series: { label: "The boulder’s height", points: game.changes.map((change) => [change.at, change.height]) },
  };
};

export const ABSURDOR = withDefaults<Absurd>({
  law: ABSURD,
  language: ABSURDOR_LANGUAGE,
  summarise,
  csv: { columns: ["at", "height", "slope", "veblen.owner", "veblen.cost"] },
  describe: (game) => renderText("offices/absurdor/state", { state: summarise(game) }),
  page,
  labels: {
    "push-boulder": "Push of the boulder",
    "buy-veblen": "Purchase of the Veblen",
    "devalue-veblen": "Devaluation of the Veblen",
    boulder: "Note of the boulder",
    veblen: "Note of the Veblen",
  },
  happened,
  report: {
    write,
    // A push since leaves it true of its own time. A figure entered since shows that it was wrong.
    overtaken: ({ at }, { changes }) => changes.some((one) => one.at > at && /boulder|veblen/.test(one.cause)),
    lists: () => false,
  },
  agenda: absurdorsAgenda,
  figures: (from, at) => figuresIn(from.at(at)),
  takeover: { reconcile },
  commands: absurdorsCommands,
  help: () => `  "enter boulder --height N --slope N --at TIME"\n  "enter veblen --owner NICKNAME --cost N --at TIME"`,
});
