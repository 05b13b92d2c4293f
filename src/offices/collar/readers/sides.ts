// Support for an intent to amend, objections to one, and their withdrawal.
import type { Attempt, Language, Reader, SentenceContext } from "../../../language/context.js";
import { has, isElsewhere, isOurs, phrasesIn, topicsOf } from "../../../language/grammar/index.js";
import { followsOtherBusiness, quotedText } from "../../../language/surroundings.js";
import type { SideKind, SupportOrObjection } from "../bingo/tabled.js";
import { quotedIntents, regulationsNamed, whoseIn } from "./amendment.js";

const KINDS: Record<string, SideKind> = {
  object: "object-amendment",
  "withdraw-objection": "withdraw-amendment-objection",
};
const NO_TARGET = "It does not say which intent it concerns.";
const OF_PAUSE = /\bpaus|bingo[ -]state/i;

/** `amendment`: the words rule out any other kind of intent. */
function fromQuote(kind: SideKind, context: SentenceContext, { every = false, amendment = false }): Attempt[] {
  const { ours, others, depth } = quotedIntents(context);
  if (ours.length === 0) {
    if (others || followsOtherBusiness(context)) return [];
    const near = isOurs(context.subjectTopics()) || whoseIn(`${quotedText(context)?.text ?? ""} ${context.body.own()}`);
    return [{ kind, scope: near || amendment ? "named" : "reply", doubt: NO_TARGET }];
  }
  const side: SupportOrObjection = {
    scope: ours.every(({ unnamed }) => unnamed) ? "reply" : "named",
    quoted: ours.map(({ key }) => key),
    every,
  };
  if (others && !every && !amendment)
    return [{ kind, ...side, doubt: "It quotes several intents, and does not say which it concerns." }];
  const between = depth > 1 && !amendment ? quotedText(context)?.deeds() : undefined;
  // Under "I support" and the intent, "I support" can mean nothing else. An objection must quote it directly (CFJ 3704).
  const joins = kind !== "object-amendment" && between?.some(({ facts }) => /support|object/.test(facts.kind ?? ""));
  return [
    { kind, ...side, doubt: between && !joins ? "The intent to amend is not what it quotes directly." : undefined },
  ];
}

