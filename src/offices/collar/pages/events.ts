// What fills the page of events, each with its evidence.

import { iso } from "../../../lib/time.js";
import { gameAt } from "../../../runtime/queries/parameters.js";
import type { Visit } from "../../../web/site.js";
import { DIFFICULTIES, editionAt } from "../bingo/edition.js";
import { BINGO } from "../law.js";
import { evidenceAsked } from "../queries/evidence.js";
import { weightedEventsOf } from "../queries/regulations.js";

const MOST_FINDINGS = 10;

export async function events(visit: Visit): Promise<object> {
  const game = await gameAt(visit, BINGO);
  const edition = editionAt(game, game.at);
  const { results, ...window } = await evidenceAsked(visit);
  const all = weightedEventsOf(edition).map((event) => {
    const { findings = [], ...row } = results.find((each) => each.event === event.number) ?? {};
    return { ...event, ...row, findings: findings.slice(0, MOST_FINDINGS), count: findings.length };
  });
  const counted = (status: string): number => results.filter((row) => row.status === status).length;
  return {
    edition: edition && { name: edition.name, patterns: edition.patterns, count: all.length },
    evidence: { ...window, shown: counted("shown"), leads: counted("lead") },
    paused: game.bingoState === "paused",
    players: game.directory.people.map(({ nickname }) => nickname),
    groups: Object.entries(DIFFICULTIES)
      .map(([code, name]) => ({ code, name, events: all.filter(({ difficulty }) => difficulty === code) }))
      .filter((group) => group.events.length > 0),
    editions: game.editions
      .map((one) => ({
        name: one.edition.name,
        from: iso(one.from),
        shown: one.edition === edition,
        toCome: one.from > visit.context.now,
      }))
      .reverse(),
  };
}
