// Fresh tables for CR2, and the regulations' text in the published layout.

import { wrap } from "../../../../lib/layout.js";
import { renderText } from "../../../../lib/templates.js";
import { type Instant, isoDay } from "../../../../lib/time.js";
import { gridLines, secretDrawBoard } from "../board.js";
import { type Chance, drawEvents, shuffled } from "../chance.js";
import { type BingoEvent, type Edition, LETTERS, TABLE_SIZE, USUAL_WEIGHTS, type Weights } from "../edition.js";

type Tables = Pick<Edition, "eventSets" | "arrangements">;

const MARGIN = " ".repeat(6);
/** Any numbers would do. Both sums pass 100, to show how that is taken. */
const EXAMPLE = { a: 62, b: 91, x: 45, y: 77 };

export function freshTables(events: BingoEvent[], weights: Weights, chance: Chance): Tables {
  const table = <T>(entry: () => T): T[] => Array.from({ length: TABLE_SIZE }, entry);
  return {
    eventSets: table(() => drawEvents(events, weights, chance)),
    arrangements: table(() =>
      shuffled([...LETTERS], chance)
        .toSpliced(12, 0, ".")
        .join(""),
    ),
  };
}

const widthOf = (numbers: number[]): number => Math.max(2, String(Math.max(...numbers)).length);

/** The whole of CR2 with these tables, under its heading. */
export function textOfCr2(tables: Tables): string {
  const board = secretDrawBoard(tables, EXAMPLE);
  const width = widthOf(tables.eventSets.flat());
  const twoLines = (label: string, cells: (string | number)[]): string =>
    [cells.slice(0, 12), cells.slice(12)]
      .map((half, index) => [(index ? "" : label).padStart(4), ...half.map((cell) => String(cell).padStart(width))])
      .map((line) => MARGIN + line.join(" "))
      .join("\n");
  const setRows = tables.eventSets.map((set, index) => twoLines(`${index + 1})`, set));
  const arrangementRows = tables.arrangements.map(
    (letters, index) => `${MARGIN}${String(index + 1).padStart(3)} ${letters.match(/.{5}/g)?.join(" ")}`,
  );
  return renderText("offices/collar/regulation-cr2", {
    key: twoLines("", [...LETTERS]),
    setRows,
    arrangementRows,
    example: {
      ...EXAMPLE,
      ...board,
      setRow: setRows[board.eventSet - 1],
      arrangementRow: arrangementRows[board.arrangement - 1],
      grid: gridLines(board.squares),
    },
  }).trimEnd();
}

/** CR1 to CR3 for these events, with fresh tables. */
export function draftRegulations(events: BingoEvent[], chance: Chance, now: Instant): string {
  const width = widthOf(events.map(({ number }) => number));
  return renderText("offices/collar/regulations", {
    date: isoDay(now),
    cr2: textOfCr2(freshTables(events, USUAL_WEIGHTS, chance)),
    eventRows: events.map(({ number, difficulty, text }) =>
      wrap(text, `${MARGIN}${String(number).padStart(width, "0")} ${difficulty.padStart(2)}    `, " ".repeat(17)),
    ),
  });
}
