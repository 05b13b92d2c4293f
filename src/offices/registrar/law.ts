// Activity (Rule 2646), and the dates that the Registrar reports (Rule 2139). Registering and deregistering oneself
// (Rule 869) concern every office, and are in agora/judges/citizenship.ts.

import type { ActionRule } from "../../agora/actions.js";
import type { Assertion } from "../../agora/assertions.js";
import { CITIZENSHIP, CONTACT, rosterAssertions } from "../../agora/citizenship.js";
import type { Person } from "../../agora/directory.js";
import { type Game, isPlayer } from "../../agora/game.js";
import type { Check } from "../../agora/history.js";
import { check, forEmself, refer } from "../../agora/judgement.js";
import { lastPost } from "../../agora/posting.js";
import { Switch, type Tracked } from "../../agora/switches.js";
import { withNotice, withoutObjections } from "../../agora/tabled/methods.js";
import { DATE, either } from "../../agora/values.js";
import { asName } from "../../lib/layout.js";
import { BEGINNING, DAY, stamp } from "../../lib/time.js";
import { declareLaw } from "../../record/declared-law.js";
import type { HistoryBlock } from "../../reports/readers/registrar-history.js";

declare module "../../agora/announcement.js" {
  interface Actions {
    activate: object;
    deactivate: object;
    "intend-deactivate": { player: string };
    "deactivate-player": { player: string };
    "intend-deregister": { player: string };
    "deregister-player": { player: string };
  }
}

declare module "../../agora/game.js" {
  interface Reported {
    /** In the Registrar's monthly report. */
    people?: HistoryBlock[];
  }
}

const ofEachPlayer = (shownAs: string): { per: "player"; shownAs: string } => ({ per: "player", shownAs });

export const active = new Switch("active", "activity", either("active", "inactive", true), ofEachPlayer("active"));
export const registered = new Switch("registered", "registration", DATE, ofEachPlayer("registered"));
export const changed = new Switch("activityChanged", "last change of activity", DATE, ofEachPlayer("activityChanged"));

export const SILENT_FOR = 30 * DAY;

function isPlayerWho(game: Game, target: Person, isActive: boolean): Check {
  const who = asName(target.nickname);
  const state = isActive ? "an active" : "an inactive";
  const passes = isPlayer(game, target) && active.in(game, target) === isActive;
  return check("activity", "R2646", passes, `${who} was ${state} player.`, `${who} was not ${state} player.`);
}

/** A player can, acting as emself, activate or deactivate emself by announcement. */
const flipOwn = (noun: string, to: boolean): ActionRule<"activate" | "deactivate"> => ({
  rule: "R2646",
  noun,
  checks: ({ game, actor, said }) => [forEmself(said, "R2646"), isPlayerWho(game, actor, !to)],
  effect: ({ actor, at }) => ({
    says: `E became ${to ? "active" : "inactive"}.`,
    flips: [active.to(to, actor), changed.to(at, actor)],
  }),
});

/** Any player can, with notice, make inactive a player who has made no public announcement in the past 30 days. */
const deactivatePlayer: ActionRule<"deactivate-player"> = {
  rule: "R2646",
  noun: "deactivation",
  tabled: {
    intent: "intend-deactivate",
    verb: "deactivate",
    method: withNotice(),
    checkTarget(game, target, at) {
      // Nobody registers without a public message, so that counts even if the archive lacks it.
      const heard = Math.max(lastPost.in(game, target) ?? BEGINNING, registered.in(game, target) ?? BEGINNING);
      const spoke = `${asName(target.nickname)} had posted within 30 days, at ${stamp(heard)}.`;
      const silent = "No public message of eirs is on record within 30 days.";
      return [isPlayerWho(game, target, true), check("silent", "R2646", at - heard > SILENT_FOR, silent, spoke)];
    },
  },
  effect: ({ target, at }) => ({
    says: `E made ${asName(target.nickname)} inactive.`,
    flips: [active.to(false, target), changed.to(at, target)],
  }),
};

/** Any player can, without 3 objections, deregister a player who has been inactive for the past 60 days. */
const deregisterPlayer: ActionRule<"deregister-player"> = {
  rule: "R2646",
  noun: "deregistration",
  tabled: {
    intent: "intend-deregister",
    verb: "deregister",
    method: withoutObjections(3),
    checkTarget(game, target, at) {
      const since = changed.in(game, target);
      const tooSoon = `Eir activity had changed within 60 days, at ${stamp(since ?? at)}.`;
      return [
        isPlayerWho(game, target, false),
        since === null
          ? refer("inactive", "R2646", "The record does not show since when e has been inactive.")
          : check("inactive", "R2646", at - since >= 60 * DAY, "Eir activity had not changed for 60 days.", tooSoon),
      ];
    },
  },
  effect: ({ target }) => ({
    says: `E deregistered ${asName(target.nickname)}.`,
    flips: [CITIZENSHIP.to(false, target)],
  }),
};

/** The monthly report does not ratify. So what it asserts is no switch, and the record never follows it. */
const REGISTERED: Tracked = {
  id: registered.id,
  name: registered.name,
  values: DATE,
  in: (game, person) => registered.in(game, person),
  canDispute: (game, person) => !!person && isPlayer(game, person) && registered.isKnown(game, person),
};

const monthlyAssertion = ({ person, lastRegistered, isPlayer }: HistoryBlock): Assertion[] =>
  isPlayer && lastRegistered !== BEGINNING ? [{ about: REGISTERED, of: person, value: lastRegistered }] : [];

export const CITIZENRY = declareLaw({
  office: { id: "registrar", title: "Registrar", rule: "R2139" },
  revisions: { 2139: 18, 2585: 13, 2646: 2 },
  switches: [CITIZENSHIP, active, registered, changed],
  actions: {
    activate: flipOwn("activation", true),
    deactivate: flipOwn("deactivation", false),
    "deactivate-player": deactivatePlayer,
    "deregister-player": deregisterPlayer,
  },
  onRegistering(_, person, at) {
    if (at === BEGINNING) return null;
    const flips = [active.to(true, person), registered.to(at, person), changed.to(at, person)];
    return { cause: "registration", says: `${asName(person.nickname)} became a player, and was active.`, flips };
  },
  assertions: ({ roster, people = [] }, game) =>
    roster ? rosterAssertions(game, roster, [active, registered, changed, CONTACT]) : people.flatMap(monthlyAssertion),
  entries: { activity: { of: "a player's activity", required: [active], optional: [changed, registered] } },
});
