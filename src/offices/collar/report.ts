// The weekly report's text.
import { pendingIn } from "../../agora/game.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import { TIMELY } from "../../lib/time.js";
import type { ReportOptions } from "../../runtime/drafts/composition.js";
import { isCertain, reportValues } from "../../runtime/drafts/report-values.js";
import { beaconFindings } from "./bingo/fixed-rounds.js";
import { patternInWords } from "./bingo/patterns.js";
import { type Bingo, flippedAt, sameDraw, valuesOf } from "./bingo/state.js";
import { DEEDS } from "./bingo/wording.js";
import { pauseStandings, regulationsReport } from "./tabling/standing.js";

export function writeReport(game: Bingo, options: ReportOptions = {}): Letter {
  const { at } = game;
  const selections = [...game.selections.values()].map((selection) => {
    const { drawn, published, method } = selection;
    const values = valuesOf(selection, at);
    return {
      ...selection,
      ...values,
      ...beaconFindings(game, selection),
      method: method === "collar-draws" ? "Collar-draws" : method,
      owed: method === "collar-draws" ? values.fingerprint === null : values.x === null,
      due: selection.at + TIMELY,
      overridden: drawn && published && !sameDraw(drawn, published) ? drawn : null,
    };
  });
  const { subject, body } = renderLetter("offices/collar/public/report", {
    ...options,
    ...reportValues(game, DEEDS),
    bingoState: game.bingoState,
    flip: flippedAt(game) === null ? null : game.flips.at(-1),
    selections,
    checkable: selections.some(({ beacon }) => beacon && beacon.source !== "local"),
    owed: selections.filter(({ owed }) => owed),
    calls: pendingIn(game)
      .filter((line) => line.kind === "call-bingo")
      .map((line) => ({
        ...line,
        certain: isCertain(line),
        pattern: line.call?.pattern && patternInWords(line.call.pattern),
      })),
    intents: pauseStandings(game),
    regulations: regulationsReport(game),
    wins: game.wins.map((win) => {
      const call = game.history.find(({ id }) => id === win.id)?.call;
      return { ...win, pattern: call?.pattern && patternInWords(call.pattern), events: call?.events };
    }),
  });
  // Only a link can still be too long, and one long line would have the whole report re-encoded.
  return {
    subject,
    body: body.replace(
      /^.{73,}$/gmu,
      (line) =>
        line
          .trim()
          .match(/.{1,68}/gu)
          ?.map((part) => `    ${part}`)
          .join("\n") ?? "",
    ),
  };
}
