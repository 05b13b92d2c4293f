// The stamp scamp changes upon a correct announcement (R2701). Two of the Collector's reports show that it changed, and
// the announcement between them says when.

import { isoDay } from "../../../../lib/time.js";
import type { Deed } from "../../../../reports/facts.js";
import type { Cited } from "../../../../reports/known-facts.js";
import { type Detector, type Finding, finding, type Inquiry } from "../finding.js";
import { done, isByPlayer, leadsFromDeeds, spanOf } from "./announced.js";

function reportedChanges(inquiry: Inquiry): Finding[] {
  const { facts } = inquiry;
  return facts.of("stamp-scamp").flatMap((cited, place, all) => {
    const earlier = all.slice(0, place);
    const before = earlier.findLast(({ official }) => official) ?? earlier.at(-1);
    const { person, at, until = at } = cited.fact;
    if (!before || facts.names.perhapsSame(before.fact.person, person)) return [];
    const namesEm = (deed: Cited<Deed>): boolean => facts.names.perhapsSame(done(inquiry, deed).to ?? "", person);
    const announcements = facts
      .deeds("flip-stamp-scamp")
      .filter((deed) => deed.fact.at >= before.fact.at && deed.fact.at <= until)
      .filter((deed) => isByPlayer(inquiry, deed) && namesEm(deed));
    const when = spanOf(announcements);
    const was = `the report before gave ${before.fact.person}`;
    return finding(inquiry, cited, {
      subject: person,
      when: when ?? { at: before.fact.at, until },
      doubt:
        (!when && `${was}, but no announcement of the change was found`) ||
        (before.doubt && `${was}, but ${before.doubt}`),
      remark: when && `${was}, and the change was announced on ${isoDay(when.at)}`,
    });
  });
}

export const STAMP_SCAMP: Detector[] = [
  {
    text: /^the stamp scamp changes$/,
    best: "shown",
    find: (inquiry) => [...reportedChanges(inquiry), ...leadsFromDeeds(inquiry, "flip-stamp-scamp", () => true, "to")],
  },
];
