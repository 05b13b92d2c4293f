// The queries that the API answers, and the parameters of each.
import type { Offices } from "../../runtime/office.js";
import { asChoice } from "../../runtime/queries/parameters.js";
import type { Parameter, Query } from "../../runtime/queries/query.js";
import { queriesOf } from "../../runtime/queries/table.js";
import { ZENDO_QUERIES } from "../../zendo/host/queries.js";
import { BEFORE, LIMIT, OFFSET } from "../paging.js";
import { MESSAGES, ONE_MESSAGE } from "../views/messages.js";
import { EXCEL } from "./csv.js";

export const API = "/api/v1";

export type Endpoint = Query & { route: string };

export const endpointsOf = (offices: Offices): Endpoint[] =>
  [...queriesOf(offices), MESSAGES, ONE_MESSAGE, ...ZENDO_QUERIES].filter(
    (query: Query): query is Endpoint => query.route !== undefined,
  );

export const formatOf = ({ columns }: Query): Parameter<string> =>
  asChoice("format", "the form of the answer", columns ? ["json", "csv"] : ["json"]);

/** Those of the query string. */
export function parametersOf(endpoint: Endpoint): Parameter[] {
  const { route, keys = [], parameters = [], list, columns } = endpoint;
  return [
    ...keys.filter(({ name }) => !route.includes(`{${name}}`)),
    ...parameters.filter(({ takes }) => takes),
    ...(list ? [LIMIT, list === "by-arrival" ? BEFORE : OFFSET] : []),
    ...(columns ? [formatOf(endpoint), EXCEL] : []),
  ];
}

/** Whether its whole answer can be one file. */
export const fitsInAFile = ({ keys, list }: Endpoint): boolean => !keys?.length && (!list || list === "whole");
