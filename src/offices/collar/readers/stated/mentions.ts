// The names in a passage of a hand-written report, and the figures that go with each.
import escapeRegExp from "lodash/escapeRegExp.js";
import type { Instant, Timed } from "../../../../lib/time.js";
import { timesIn } from "../../../../lib/written-times.js";
import type { Method } from "../../bingo/state.js";
import { METHOD, type ReportPassage } from "./passages.js";

export type Figure = { start: number } & (
  | { kind: "hex"; hex: string; cut: boolean }
  | { kind: "time"; time: Timed | null }
  | { kind: "method"; method: Method }
  | { kind: "x" | "y"; value: number }
);

/** A part of a passage, about some players or else about whoever came before. */
export interface PlayerClause {
  names: string[];
  figures: Figure[];
  /** With each figure blanked out. Figures' places count from its start. */
  words: string;
}

/** Stands in for each figure once it has been read, so that no later pattern reads it again. */
const BLANK = "¤";
/** A piece of a hash, then a short end of it that has wrapped, then any dots that show it to be cut short. */
const HEX =
  /(?<![\p{L}\d/])(?:0x)?((?=\d*[a-f])[0-9a-f]{8,}|\d{12,})(?:\n([0-9a-f]{1,7})(?=[.,;)]?$))?(?![\p{L}\d])(\.{3}|…)?/gimu;
const PAIR = String.raw`\(?(\d{1,3})(?:\s*[,/|│;&]\s*|\s+and\s+|\s+)(\d{1,3})\b(?![:%-])`;
const IS = String.raw`\s*(?:values?|numbers?)?\s*(?:[=:]|is|are|was|were|of|as)?\s*`;

const words = (text: string): string => text.trim().split(/\s+/).join("|");
export const SELECTS = words(`selected selects chose chosen picked has have holds committed commits uses used using went
  opted took plays playing joined got asked requested`);
