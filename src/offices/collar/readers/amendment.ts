// Intents to amend the Collar's regulations, and amendments (R2630).
import memoize from "lodash/memoize.js";
import type { Tally } from "../../../agora/tabled/judges.js";
import type { AuthorText } from "../../../language/author-text.js";
import type { Attempt, Reader, SentenceContext } from "../../../language/context.js";
import { type Clause, has, isElsewhere, isOurs, topicsOf } from "../../../language/grammar/index.js";
import { quotedText } from "../../../language/surroundings.js";
import { Refusal } from "../../../lib/errors.js";
import { digest } from "../../../lib/hash.js";
import { oneLine } from "../../../lib/layout.js";
import { readInstant } from "../../../lib/time.js";
import type { Sentence } from "../../../mime/text/blocks.js";
import { type RegulationId, regulationsIn } from "../bingo/amendment.js";
import { amendsFurther, readAmendment } from "../bingo/regulations/amendment.js";
import type { Amending } from "../bingo/tabled.js";

const LONGEST_PASSAGE = 100_000;
const NO_METHOD = 'An intent must name its method (R1728), and this one does not say "with 1.5 Agoran consent".';
const ANOTHERS = /\b(?!CR)[A-Z]{1,3}R\d|\b(?!collar|office)[a-z]+['’]s (?:administrative )?reg/i;
const OF_REGULATIONS =
  /\bregulations?\b|\bregs\b|\bCR ?[1-3]\b|\bevents? #?\d|\bwinning pattern|\bbingo (?:event|pattern)/i;
/** It points to an intent for what it changes. */
const POINTING =
  /^[^:{"“]{0,120}?(?:\bas (?:\w+ )?(?:intended|proposed|quoted|tabled|above|below|(?:described|set out|specified|stated|given|laid out|shown) (?:in|above|below|there))|\b(?:per|in accordance with|according to|pursuant to|in|from) (?:my|the|that|this) (?:\w+ )?intent|\baccordingly\b)/i;

const DEPARTING = /\b(?:except|but|save|apart|plus|minus|other than|instead|only|in part|also|additionally|typo)\b/i;
const DEPARTS = "It may not make just the changes that the intent sets out.";

export const regulationsNamed = (text: string): RegulationId[] =>
  [...new Set([...text.matchAll(/\bCR ?([1-3])\b/gi)].map(([, id]) => `CR${id}` as RegulationId))].sort();

/** Null for another office's regulations, or none. Unless they are `named`, they are ours only in the Collar's mouth. */
export function whoseIn(words: string): "named" | "unnamed" | null {
  if (regulationsNamed(words).length > 0) return "named";
  if (!OF_REGULATIONS.test(words) || ANOTHERS.test(words)) return null;
  return /\b(?:collar|bingo)/i.test(words) ? "named" : "unnamed";
}

const isAmending = ({ facts }: Clause): boolean => facts.kind === "amend";
const isIntent = ({ facts, mood }: Clause): boolean =>
  facts.kind?.includes("intend") || facts.kind === "other-intent" ? mood === "done" : false;

/** From `start` to the author's next intent or amendment, or to the end of eir own words. */
function passageFrom(body: AuthorText, sentence: Sentence, start: number): string {
  const beginsAnother = (later: Sentence): boolean =>
    later.start > Math.max(start, sentence.start) &&
    later.block?.shape !== "fenced" &&
    /\bI\b/.test(later.text) &&
    body.clauses(later).some((clause) => isIntent(clause) || (isAmending(clause) && clause.mood === "done"));
  const end = body.sentences().find(beginsAnother)?.start ?? body.text.length;
  return body.own().slice(start, Math.min(end, start + LONGEST_PASSAGE));
}

function changesIn(passage: string, opening: string): Amending {
  try {
    const changes = readAmendment(passage);
    return { changes, regulations: regulationsIn(changes) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { unread: error.message, regulations: regulationsNamed(opening) };
  }
}

/** Up to the first text that it gives, whose words are not the author's own. */
const openingOf = (text: string): string => oneLine(text).split(/:\s|[{"“]/)[0] ?? "";

type Tabled = Amending & { key: string; unnamed?: true };

/** Undefined unless this intent is to amend regulations that may be the Collar's. */
function intended(intent: Clause, sentence: Sentence, body: AuthorText): Tabled | undefined {
  const from = intent.words.at(-1)?.offset ?? 0;
  const verb = body.clauses(sentence).find((one) => isAmending(one) && (one.words[0]?.offset ?? 0) > from)?.words[0];
  const before = oneLine(sentence.text.slice(from, verb?.offset));
  // "I intend to pause bingo, and then to amend the regulations" tables only the first.
  if (verb && /\bto (?!amend|do\b)\w+ [^,]+(?:,|\band\b)/.test(before) && !/consent/i.test(before)) return undefined;
  const listed = !verb && /\b(?:following|follows|to)\W*$/.test(sentence.text);
  const start = verb ? sentence.start + verb.offset : sentence.end;
  const passage = listed ? `as follows:${passageFrom(body, sentence, start)}` : passageFrom(body, sentence, start);
  const opening = openingOf(sentence.text);
  const vague = listed || /\b(?:changes?|amendments?)\W*$|\bevent\b|\bpattern/.test(opening);
  const whose = whoseIn(opening) ?? (vague && !ANOTHERS.test(opening) ? whoseIn(passage.slice(0, 300)) : null);
  const ours = whose ?? (verb && /\b(?:event|pattern)/.test(opening) && /consent/i.test(opening) ? "unnamed" : null);
  if (!ours || (!verb && !listed && !/consent/i.test(opening))) return undefined;
  const stated = verb || listed ? changesIn(passage, opening) : changesIn(sentence.text.slice(from), opening);
  const key = digest(JSON.stringify(stated.changes ?? oneLine(sentence.text))).slice(0, 16);
  return { ...stated, key, ...(ours === "unnamed" && { unnamed: true }) };
}

const INTENDING = /inten[dt]/i;

/** The intents that an author tables: those to amend, and whether there are others. */
function tabledIn(body: AuthorText): { ours: Tabled[]; others: boolean } {
  const all = body
    .sentences()
    .filter(({ text }) => INTENDING.test(text))
    .flatMap((sentence) =>
      body.clauses(sentence).flatMap((one) => (isIntent(one) ? [intended(one, sentence, body)] : [])),
    );
  return { ours: all.filter((one) => one !== undefined), others: all.includes(undefined) };
}
export const intentsIn = memoize(tabledIn);
intentsIn.cache = new WeakMap();

export const readIntentToAmend: Reader = (clause, { body, sentence }) => {
  const tabled = intended(clause, sentence, body);
  if (!tabled) return [];
  const words = `${sentence.block?.opener?.text ?? ""} ${sentence.text}`;
  // With no method at all, "I intend to amend CR3" is only a plan.
  if (!/consent|support|objection|notice/i.test(words) && !tabled.changes) return [];
  return [
    {
      kind: "intend-amend",
      ...tabled,
      doubt: /\b1\.50?\b/.test(words) && /consent/i.test(words) ? undefined : NO_METHOD,
    },
  ];
};

/** As the bot lists them, each name in quotation marks. */
function tallyIn(body: AuthorText): { tally?: Tally } {
  const [, supporters, objectors] =
    /\bSupporters: ((?:"[^"]+",? ?)+|none)\. Objectors: ((?:"[^"]+",? ?)+|none)\./.exec(oneLine(body.own())) ?? [];
  const names = (list: string): string[] => [...list.matchAll(/"([^"]+)"/g)].map(([, name = ""]) => name);
  return supporters && objectors ? { tally: { supporters: names(supporters), objectors: names(objectors) } } : {};
}

/** The intent in the quote, or in the quotes beneath it. */
export function quotedIntents(context: SentenceContext): ReturnType<typeof tabledIn> & { depth: number } {
  let quoted = quotedText(context);
  for (
    let depth = 1;
    quoted && depth <= 4 && INTENDING.test(quoted.text);
    depth++, quoted = quoted.quotes()[0]?.body()
  ) {
    const found = intentsIn(quoted);
    if (found.ours.length > 0 || found.others) return { ...found, depth };
  }
  return { ours: [], others: false, depth: 0 };
}

/** `passage` begins with the words that carry an intent out. */
const departureIn = (passage: string): { unread?: string } =>
  DEPARTING.test(passage.split(/[.!]\s/)[0] ?? "") || amendsFurther(passage.replace(/^.*?[.!](?:\s|$)/s, ""))
    ? { unread: DEPARTS }
    : {};

export const readAmend: Reader = ({ words }, context) => {
  const { body, sentence } = context;
  const passage = passageFrom(body, sentence, sentence.start + (words[0]?.offset ?? 0));
  const opening = openingOf(sentence.text);
  const quoted = quotedIntents(context).ours.map(({ key }) => key);
  const byConsent = /consent/i.test(opening);
  const hinted = !ANOTHERS.test(opening) && (quoted.length > 0 || byConsent) && !isElsewhere(topicsOf(context.tokens));
  const whose = whoseIn(opening) ?? (hinted ? "unnamed" : null);
  if (!whose) return [];
  const stated = changesIn(passage, opening);
  // "I add event 12 to my evidence" amends nothing.
  if (!stated.changes && !hinted && !/amend|enact|repeal|\breg|\bCR ?\d/i.test(opening)) return [];
  const bare = !/[:{"“]|\b(?:by|event|pattern|below|following)\b/.test(sentence.text.slice(words.at(-1)?.end));
  const points = !stated.changes && (POINTING.test(oneLine(passage)) || (bare && !/\bevent|\bpattern/.test(opening)));
  const tabled = readInstant(/\bintent\b.* at (\d{4}-\d\d-\d\d \d\d:\d\d UTC)/.exec(oneLine(sentence.text))?.[1] ?? "");
  return [
    {
      kind: "amend",
      ...(points ? { regulations: stated.regulations, ...departureIn(passage) } : stated),
      ...(whose === "unnamed" && { unnamed: true }),
      ...(tabled !== null && { tabled }),
      quoted,
      ...tallyIn(body),
    },
  ];
};

/** "Having obtained 1.5 Agoran consent, I do so." */
export const readDoSoAmend: Reader = ({ runsOn, tail, words: deed }, context): Attempt[] => {
  const { body, sentence, index } = context;
  const words = oneLine(sentence.text);
  const byConsent = /consent|support/i.test(words);
  if ((runsOn && !has(tail, "amend")) || (/without/i.test(words) && !byConsent)) return [];
  const { ours, others, depth } = quotedIntents(context);
  const departure = departureIn(passageFrom(body, sentence, sentence.start + (deed[0]?.offset ?? 0)));
  const amend = { kind: "amend", regulations: regulationsNamed(words), unnamed: true, ...departure } as const;
  if (ours.length > 0) {
    const doubt =
      others && !byConsent ? "It quotes several intents, and does not say which is carried out." : undefined;
    return [{ ...amend, quoted: ours.map(({ key }) => key), doubt }];
  }
  const recent = `${body.sentences()[index - 1]?.text ?? ""} ${words}`;
  if (whoseIn(recent) && /inten[dt]/i.test(recent)) return [{ ...amend, regulations: regulationsNamed(recent) }];
  const plausible = /consent/i.test(words) || isOurs(context.subjectTopics());
  const doubt = 'It does not say what "do so" refers to.';
  return depth === 0 && plausible ? [{ ...amend, unsaid: true, doubt }] : [];
};
