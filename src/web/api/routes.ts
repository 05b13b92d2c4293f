import { Readable } from "node:stream";
import type { Hono, Context as HttpContext } from "hono";
import { answerTo } from "../../runtime/queries/answers.js";
import { givenAs } from "../../runtime/queries/parameters.js";
import type { Query } from "../../runtime/queries/query.js";
import { pageFor } from "../paging.js";
import { routeOf, type Site, type Visit, visiting } from "../site.js";
import { csvFor, EXCEL } from "./csv.js";
import { API, type Endpoint, endpointsOf, formatOf, parametersOf } from "./endpoints.js";
import { EXPORTS } from "./exports.js";
import { openApi } from "./openapi.js";

function download(http: HttpContext, name: string, type: string, body: string | ReadableStream): Response {
  return http.body(body, 200, {
    "Content-Type": type === "application/gzip" ? type : `${type}; charset=utf-8`,
    "Content-Disposition": `attachment; filename="collar-${name}"`,
  });
}

async function answer(endpoint: Endpoint, visit: Visit, http: HttpContext): Promise<Response> {
  for (const parameter of parametersOf(endpoint)) givenAs(visit, parameter);
  const format = formatOf(endpoint).read(visit.given.format ?? (givenAs(visit, EXCEL) ? "csv" : "json"));
  const masked = <Value>(value: Value): Value => (endpoint.masked ? value : visit.mask.all(value));
  const asCsv = (found: object): Response =>
    download(http, `${endpoint.route.split("/")[1]}.csv`, "text/csv", csvFor(visit, endpoint, found));
  if (!endpoint.list) {
    const found = masked(await answerTo(endpoint, visit));
    return format === "csv" ? asCsv(found) : http.json(found);
  }
  // As CSV or as an exported file, a list that is held whole is not paged unless a limit is given.
  const usual = (format === "csv" || visit.exported) && endpoint.list === "whole" ? Infinity : undefined;
  const page = masked(await pageFor(visit, endpoint as Query<object[]>, usual));
  if (page.next) http.header("Link", `<${page.next}>; rel="next"`);
  return format === "csv" ? asCsv(page.results) : http.json(page);
}

export function addApi(app: Hono, site: Site): void {
  const { offices } = site.app;
  for (const endpoint of endpointsOf(offices)) {
    app.get(
      routeOf(API + endpoint.route),
      visiting(site, (visit, http) => answer(endpoint, visit, http)),
    );
  }
  for (const { path, type, content } of EXPORTS) {
    app.get(
      API + path,
      visiting(site, async (visit, http) => {
        // For HEAD, a stream would be started and never read.
        const made = http.req.method === "HEAD" ? "" : await content(visit, site.app);
        const body = typeof made === "string" ? made : (Readable.toWeb(Readable.from(made)) as ReadableStream);
        return download(http, path.slice(path.lastIndexOf("/") + 1), type, body);
      }),
    );
  }
  app.get(`${API}/openapi.json`, (http) => http.json(openApi(offices)));
}
