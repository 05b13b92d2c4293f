// An Agoran Birthday is the anniversary of a player's first registration (R2585).
import { DAY, isoDay, monthsAfter } from "../../../../lib/time.js";
import { type Detector, type Finding, finding, type Inquiry, isThePlayer } from "../finding.js";
import { leadsFromDeeds } from "./announced.js";

function birthdays(inquiry: Inquiry): Finding[] {
  const player = inquiry.player ?? "";
  // The history also has former players, one of whom may have had the same name.
  const own = inquiry.facts
    .of("registration")
    .filter(({ fact }) => isThePlayer(inquiry, fact.person) && fact.stays.some(([, ended]) => ended === null));
  const known =
    own.findLast(({ fact, doubt }) => fact.first && !doubt) ??
    own.toSorted((one, other) => other.fact.at - one.fact.at).at(-1);
  const found: Finding[] = [];
  for (let years = 1; known && monthsAfter(known.fact.at, 12 * years) <= inquiry.at; years++) {
    const birthday = monthsAfter(known.fact.at, 12 * years);
    // It lasts all day, so it counts even if the round began that afternoon.
    if (birthday + DAY <= inquiry.since) continue;
    found.push(
      ...finding(inquiry, known, {
        subject: player,
        when: { at: Math.max(birthday, inquiry.since) },
        doubt: !known.fact.first && "this may not be eir first registration",
        remark: `the anniversary was on ${isoDay(birthday)}`,
      }),
    );
  }
  if (known?.fact.first && !known.doubt) return found;
  const greetings = leadsFromDeeds(inquiry, "birthday", ({ by, quote }) =>
    /\bmy\b/i.test(quote) ? isThePlayer(inquiry, by) : quote.toLowerCase().includes(player.toLowerCase()),
  );
  return [...found, ...greetings.map((each) => ({ ...each, subject: player }))];
}

export const BIRTHDAY: Detector[] = [
  { text: /^you have had an agoran birthday$/, best: "shown", personal: true, find: birthdays },
];
