// When the record looks inherited, or disagrees with a published report. This runs often, so it reads little mail.
import { stamp } from "../../lib/time.js";
import type { Replay } from "../../record/replay.js";
import { Plan } from "../../record/takeover-plan.js";
import type { AgendaItem } from "../agenda/item.js";
import type { Context } from "../context.js";
import type { Office } from "../office.js";
import { officerIn } from "../officer.js";
import { planHolders } from "./holders.js";
import { published, textOf } from "./mail.js";
import { actsIn, planSenders } from "./senders.js";
import { differencesFrom } from "./takeover.js";

interface Warning {
  key: string;
  title: string;
  details: string[];
  remedy: string;
}

const REMEDY = '"collar takeover" shows what the archive can supply, and "collar takeover --yes" records it.';
const MENDING = `${REMEDY} If the report was wrong, "draft revision" corrects it.`;

async function inherited({ sql, now, settings }: Context, replay: Replay): Promise<Warning[]> {
  const imported = actsIn(replay).filter(({ source }) => !source.live);
  if (imported.length === 0) return [];
  const report = imported.findLast(({ kind }) => kind === "report");
  const texts = new Map(report ? [[report.id, await textOf(sql, report.source.arrival)]] : []);
  const plan = new Plan(replay, now);
  planSenders(plan, texts);
  const unknownSender = plan.doubts.length > 0;
  planHolders(plan, [], texts, officerIn(replay.record.directory, settings)?.nickname);
  // Who came before a deputy is worth recording, but nothing fails for want of it.
  const missing = plan.entries.filter(({ body }) => body.type !== "holder" || body.nickname !== null);
  if (missing.length === 0 && !unknownSender) return [];
  const { id, title } = replay.law.office;
  const lacks = `The record looks inherited: the archive shows another ${title}, whose acts do not count yet.`;
  return [{ key: `inherited:${id}`, title: lacks, details: [], remedy: REMEDY }];
}

async function disagreement(context: Context, office: Office, replay: Replay): Promise<Warning[]> {
  const report = office.takeover?.differences && replay.at(context.now).reports.at(-1);
  const details = report ? differencesFrom(office, replay, await published(context, report)) : [];
  if (!report || details.length === 0) return [];
  const title = `The record disagrees with the ${office.law.office.title}'s report of ${stamp(report.at)}.`;
  return [{ key: `disagreement:${report.id}`, title, details, remedy: MENDING }];
}

const found = new WeakMap<Replay, Warning[]>();

async function warningsOf(context: Context, office: Office): Promise<Warning[]> {
  const replay = await context.replay(office.law);
  const warnings = found.get(replay) ?? [
    ...(await inherited(context, replay)),
    ...(await disagreement(context, office, replay)),
  ];
  found.set(replay, warnings);
  return warnings;
}

export async function takeoverItems(context: Context, office: Office): Promise<AgendaItem[]> {
  return (await warningsOf(context, office)).map(({ key, title, details, remedy }) => ({
    key,
    kind: "takeover",
    title,
    values: { title, details, remedy },
  }));
}

/** For a command to print: nothing, or every office's warnings and their remedy. */
export async function warningLines(context: Context): Promise<string[]> {
  const warnings: Warning[] = [];
  for (const office of context.offices) warnings.push(...(await warningsOf(context, office)));
  const last = warnings.at(-1);
  return last ? [...warnings.flatMap(({ title, details }) => [title, ...details]), last.remedy] : [];
}
