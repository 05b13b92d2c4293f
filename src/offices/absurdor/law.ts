// Rules 2683 and 2695, as the fold applies them.
import type { Check } from "../../agora/history.js";
import { byPlayer, check, type Judge, type JudgeContext, type Judgement, refer } from "../../agora/judgement.js";
import { BEGINNING, type Instant, isWithinAMonth, stamp, weekStart } from "../../lib/time.js";
import type { Body } from "../../record/entries.js";
import { judgeBy, type Law, type Restatement } from "../../record/law.js";
import { type Absurd, changed, DEFAULTS, passTime, ratify, type Stated } from "./state.js";

declare module "../../agora/announcement.js" {
  interface Actions {
    /** `card` is the type of the number card paid. */
    "push-boulder": { card?: number };
    /** With no `fee`, it is the current cost (R2579). */
    "buy-veblen": { fee?: number };
    "devalue-veblen": object;
  }
}

declare module "../../record/entries.js" {
  interface OfficeEntries {
    /** `pushes`: how many there had been that week. */
    boulder: { figures: Stated; pushes?: number | undefined };
    /** `moved`: when it was last transferred or devalued. */
    veblen: { figures: Stated; moved?: Instant | undefined };
  }
}

const paid = (what: string, keeper: string): Check =>
  refer("payment", "R2579", `Whether e had ${what} is in the ${keeper}'s records.`);

const judgePush: Judge<"push-boulder", Absurd> = (attempt) => {
  const { game, id, at, actor, said } = attempt;
  const first = !game.pushes.some(({ player }) => player === actor);
  const height = game.figures.height + 1;
  return {
    checks: [
      ...(attempt.onTrust ? [] : [byPlayer(attempt, "R2683")]),
      check("once-a-week", "R2683", first, "E had not yet pushed that week.", "E had already pushed that week."),
      ...(said.card === undefined ? [] : [paid(`a number card of type ${said.card}`, "Numerator")]),
    ],
    success: `E pushed the boulder${said.card === undefined ? "" : `, paying a card of type ${said.card}`}.`,
    rule: "R2683",
    next: () => ({
      ...changed(game, { at, id, by: actor, cause: "push" }, { height }),
      pushes: [...game.pushes, { player: actor, card: said.card ?? 0 }],
    }),
  };
};

const judgePurchase: Judge<"buy-veblen", Absurd> = (attempt) => {
  const { game, id, at, actor, said } = attempt;
  const { cost, owner } = game.figures;
  const { fee = cost } = said;
  return {
    checks: [
      byPlayer(attempt, "R2695"),
      check("fee", "R2695", fee >= cost, `The fee met the cost, ${cost}.`, `E offered ${fee}, but it cost ${cost}.`),
      paid(fee === 1 ? "a spendy" : `${fee} spendies`, "Spendor"),
    ],
    readingMayAlter: ["fee"],
    success: `E paid ${fee} for the Veblen, and its cost became ${fee + 1}.`,
    rule: "R2695",
    next: () => ({
      ...changed(game, { at, id, by: actor, cause: "purchase" }, { owner: actor.nickname, cost: fee + 1 }),
      moved: owner === actor.nickname ? game.moved : { at, exact: true },
    }),
  };
};

function leftAlone({ game: { moved }, at }: JudgeContext<Absurd>): Check {
  const recent = moved !== null && isWithinAMonth(moved.at, at);
  if (recent && !moved.exact)
    return refer("month", "R2695", "The record does not show when the Veblen was last transferred or devalued.");
  const tooSoon = `It had been transferred or devalued within a month, at ${stamp(moved?.at ?? at)}.`;
  return check("month", "R2695", !recent, "No transfer or devaluation is on record within a month.", tooSoon);
}

const judgeDevaluation: Judge<"devalue-veblen", Absurd> = (attempt) => {
  const { game, id, at, actor } = attempt;
  const cost = Math.ceil(game.figures.cost / 2);
  return {
    checks: [byPlayer(attempt, "R2695"), leftAlone(attempt)],
    success: `E devalued the Veblen, and its cost became ${cost}.`,
    rule: "R2695",
    next: () => ({
      ...changed(game, { at, id, by: actor, cause: "devaluation" }, { cost }),
      moved: { at, exact: true },
    }),
  };
};

function judgeEntry({ game, id, at }: JudgeContext<Absurd>, body: Body): Judgement<Absurd> | null {
  if (body.type !== "boulder" && body.type !== "veblen") return null;
  const unnamed = Math.max(0, (("pushes" in body && body.pushes) || 0) - game.pushes.length);
  const rest =
    body.type === "veblen"
      ? { moved: { at: body.moved ?? at, exact: body.moved !== undefined } }
      : { pushes: [...game.pushes, ...Array.from({ length: unnamed }, () => ({ player: null, card: 0 }))] };
  const next = { ...changed(game, { at, id, cause: body.type }, body.figures), ...rest };
  const { height, slope, owner, cost } = next.figures ?? game.figures;
  const success =
    body.type === "veblen"
      ? `The Veblen was ${owner}'s, and cost ${cost}.`
      : `The boulder's height was ${height}, and its slope ${slope}.`;
  return { checks: [], success, rule: null, next: () => next };
}

/** A push belongs to its week, and the Veblen goes to whoever is first. */
function timeMatters({ earlier, later, between }: Restatement): boolean {
  if (later.kind === "push-boulder") return weekStart(earlier.at) !== weekStart(later.at);
  return between.some(({ kind, outcome }) => kind.endsWith("veblen") && outcome !== "ineffective");
}

const JUDGES = {
  "push-boulder": { judge: judgePush },
  "buy-veblen": { judge: judgePurchase },
  "devalue-veblen": { judge: judgeDevaluation },
};

export const ABSURD: Law<Absurd> = {
  office: { id: "absurdor", title: "Absurdor", rule: "R2683" },
  revisions: { 2683: 4, 2695: 5 },
  kinds: [...Object.keys(JUDGES), "boulder", "veblen"],
  initial: (game) => ({
    ...game,
    ...{ figures: DEFAULTS, changes: [], records: { height: 0, slope: 1 } },
    ...{ week: weekStart(BEGINNING), pushes: [], moved: null },
  }),
  passTime,
  ratify,
  timeMatters,
  judge: (attempt) => judgeBy(JUDGES, attempt),
  judgeEntry,
  settle(condition, { game: { figures, pushes }, actor, said }) {
    const [, of, least, most] = /^(height|slope|cost):(\d*)-(\d*)$/.exec(condition) ?? [];
    const value = figures[of as "height"];
    if (of) return value >= Number(least) && (most === "" || value <= Number(most));
    const owns = figures.owner === actor.nickname;
    const facts = { unpushed: pushes.length === 0, owner: owns, "not-owner": !owns };
    return condition === "not-already" && said.kind === "buy-veblen" ? !owns : facts[condition as "owner"];
  },
};
