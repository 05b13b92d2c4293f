// When the record looks inherited, or disagrees with a published report. This runs often, so it reads little mail.
import type { Replay } from "../../record/replay.js";
import { Plan } from "../../record/takeover-plan.js";
import type { AgendaItem } from "../agenda-item.js";
import { heldIn } from "../context.js";
import { disagreementsIn } from "../differences.js";
import type { Context, Office } from "../office.js";
import { officerIn } from "../officer.js";
import { textsOf } from "../published-reports.js";
import { planResignations, planStandIns } from "./handovers.js";
import { planHolders } from "./holders.js";
import { actsIn, planSenders } from "./senders.js";

const REMEDY = '"collar takeover" shows what the archive can supply, and "collar takeover --yes" records it.';

async function looksInherited({ sql, now, settings }: Context, replay: Replay): Promise<boolean> {
  const imported = actsIn(replay).filter(({ source }) => !source.live);
  if (imported.length === 0) return false;
  const report = imported.findLast(({ kind }) => kind === "report");
  const texts = await textsOf(sql, report ? [report] : []);
  const plan = new Plan(replay, now);
  planSenders(plan, texts);
  const unknownSender = plan.doubts.length > 0;
  planHolders(plan, [], officerIn(replay.record.directory, settings)?.nickname);
  planResignations(plan, texts);
  planStandIns(plan);
  // Who came before a deputy is worth recording, but nothing fails for want of it.
  const missing = plan.entries.filter(({ body }) => body.type !== "holder" || body.nickname !== null);
  return missing.length > 0 || unknownSender;
}

const inherited = new WeakMap<Replay, boolean>();

export async function takeoverItems(context: Context, { law }: Office): Promise<AgendaItem[]> {
  const replay = await context.replay(law);
  inherited.set(replay, inherited.get(replay) ?? (await looksInherited(context, replay)));
  const title = `The record looks inherited: the archive shows another ${law.office.title}, whose acts do not count yet. ${REMEDY}`;
  return inherited.get(replay) ? [{ key: `inherited:${law.office.id}`, kind: "takeover", title }] : [];
}

/** For a command to print: nothing, or why the record may be lacking, and the remedy. */
export async function warningLines(context: Context): Promise<string[]> {
  const lines: string[] = [];
  for (const office of heldIn(context)) {
    lines.push(...(await takeoverItems(context, office)).map(({ title }) => title));
    for (const disagreement of await disagreementsIn(context, office))
      lines.push(
        disagreement.title,
        ...disagreement.lines,
        `${REMEDY} If the report was wrong, "draft revision" corrects it.`,
      );
  }
  return lines;
}
