// Walks the site as a visitor would, and turns what it finds into files that link to each other.
import { posix } from "node:path";
import type { Hono } from "hono";
import unescapeHtml from "lodash/unescape.js";
import type { SearchablePage } from "../browser/search.js";
import { exportable, fileFor, linkTo } from "./addresses.js";

interface CrawledFile {
  file: string;
  /** Text if it has links in it. */
  content: string | Buffer;
  isPage: boolean;
}

// Users' text is escaped, so only the templates' own markup matches these.
const LINK = /(?<=<[a-z]+ [^<>]*\b(?:href|src|action)=")(\/[^"#]*)(#[^"]*)?(?=")/g;
const ANCHOR = /<a ([^<>]*\bhref="(\/[^"#]*)[^<>]*)>(.*?)<\/a>/gs;
const SEARCHED =
  /^(?:entries|reports|rounds|players|messages|zendo|lookup\/\w+)\/(?!latest|(?:offset|office|before)-)[^/]+\/index\.html$/;

const addressIn = (link: string): string => exportable(unescapeHtml(link)) ?? "";

/** By address. What the site refuses, such as mail that is not cited, is left out. */
async function reachableFrom(starts: string[], site: Hono): Promise<Map<string, CrawledFile>> {
  const found = new Map<string, CrawledFile>();
  const addresses = new Set(starts);
  for (const address of addresses) {
    const response = await site.request(address);
    if (!response.ok) continue;
    const type = response.headers.get("Content-Type") ?? "";
    const isPage = type.startsWith("text/html");
    const content = isPage || type.includes("atom") ? await response.text() : Buffer.from(await response.arrayBuffer());
    found.set(address, { file: fileFor(address, isPage), content, isPage });
    if (typeof content !== "string") continue;
    for (const [, link = ""] of content.matchAll(LINK)) if (addressIn(link)) addresses.add(addressIn(link));
  }
  return found;
}

/** A link that leads to no file becomes plain words. One that only offered a tool of the live site is dropped. */
function relinked(markup: string, found: Map<string, CrawledFile>, linkFor: (file: string) => string): string {
  return markup
    .replace(ANCHOR, (anchor, attributes: string, link: string, words: string) => {
      if (found.has(addressIn(link))) return anchor;
      return /\bbutton\b/.test(attributes) || /^\/(api|search)\b/.test(link) ? "" : words;
    })
    .replace(LINK, (_, link: string, place = "") => linkFor(found.get(addressIn(link))?.file ?? "index.html") + place);
}

function searchable(file: string, html: string): SearchablePage {
  const textOfElement = (element: string): string => {
    const inner = new RegExp(`<${element}[^<>]*>(.*)</${element}>`, "s").exec(html)?.[1] ?? "";
    const bare = inner.replace(/<\/?(?:a|b|bdi|mark|span|ins|del)\b[^<>]*>/g, "").replace(/<[^<>]*>/g, " ");
    // Ruled lines and drawings would crowd the words out of an excerpt.
    return unescapeHtml(bare)
      .replace(/(?:\s|[^\p{L}\p{N}\s]{4,})+/gu, " ")
      .trim();
  };
  return {
    id: linkTo(file, "search"),
    title: textOfElement("title").replace(/ · [^·]*$/, ""),
    text: textOfElement("main"),
  };
}

/**
 * Pages link to each other by relative paths, so they work anywhere. A feed, and the page for a wrong address, are read
 * from elsewhere, so they need `base`: where the site is served, ending in a slash.
 */
export async function filesOf(site: Hono, base: string | undefined): Promise<Map<string, string | Buffer>> {
  const found = await reachableFrom(["/"], site);
  const fromBase = (file: string): string => base + linkTo(file, "").replace(/^\.\/$/, "");
  const files = new Map<string, string | Buffer>();
  const pages: SearchablePage[] = [];
  for (const { file, content, isPage } of found.values()) {
    const linkFor = base && !isPage ? fromBase : (to: string): string => linkTo(to, posix.dirname(file));
    files.set(file, typeof content === "string" ? relinked(content, found, linkFor) : content);
    if (SEARCHED.test(file)) pages.push(searchable(file, String(content)));
  }
  // One page a line, and in a fixed order, so that a change to one is a small change in git.
  const lines = pages.map((page) => JSON.stringify(page)).sort();
  files.set("search/pages.json", `[\n${lines.join(",\n")}\n]\n`);
  if (base) files.set("404.html", relinked(await (await site.request("/404.html")).text(), found, fromBase));
  // Without this, GitHub Pages would leave out every name that begins with an underscore.
  return files.set(".nojekyll", "");
}
