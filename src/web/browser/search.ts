// Search for the exported site, which has no server to ask. Its markup is in templates/pages/search-in-browser.liquid.
import MiniSearch, { type SearchResult } from "minisearch";
import { stemmer } from "stemmer";

/** One page. Its address is relative to the search page. */
export interface SearchablePage {
  id: string;
  title: string;
  text: string;
}

const MOST_HITS = 50;
const BEFORE = 60;
const EXCERPT = 220;
const WORD = /[\p{L}\p{N}]+/gu;

/** P9356 is also written "Proposal 9356", so the number is a word by itself. */
const searchWordsIn = (text: string): string[] =>
  (text.match(WORD) ?? []).map((word) => word.replace(/^(P|R|CFJ)(?=\d+$)/i, ""));

const termOf = (word: string): string => stemmer(word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase());

/** The text around the first match, with each match marked. */
function excerptOf(text: string, terms: string[]): (string | HTMLElement)[] {
  const matches = (word: string): boolean => searchWordsIn(word).some((one) => terms.includes(termOf(one)));
  let first = 0;
  for (const { 0: word, index } of text.matchAll(WORD)) {
    if (!matches(word)) continue;
    first = index;
    break;
  }
  const start = text.lastIndexOf(" ", Math.max(0, first - BEFORE)) + 1;
  const pieces = text.slice(start, start + EXCERPT).split(/([\p{L}\p{N}]+)/u);
  const mark = (word: string): HTMLElement => Object.assign(document.createElement("mark"), { textContent: word });
  return [start > 0 ? "… " : "", ...pieces.map((piece) => (matches(piece) ? mark(piece) : piece)), " …"];
}

function shown({ id, title, text, terms }: SearchResult): Node {
  const hit = document.querySelector<HTMLTemplateElement>("#hit")?.content.cloneNode(true) as DocumentFragment;
  Object.assign(hit.querySelector("a") ?? {}, { href: id, textContent: title });
  hit.querySelector(".excerpt")?.append(...excerptOf(text, terms));
  return hit;
}

async function search(query: string): Promise<string> {
  const pages: SearchablePage[] = await (await fetch("pages.json")).json();
  const fields = ["title", "text"];
  const index = new MiniSearch({ fields, storeFields: fields, tokenize: searchWordsIn, processTerm: termOf });
  await index.addAllAsync(pages, { chunkSize: 100 });
  const hits = index.search(query, { combineWith: "AND", boost: { title: 4 } });
  document.querySelector("#hits")?.replaceChildren(...hits.slice(0, MOST_HITS).map(shown));
  if (hits.length > MOST_HITS) return `These are the best ${MOST_HITS} of ${hits.length} pages.`;
  return ["Nothing matches. Try fewer words.", "One page matches."][hits.length] ?? `${hits.length} pages match.`;
}

const query = new URLSearchParams(location.search).get("q");
const tell = (words: string): void => document.querySelector("#count")?.replaceChildren(words);
if (query) {
  document.querySelector("[name=q]")?.setAttribute("value", query);
  tell("Searching…");
  tell(await search(query).catch(() => "The list of pages could not be loaded. Reload this page to try again."));
}
