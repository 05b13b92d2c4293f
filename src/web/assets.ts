import { readFile } from "node:fs/promises";
import type { Hono } from "hono";
import { etag } from "hono/etag";
import { packagePath } from "../lib/paths.js";
import type { Asset, OfficeOnSite } from "./office-site.js";

const COMMON_ASSETS: Asset[] = [
  { path: "/assets/site.css", file: "dist/browser/site.css", type: "text/css" },
  { path: "/assets/search.js", file: "dist/browser/search.js", type: "text/javascript" },
  { path: "/assets/icon.svg", file: "templates/pages/icon.svg", type: "image/svg+xml" },
];

/** Only these are served, so no request can name a file. */
export const assetsOf = (offices: OfficeOnSite[]): Asset[] => [
  ...COMMON_ASSETS,
  ...offices.flatMap(({ assets = [] }) => assets),
];

export function addAssets(app: Hono, offices: OfficeOnSite[]): void {
  for (const { path, file, type } of assetsOf(offices)) {
    app.get(path, etag(), async (context) =>
      context.body(await readFile(packagePath(file), "utf8"), 200, { "Content-Type": `${type}; charset=utf-8` }),
    );
  }
}