const VERBS = `${SELECTS}|${words("I won wins called calls successfully is was also then later tried attempted and on at with by via in")}`;
/** Ordinary words, which are not taken for an unknown name even with a capital. */
const COMMON = new RegExp(
  `^(?:${VERBS}|${words(`i e ey he she they we you it its eir his her their my our the a an this that these those there here
  no none nobody nothing not yet n/a all both each every any anyone everyone someone one two three four five six if as so but or
  for from to of since until when while after before still now currently so far please thanks thank good happy cheers regards
  bingo agora agoran collar officer state status date dates time utc report reports week weekly round rounds game note notes nb ps
  player players name who method methods type board boards card selection selections draw draws drawn drew random number numbers
  value values x y xy fingerprint fingerprints hash sha sha-?\\d+ md5 blake2b commitment secret pending awaiting owed tbd paused
  unpaused flipped last next past previous first second third total winner winners win call row column diagonal pattern rule cr\\d
  event events sent announced published see however finally meanwhile additionally otherwise again today yesterday result
  congratulations congrats only just most other others herald champion me`)})$`,
  "i",
);
const WORD = String.raw`[\p{L}\d][\p{L}\d_.'’-]*`;
const CAPITALS = String.raw`\p{Lu}[\p{L}\d_-]*(?: \p{Lu}[\p{L}\d_-]*){0,2}`;
/** What may stand before the name that opens a row: bullets, numbers and labels. */
const LEAD = /^(?:[\s|│¤:,;()[\]*_–—-]|#?\d{1,3}(?![\p{L}\d])\.?|(?:player|name|round|for|on|to|from|winner)\b)*/iu;
/** A name that is not known: in quotation marks, or before a verb of selecting, or after "for", "by" or "winner". */
const NAMED = new RegExp(
  String.raw`"([^"\n]{1,60})"|(?<![\p{L}\d])(${CAPITALS})(?=['’]s\b|(?:, who)?\s(?:${SELECTS}|won|wins|called)\b|\s?[(:]\s?¤|(?:,| and) ${CAPITALS}.{0,40}\s(?:${SELECTS})\b)|(?<=\b(?:for|by|[Ww]inners?(?::| is| was| are| were)|¤\)?(?:[,;]|,? and))\s)(${CAPITALS})`,
  "gu",
);

/** The passage's figures, and its text with each blanked out. */
function figuresIn({ text, columns, section }: ReportPassage, sent: Instant): { figures: Figure[]; rest: string } {
  const figures: Figure[] = [];
  let rest = text;
  const blank = (start: number, end: number): void => {
    rest = rest.slice(0, start) + BLANK.repeat(end - start) + rest.slice(end);
  };
  const take = (pattern: RegExp, read: (found: string[], start: number) => Figure[]): void => {
    for (const found of [...rest.matchAll(pattern)]) {
      figures.push(...read([...found], found.index));
      blank(found.index, found.index + found[0].length);
    }
  };
  const bothAxes = ([, first, second]: string[], start: number, swapped = false): Figure[] => [
    { start, kind: swapped ? "y" : "x", value: Number(first) },
    { start, kind: swapped ? "x" : "y", value: Number(second) },
  ];
  const oneAxis = (axis = "", value = "", start = 0): Figure[] => [
    { start, kind: /x/i.test(axis) ? "x" : "y", value: Number(value) },
  ];
  take(HEX, ([, hex = "", tail = "", cut], start) => [
    { start, kind: "hex", hex: (hex + tail).toLowerCase(), cut: !!cut },
  ]);
  take(new RegExp(String.raw`\(?\bX\s*(?:[,/&]|and)\s*Y\)?${IS}${PAIR}`, "gi"), bothAxes);
  take(/\b(\d{1,3})\s(?:for\s|as\s|\()([XY])\b/g, ([, value, axis], start) => oneAxis(axis, value, start));
  take(new RegExp(String.raw`\b([XY])(?!\d\s*$)${IS}(\d{1,3})\b`, "gi"), ([, axis, value], start) =>
    oneAxis(axis, value, start),
  );
  for (const { start, end, time } of timesIn(rest, sent)) {
    figures.push({ start, kind: "time", time });
    blank(start, end);
  }
  const inTable =
    section === "selections"
      ? /(?<=\S(?:\s{2,40}|\s?[:|│(,\t-]\s{0,40}))collar(?=\s{2}|\s?(?:[|│),\t¤]|$))/gi
      : /(?<=method:?\s+)collar\b/gi;
  for (const pattern of [METHOD, inTable])
    take(pattern, ([, secret], start) => [{ start, kind: "method", method: secret ? "secret-draw" : "collar-draws" }]);
  // Numbers that nothing labels as X and Y are left alone: the officer is shown those lines, and asked.
  const hasColumns = section !== "wins" && /\bx\b/.test(columns) && /\by\b/.test(columns);
  if (hasColumns && !figures.some(({ kind }) => kind === "x" || kind === "y"))
    take(new RegExp(String.raw`(?<![\p{L}\d])(?<=\p{L}.*)${PAIR}`, "gsu"), (found, start) =>
      bothAxes(found, start, /\by\b.*\bx\b/.test(columns)),
    );
  return { figures, rest };
}

interface NameInText {
  name: string;
  start: number;
  end: number;
}

/** A name stops at the first ordinary word. */
function nameAt(written: string, start: number): NameInText[] {
  const parts = written.replace(/['’]s\b.*/, "").split(" ");
  const stop = parts.findIndex((part) => COMMON.test(part.replace(/\.$/, "")));
  const name = parts
    .slice(0, stop < 0 ? undefined : stop)
    .join(" ")
    .replace(/(?<=..)\.$/, "");
  return /\p{L}/u.test(name) ? [{ name, start, end: start + name.length }] : [];
}

/** The names in a passage, in order. Where two overlap, a known or a longer one is kept. */
function mentionsIn(rest: string, known: string[], mayOpen: boolean): NameInText[] {
  const found = known.flatMap((name) => {
    // A short name, or one that is also a word, counts only as it is spelt.
    const flags = name.length < 3 || COMMON.test(name) ? "gu" : "giu";
    const spelt = escapeRegExp(name).replace(/ /g, "\\s+");
    const pattern = new RegExp(String.raw`(?<![\p{L}\d@])${spelt}(?![\p{L}\d@])`, flags);
    return [...rest.matchAll(pattern)].map(({ 0: all, index }) => ({ name, start: index, end: index + all.length }));
  });
  const from = LEAD.exec(rest)?.[0].length ?? 0;
  const [opening] = nameAt(new RegExp(`^${WORD}(?: ${WORD}){0,2}`, "u").exec(rest.slice(from))?.[0] ?? "", from);
  const closes = new RegExp(
    String.raw`^(?:['’]s\b|[*_]*\s*(?:[:(,;|│¤[=–—\t]|-\s|\.{2}|\.?$)|\s{2}|\s\d|\s(?:${VERBS})\b)`,
  );
  if (opening && mayOpen && closes.test(rest.slice(opening.end))) found.push(opening);
  for (const { 1: quoted, 2: subject, 3: object, index } of rest.matchAll(NAMED)) {
    const written = quoted ?? subject ?? object ?? "";
    // "Then Quill selected" names Quill.
    const skipped = COMMON.test(written.split(" ")[0] ?? "") ? written.indexOf(" ") + 1 : 0;
    if (!written.includes(BLANK) && (mayOpen || index > from))
      found.push(...nameAt(written.slice(skipped), index + skipped + (quoted ? 1 : 0)));
  }
  const apart = (one: NameInText, at: number): boolean =>
    !found.some((other, place) => {
      const better = place < at ? other.end - other.start >= one.end - one.start || known.includes(other.name) : false;
      const longer = place > at && known.includes(other.name) && other.end - other.start > one.end - one.start;
      return (better || longer) && other.start < one.end && one.start < other.end;
    });
  // Whoever drew is not whom the draw was for.
  const draws = ({ start, end }: NameInText): boolean =>
    /\b(?:drawn|announced|published|sent|ruled|accepted|rejected|paused|unpaused|reported) by\s$/.test(
      rest.slice(0, start),
    ) ||
    /^\s(?:\(\w+\)\s)?(?:drew|announced|accepted|rejected|ruled)\b.*\b(?:for|by|\w+['’]s)\b/s.test(rest.slice(end));
  return found
    .filter(apart)
    .filter((one) => !draws(one))
    .sort((one, other) => one.start - other.start);
}

/** Cuts a passage at each name, or group of names. With `mayOpen`, its first words may be a name that is not known. */
export function cutAtNames(passage: ReportPassage, known: string[], sent: Instant, mayOpen: boolean): PlayerClause[] {
  const { figures, rest } = figuresIn(passage, sent);
  const groups: NameInText[][] = [];
  for (const mention of mentionsIn(rest, known, mayOpen)) {
    const last = groups.at(-1)?.at(-1);
    if (last && (last.name === mention.name || /^"?,?\s*(?:and|&)?\s*"?$/.test(rest.slice(last.end, mention.start))))
      groups.at(-1)?.push(mention);
    else groups.push([mention]);
  }
  const ends = groups.map((group, index) => {
    const from = group.at(-1)?.end ?? 0;
    const to = groups[index + 1]?.[0]?.start;
    if (to === undefined) return rest.length;
    const between = rest.slice(from, to);
    // In "X=1 and Y=2 for Quill, and X=3 and Y=4 for Tansy", each name's figures stand before it.
    const trails =
      figures.some(({ start }) => start < (groups[0]?.[0]?.start ?? 0)) && !/^\s*[(]|^\s(?!and\b)\p{L}/u.test(between);
    const mark = between.includes(";") ? between.lastIndexOf(";") : trails ? 0 : between.length;
    return from + mark;
  });
  return (groups.length > 0 ? groups : [[]]).map((group, index) => {
    const from = ends[index - 1] ?? 0;
    const to = ends[index] ?? rest.length;
    const own = figures
      .filter(({ start }) => start >= from && start < to)
      .sort((one, other) => one.start - other.start);
    return {
      names: [...new Set(group.map(({ name }) => name))],
      figures: own.map((figure) => ({ ...figure, start: figure.start - from })),
      words: rest.slice(from, to),
    };
  });
}
