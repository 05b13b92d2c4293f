import { toCsv } from "../../lib/csv.js";
import { columnsOf, rowsOf } from "../../runtime/queries/answers.js";
import { asChoice, givenAs } from "../../runtime/queries/parameters.js";
import type { Asked, Query } from "../../runtime/queries/query.js";

/** Excel reads UTF-8 only after a byte order mark, which would spoil the first column's name for most scripts. */
export const EXCEL = asChoice("excel", "CSV with the byte order mark that Excel needs", ["1"]);

export function csvFor(asked: Asked, query: Query, answer: object): string {
  return (givenAs(asked, EXCEL) ? "\ufeff" : "") + toCsv(rowsOf(query, answer, asked), columnsOf(query, asked));
}
