import { DAY, type Instant } from "../../lib/time.js";
import type { Person } from "../directory.js";
import { type Citizenship, type Game, holderOf, isPlayer, playersOf } from "../game.js";
import { check, type Judge, type JudgeContext } from "../judgement.js";
import type { RegistrarsReport } from "../registrar.js";

export function withCitizenship(game: Game, person: Person, now: Citizenship): Pick<Game, "citizenship" | "holders"> {
  // Only a player can hold an office (R1006).
  const vacancy = !now.player && holderOf(game) === person ? [{ id: now.id, since: now.since, person: null }] : [];
  const withHistory = { ...now, earlier: game.citizenship.get(person) };
  return { citizenship: new Map(game.citizenship).set(person, withHistory), holders: [...game.holders, ...vacancy] };
}

function listedIn(game: Game, report: RegistrarsReport): Person[] {
  return report.players.flatMap(({ nickname }) => game.directory.named(nickname) ?? []);
}

/** The report is the whole roster on its day, except for what the officer has entered since importing it. */
export function afterRoster(game: Game, report: RegistrarsReport, id: number, at: Instant): Game {
  const listed = listedIn(game, report);
  let after = game;
  for (const person of game.directory.people) {
    const known = game.citizenship.get(person);
    const player = listed.includes(person);
    if (player === (known?.player ?? false) || (known?.how === "hand" && known.id > id)) continue;
    after = { ...after, ...withCitizenship(after, person, { player, since: at, how: "report", id }) };
  }
  return after;
}

/** What approving a report would change, in words. */
export function rosterChanges(game: Game, report: RegistrarsReport): string[] {
  const listed = listedIn(game, report);
  const settledSince = (person: Person): boolean => (game.citizenship.get(person)?.since ?? 0) > report.date;
  const missing = playersOf(game).filter((person) => !listed.includes(person) && !settledSince(person));
  // A new name at an old address is a change of name, as the directory takes it.
  const formerly = ({ nickname, address }: RegistrarsReport["players"][number]): Person | undefined =>
    game.directory.named(nickname) ? undefined : missing.find(({ contact }) => contact === address);
  const joining = report.players.flatMap((player) => {
    const { nickname, address } = player;
    const person = game.directory.named(nickname);
    if (formerly(player)) return [`renames ${formerly(player)?.nickname} as ${nickname}`];
    if (!person || (!isPlayer(game, person) && !settledSince(person))) return [`adds ${nickname} <${address}>`];
    return person.contact === address ? [] : [`sends ${nickname}'s secrets to ${address}`];
  });
  const leaving = missing.filter((person) => !report.players.some((player) => formerly(player) === person));
  return [...joining, ...leaving.map(({ nickname }) => `removes ${nickname}`)];
}

/** A report gives only the day of a change, so the announcement that made it may come hours after. */
function wasPlayer({ game, actor, at }: JudgeContext, becoming: boolean): boolean {
  const known = game.citizenship.get(actor);
  if (known?.how === "report" && known.player === becoming && at - known.since < DAY) return !becoming;
  return known?.player ?? false;
}

export const judgeRegister: Judge<"register"> = (attempt) => {
  const { game, actor, id, at } = attempt;
  const known = game.citizenship.get(actor);
  const barred = known?.how === "announcement" && !known.player && at - known.since < 30 * DAY;
  return {
    checks: [
      check("unregistered", "R869", !wasPlayer(attempt, true), "E was not yet a player.", "E was already a player."),
      check("not-barred", "R869", !barred, "E was free to register.", "E had deregistered in the previous 30 days."),
    ],
    success: "E registered.",
    rule: "R869",
    next: () => withCitizenship(game, actor, { player: true, since: at, how: "announcement", id }),
  };
};

export const judgeDeregister: Judge<"deregister"> = (attempt) => {
  const { game, actor, id, at } = attempt;
  return {
    checks: [check("player", "R869", wasPlayer(attempt, false), "E was a player.", "E was not a player.")],
    success: "E deregistered.",
    rule: "R869",
    next: () => withCitizenship(game, actor, { player: false, since: at, how: "announcement", id }),
  };
};
