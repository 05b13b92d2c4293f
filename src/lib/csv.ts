import { stringify } from "csv-stringify/sync";

/** A cell that a spreadsheet would take for a formula is escaped. A column such as `sender.name` reaches into a field. */
export function toCsv(rows: object[], columns: readonly string[]): string {
  return stringify(rows, {
    header: true,
    columns: [...columns],
    // The library would write false as an empty cell, just like null.
    cast: { boolean: String },
    escape_formulas: true,
    record_delimiter: "windows",
    quoted_match: /[\r\n]/,
  });
}
