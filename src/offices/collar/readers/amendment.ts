// Intents to amend the Collar's regulations, and amendments (R2630).
import type { ListedSides } from "../../../agora/tabled/judges.js";
import type { AuthorText, Place } from "../../../language/author-text.js";
import type {
  IntentParticulars,
  ReadAction,
  Reader,
  SentenceContext,
  TabledWording,
} from "../../../language/context.js";
import { type Clause, isElsewhere, topicsOf } from "../../../language/grammar/index.js";
import { clausesIn, isDone, type JudgedClause } from "../../../language/judged.js";
import { quotedIntents } from "../../../language/readers/intents.js";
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

const regulationsNamed = (text: string): RegulationId[] =>
  [...new Set([...text.matchAll(/\bCR ?([1-3])\b/gi)].map(([, id]) => `CR${id}` as RegulationId))].sort();

/** Undefined for another office's regulations, or none. Unless they are `named`, they are ours only in the Collar's mouth. */
function whoseIn(words: string): "named" | "unnamed" | undefined {
  if (regulationsNamed(words).length > 0) return "named";
  if (!OF_REGULATIONS.test(words) || ANOTHERS.test(words)) return undefined;
  return /\b(?:collar|bingo)/i.test(words) ? "named" : "unnamed";
}

const isAmending = ({ facts }: Clause): boolean => facts.kind === "amend";
const beginsAnother = (clause: JudgedClause): boolean =>
  (clause.facts.kind === "intend" || isAmending(clause)) && isDone(clause);

