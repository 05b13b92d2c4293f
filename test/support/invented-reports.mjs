// Invented reports of the kinds that the demo does not post; src/demo/invented-reports.ts has the others.
// The benchmark uses these too, so this is plain JavaScript that imports no source.

const report = (subject, ...lines) => ({ subject, body: `${lines.flat().join("\n")}\n` });
const rule = (mark) => mark.repeat(72);
const isoDay = (at) => new Date(at).toISOString().slice(0, 10);
const longDay = (at) => new Date(at).toUTCString().slice(5, 16);
const longTime = (at) => new Date(at).toUTCString().slice(5, 25);

/**
 * `rules` are filled out to `count` with plain ones, numbered from 2001. A rule's `changes`, each with a `verb`, a
 * `proposal` and an `at`, are shown only in a full ruleset.
 */
export function inventedRuleset({ at, count, rules = [], full, highestProposal }) {
  const plain = Array.from({ length: count }, (_, place) => ({ number: 2001 + place }));
  const all = [...rules, ...plain.filter(({ number }) => !rules.some((each) => each.number === number))];
  const length = full ? "Full" : "Short";
  return report(
    `[Rulekeepor] ${length} Logical Ruleset`,
    `THE ${length.toUpperCase()} LOGICAL RULESET\n\nDate of this ruleset: ${longDay(at)}\n`,
    `Number of rules currently enacted: ${count}\n`,
    highestProposal ? `Highest ID'd Proposal Passed: ${highestProposal}\n` : [],
    rule("-"),
    all.slice(0, count).flatMap(({ number, power = 1, text = "Players may be kind to one another.", changes = [] }) => {
      const history = changes.map(
        ({ verb, proposal, at }, place) =>
          `${verb}${verb === "Amended" ? `(${place + 1})` : ""} by P${proposal} 'A change' (Marlo), ${longDay(at)}`,
      );
      return [
        `Rule ${number}/${changes.length} (Power=${power})\nCustom ${number}\n\n      ${text}\n`,
        ...(full ? ["History:\n", ...history, "\nAnnotations:\n"] : []),
        rule("-"),
      ];
    }),
  );
}

export function inventedEmergencyRegulation(details) {
  return report(
    "[Rulekeepor] ACORN",
    `THE AGORA NOMIC CODE OF REGULATIONS\n\n${rule("-")}\nRegulation ER${details.number}/0\nMore time\n`,
    `      Every deadline is a day later.\n\nHistory:\n\nEnacted by ${details.by}, ${longDay(details.at)}\n`,
    `Annotations:\n\n${rule("-")}`,
  );
}

export function inventedGazette(at, cases) {
  return report(
    "[Arbitor] Court Gazette",
    `Agoran Court Gazette (Arbitor's Weekly Report)\n${longTime(at)} UTC\n\nRECENTLY-JUDGED CASES\n${rule("-")}`,
    cases.map(
      (each) =>
        `${each.number} Judged ${each.verdict} by ${each.judge} [${longDay(each.at)}]\n     The kettle is a player.\n`,
    ),
  );
}

/** The Registrar's monthly history, from which birthdays are known. */
export function inventedArrivals(at, registered) {
  return report(
    "[Registrar] Monthly report: Arrivals and Departures",
    `${rule("=")}\nRegistrar: Tansy             Arrivals and Departures          ${isoDay(at)}\n${rule("=")}\n`,
    Object.entries(registered).map(
      ([name, day]) => `===============\n${name}\n  (s) ${name} <> (${isoDay(day)}--now)\n`,
    ),
    rule("-"),
  );
}

export function inventedMetareport(at, holders, since = at) {
  return report(
    "[ADoP] Metareport",
    `=====Metareport=====\n\nDate of this report: ${isoDay(at)}\n\nOFFICES\n\nOffice             Holder           Since`,
    rule("-"),
    Object.entries(holders).map(([office, holder]) => `${office.padEnd(19)}${holder.padEnd(17)}${isoDay(since)}`),
    rule("-"),
  );
}
