// Addresses, however they are written, wrapped or scrambled.
import type { Hidden } from "./hidden.js";

// Every repetition is bounded, and a search starts only at an "@" or its like, so time is linear in the text.
const LABEL = String.raw`[\p{L}\p{N}][\p{L}\p{N}_-]{0,62}`;
/** A space, or a line break with the quote marks after it. */
const GAP = String.raw`\s[\s>]{0,12}`;
/** Where a mail program has broken a line, with quoted-printable's mark if that was left in. */
const BREAK = String.raw`=?[ \r]{0,2}\n[> \t]{0,12}`;
/**
 * Only these endings join a host across a line break. Otherwise the first word of the next line could be taken for one.
 */
const COMMON_ENDING = String.raw`(?:com|org|net|edu|gov)\b`;
const DOT = String.raw`(?:\.| ?[[({<]dot[\])}>] ?|${GAP}(?:dot|\.)${GAP}|\.${BREAK}(?=${COMMON_ENDING}))`;
const HOST = String.raw`(?:(?:${LABEL}${DOT}){1,12}|${LABEL}[_-]dot[_-])\p{L}{2,24}(?![\p{L}\p{N}])`;
const AT = "(?:[@＠]|%40|%2540|=40|&#0*64;)";
/** The rest of a host that was broken before its first dot, or just before its ending. */
const REST = String.raw`(?:(?<!\.[\w-]{1,63})${BREAK}[\w-]{0,62}(?:\.${LABEL}){1,12}|\.${BREAK}${COMMON_ENDING}|${BREAK}\.${LABEL})?`;

const FORMS = {
  written: String.raw`${AT}(?=(?<writtenHost>${LABEL}(?:${DOT}${LABEL}){0,12}${REST}|\[[\d.:a-f]{3,45}\]))`,
  wrapped: `(?:${AT}(?:${BREAK}|${GAP})|(?:${BREAK}|${GAP})${AT})(?=(?<wrappedHost>${HOST}))`,
  spoken: String.raw`(?:${GAP}(?:at|@)${GAP}| ?[[({<] ?(?:at|@) ?[\])}>] ?| ?[_-]at[_-] ?)(?=(?<spokenHost>${HOST})(?<path>/\w)?)`,
  // Pipermail's variant, which must not take "using Node.js".
  using: String.raw`${GAP}using${GAP}(?=(?<usingHost>${HOST})(?:(?=>)|(?<=\.(?:${COMMON_ENDING}|example|test|(?!js|ts|py|sh|md)[a-z]{2}))))`,
  // "t@n@y @end|ng |rom m@||@te@t": "sending from" or "mailing off", with letters swapped for signs.
  scrambled: String.raw`${GAP}(?:@end[|i]ng${GAP}[|f]rom|m@[|il]{3}[@n]g${GAP}o[|if]{2})${GAP}(?=(?<scrambledHost>[\p{L}\p{N}@|._-]{1,200}))`,
};
const SEPARATOR = new RegExp(Object.values(FORMS).join("|"), "giu");
const LOCAL = /[\p{L}\p{N}._+=%~-]/u;
const SCRAMBLED_LOCAL = /[\p{L}\p{N}._+=%~@|-]/u;

/** Gives the address that is to be shown in place of a real one. */
export type StandIn = (address: string) => string;

/** The first word of an address, which a mask keeps. */
export const firstWordOf = (local: string): string => /^\p{L}{0,10}/u.exec(local)?.[0] ?? "";

/** Finds all but those of `lists`. Each keeps its first word at most: `quill@…`, or else it becomes its stand-in. */
export function addressFinder(lists: readonly string[], standIn?: StandIn): (text: string) => Generator<Hidden> {
  const kept = new Set(lists);
  const keptHosts = new Set(lists.map((list) => list.split("@")[1] ?? ""));
  return function* (text) {
    for (const { 0: separator, groups = {}, index } of text.matchAll(SEPARATOR)) {
      const { writtenHost, wrappedHost, spokenHost, usingHost, scrambledHost, path } = groups;
      const spoken = spokenHost ?? usingHost;
      const allowed = scrambledHost ? SCRAMBLED_LOCAL : LOCAL;
      let start = index;
      while (start > 0 && index - start < 128 && allowed.test(text.charAt(start - 1))) start--;
      const local = text.slice(start, index);
      const host = writtenHost ?? wrappedHost ?? spoken ?? scrambledHost ?? "";
      if (!local && text.charAt(index - 1) !== '"') continue;
      if (kept.has(`${local.replace(/^(?:\w+=|[._~-]+)/, "")}@${host}`.toLowerCase())) continue;
      // "The rules are at agoranomic.org" names a web site.
      if (spoken && (path || /^www\./i.test(host) || (keptHosts.has(host.toLowerCase()) && !/[=%]/.test(local))))
        continue;
      const word = firstWordOf(local);
      const end = index + separator.length + host.length;
      if (standIn) yield { start, end, shown: standIn(`${local}@${host}`).replace("@", spoken ? separator : "@") };
      else yield { start: start + word.length, end, shown: `${word === local ? "" : "…"}${spoken ? separator : "@"}…` };
    }
  };
}
