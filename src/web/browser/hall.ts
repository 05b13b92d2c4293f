import type { Edition } from "../../bingo/regulations/edition.js";
import type { StateSummary } from "../../bingo/summary.js";

/** The public facts that the page brings with it. */
export interface Hall {
  edition: Edition | undefined;
  selections: StateSummary["selections"];
  /** Where to post. */
  list: string;
}
