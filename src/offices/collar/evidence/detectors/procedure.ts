// Events of the example regulations that the same reports settle.
import { type Detector, finding } from "../finding.js";
import { leadsFromDeeds } from "./announced.js";
import { decided } from "./decisions.js";

export const PROCEDURE: Detector[] = [
  {
    text: /^a proposal fails (?:for want of )?quorum$/,
    best: "shown",
    find: (inquiry) => decided(inquiry, ({ outcome }) => outcome === "FAILED QUORUM"),
  },
  {
    text: /^a proposal passes with a title of exactly one word$/,
    best: "shown",
    find: (inquiry) => decided(inquiry, ({ outcome, title }) => outcome === "ADOPTED" && /^\p{L}+$/u.test(title ?? "")),
  },
  {
    text: /^a judgement is reconsidered$/,
    best: "lead",
    find: (inquiry) =>
      inquiry.facts
        .of("case-reopened")
        .filter(({ fact }) => /reconsider/i.test(fact.quote))
        .flatMap((cited) => finding(inquiry, cited, { subject: `CFJ${cited.fact.cfj}`, doubt: "a motion can fail" })),
  },
  {
    text: /^an office changes hands by deputi[sz]ation$/,
    best: "lead",
    find: (inquiry) => leadsFromDeeds(inquiry, "take-office"),
  },
];
