import { stamp } from "../../lib/time.js";
import { inTheseWords, type Language, readWithoutParticulars, type SuggestWords, type Wording } from "../context.js";
import { readClaimOfError } from "./claim-of-error.js";
import { readObjection } from "./object.js";
import { readDeputisation, readResignation } from "./office.js";
import { readDoSo, readDoTheSame } from "./reference.js";
import { readDeregistration, readRegistration } from "./register.js";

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

/** The actions of Agoran law, which concern every office. */
export const AGORAN_ACTIONS: Language["actions"] = {
  register: { read: readRegistration, again: readWithoutParticulars, suggest: registering },
  deregister: { read: readDeregistration, again: readWithoutParticulars, suggest: inTheseWords("I deregister.") },
  resign: {
    read: readResignation,
    again: ({ facts }) => (facts.target ? [] : [{ kind: "resign" }]),
    suggest: resigning,
  },
  deputise: { read: readDeputisation, again: readWithoutParticulars, suggest: deputising },
  "claim-of-error": { read: readClaimOfError, suggest: claiming },
  "do-so": { read: readDoSo },
  "do-the-same": { read: readDoTheSame },
};

/** For an office with an action that can be objected to. */
export const OBJECTING: Wording = {
  read: readObjection,
  suggest: (_, { tabled }) => [{ words: `I object to the intent to ${tabled?.infinitive}.` }],
  again: ({ facts }) => (facts.target === "ours" ? [{ kind: "object" }] : []),
};

export const WITHDRAWING: Wording = {
  read: readObjection,
  suggest: (_, { tabled }) => [{ words: `I withdraw my objection to the intent to ${tabled?.infinitive}.` }],
};
