// Registering and deregistering (R869).
import { DAY } from "../../lib/time.js";
import { withCitizenship } from "../citizenship.js";
import { check, type Judge, type JudgeContext } from "../judgement.js";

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
