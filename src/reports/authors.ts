// Whether a report came from its office's holder. Anyone can subscribe to the list and write "[Assessor]".
import type { FactSource, Officeholder } from "./facts.js";
import { type Sign, type WeighedSigns, weighSigns } from "./holders.js";
import type { Names } from "./names.js";

/** A person is a nickname here, and null for a vacancy. */
export interface ReportSign extends Sign<string | null> {
  source: FactSource;
  /** The ADoP's row, where that is the sign. */
  row?: Officeholder;
}

interface Authors {
  /** Why each report that is not from its office's known holder is in doubt, as a clause. */
  doubts: Map<FactSource, string>;
  /** The signs that are believed, oldest first, by the office's title in lower case. */
  holders: Map<string, ReportSign[]>;
}

function whyNoPlayer(source: FactSource, names: Names): string | null {
  const nickname = names.nicknameOf(source);
  if (nickname === null) return "it was sent from an address that is not on the roster";
  return names.wasPlayer(nickname, source.time) ? null : `${nickname} is not known to have been a player then`;
}

/**
 * A row of the ADoP's table shows who held the office on two days: the day of the table, and the day in its "Since"
 * column.
 */
function listings(source: FactSource, row: Officeholder, authors: string[], names: Names): ReportSign[] {
  const author = authors.find((nickname) => row.names.some((name) => names.perhapsSame(name, nickname)));
  const sign = { person: author ?? row.names.at(-1) ?? null, kind: "listed", source, row };
  return [...(row.since !== null && row.since < row.at ? [{ ...sign, at: row.since }] : []), { ...sign, at: row.at }];
}

function weigh(signs: ReportSign[]): WeighedSigns<ReportSign> {
  const inOrder = signs.toSorted((one, other) => one.at - other.at);
  return weighSigns<string | null, ReportSign>(inOrder, { for: "proof" });
}

function whyNotHolder(office: string, holder: ReportSign | undefined): string {
  if (!holder) return `its sender is not known to be the ${office}`;
  if (holder.kind === "listed") return `the ADoP lists ${holder.person ?? "nobody"} as the ${office}`;
  return `the ${office}'s reports usually come from ${holder.person}`;
}

/** `sources` are oldest first. */
export function weighAuthors(sources: FactSource[], names: Names): Authors {
  const { doubts, holders }: Authors = { doubts: new Map(), holders: new Map() };
  const byOffice = new Map<string, ReportSign[]>();
  const signsOf = (office: string): ReportSign[] => {
    const signs = byOffice.get(office.toLowerCase()) ?? [];
    byOffice.set(office.toLowerCase(), signs);
    return signs;
  };
  for (const source of sources) {
    if (!source.report) continue;
    // Only a player can hold an office (R1006), so nobody else's report is even a sign of who does.
    const noPlayer = whyNoPlayer(source, names);
    if (noPlayer) doubts.set(source, noPlayer);
    else if (!source.report.tentative)
      signsOf(source.report.office).push({ at: source.time, person: names.nicknameOf(source), kind: "report", source });
  }

  // The ADoP's own reports are weighed first, since those that are believed speak for every other office.
  const authors = [...new Set([...byOffice.values()].flat().flatMap(({ person }) => person ?? []))];
  for (const { source } of weigh(signsOf("ADoP")).believed) {
    for (const row of source.facts) {
      if (row.type !== "officeholder" || row.unsure || row.office.toLowerCase() === "adop") continue;
      signsOf(row.office).push(...listings(source, row, authors, names));
    }
  }
  for (const [office, signs] of byOffice) {
    const { believed, doubted } = weigh(signs);
    holders.set(office, believed);
    for (const run of doubted) {
      for (const { source } of run.signs)
        doubts.set(source, whyNotHolder(source.report?.office ?? office, run.after ?? believed[0]));
    }
  }
  return { doubts, holders };
}
