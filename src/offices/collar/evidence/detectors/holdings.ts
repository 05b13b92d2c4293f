// What players hold: offices, stamps, cards, spendies, radiance and contracts. All of it moves between reports.
import type { Holding } from "../../../../reports/facts.js";
import { type Cited, ofLatestReport } from "../../../../reports/known-facts.js";
import {
  type Detector,
  type Finding,
  finding,
  findingNow,
  type Inquiry,
  isThePlayer,
  mayBeThePlayer,
} from "../finding.js";
import { leadsFromDeeds } from "./announced.js";

function holdings({ facts }: Inquiry, of: Holding["of"]): Cited<Holding>[] {
  return facts.of("holding").filter(({ fact }) => fact.of === of);
}

function asReported(inquiry: Inquiry, found: Cited[]): Finding[] {
  const doubt = "it may have changed since the report";
  return found.flatMap((cited) => findingNow(inquiry, cited, { subject: inquiry.player, doubt }));
}

function playerHolds(inquiry: Inquiry, of: Holding["of"], test: (holding: Cited<Holding>) => boolean): Finding[] {
  const rows = ofLatestReport(holdings(inquiry, of));
  return asReported(
    inquiry,
    rows.filter((cited) => mayBeThePlayer(inquiry, cited.fact.person) && test(cited)),
  );
}

const amountOf = ({ fact }: Cited<Holding>): number => fact.amounts[0]?.[1] ?? 0;

function holdsOffice(inquiry: Inquiry): Finding[] {
  const rows = ofLatestReport(inquiry.facts.of("officeholder"));
  const held = rows.filter(({ fact }) => fact.names.some((name) => mayBeThePlayer(inquiry, name)));
  const listed = rows[0]?.fact.at ?? 0;
  return [
    ...asReported(inquiry, held),
    ...leadsFromDeeds(inquiry, "take-office", ({ by, at }) => at > listed && isThePlayer(inquiry, by)),
  ];
}

function ownsRareStamp(inquiry: Inquiry): Finding[] {
  return playerHolds(inquiry, "stamps", ({ fact, source }) => {
    const totals = new Map(source.facts.find((each) => each.type === "stamp-totals")?.totals);
    return fact.amounts.some(([type, amount]) => amount === 1 && totals.get(type) === 1);
  });
}

function shareRadiance(inquiry: Inquiry, players: string, above: string): Finding[] {
  const ties = new Map<string, Cited<Holding>[]>();
  for (const row of holdings(inquiry, "radiance")) {
    const key = `${row.source.messageId} ${amountOf(row)}`;
    if (amountOf(row) > Number(above)) ties.set(key, [...(ties.get(key) ?? []), row]);
  }
  return [...ties.values()].flatMap((tie) => {
    const [first] = tie;
    if (!first || tie.length < Number(players)) return [];
    const doubt = `${tie.length} players have ${amountOf(first)}: ${tie.map(({ fact }) => fact.person).join(", ")}`;
    return finding(inquiry, first, { doubt });
  });
}

const personal = { best: "lead", personal: true } as const;

export const HOLDINGS: Detector[] = [
  { ...personal, text: /^right now you hold at least one office$/, find: holdsOffice },
  { ...personal, text: /^right now you own at least one rare stamp$/, find: ownsRareStamp },
  {
    ...personal,
    text: /^right now you own more than (\d+) spendies$/,
    find: (inquiry, above) => playerHolds(inquiry, "spendies", (row) => amountOf(row) > Number(above)),
  },
  {
    ...personal,
    text: /^right now you own exactly (\d+) different types of number cards?$/,
    find: (inquiry, types) =>
      playerHolds(inquiry, "cards", ({ fact }) => fact.amounts.filter(([, held]) => held > 0).length === Number(types)),
  },
  {
    ...personal,
    text: /^right now (?:zero|no) stamps of your type exist$/,
    find: (inquiry) =>
      asReported(
        inquiry,
        ofLatestReport(inquiry.facts.of("stamp-totals")).filter(
          ({ fact }) => !fact.totals.some(([type, total]) => total > 0 && mayBeThePlayer(inquiry, type)),
        ),
      ),
  },
  {
    ...personal,
    text: /^right now you are party to a contract with exactly (\d+) parties$/,
    find: (inquiry, count) =>
      asReported(
        inquiry,
        ofLatestReport(inquiry.facts.of("contract")).filter(
          ({ fact: { parties } }) =>
            parties.length === Number(count) && parties.some((name) => mayBeThePlayer(inquiry, name)),
        ),
      ),
  },
  { text: /^(\d+) players have the same radiance greater than (\d+)$/, best: "lead", find: shareRadiance },
  {
    text: /^any player has negative radiance$/,
    best: "lead",
    find: (inquiry) =>
      holdings(inquiry, "radiance")
        .filter((row) => amountOf(row) < 0)
        .flatMap((row) =>
          finding(inquiry, row, { subject: row.fact.person, doubt: "the table's present format has not been checked" }),
        ),
  },
];
