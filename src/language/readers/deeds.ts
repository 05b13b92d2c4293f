// What players say they do, where it bears on some officer's report. Whether it worked is for a person to judge.
import { oneLine } from "../../lib/layout.js";
import { quoted } from "../../reports/reader.js";
import type { Place } from "../author-text.js";
import { type Clause, isIn, type Token } from "../grammar/index.js";
import type { UndatedDeed } from "../message.js";
import { sentencesAround } from "../surroundings.js";
import { feeIn } from "./fee.js";
import { playersIn } from "./players.js";

type Particulars = Omit<UndatedDeed, "type" | "quote" | "deed"> & Partial<Pick<UndatedDeed, "deed">>;

const isSelf = (name: string): boolean => /^(?:myself|me|i)$/i.test(name);

/** One for each player named. The doer is left out, and so is anyone at all if nobody is named. */
function eachPlayer({ facts: { players = ["myself"] } }: Clause, role: "by" | "to"): Particulars[] {
  return players.map((name) => (isSelf(name) ? {} : { [role]: name }));
}

function caseNumberIn(...texts: (readonly Token[])[]): Particulars {
  const number = texts.flat().find(({ type, text }) => type === "number" && text.length === 4);
  return number ? { number: Number(number.text) } : {};
}

function deedParticulars(clause: Clause, place: Place, subject: () => readonly Token[]): Particulars[] {
  const { facts, words, tail } = clause;
  const { what, number } = facts;
  if (facts.paid)
    return feeIn(clause, place)
      .spendies.slice(0, 1)
      .map((fee) => ({ number: fee }));
  switch (facts.deed) {
    case "award-ribbon":
      return eachPlayer(clause, "to").map((each) => ({ ...each, ...(what && { what }) }));
    case "award-champion":
    case "dive":
    case "revoke-blot":
    case "flip-stamp-scamp":
      return eachPlayer(clause, "to");
    case "win":
      return facts.listed ? playersIn(clause, place).map((by) => ({ by })) : eachPlayer(clause, "by");
    case "declare-apathy":
      return [{}, ...eachPlayer(clause, "by").map((each): Particulars => ({ ...each, deed: "win" }))];
    case "judge": {
      const ofCase = subject().some(({ text }) => text === "cfj" || text === "case") ? subject() : [];
      return [{ ...(what && { what }), ...caseNumberIn(words, ofCase) }];
    }
    case "call-cfj":
    case "claim-of-error":
      return [
        {
          what: quoted(
            sentencesAround(place, 0, 1)
              .map(({ text }) => text.slice(0, 600))
              .join(" "),
          ),
        },
      ];
    case "flip-switch":
      return [{ what: oneLine(tail.map(({ written }) => written).join(" ")).slice(0, 40) }];
    default:
      return [number === undefined ? {} : { number }];
  }
}

export function deedsOf(clause: Clause, place: Place, subject: () => readonly Token[]): UndatedDeed[] {
  const { deed, pronoun } = clause.facts;
  // News of another player begins its sentence, unlike the "points win" of "the most points wins the game".
  const isMidPhrase =
    deed === "win" &&
    clause.facts.subject === "passive" &&
    clause.before.at(-1)?.type === "word" &&
    !isIn("COORDINATORS", clause.before.at(-1));
  if (!deed || pronoun || isMidPhrase) return [];
  const quote = quoted(place.sentence.text.slice(0, 600));
  return deedParticulars(clause, place, subject).map((each) => ({ type: "deed", deed, quote, ...each }));
}
