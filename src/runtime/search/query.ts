// The search language: words, "phrases", -exclusion, from:, subject:, list:, before:, after: and in:all.
import type { Directory } from "../../agora/directory.js";
import { WrongCall } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import { readInstant } from "../../lib/time.js";
import { spacedWords, stemsOf } from "../../lib/words.js";
import type { SearchQuery, SearchTerm } from "../../store/search.js";
import { signedWordsIn } from "./excerpt.js";

const PART = /(-(?!-)|)(?:(from|subject|list|before|after|in):)?(?:["“”]([^"“”]*)["“”]?|(\S*))/gi;

function termFor(field: string, text: string, excluded: boolean): SearchTerm[] {
  if (field === "before" || field === "after") {
    const at = readInstant(text);
    if (at === null) throw new WrongCall(`${field}: needs a date or time, such as ${field}:2026-08-04, not "${text}".`);
    return [{ field, at, excluded }];
  }
  if (field === "from") return [{ field, text, addresses: [], excluded }];
  if (field === "list") return [{ field, text, excluded }];
  const stems = stemsOf(text);
  const signed = signedWordsIn(text).map(({ word }) => word);
  return stems.length > 0
    ? [{ field: field === "subject" ? field : "text", stems, spaced: spacedWords(text), signed, excluded }]
    : [];
}

export function readQuery(written: string): SearchQuery {
  if (written.length > LIMITS.queryCharacters) {
    throw new WrongCall(`A query can have ${LIMITS.queryCharacters} characters at most. Shorten it.`);
  }
  const query: SearchQuery = { terms: [], quoted: false };
  for (const [, minus, name = "", phrase, word = ""] of oneLine(written)
    .replace(/\p{Cs}/gu, " ")
    .matchAll(PART)) {
    const field = name.toLowerCase();
    const text = phrase ?? word;
    if (field && !text) throw new WrongCall(`${field}: needs a value straight after the colon.`);
    if (field !== "in") query.terms.push(...termFor(field, text, minus === "-"));
    else if (/^(all|own)$/i.test(text)) query.quoted = text.toLowerCase() === "all";
    else throw new WrongCall("in: takes all, to search quotes and signatures too, or own.");
  }
  if (query.terms.length === 0)
    throw new WrongCall('Give a word to search for, a "phrase", or a filter such as from:Wren.');
  return query;
}

/** Lets from: take a nickname, and find all of that player's addresses. */
export function withAddresses(query: SearchQuery, directory: Directory): SearchQuery {
  const terms = query.terms.map((term) =>
    term.field === "from" ? { ...term, addresses: directory.named(term.text)?.addresses ?? [] } : term,
  );
  return { ...query, terms };
}

/** Reading the officer's command takes the quotation marks off a phrase. A search needs them back. */
export const asWritten = (word: string): string =>
  /\s/.test(word) && !/["“”]/.test(word) ? word.replace(/^(-?(?:[a-z]+:)?)(.*)$/s, '$1"$2"') : word;
