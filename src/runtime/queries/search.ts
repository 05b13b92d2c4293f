import orderBy from "lodash/orderBy.js";
import uniqBy from "lodash/uniqBy.js";
import * as z from "zod";
import { NotFound } from "../../lib/errors.js";
import { inTurn } from "../../lib/in-turn.js";
import { oneLine, shorten } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import { renderText } from "../../lib/templates.js";
import { messagesWithIds, usualCopy } from "../../store/messages.js";
import { whyNoHits } from "../search/no-hits.js";
import { type Hit, headOfHit, type SearchOptions, search } from "../search/search.js";
import { headlineOf, lookUp } from "./lookup.js";
import { asReference, PREFIXES, type Reference } from "./lookups/references.js";
import { AT, asText, givenAs } from "./parameters.js";
import type { Asked, Query, Window } from "./query.js";
import { mailHead, text, titledShape, whole } from "./shapes.js";

const WORDS = {
  ...asText("q", "query", 'words, "phrases", -exclusion, from:, subject:, list:, before:, after:, in:all'),
  schema: { type: "string", maxLength: LIMITS.queryCharacters },
};

type AnsweringHit = Hit & { answers?: Reference };

export const MAIL_COLUMNS = ["messageId", "time", "list", "sender.name", "sender.address", "subject"];

/** The excerpt, cut where each match begins and ends. */
export function markedPieces({ excerpt, highlights }: Hit): { text: string; match: boolean }[] {
  const cuts = [0, ...highlights.flat(), excerpt.length];
  return cuts.slice(1).map((end, index) => ({ text: excerpt.slice(cuts[index], end), match: index % 2 === 1 }));
}

/** The message that answers a search for a proposal, a CFJ or a rule. Its excerpt is the answer. */
async function answeringHit(asked: Asked, reference: Reference): Promise<AnsweringHit[]> {
  const { context, given, mask } = asked;
  const answer = await lookUp({ ...asked, given: { ...reference, at: given.at } }).catch((error: unknown) => {
    if (!(error instanceof NotFound)) throw error;
  });
  const row = answer?.messageId && usualCopy(await messagesWithIds(context.sql, [answer.messageId]));
  if (!answer || !row) return [];
  const doubt = answer.certainty === "lead" ? ` This is only a lead, since ${answer.note}.` : "";
  const beginning = "text" in answer ? ` ${shorten(oneLine(mask.text(String(answer.text))), 240)}` : "";
  const excerpt = mask.text(headlineOf(answer) + doubt) + beginning;
  return [{ ...headOfHit(row, mask.text), excerpt, highlights: [], answers: reference }];
}

/** The answer comes first. Mail may give the number with a prefix, as P9356, or bare, so both are searched for. */
async function hitsOnReference(asked: Asked, reference: Reference, options: SearchOptions): Promise<AnsweringHit[]> {
  const { limit, offset = 0 } = options;
  const fromTheTop = { ...options, limit: offset + limit + 1, offset: 0 };
  const spellings = [PREFIXES[reference.kind] + reference.key, reference.key];
  const found = await inTurn(spellings, (words) => search(asked.context, words, fromTheTop));
  const newestFirst = orderBy(found.flat(), ["time", "arrival"], ["desc", "desc"]);
  return uniqBy([...(await answeringHit(asked, reference)), ...newestFirst], "arrival").slice(offset, offset + limit);
}

async function hitsFor(asked: Asked, window: Window): Promise<AnsweringHit[]> {
  const { context, given, mask } = asked;
  const options = { ...window, mask: mask.text, until: givenAs(asked, AT) };
  const reference = asReference(given.q ?? "");
  const hits = await (reference ? hitsOnReference(asked, reference, options) : search(context, given.q ?? "", options));
  return hits.map((hit) => ({ ...hit, messageId: mask.ids.shown(hit.messageId) }));
}

export const SEARCH: Query<AnsweringHit[]> = {
  summary: "list mail that matches, newest first",
  route: "/search",
  command: "search",
  keys: [WORDS],
  parameters: [AT],
  result: () =>
    titledShape("Hit", {
      ...mailHead,
      excerpt: text,
      answers: z
        .object({ kind: text, key: text })
        .optional()
        .describe("On the first hit of a search such as P9356: the lookup that it answers."),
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