export const readSide: Reader = ({ facts, words, tail, runsOn }, context) => {
  const kind = KINDS[facts.kind ?? ""] ?? (facts.kind as SideKind);
  if (facts.whole && has(context.tokens, "please")) return [];
  const reason = tail.findIndex(({ text }) => /^(?:because|since|as|though|although|but|;|:|-)$/.test(text));
  const excepting =
    facts.target === "all" && has(tail, "except", "other", "but", "besides", "save", "apart", "excluding");
  const own = [...words, ...tail.slice(0, reason < 0 || excepting ? undefined : reason)];
  const text = context.sentence.text.slice(own[0]?.offset, own.at(-1)?.end);
  const whose = whoseIn(
    /\bintent.* to \w+ (?:the|an?) (?:events?|patterns?)\b/is.test(text) ? `${text} regulations` : text,
  );
  const narrowed = runsOn || ["to", "of", "by", "'s", "from"].includes(tail[0]?.text ?? "");
  if (excepting) return whose || /amend|collar/i.test(text) ? [] : [{ kind, scope: "blanket" }];
  if (whose) {
    if (whose === "unnamed" && isElsewhere(topicsOf(own.filter(({ type }) => type === "word")))) return [];
    const { ours, others } = quotedIntents(context);
    if (whose === "unnamed" && others && ours.length === 0) return [];
    const ofIntent =
      /inten|amend|chang|enact|repeal|replac|\badd|remov|\bnew\b/i.test(text) &&
      !/\bproposal\b|\bidea\b/i.test(text.split(/["“]/)[0] ?? "");
    const every = facts.target === "all" || /intents|amendments/i.test(text);
    const doubt = ofIntent ? undefined : "It may be an opinion, and not about the intent.";
    return [
      { kind, scope: "named", regulations: regulationsNamed(text), quoted: ours.map(({ key }) => key), every, doubt },
    ];
  }
  if (OF_PAUSE.test(text) || isElsewhere(topicsOf(own)) || facts.target === "other") return [];
  if (facts.target === "all") {
    if (!narrowed) return [{ kind, scope: "blanket" }];
    return tail[0]?.text === "to" ? [] : [{ kind, scope: "blanket", doubt: "It covers only some intents." }];
  }
  const amendment = /amend/i.test(text);
  const quoted = quotedIntents(context);
  if (
    /\b(?:collar|bingo)/i.test(text) &&
    quoted.ours.length === 0 &&
    (amendment || !narrowed || /\bbingo\s+intent\W*$/i.test(text))
  ) {
    if (amendment || /intents/i.test(text)) return [{ kind, scope: "named", every: /intents|amendments/i.test(text) }];
    return OF_PAUSE.test(quotedText(context)?.text ?? "") ? [] : [{ kind, scope: "officer" }];
  }
  const found = fromQuote(kind, context, { every: facts.target === "all-quoted", amendment });
  if (!narrowed)
    return quoted.depth === 0 && /inten/i.test(text) ? found.map((one) => ({ ...one, scope: "named" })) : found;
  return quoted.ours.length > 0
    ? found.map((one) => ({ ...one, doubt: "It may not be the intent that it concerns." }))
    : [];
};

/** "Me too", under someone's support or objection. */
export const readSameSide: Reader = (_, context) => {
  const [deed, another] =
    quotedText(context)
      ?.deeds()
      .filter(({ mood }) => mood === "done") ?? [];
  const kind = KINDS[deed?.facts.kind ?? ""] ?? deed?.facts.kind;
  if (another || (kind !== "support-amendment" && kind !== "object-amendment")) return [];
  return fromQuote(kind, context, {}).map((one) => ({
    ...one,
    doubt: "It may be meant to take the same side as its quote.",
  }));
};

/** What may amend, support or object, in a sentence that the grammar made nothing of. */
export const looseSides: NonNullable<Language["fallback"]> = (context, tokens, _, understood) => {
  const words = tokens.filter((token) => !understood.has(token));
  if (
    has(words, "?", "if", "would", "might", "nobody", "anyone", "no", "please") ||
    OF_PAUSE.test(context.sentence.text)
  )
    return [];
  const [decree] = phrasesIn("decree", words);
  if (decree && whoseIn(context.sentence.text)) {
    const regulations = regulationsNamed(context.sentence.text);
    if (decree.facts.kind === "intend-amend") {
      const doubt = "It may be an intent to amend the regulations, but does not say that the sender tables it.";
      return [{ kind: "intend-amend", regulations, unnamed: true, key: "", unread: doubt, doubt }];
    }
    const doubt = "It may amend the regulations, but does not say that the sender does so.";
    return [{ kind: "amend", regulations, unnamed: true, unread: doubt, doubt }];
  }
  const [leaning] = phrasesIn("leaning", words);
  const { ours, depth } = leaning ? quotedIntents(context) : { ours: [], depth: 0 };
  const isList = /ors?$|ers?$/.test(words[leaning?.from ?? 0]?.text ?? "") && words[leaning?.to ?? 0]?.text === ":";
  if (!leaning || isList || ours.length === 0 || depth > 1 || has(words.slice(0, leaning.from), "not")) return [];
  if (leaning.facts.kind === "amend")
    return [
      {
        kind: "amend",
        regulations: [],
        unnamed: true,
        quoted: ours.map(({ key }) => key),
        doubt: "It may carry out the intent to amend, but does not say so outright.",
      },
    ];
  const doubt = "It may support the intent to amend, or object to it, but does not say so outright.";
  return [{ kind: leaning.facts.kind as SideKind, scope: "reply", quoted: ours.map(({ key }) => key), doubt }];
};
