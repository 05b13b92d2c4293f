// What a predecessor's reports supply: the pushes that they list, and the figures where the record cannot know better.
import { inQuotes } from "../../lib/layout.js";
import { type Instant, stamp, WEEK, weekStart } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import type { Plan, Published } from "../../record/takeover-plan.js";
import { readAbsurdorsReport } from "../../reports/readers/absurdor.js";
import { basisOf, differences } from "./differences.js";
import type { Absurd } from "./state.js";

const office = "absurdor";
const PUSH = { kind: "push-boulder", certainty: "clear", text: "", office } as const;

function planPushes(plan: Plan<Absurd>, published: Published): void {
  const { history, directory } = plan.replay.whole;
  for (const { at, nickname } of readAbsurdorsReport(published.text).pushes) {
    const person = directory.named(nickname);
    const tried = history.filter(
      (item) => item.kind === PUSH.kind && item.player === person && weekStart(item.at) === weekStart(at),
    );
    const pending = tried.find(({ outcome }) => outcome === "pending");
    if (tried.some(({ outcome }) => outcome === "effective")) continue;
    const says = `${inQuotes(nickname)} pushed the boulder at ${stamp(at)}.`;
    const met: NewEntry = { at, body: { type: "identity", nickname, address: null, use: "further" } };
    if (pending) plan.rule(says, published, pending);
    else
      plan.add(says, published, ...(person ? [] : [met]), {
        at,
        body: { type: "entered", nickname, announcement: PUSH },
      });
  }
}

function planFigures(plan: Plan<Absurd>, published: Published, since: Instant): void {
  const { report, ratified, text } = published;
  const at = report.asOf;
  const { owner, cost, ...boulder } = report.figures ?? {};
  const bought = plan.replay.whole.history.findLast(
    (item) => item.kind === "buy-veblen" && item.at > since && item.at <= at,
  );
  if (
    bought?.outcome === "pending" &&
    bought.player &&
    bought.player === plan.replay.whole.directory.named(owner ?? "")
  )
    plan.rule(`${inQuotes(bought.player.nickname)} bought the Veblen, as the report bears out.`, published, bought);

  const game = plan.replay.at(at);
  const differ = (figures: typeof report.figures = {}): string[] =>
    differences(game, game.changes, { ...report, figures });
  // With the players' own mail, or a list of pushes, the rule decides until the report ratifies.
  const mailed = game.history.some((item) => item.kind === PUSH.kind && item.source && item.at > at - 2 * WEEK);
  const counted = basisOf(game.changes) && (mailed || (!ratified && readAbsurdorsReport(text).pushes.length > 0));
  const wrong = differ(boulder);
  if (!counted && (wrong.length > 0 || !basisOf(game.changes))) {
    const says = `The boulder's height was ${boulder.height} at ${stamp(at)}, and its slope ${boulder.slope ?? game.figures.slope}.`;
    const ours = basisOf(game.changes)
      ? ` (The pushes on record give ${game.figures.height}, and ${game.figures.slope}.)`
      : "";
    plan.add(says + ours, published, { at, body: { type: "boulder", office, figures: boulder } });
  } else if (wrong.length > 0 && !ratified)
    plan.doubt(
      `Which is right, the report of ${stamp(report.at)} <${published.messageId}> or the record. ${wrong.join(" ")}`,
    );
  if (owner && cost && differ({ owner, cost }).length > 0 && (!mailed || !game.figures.owner)) {
    const says = `The Veblen was owned by ${inQuotes(owner)} at ${stamp(at)}, and cost ${cost}.`;
    plan.add(says, published, { at, body: { type: "veblen", office, figures: { owner, cost } } });
  }
}

export function reconcile(plan: Plan<Absurd>, reports: Published[]): void {
  for (const [place, published] of reports.entries()) {
    planPushes(plan, published);
    planFigures(plan, published, reports[place - 1]?.asOf ?? 0);
  }
}
