// Makes sense of the clauses that grammar/offices/registrar/ finds.
import type { Kind } from "../../agora/announcement.js";
import type { IntentReference } from "../../agora/tabled/responses.js";
import { inTheseWords, type ReadAction, type Reader, type TabledWording } from "../../language/context.js";
import { has, phrasesIn } from "../../language/grammar/index.js";
import { officeLanguage } from "../../language/readers/agoran.js";
import { playersIn } from "../../language/readers/players.js";
import { findRegistrarsReport } from "./published.js";

declare module "../../agora/announcement.js" {
  interface Actions {
    activate: object;
    deactivate: object;
    "intend-deactivate": { player: string };
    "deactivate-player": { player: string };
    "intend-deregister": { player: string };
    "deregister-player": { player: string };
  }
}

/** One announcement for each player who is named. */
const readEachPlayer: Reader = (clause, context) =>
  playersIn(clause, context).map((player) => ({ kind: clause.facts.kind, player }) as ReadAction);

/** An intent for each player, so that each can be objected to and carried out by itself. */
function forEachPlayer(action: Kind): Pick<TabledWording, "action" | "readIntent" | "readDoSo"> {
  return {
    action,
    readIntent: (clause, place) =>
      clause.facts.intended === action ? playersIn(clause, place).map((player) => ({ player })) : [],
    readDoSo: (intents) => intents.map((intent) => ({ kind: action, ...intent }) as ReadAction),
  };
}

export const REGISTRAR_LANGUAGE = officeLanguage({
  id: "registrar",
  office: "Registrar",
  business: "activity",
  hearsEveryPost: true,
  examples: ["I register", "I become inactive", "I become active"],
  actions: {
    activate: { suggest: inTheseWords("I become active."), move: true },
    deactivate: { suggest: inTheseWords("I become inactive."), move: true },
    "deactivate-player": { read: readEachPlayer },
    "deregister-player": { read: readEachPlayer },
  },
  tabled: [
    {
      ...forEachPlayer("deactivate-player"),
      intent: "intend-deactivate",
      infinitive: "deactivate a player",
      method: { read: "with notice", words: "with notice" },
      responses: {},
      namedIn: (words) => (has(words, "deactivate", "inactive") ? "named" : undefined),
    },
    {
      ...forEachPlayer("deregister-player"),
      intent: "intend-deregister",
      infinitive: "deregister a player",
      method: { read: "without 3", words: "without 3 objections" },
      responses: { object: "object", "withdraw-objection": "withdraw-objection" },
      namedIn: (words) => (has(words, "deregister", "deregistration", "deregistered") ? "named" : undefined),
      refer({ scope }: IntentReference, words) {
        const players = phrasesIn("named_intent", words).flatMap(({ facts }) => facts.players ?? []);
        return players.length > 0 ? players.map((player) => ({ player })) : [{ scope, every: true }];
      },
    },
  ],
  report: { find: findRegistrarsReport, line: /Agoran Directory|^\W*Player +Regist/im, figures: /@/ },
});
