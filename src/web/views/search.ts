import { type Hit, search } from "../../archive/search.js";
import { type Page, pageFrom, windowOf } from "../paging.js";
import type { Visit } from "../site.js";

/** An excerpt can begin in the middle of `user at host`, where the mask cannot know the host for part of an address. */
const STRAY_HOST = /^… (?:(?:\S?at\S?|@|>+) )*[^\s@]+\.\p{L}{2}\S* /iu;

function withoutStrayHost(hit: Hit): Hit {
  const end = STRAY_HOST.exec(hit.excerpt)?.[0].length;
  if (!end) return hit;
  const shift = end - "… ".length;
  return {
    ...hit,
    excerpt: `… ${hit.excerpt.slice(end)}`,
    highlights: hit.highlights.filter(([from]) => from >= end).map(([from, to]) => [from - shift, to - shift]),
  };
}

/** Masked already. Nothing counts the matches: one hit more than is shown tells whether there is a next page. */
export async function searchPage(visit: Visit): Promise<Page<Hit>> {
  const { desk, query, mask } = visit;
  const window = windowOf(visit, 20);
  const hits = await search(desk, query.q ?? "", { limit: window.limit + 1, offset: window.offset, mask: mask.text });
  return pageFrom(visit, window, hits.map(withoutStrayHost));
}
