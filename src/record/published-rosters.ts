// A Registrar's report on the list. The roster follows it where nothing hangs on the difference. The officer is asked
// where the difference could affect an office's game, or would change where a secret is sent.
import { compare, type Difference, flipsFor } from "../agora/assertions.js";
import { CITIZENSHIP, CONTACT, rosterAssertions } from "../agora/citizenship.js";
import type { Person } from "../agora/directory.js";
import { type Game, holderOf, isPlayer } from "../agora/game.js";
import type { JudgeContext } from "../agora/judgement.js";
import type { RegistrarsReport } from "../agora/registrar.js";
import { withFlips } from "../agora/switches.js";
import { isOpen, objectorsTo, supportersOf } from "../agora/tabled/intents.js";
import type { Instant } from "../lib/time.js";
import type { Import } from "./entries.js";
import type { ImportComparison, OfficeGame } from "./law.js";

/** A difference, as the officer is told of it. */
interface RosterChange {
  words: string;
  difference: Difference;
  /** Whose it is: for a change of name, the person under eir old one. */
  person: Person | null;
  address?: string | undefined;
}

export function rosterChanges(game: Game, report: RegistrarsReport): RosterChange[] {
  const addressOf = ({ of }: Difference): string | undefined =>
    report.players.find(({ nickname }) => nickname === of)?.address;
  const changedSince = ({ about, person }: Difference): boolean =>
    about === CITIZENSHIP && !!person && (game.citizenship.get(person)?.since ?? 0) > report.date;
  const differences = compare([game], () => rosterAssertions(game, report, [CONTACT])).filter(
    (one) => !changedSince(one),
  );
  // A new name at an old address is a change of name, as the directory takes it.
  const isRenamed = (gone: Difference, added: Difference): boolean =>
    gone.value === false && !added.person && gone.person?.contact === addressOf(added);
  return differences.flatMap((difference): RosterChange[] => {
    const { about, of, value, person } = difference;
    const change = { difference, person, address: addressOf(difference) };
    const formerly = differences.find((gone) => isRenamed(gone, difference))?.person;
    if (about === CONTACT) return [{ ...change, words: `sends ${of}'s secrets to ${value}` }];
    if (formerly) return [{ ...change, person: formerly, words: `renames ${formerly.nickname} as ${of}` }];
    if (value) return [{ ...change, words: `adds ${of} <${change.address}>` }];
    return differences.some((added) => isRenamed(difference, added)) ? [] : [{ ...change, words: `removes ${of}` }];
  });
}

/** Whether an office's game could turn on it: e holds the office, takes part, or has tried to and was not counted. */
function bearsOn({ law, game }: OfficeGame, { person, address }: RosterChange, since: Instant): boolean {
  const sides = game.intents
    .filter((intent) => isOpen(intent, since))
    .flatMap((intent) => [...supportersOf(intent), ...objectorsTo(intent)]);
  if (person && (holderOf(game) === person || sides.includes(person) || law.involves?.(game, person))) return true;
  return game.history.some(
    ({ at, outcome, player, source, announcement }) =>
      announcement?.office &&
      (at >= since || outcome === "pending") &&
      (player ? player === person : source?.address === address),
  );
}

export function compareRoster(
  { game, actor, id, at }: JudgeContext,
  change: Import | null,
  everyGame: OfficeGame[],
  needsRuling: boolean,
): ImportComparison {
  const report = change?.type === "roster" ? change.report : undefined;
  const changes = report ? rosterChanges(game, report) : [];
  // Where the bot keeps the Registrar's own record, that follows a report only once it has ratified.
  const registrars = everyGame.filter(({ law }) => law.switches?.includes(CITIZENSHIP));
  const others = everyGame.filter((one) => !registrars.includes(one));
  const matters = (one: RosterChange): boolean =>
    needsRuling ||
    !isPlayer(game, actor) ||
    one.difference.about === CONTACT ||
    others.some((office) => bearsOn(office, one, report?.date ?? at));
  const toAsk = changes.filter(matters);
  const harmless = changes.filter((one) => !toAsk.includes(one) && registrars.length === 0);
  const flips = flipsFor(harmless.map(({ difference }) => difference));
  return {
    what: "A Registrar's report differs from the roster",
    differences: toAsk.length > 0 ? `It ${toAsk.map(({ words }) => words).join("; ")}.` : "",
    harmless: { citizenship: withFlips(game, flips, { at, id, cause: "roster" }).citizenship },
    success: "The roster follows this report.",
  };
}
