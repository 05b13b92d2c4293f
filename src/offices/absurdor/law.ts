// The Boulder (Rule 2683) and the Veblen (Rule 2695), in the rules' own order.

import type { ActionRule } from "../../agora/actions.js";
import type { Condition, Kind } from "../../agora/announcement.js";
import type { Person } from "../../agora/directory.js";
import type { Game } from "../../agora/game.js";
import { type Attempt, check, refer } from "../../agora/judgement.js";
import { Switch } from "../../agora/switches.js";
import { DATE, NICKNAME, wholeNumber } from "../../agora/values.js";
import { asName } from "../../lib/layout.js";
import { isWithinAMonth, stamp } from "../../lib/time.js";
import { declareLaw, type Happening } from "../../record/declared-law.js";

declare module "../../agora/announcement.js" {
  interface Actions {
    /** `card` is the type of the number card paid. */
    "push-boulder": { card?: number };
    /** With no `fee`, it is the current cost (R2579). */
    "buy-veblen": { fee?: number };
    "devalue-veblen": object;
  }
}

// Rule 2683. Height defaults to 0 and Slope to 1. The report should give the largest of each.
export const height = new Switch("height", "the boulder's height", wholeNumber(0), { shownAs: "height" });
export const slope = new Switch("slope", "the boulder's slope", wholeNumber(1), { shownAs: "slope" });
const recordHeight = height.highest("recordHeight", "the largest height", "records.height");
const recordSlope = slope.highest("recordSlope", "the largest slope", "records.slope");
const pushes = new Switch("pushes", "the number of pushes so far that week", wholeNumber(0));
const bestCard = new Switch("card", "the highest card paid that week", wholeNumber(0));

/** Each player can push once a week, by announcement or for one number card. Each push adds 1 to the height. */
const push: ActionRule<"push-boulder"> = {
  rule: "R2683",
  noun: "push",
  fee: ({ said: { card } }) =>
    card === undefined ? undefined : { what: `a number card of type ${card}`, keeper: "Numerator" },
  onceAWeek: "pushed",
  effect: ({ said: { card } }) => ({
    says: `E pushed the boulder${card === undefined ? "" : `, paying a card of type ${card}`}.`,
    flips: [height.by((old) => old + 1), pushes.by((old) => old + 1), bestCard.by((old) => Math.max(old, card ?? 0))],
  }),
};

/** How far the week's pushes, plus the highest card paid, fall short of the slope. */
export const pushesNeeded = (game: Game): number => Math.max(0, slope.in(game) - pushes.in(game) - bestCard.in(game));

/** As each week begins, the slope rises by 1 if there were enough. Otherwise the height is 0 and the slope 1. */
function eachWeek(game: Game): Happening | null {
  const newWeek = [pushes.to(0), bestCard.to(0)];
  if (pushesNeeded(game) === 0) {
    const says = `The boulder was pushed enough, so its slope rose to ${slope.in(game) + 1}.`;
    return { cause: "rise", says, flips: [slope.by((old) => old + 1), ...newWeek] };
  }
  if (height.in(game) === 0 && slope.in(game) === 1) return null;
  const says = `The boulder was pushed too little for its slope of ${slope.in(game)}, so it fell from ${height.in(game)} to 0.`;
  return { cause: "fall", says, flips: [height.to(0), slope.to(1), ...newWeek] };
}

// Rule 2695. Only a player or Agora can own the Veblen. Its cost defaults to 1.
const owner = new Switch("owner", "the Veblen's owner", NICKNAME, { shownAs: "veblen.owner" });
export const cost = new Switch("cost", "the Veblen's cost", wholeNumber(1), { shownAs: "veblen.cost" });
const moved = new Switch("moved", "when it had last been transferred or devalued", DATE, { option: "since" });
const ownerIn = (game: Game): Person | undefined => game.directory.named(owner.in(game) ?? "");
const spendies = (count: number): string => (count === 1 ? "1 spendy" : `${count} spendies`);

/** A fee of X, not less than the cost, takes the Veblen and sets the cost to X+1. Whoever loses it is granted half. */
const buy: ActionRule<"buy-veblen"> = {
  rule: "R2695",
  noun: "purchase",
  fee: ({ game, said: { fee = cost.in(game) } }) => ({ what: spendies(fee), keeper: "Spendor" }),
  checks({ game, said: { fee = cost.in(game) } }) {
    const least = cost.in(game);
    return [
      check("fee", "R2695", fee >= least, `The fee met the cost, ${least}.`, `E offered ${fee}, but it cost ${least}.`),
    ];
  },
  readingMayAlter: ["fee"],
  effect({ game, actor, at, said: { fee = cost.in(game) } }) {
    const loser = ownerIn(game);
    const says = `E paid ${fee} for the Veblen, and its cost became ${fee + 1}.`;
    if (loser === actor) return { says, flips: [cost.to(fee + 1)] };
    const grant = loser ? ` ${asName(loser.nickname)} lost it, and was granted ${spendies(Math.floor(fee / 2))}.` : "";
    return { says: says + grant, flips: [cost.to(fee + 1), owner.to(actor.nickname), moved.to(at)] };
  },
};

/** If it has not been transferred or devalued within the past month, a player can halve its cost, rounding up. */
const devalue: ActionRule<"devalue-veblen"> = {
  rule: "R2695",
  noun: "devaluation",
  checks({ game, at }) {
    const last = moved.in(game);
    // A report or the officer may have given the owner lately, without saying since when.
    const learnt = owner.settingIn(game)?.basis;
    if (learnt && learnt > (moved.settingIn(game)?.basis ?? 0) && isWithinAMonth(learnt, at))
      return [refer("month", "R2695", "The record does not show when the Veblen was last transferred or devalued.")];
    const isQuiet = last === null || !isWithinAMonth(last, at);
    const tooSoon = `It had been transferred or devalued within a month, at ${stamp(last ?? at)}.`;
    return [check("month", "R2695", isQuiet, "No transfer or devaluation is on record within a month.", tooSoon)];
  },
  effect: ({ game, at }) => ({
    says: `E devalued the Veblen, and its cost became ${Math.ceil(cost.in(game) / 2)}.`,
    flips: [cost.by((old) => Math.ceil(old / 2)), moved.to(at)],
  }),
};

/** The conditions that the record can settle, besides bounds on a number. */
function settle(condition: Condition, { game, actor, said }: Attempt<Kind>): boolean | undefined {
  const owns = ownerIn(game) === actor;
  if (condition === "not-already" && said.kind === "buy-veblen") return !owns;
  return { unpushed: pushes.in(game) === 0, owner: owns, "not-owner": !owns }[condition];
}

export const ABSURD = declareLaw({
  office: { id: "absurdor", title: "Absurdor", rule: "R2683" },
  revisions: { 2683: 4, 2695: 5 },
  switches: [height, slope, recordHeight, recordSlope, owner, cost],
  actions: { "push-boulder": push, "buy-veblen": buy, "devalue-veblen": devalue },
  eachWeek,
  onDeregistering(game, person, at) {
    if (ownerIn(game) !== person) return null;
    const says = `The Veblen went to Agora, since ${asName(person.nickname)} ceased to be a player.`;
    return { cause: "transfer", says, flips: [owner.to("Agora"), moved.to(at)] };
  },
  settle,
  entries: {
    boulder: { of: "the boulder", required: [height, slope], optional: [pushes, recordHeight, recordSlope] },
    veblen: { of: "the Veblen", required: [owner, cost], optional: [moved] },
  },
});
