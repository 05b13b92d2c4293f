// The one table of queries.

import type { Offices } from "../office.js";
import { AUDIT } from "./audit.js";
import { CHANGES } from "./changes.js";
import { EXPLAIN } from "./explain.js";
import { HISTORY, RECORD } from "./history.js";
import { LOOKUP } from "./lookup.js";
import { HOLDERS, ONE_PLAYER, PLAYERS, ROSTER } from "./people.js";
import type { Query } from "./query.js";
import { ONE_REPORT, REPORTS } from "./reports.js";
import { SEARCH } from "./search.js";
import { STATE } from "./state.js";

export const COMMON_QUERIES: Query[] = [
  STATE,
  LOOKUP,
  SEARCH,
  HISTORY,
  RECORD,
  CHANGES,
  EXPLAIN,
  REPORTS,
  ONE_REPORT,
  AUDIT,
  PLAYERS,
  ONE_PLAYER,
  ROSTER,
  HOLDERS,
];

export const queriesOf = (offices: Offices): Query[] => [
  ...COMMON_QUERIES,
  ...offices.flatMap(({ queries = [] }) => queries),
];
