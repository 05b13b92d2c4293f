// The site as plain files, for any file server.
import { siteApp } from "../app.js";
import type { SiteParts } from "../site.js";
import { filesOf } from "./crawl.js";
import { type FolderChanges, writeFolder } from "./folder.js";
import { citedMail, lastChange } from "./terms.js";

export interface ExportOptions {
  /** The path or the whole address at which it will be served, ending in a slash. */
  base?: string | undefined;
  allMail?: boolean | undefined;
}

export async function exportSite(
  parts: SiteParts,
  folder: string,
  { base, allMail }: ExportOptions,
): Promise<FolderChanges> {
  const exported = await parts.app.read(async (context) => {
    const asOf = await lastChange(context);
    return { asOf, mail: allMail ? undefined : await citedMail({ ...context, now: asOf }) };
  });
  return writeFolder(folder, await filesOf(await siteApp({ ...parts, exported }), base));
}
