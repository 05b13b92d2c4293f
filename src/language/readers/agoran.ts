// The wordings of Agoran law, which every office shares.
import type { Kind } from "../../agora/announcement.js";
import { stamp } from "../../lib/time.js";
import {
  inTheseWords,
  type Language,
  type Reader,
  readWithoutParticulars,
  type SuggestWords,
  type TabledWording,
  type Wording,
} from "../context.js";
import type { ClauseKind } from "../grammar/index.js";
import { isDone } from "../judged.js";
import { messageTopics } from "../surroundings.js";
import { readClaimAnswer, readClaimOfError, readMentionedClaim } from "./claim-of-error.js";
import { readHintedIntent, readIntent } from "./intents.js";
import { readDeputisation, readHintedDeputisation, readResignation } from "./office.js";
import { readPetition } from "./petition.js";
import { INFERRED, readDoSo, readDoTheSame, readHintedDoSo, readMentionedDoSo } from "./reference.js";
import { readDeregistration, readMentionedRegistration, readRegistration } from "./register.js";
import { readHintedResponse, readMentionedResponse, readResponse } from "./responses.js";

const registering: SuggestWords = ({ announcement: said }) => {
  const name = said?.kind === "register" && said.nickname;
  return [{ words: name ? `I register as "${name}".` : "I register." }];
};

const resigning: SuggestWords = (_, { office }) => [{ words: `I resign as ${office}.` }];

const deputising: SuggestWords = ({ announcement: said }, { office }) => {
  const how = said?.kind === "deputise" && said.temporary ? "temporarily deputise" : "deputise";
  return [{ words: `I ${how} for the ${office} to DUTY.`, blanks: "what you do for DUTY, and do it in that message" }];
};

const claiming: SuggestWords = ({ at }, { office }) => [
  { words: `Claim of error against the ${office}'s report: my grounds are in my\nmessage of ${stamp(at)}.` },
];

const SCHEDULED = 'It schedules an action (R2716). When that happens, record what it does with "enter said".';

const readSchedule: Reader = (_, context) => {
  const ofPayload = new RegExp(`\\b${context.language.business}\\b`, "i").test(context.body.own());
  return ofPayload || messageTopics(context).has("business")
    ? [{ kind: "unknown", doubt: SCHEDULED, doubtAbout: "time" }]
    : [];
};

const RESPONDING: Wording = {
  read: readResponse,
  readMention: (mention, context) => (isDone(mention) ? readMentionedResponse(mention, context) : []),
  readHint: readHintedResponse,
  // "Me too" is as clear as the objection that it stands under, if that names its intent.
  again: (clause, context) =>
    readResponse(clause, context).map((each) => ({
      ...each,
      doubt: each.doubt ?? (clause.facts.intended ? undefined : INFERRED),
    })),
};

const AGORAN_WORDINGS: Language["actions"] = {
  register: {
    read: readRegistration,
    readMention: readMentionedRegistration,
    partOf: ["deregister"],
    again: readWithoutParticulars,
    suggest: registering,
  },
  deregister: {
    read: readDeregistration,
    readHint: readDeregistration,
    again: readWithoutParticulars,
    suggest: inTheseWords("I deregister."),
  },
  resign: {
    read: readResignation,
    readHint: readResignation,
    again: ({ facts }, { language }) =>
      !facts.target && facts.offices?.includes(language.id) ? [{ kind: "resign" }] : [],
    suggest: resigning,
  },
  deputise: { read: readDeputisation, readHint: readHintedDeputisation, again: readDeputisation, suggest: deputising },
  "claim-of-error": {
    read: readClaimOfError,
    readMention: readMentionedClaim,
    readHint: readClaimOfError,
    suggest: claiming,
  },
  "deny-claim": { read: readClaimAnswer, suggest: inTheseWords("I deny this claim of error.") },
  "withdraw-claim": { read: readClaimAnswer, suggest: inTheseWords("I withdraw my claim of error.") },
  petition: { read: readPetition },
  intend: { read: readIntent, readHint: readHintedIntent },
  object: RESPONDING,
  "withdraw-objection": RESPONDING,
  support: RESPONDING,
  "withdraw-support": RESPONDING,
  "do-so": {
    read: readDoSo,
    readHint: readHintedDoSo,
    readMention: (mention, context) => (isDone(mention) ? readMentionedDoSo(mention, context) : []),
  },
  "do-the-same": { read: readDoTheSame },
  schedule: { read: readSchedule },
};

const RESPONSE_WORDS = {
  object: "I object to",
  "withdraw-objection": "I withdraw my objection to",
  support: "I support",
  "withdraw-support": "I withdraw my support for",
};

/** The plain words for an intent and for each response to it. */
function suggestionsFor({ intent, infinitive, method, responses }: TabledWording): [Kind, Wording][] {
  const responding = Object.entries(responses).map(([does, kind]): [Kind, Wording] => [
    kind,
    { suggest: inTheseWords(`${RESPONSE_WORDS[does as keyof typeof RESPONSE_WORDS]} the intent to ${infinitive}.`) },
  ]);
  return [[intent, { suggest: inTheseWords(`I intend, ${method.words}, to ${infinitive}.`) }], ...responding];
}

/** An office's language: its own wordings, laid over those that it shares with every office. */
export function officeLanguage({ tabled = [], ...own }: Omit<Language, "tabled"> & Partial<Language>): Language {
  const actions = { ...AGORAN_WORDINGS };
  const additions = [...tabled.flatMap(suggestionsFor), ...Object.entries(own.actions)] as [ClauseKind, Wording][];
  for (const [kind, wording] of additions) actions[kind] = { ...actions[kind], ...wording };
  return { ...own, tabled, actions };
}
