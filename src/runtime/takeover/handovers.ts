import { resignsIn } from "../../language/readers/elections.js";
import { inQuotes } from "../../lib/layout.js";
import { stamp, WEEK } from "../../lib/time.js";
import type { Plan } from "../../record/takeover-plan.js";
import { holderAt, holderEntry } from "./holders.js";
import { actsIn } from "./senders.js";
import { isTemporary, proofOf } from "./signs.js";

/** `texts` holds reports' texts, by entry. */
export function planResignations(plan: Plan, texts: Map<number, string>): void {
  const reports = actsIn(plan.replay).filter(({ kind }) => kind === "report");
  // A report performs nothing, so a resignation at its foot was not read as one.
  for (const { id, at, source } of reports) {
    if (!resignsIn(texts.get(id) ?? "", plan.replay.law.office.id)) continue;
    const game = plan.replay.whole;
    const holder = holderAt(game, at + 1);
    if (holder !== game.directory.ownerOf(source.address ?? "", at)) continue;
    const says = `${inQuotes(holder?.nickname ?? "")} resigned after eir report of ${stamp(at)}.`;
    if (holder) plan.add(says, { at, messageId: source.messageId }, holderEntry(game, null, { at: at + 1 }));
  }
}

/** Accepts a stand-in's acts: a temporary deputy's, and a last report by one who has just left. */
export function planStandIns(plan: Plan): void {
  const { title } = plan.replay.law.office;
  const { holders, history } = plan.replay.whole;
  const acting = new Set(actsIn(plan.replay).map(({ source }) => source.messageId));
  for (const item of history.filter(({ outcome, player }) => outcome === "pending" && player)) {
    const who = inQuotes(item.player?.nickname ?? "");
    const acted = acting.has(item.source?.messageId ?? "");
    const justLeft = holders.some(({ person }, index) => {
      const left = holders[index + 1]?.since ?? Number.POSITIVE_INFINITY;
      return person?.nickname === item.player?.nickname && left <= item.at && item.at < left + WEEK;
    });
    if (isTemporary(item) && acted && !item.source?.live)
      plan.rule(`${who} deputised for the ${title} temporarily.`, proofOf(item), item);
    else if (item.kind === "report" && justLeft)
      plan.rule(`The report that ${who} published on leaving the office counts.`, proofOf(item), item);
  }
}
