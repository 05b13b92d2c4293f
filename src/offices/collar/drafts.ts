// The Collar's announcements, besides the report.
import type { Announcement } from "../../agora/announcement.js";
import { Refusal } from "../../lib/errors.js";
import { nameKey } from "../../lib/people.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import { type Instant, TIMELY } from "../../lib/time.js";
import type { Replay } from "../../record/replay.js";
import { proofread } from "../../runtime/drafts/proofread.js";
import type { Office } from "../../runtime/office.js";
import { beaconOf } from "./bingo/fixed-rounds.js";
import { patternInWords } from "./bingo/patterns.js";
import type { Bingo, Selection } from "./bingo/state.js";
import { COLLAR_LANGUAGE } from "./language.js";
import { TABLED_DRAFTS, tried } from "./tabling/drafts.js";

/** Secret-draw selections whose X and Y are drawn, but not yet public. */
export function unannounced(game: Bingo): Selection[] {
  return [...game.selections.values()].filter(({ drawn, published }) => drawn?.x !== undefined && !published);
}

function composeDraws(game: Bingo, ids: number[] = []): Letter {
  const draws = unannounced(game)
    .filter(({ id }) => ids.includes(id))
    .map((selection) => {
      const { player, drawn } = selection;
      return { nickname: player.nickname, x: drawn?.x, y: drawn?.y, beacon: beaconOf(game, selection) };
    });
  if (draws.length === 0) throw new Refusal("No draws await announcement.");
  const meant = (read: Announcement[]): boolean =>
    read.length === draws.length &&
    read.every((one, index) => {
      const draw = draws[index];
      return (
        one.kind === "draw" &&
        nameKey(one.player ?? "") === nameKey(draw?.nickname ?? "") &&
        one.x === draw?.x &&
        one.y === draw?.y
      );
    });
  return proofread(COLLAR_LANGUAGE, renderLetter("offices/collar/public/draws", { draws }), meant);
}

function composeWin(game: Bingo, entry: number | undefined): Letter {
  const impure = game.rounds.find(({ impureCall }) => impureCall?.id === entry)?.impureCall;
  const win = impure ?? game.wins.find(({ id }) => id === entry);
  if (!win) throw new Refusal("There is no such win to announce.");
  const call = game.history.find(({ id }) => id === entry)?.call;
  const values = {
    win,
    pattern: call?.pattern && patternInWords(call.pattern),
    events: call?.events,
    due: win.at + TIMELY,
  };
  const letter = renderLetter(`offices/collar/public/${impure ? "no-winner" : "win"}`, values);
  return proofread(COLLAR_LANGUAGE, letter, (read) => read.length === 0);
}

function composeUnpause(from: Replay<Bingo>, now: Instant): Letter {
  tried(from, { kind: "unpause" }, now);
  return renderLetter("offices/collar/public/unpause", {});
}

export const COLLAR_DRAFTS: Office<Bingo>["drafts"] = {
  win: {
    request: ({ wins, rounds }) => ({ kind: "win", entry: (rounds.at(-1)?.impureCall ?? wins.at(-1))?.id ?? 0 }),
    compose: (from, { entry }, now) => composeWin(from.at(now), entry),
  },
  draws: {
    urgent: "daily",
    request: (game) => ({ kind: "draws", selections: unannounced(game).map(({ id }) => id) }),
    compose: (from, { selections }, now) => composeDraws(from.at(now), selections),
  },
  unpause: {
    afterReport: true,
    request: () => ({ kind: "unpause" }),
    compose: (from, _, now) => composeUnpause(from, now),
  },
  ...TABLED_DRAFTS,
};
