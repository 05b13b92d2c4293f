// The officer's words, prepared so that patterns can be matched against them and the original can still be quoted.
import escapeRegExp from "lodash/escapeRegExp.js";

/** In `Phrasing.plain`, each letter of a nickname is this mark. So "J." ends no sentence, and "Will" is no verb. */
export const NAME = "§+";

export interface Phrasing {
  text: string;
  /** In lower case and as long as `text`, with nicknames and whatever stands in quotation marks blotted out. */
  plain: string;
  /** The nicknames that it mentions, as the roster spells them. */
  names: string[];
}

/** A full stop at the end of a nickname may be left off, but then its capital is needed: "J" is "J.", and "j" is not. */
function mentionsOf(nickname: string): RegExp[] {
  const whole = (name: string, flags: string): RegExp =>
    new RegExp(`(?<![\\p{L}\\d@.])${escapeRegExp(name)}(?![\\p{L}\\d@])`, flags);
  return [whole(nickname, "giu"), ...(/.\.$/.test(nickname) ? [whole(nickname.slice(0, -1), "gu")] : [])];
}

export function phrasingOf(text: string, nicknames: readonly string[]): Phrasing {
  const names = new Set<string>();
  let blotted = text.replaceAll("§", " ").replaceAll("’", "'");
  for (const nickname of nicknames.toSorted((one, other) => other.length - one.length)) {
    if (!text.toLowerCase().includes(nickname.toLowerCase().replace(/\.$/, ""))) continue;
    for (const mention of mentionsOf(nickname)) {
      blotted = blotted.replace(mention, (found) => {
        names.add(nickname);
        return "§".repeat(found.length);
      });
    }
    if (nickname.length < 4) continue;
    // On a phone, "Tansy's board" is typed "tansys board".
    blotted = blotted.replace(new RegExp(`(?<![\\p{L}\\d@.])${escapeRegExp(nickname)}s(?= \\p{L})`, "giu"), () => {
      names.add(nickname);
      return `${"§".repeat(nickname.length - 1)}'s`;
    });
  }
  const plain = blotted
    .replace(/(?<=\S\s+)["“][^"“”]{1,300}["”]/g, (quoted, at: number) => {
      const endsSentence = /^[.!?]["”] \p{Lu}/u.test(text.slice(at + quoted.length - 2));
      return (endsSentence ? "." : "").padStart(quoted.length, "¤");
    })
    .replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return { text, plain, names: [...names] };
}

export const anyOf = (...patterns: string[]): string => `(?:${patterns.join("|")})`;

const JOINS = "and|so(?! much| far)|but|then|because|since|otherwise";
const BREAK = new RegExp(
  String.raw`(?:[,;:!()–—]|(?<!\.)\.(?=["”]?(?:\s|$))|\s-+(?=\s|$)|\s(?=(?:${JOINS})\s))(?:(?<=[.!])["”])?[\s,;:!.)]*`,
  "g",
);

/** Matches no text, but only where a clause ends. */
export const CLAUSE_END = String.raw`(?=\s*(?:$|[,;:!()–—]|\.(?!\.)|-+(?:\s|$))|\s(?:${JOINS}|as|thanks|please|i'm afraid)\b)`;

export interface Stretch {
  start: number;
  end: number;
}

export function clausesOf({ plain }: Phrasing): Stretch[] {
  const clauses: Stretch[] = [];
  let start = 0;
  for (const { 0: gap, index } of plain.matchAll(BREAK)) {
    clauses.push({ start, end: index });
    start = index + gap.length;
  }
  return [...clauses, { start, end: plain.length }].filter(({ start, end }) => plain.slice(start, end).trim());
}

export function sentencesOf({ text, plain }: Phrasing): string[] {
  const ends = [...plain.matchAll(/(?<!\.|\be\.g|\bi\.e)[.!?]+\s+|;\s+/g)].map(
    ({ 0: gap, index }) => index + gap.length,
  );
  return [0, ...ends].map((start, at) => text.slice(start, ends[at]).trim()).filter(Boolean);
}

/** How much of the text a sticky pattern matches at a position: 0 if it does not. */
export function lengthAt(pattern: RegExp, plain: string, position: number): number {
  pattern.lastIndex = position;
  return pattern.exec(plain)?.[0].length ?? 0;
}

/** What survives quoting and rewrapping. */
export const lettersOf = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]+/gu, "");
