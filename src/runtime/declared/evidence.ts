// A declared office's numbers over time, as evidence for another office.
import upperFirst from "lodash/upperFirst.js";
import { openQuestionsOn } from "../../agora/actions.js";
import type { Game } from "../../agora/game.js";
import { changesTo, type Switch } from "../../agora/switches.js";
import type { RecordedFigure } from "../../reports/facts.js";

export type FiguresDeclaration = { [Of in RecordedFigure["of"]]?: Switch<number> };

/** Each value that it has had since it was first set outright. Before that, the record was only guessing. */
function figuresOf(game: Game, of: RecordedFigure["of"], tracked: Switch): RecordedFigure[] {
  const changes = changesTo(game, tracked);
  const from = changes.findIndex(({ outright }) => outright);
  const known = from < 0 ? [] : changes.slice(from);
  const sources = new Map([...game.history, ...game.reports].map(({ id, source }) => [id, source?.messageId]));
  const settled = known.findLast(({ cause }) => cause === "ratification")?.at ?? 0;
  const open = openQuestionsOn(game, tracked).filter(({ at }) => at > settled);
  let proof: number | undefined;
  return known.flatMap(({ at, id, by, value }, place): RecordedFigure[] => {
    proof = id ?? proof;
    if (value === known[place - 1]?.value) return [];
    const waiting = open.find((item) => item.at < (known[place + 1]?.at ?? Number.POSITIVE_INFINITY));
    return [
      {
        type: "figure",
        of,
        value: Number(value),
        at,
        quote: `${upperFirst(tracked.name)} became ${value}.`,
        ...(waiting && { unsure: `entry ${waiting.id} awaits a ruling` }),
        messageId: sources.get(proof ?? 0) ?? null,
        sender: by?.nickname ?? null,
      },
    ];
  });
}

export const figuresIn = (game: Game, figures: FiguresDeclaration): RecordedFigure[] =>
  Object.entries(figures).flatMap(([of, tracked]) => figuresOf(game, of as RecordedFigure["of"], tracked));