/** From `start` to the author's next intent or amendment, or to the end of eir own words. */
function passageFrom(body: AuthorText, sentence: Sentence, start: number): string {
  const ends = (later: Sentence): boolean =>
    later.start > Math.max(start, sentence.start) &&
    later.block?.shape !== "fenced" &&
    /\bI\b/.test(later.text) &&
    clausesIn(body, later).some(beginsAnother);
  const end = body.sentences().find(ends)?.start ?? body.text.length;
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

/** Nothing, unless this intent is to amend regulations that may be the Collar's. */
function readIntentToAmend(intent: Clause, { sentence, body }: Place): (Amending & IntentParticulars)[] {
  if (intent.facts.intended) return [];
  const from = intent.words.at(-1)?.offset ?? 0;
  const verb = clausesIn(body, sentence).find((one) => isAmending(one) && (one.words[0]?.offset ?? 0) > from)?.words[0];
  const before = oneLine(sentence.text.slice(from, verb?.offset));
  // "I intend to pause bingo, and then to amend the regulations" tables only the first.
  if (verb && /\bto (?!amend|do\b)\w+ [^,]+(?:,|\band\b)/.test(before) && !/consent/i.test(before)) return [];
  const listed = !verb && /\b(?:following|follows|to)\W*$/.test(sentence.text);
  const start = verb ? sentence.start + verb.offset : sentence.end;
  const passage = listed ? `as follows:${passageFrom(body, sentence, start)}` : passageFrom(body, sentence, start);
  const opening = openingOf(sentence.text);
  const vague = listed || /\b(?:changes?|amendments?)\W*$|\bevent\b|\bpattern/.test(opening);
  const whose = whoseIn(opening) ?? (vague && !ANOTHERS.test(opening) ? whoseIn(passage.slice(0, 300)) : undefined);
  const ours = whose ?? (verb && /\b(?:event|pattern)/.test(opening) && /consent/i.test(opening) ? "unnamed" : null);
  if (!ours || (!verb && !listed && !/consent/i.test(opening))) return [];
  const stated = verb || listed ? changesIn(passage, opening) : changesIn(sentence.text.slice(from), opening);
  const key = digest(JSON.stringify(stated.changes ?? oneLine(sentence.text))).slice(0, 16);
  const words = `${sentence.block?.opener?.text ?? ""} ${sentence.text}`;
  // With no method at all, "I intend to amend CR3" is only a plan.
  if (!/consent|support|objection|notice/i.test(words) && !stated.changes) return [];
  const doubt = /\b1\.50?\b/.test(words) && /consent/i.test(words) ? undefined : NO_METHOD;
  return [{ ...stated, key, ...(ours === "unnamed" && { unnamed: true }), doubt }];
}

/** As the bot lists them, each name in quotation marks. */
function tallyIn(body: AuthorText): { tally?: ListedSides } {
  const [, supporters, objectors] =
    /\bSupporters: ((?:"[^"]+",? ?)+|none)\. Objectors: ((?:"[^"]+",? ?)+|none)\./.exec(oneLine(body.own())) ?? [];
  const names = (list: string): string[] => [...list.matchAll(/"([^"]+)"/g)].map(([, name = ""]) => name);
  return supporters && objectors ? { tally: { supporters: names(supporters), objectors: names(objectors) } } : {};
}

const keysOf = (intents: IntentParticulars[]): string[] => intents.flatMap(({ key }) => key ?? []);

/** `passage` begins with the words that carry an intent out. */
const departureIn = (passage: string): { unread?: string } =>
  DEPARTING.test(passage.split(/[.!]\s/)[0] ?? "") || amendsFurther(passage.replace(/^.*?[.!](?:\s|$)/s, ""))
    ? { unread: DEPARTS }
    : {};

export const readAmend: Reader = ({ facts, words }, context) => {
  const { body, sentence, tokens, language } = context;
  const passage = passageFrom(body, sentence, sentence.start + (words[0]?.offset ?? 0));
  const opening = openingOf(sentence.text);
  const quoted = keysOf(quotedIntents(context).intents.flatMap(({ particulars }) => particulars));
  const byConsent = /consent/i.test(opening);
  const hinted =
    !ANOTHERS.test(opening) && (quoted.length > 0 || byConsent) && !isElsewhere(topicsOf(tokens, language));
  const whose = whoseIn(opening) ?? (hinted ? "unnamed" : null);
  if (!whose) return [];
  if (facts.doubt)
    return [{ kind: "amend", regulations: regulationsNamed(opening), unnamed: true, unread: facts.doubt }];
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
function readDoSoToAmend(
  intents: IntentParticulars[],
  { words }: Clause,
  { body, sentence }: SentenceContext,
): ReadAction[] {
  const departure = departureIn(passageFrom(body, sentence, sentence.start + (words[0]?.offset ?? 0)));
  const recent = `${body.sentences()[sentence.index - 1]?.text ?? ""} ${sentence.text}`;
  const amend = { kind: "amend", regulations: regulationsNamed(sentence.text), unnamed: true, ...departure } as const;
  if (intents.length > 0) return [{ ...amend, quoted: keysOf(intents) }];
  return [whoseIn(recent) ? { ...amend, regulations: regulationsNamed(recent) } : { ...amend, unsaid: true }];
}

export const AMENDING: TabledWording = {
  action: "amend",
  intent: "intend-amend",
  infinitive: "amend the Collar's regulations",
  method: { read: "with consent", words: "with 1.5 Agoran consent" },
  responses: {
    support: "support-amendment",
    "withdraw-support": "withdraw-amendment-support",
    object: "object-amendment",
    "withdraw-objection": "withdraw-amendment-objection",
  },
  namedIn(words) {
    const text = words.map((word) => (word.text === "'s" ? "'s" : ` ${word.written}`)).join("");
    const ofTables = /\bintent.* to \w+ (?:the|an?) (?:events?|patterns?)\b|\b(?:collar|bingo)\S* amendment/is.test(
      text,
    );
    return whoseIn(ofTables ? `${text} regulations` : text);
  },
  readIntent: readIntentToAmend,
  readDoSo: readDoSoToAmend,
  refer: (reference, words) => [
    { ...reference, regulations: regulationsNamed(words.map(({ written }) => written).join(" ")) },
  ],
};
