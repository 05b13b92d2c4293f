// Events that rest on what a player says e did, or on a report's loose account of it. A person must judge them all.
import { DAY } from "../../../../lib/time.js";
import type { When } from "../../../../reports/dates.js";
import type { Deed } from "../../../../reports/facts.js";
import type { Cited } from "../../../../reports/known-facts.js";
import { type Detector, type Finding, finding, type Inquiry, isThePlayer } from "../finding.js";

/** A deed with its doer and its recipient named, where the words name them. */
export type Done = Omit<Deed, "by" | "to"> & { by: string | null; to: string | null };

export function done({ facts }: Inquiry, { fact, source }: Cited<Deed>): Done {
  const by = fact.by === undefined ? facts.names.senderOf(source) : fact.by;
  return { ...fact, by, to: fact.to === undefined ? by : fact.to };
}

/** Only a player's announcement can help to prove anything. */
export function isByPlayer({ facts: { names } }: Inquiry, { source }: Cited): boolean {
  const nickname = names.nicknameOf(source);
  return nickname !== null && names.wasPlayer(nickname, source.time);
}

/** Any of several announcements may be the one that worked, so the event lies between the first and the last. */
export function spanOf(announcements: Cited<Deed>[]): When | undefined {
  const first = announcements[0];
  const last = announcements.at(-1);
  return first && last && { at: first.fact.at, until: last.fact.at };
}

/** Leads from each such deed that passes the test, about its doer or else whoever `about` names. */
export function leadsFromDeeds(
  inquiry: Inquiry,
  deed: Deed["deed"],
  test: (done: Done) => boolean = () => true,
  about: "by" | "to" = "by",
): Finding[] {
  return inquiry.facts.deeds(deed).flatMap((cited) => {
    const said = done(inquiry, cited);
    const doubt = cited.source.report
      ? "a report mentions it, which does not settle when or whether it counts"
      : "an announcement can fail";
    return test(said) ? finding(inquiry, cited, { subject: said[about], doubt }) : [];
  });
}

function ribbon(inquiry: Inquiry, colour: string): Finding[] {
  const letter = { black: "K", platinum: "P", gray: "A", grey: "A" }[colour] ?? colour.charAt(0).toUpperCase();
  const last = new Map<string, Cited & { has: boolean }>();
  let first: unknown;
  const gained = inquiry.facts.of("ribbons").flatMap((cited) => {
    const { person, letters, at } = cited.fact;
    first ??= cited.source;
    const before = last.get(person);
    last.set(person, { ...cited, has: letters.includes(letter) });
    if (cited.source === first || before?.has || !letters.includes(letter)) return [];
    const when = { at: before?.fact.at ?? at - 31 * DAY, until: at };
    return finding(inquiry, cited, { subject: person, when, doubt: `the ${letter} is new since the last report` });
  });
  return [...leadsFromDeeds(inquiry, "award-ribbon", ({ what }) => what === colour, "to"), ...gained];
}

function divesOnEmself(inquiry: Inquiry): Finding[] {
  const { facts } = inquiry;
  return leadsFromDeeds(
    inquiry,
    "dive",
    ({ by, to, at }) => {
      if (to === null) return false;
      if (by !== null) return facts.names.perhapsSame(by, to);
      // The Referee names only the target.
      const listed = facts
        .of("officeholder")
        .findLast(({ fact }) => fact.office === "Prime Minister" && fact.at <= at && at - fact.at < 45 * DAY);
      return !listed || listed.fact.names.some((name) => facts.names.perhapsSame(name, to));
    },
    "to",
  );
}

export const ANNOUNCED: Detector[] = [
  {
    text: /^a player (?:revokes|expunges) a blot from another player \(neither is you\)$/,
    best: "lead",
    find: (inquiry) =>
      leadsFromDeeds(
        inquiry,
        "revoke-blot",
        ({ by, to }) =>
          !(by && to && inquiry.facts.names.same(by, to)) && !isThePlayer(inquiry, by) && !isThePlayer(inquiry, to),
      ),
  },
  { text: /^any player (?:is awarded|earns) an? (\w+) ribbon$/, best: "lead", find: ribbon },
  { text: /^the prime minister uses the dive cabinet order on emself$/, best: "lead", find: divesOnEmself },
  { text: /^any player has positive power$/, best: "lead", find: (inquiry) => leadsFromDeeds(inquiry, "set-power") },
];
