// Events that the Assessor's resolution settles by itself: titles and votes.
import type { Resolution } from "../../../../reports/facts.js";
import { resolutions } from "../../../../reports/resolutions.js";
import { type Detector, type Finding, finding, type Inquiry } from "../finding.js";

export function decided(inquiry: Inquiry, test: (resolution: Resolution) => boolean): Finding[] {
  return resolutions(inquiry.facts)
    .filter(({ fact }) => test(fact))
    .flatMap((cited) => finding(inquiry, cited, { subject: `P${cited.fact.proposal}` }));
}

export const DECISIONS: Detector[] = [
  {
    text: /^a proposal with "([^"]+)" in its title (?:is passed|passes|is adopted)$/,
    best: "shown",
    // A block with no outcome is already in doubt, and so gives a lead.
    find: (inquiry, word) =>
      decided(
        inquiry,
        ({ title, outcome }) => (outcome ?? "ADOPTED") === "ADOPTED" && !!title?.toLowerCase().includes(word),
      ),
  },
  {
    text: /^a proposal gets no votes (for|against)$/,
    best: "shown",
    find: (inquiry, side) => decided(inquiry, ({ votes }) => votes[side === "for" ? "for" : "against"] === 0),
  },
];
