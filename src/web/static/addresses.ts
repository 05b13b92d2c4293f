// A file server knows no query strings and no routes, so each address of the live site needs a file's name.
import { posix } from "node:path";
import { digest } from "../../lib/hash.js";

/** Those that choose among a few pages. A link with any other, such as a date or a search, needs a server. */
const CHOOSING = ["office", "outcome", "round", "offset", "before", "arrival"];
/** Those that a link can do without. */
const NEEDLESS = ["order", "excel"];

/** A link's address in its one spelling, or null if no file can stand for it. */
export function exportable(link: string): string | null {
  const { pathname, searchParams } = new URL(link, "http://localhost");
  if (searchParams.get("offset") === "0") searchParams.delete("offset");
  const given = [...searchParams].filter(([name, value]) => value && !NEEDLESS.includes(name));
  if (given.some(([name]) => !CHOOSING.includes(name))) return null;
  return given.length > 0 ? `${pathname}?${new URLSearchParams(given.sort())}` : pathname;
}

/** What every file system takes as a name, and no file server hides. */
const SAFE = /^(?![. ])(?!index\.html$)[\p{L}\p{N} @+=._-]{1,100}(?<![. ])$/u;

/** A name that would not do is cut down, and made unique by its hash. */
function safeName(name: string): string {
  if (SAFE.test(name) && Buffer.byteLength(name) < 200) return name;
  return `${name.replace(/[^a-z0-9]+/gi, "-").slice(0, 40)}-${digest(name).slice(0, 16)}`.replace(/^-+/, "");
}

/** A page is the index of a folder, so that it keeps its live address where it can. */
export function fileFor(address: string, isPage: boolean): string {
  const { pathname, searchParams } = new URL(address, "http://localhost");
  const steps = pathname.split("/").filter(Boolean).map(decodeURIComponent);
  const choices = [...searchParams].map(([name, value]) => `${name}-${value}`);
  if (isPage) return [...steps, ...choices].map(safeName).concat("index.html").join("/");
  const { name, ext } = posix.parse(steps.pop() ?? "");
  return [...steps, [name, ...choices].join("-") + ext].map(safeName).join("/");
}

/** The path from a folder of the site to a file, as a link. */
export function linkTo(file: string, folder: string): string {
  const path = posix.relative(`/${folder}`, `/${file}`).split("/").map(encodeURIComponent).join("/");
  return path.replaceAll("%40", "@").replace(/(^|\/)index\.html$/, "$1") || "./";
}
