// "A CFJ you neither called nor judged": shown only when the Arbitor's record names both the caller and the judge.
import { judgementsOf } from "../../../../reports/cases.js";
import type { CaseJudged } from "../../../../reports/facts.js";
import { type Detector, type Finding, finding, type Inquiry, isThePlayer, mayBeThePlayer } from "../finding.js";
import { done } from "./announced.js";

const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** A gazette names no caller, but the player may have called that very statement in public. */
function playerCalled(inquiry: Inquiry, { statement = "" }: CaseJudged): boolean {
  const opening = letters(statement);
  if (!inquiry.player || opening.length < 15) return false;
  return inquiry.facts
    .deeds("call-cfj")
    .some((cited) => isThePlayer(inquiry, done(inquiry, cited).by) && letters(cited.fact.what ?? "").includes(opening));
}

function fromArbitor(inquiry: Inquiry, cfj: number, verdict: string): Finding[] {
  const { facts } = inquiry;
  const history = judgementsOf(facts, cfj);
  const calls = facts.of("case").filter(({ fact }) => fact.cfj === cfj);
  const called = calls.findLast(({ doubt }) => !doubt);
  const official = history.filter((each) => each.official);
  const involved = [
    ...(called ? [called] : calls).map(({ fact }) => fact.caller),
    ...(official.length > 0 ? official : history).map(({ fact }) => fact.judge),
  ];
  if (involved.some((name) => isThePlayer(inquiry, name))) return [];
  if (!called && history.some(({ fact }) => playerCalled(inquiry, fact))) return [];
  const last = official.at(-1)?.fact;
  const reopened = facts
    .of("case-reopened")
    .some(({ fact, official }) => official && fact.cfj === cfj && fact.at > (last?.at ?? 0));
  const perhaps = involved.find((name) => mayBeThePlayer(inquiry, name));
  return history
    .filter(({ fact }) => fact.verdict === verdict)
    .flatMap((cited) =>
      finding(inquiry, cited, {
        subject: `CFJ${cfj}`,
        doubt:
          (!called && "its caller is not known") ||
          (last && last.verdict !== verdict && `it was later judged ${last.verdict}`) ||
          (reopened && "the case has been reopened") ||
          (cited.fact.affirmed && "a moot only affirmed an earlier judgement") ||
          (perhaps && `${perhaps}, who called or judged it, may be ${inquiry.player}`),
        remark: `called by ${called?.fact.caller}, and judged by ${cited.fact.judge}`,
      }),
    );
}

function judged(inquiry: Inquiry, word: string): Finding[] {
  const { facts } = inquiry;
  const verdict = word.toUpperCase();
  const recorded = facts.of("judgement").filter(({ fact }) => fact.verdict === verdict);
  const recent = recorded.filter(({ fact }) => (fact.until ?? fact.at) >= inquiry.since);
  const byJudges = facts.deeds("judge").flatMap((cited) => {
    const { by, what, number } = done(inquiry, cited);
    if (what !== verdict || isThePlayer(inquiry, by)) return [];
    if (recorded.some(({ fact, official }) => official && fact.cfj === number)) return [];
    if (facts.of("case").some(({ fact }) => fact.cfj === number && isThePlayer(inquiry, fact.caller))) return [];
    return finding(inquiry, cited, {
      subject: number ? `CFJ${number}` : null,
      doubt: "the Arbitor has not recorded it",
    });
  });
  const cases = new Set(recent.map(({ fact }) => fact.cfj));
  return [...[...cases].flatMap((cfj) => fromArbitor(inquiry, cfj, verdict)), ...byJudges];
}

export const JUDGEMENTS: Detector[] = [
  {
    text: /^a cfj you neither called nor judged (?:gets|is) judged (true|false|irrelevant|insufficient|dismiss|paradoxical)$/,
    best: "shown",
    find: judged,
  },
];
