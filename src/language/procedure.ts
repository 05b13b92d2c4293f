// Petitions to an office, and the denial or withdrawal of a claim of error. They are no moves in any game, and
// `collar parse` has never listed them, so they are kept apart from a message's announcements.
import type { Action, Announcement } from "../agora/announcement.js";
import { citationsIn } from "../agora/citations.js";
import { Budget, OverLimit } from "../lib/effort.js";
import { oneLine, shorten } from "../lib/layout.js";
import { LIMITS } from "../lib/limits.js";
import type { Line } from "../mime/text/lines.js";
import { AuthorText } from "./author-text.js";
import { blockContextOf } from "./block-context.js";
import type { Language } from "./context.js";

const MOST_SENTENCES = 200;
const I = String.raw`^(?:(?:and|so|also|well|ok|sorry|oops|never mind|as \w+ ?\w*)[,.]? )*I (?:hereby |also |now |therefore |formally |humbly |respectfully )*`;
const CLAIM = String.raw`(?:the|this|that|your|my|\S+['’]s) (?:above )?(?:coe|claim|doubt)\b`;
const DENIAL = new RegExp(
  String.raw`${I}deny (?:${CLAIM}|(?:it|this)\W*$)|^(?:(?:coe|claim(?: of error)?)(?: is|:)? )?denied(?:\W*$|[:,;]| [-—–])`,
  "i",
);
const WITHDRAWAL = new RegExp(
  String.raw`${I}(?:withdraw|retract) ${CLAIM}|^(?:coe|claim(?: of error)?) (?:is )?withdrawn\b`,
  "i",
);
const PETITION = new RegExp(
  String.raw`(?:${I}(?:petition|(?:submit|make|issue) (?:a|this|the following) petition to)|^petition (?:to|for)) (?<whom>[^:]{1,80}?)(?: to | that | for | as follows|[:;]|\.?$)|^(?:@|to )?(?<first>[\w. ]{1,30})[,:] (?:I petition you\b|petition:)`,
  "i",
);
const UNSURE = /\b(?:unless|if)\b|\?$/i;

const CUE =
  /petition|\bden(?:y|ied)\b|(?:withdraw|retract)\s.{0,30}(?:coe|claim|doubt)|(?:coe|claim|error).{0,4}withdrawn/is;

function petitionIn(sentence: string, { office, business }: Language): Action | null {
  const { whom, first } = PETITION.exec(sentence)?.groups ?? {};
  const name = (whom ?? first)?.replace(/^(?:the )?(?:H\. |Honou?rable )?/i, "");
  const mentions = (text: string, word: string): boolean => text.toLowerCase().includes(word.toLowerCase());
  if (!name) return null;
  if (mentions(name, office)) return { kind: "petition" };
  const ours = [office, business].some((word) => mentions(sentence, word));
  return ours ? { kind: "petition", person: name.replace(/,.*/, "") } : null;
}

function actionIn(sentence: string, language: Language): Action | null {
  const [cites] = citationsIn(sentence);
  if (DENIAL.test(sentence))
    return UNSURE.test(cites ? "" : sentence) ? null : { kind: "deny-claim", ...(cites && { cites }) };
  if (WITHDRAWAL.test(sentence)) return UNSURE.test(sentence) ? null : { kind: "withdraw-claim" };
  return petitionIn(sentence, language);
}

function readFor(language: Language, text: string, lines: readonly Line[]): Announcement[] {
  const body = new AuthorText(text, lines, language.lexicon, new Budget(language.business));
  const sentences = body.sentences().slice(0, MOST_SENTENCES);
  return sentences.flatMap((sentence, index): Announcement[] => {
    const { start, end } = sentence;
    const next = sentences[index + 1]?.text ?? "";
    // "The H. Collar" is one sentence.
    const text = /\bH\.$/.test(sentence.text) ? `${sentence.text} ${next}` : sentence.text;
    const action = text.length > 2000 ? null : actionIn(oneLine(text), language);
    if (!action || blockContextOf(sentence, body).inert) return [];
    const sequel = action.kind === "petition" && text.endsWith(":") ? next : "";
    const said = { certainty: "clear", text: shorten(oneLine(`${text} ${sequel}`), 1000) } as const;
    return [{ ...action, ...said, span: [start, end], office: language.id }];
  });
}

export function readProcedure(text: string, lines: readonly Line[], languages: readonly Language[]): Announcement[] {
  if (!CUE.test(text)) return [];
  try {
    return languages.flatMap((language) => readFor(language, text, lines)).slice(0, LIMITS.announcementsPerMessage);
  } catch (error) {
    if (error instanceof OverLimit) return [];
    throw error;
  }
}
