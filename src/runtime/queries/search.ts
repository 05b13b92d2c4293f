import * as z from "zod";
import { LIMITS } from "../../lib/limits.js";
import { renderText } from "../../lib/templates.js";
import { whyNoHits } from "../search/no-hits.js";
import { type Hit, search } from "../search/search.js";
import { AT, asText, givenAs } from "./parameters.js";
import type { Asked, Query, Window } from "./query.js";
import { mailHead, text, titled, whole } from "./shapes.js";

const WORDS = {
  ...asText("q", "query", 'words, "phrases", -exclusion, from:, subject:, list:, before:, after:, in:all'),
  schema: { type: "string", maxLength: LIMITS.queryCharacters },
};

export const MAIL_COLUMNS = ["messageId", "time", "list", "sender.name", "sender.address", "subject"];

/** The excerpt, cut where each match begins and ends. */
export function markedPieces({ excerpt, highlights }: Hit): { text: string; match: boolean }[] {
  const cuts = [0, ...highlights.flat(), excerpt.length];
  return cuts.slice(1).map((end, index) => ({ text: excerpt.slice(cuts[index], end), match: index % 2 === 1 }));
}

async function hitsFor(asked: Asked, window: Window): Promise<Hit[]> {
  const { context, given, mask } = asked;
  const hits = await search(context, given.q ?? "", { ...window, mask: mask.text, until: givenAs(asked, AT) });
  return hits.map((hit) => ({ ...hit, messageId: mask.ids.shown(hit.messageId) }));
}

export const SEARCH: Query<Hit[]> = {
  summary: "list mail that matches, newest first",
  route: "/search",
  command: "search",
  keys: [WORDS],
  parameters: [AT],
  result: () =>
    titled("Hit", {
      ...mailHead,
      excerpt: text,
      highlights: z.array(z.array(whole)).describe("The matching words, each as [start, end) in UTF-16 code units."),
    }),
  list: "by-offset",
  usualLimit: 20,
  masked: true,
  answer: hitsFor,
  notes: async (hits, { context, given }) => (hits.length === 0 ? [await whyNoHits(context, given.q ?? "")] : []),
  inWords(hits, { site }) {
    const starred = (hit: Hit): string =>
      markedPieces(hit)
        .map((piece) => (piece.match ? `*${piece.text}*` : piece.text))
        .join("");
    const shown = hits.map((hit) => ({ ...hit, excerpt: starred(hit) }));
    return hits.length > 0 ? renderText("runtime/queries/search", { hits: shown, site }) : "";
  },
  columns: [...MAIL_COLUMNS, "excerpt"],
};
