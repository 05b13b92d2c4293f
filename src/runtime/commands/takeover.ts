// takeover, and enter report.
import type { Game } from "../../agora/game.js";
import { Refusal } from "../../lib/errors.js";
import { renderText } from "../../lib/templates.js";
import { isEntry } from "../../record/entries.js";
import { replaysOf } from "../../record/replay.js";
import { findMessage, messagesWithIds } from "../../store/messages.js";
import { readInThread } from "../intake/parents.js";
import { sourceFor } from "../intake/readings.js";
import type { Context, DefineCommands, OfficerCommand } from "../office.js";
import { planTakeover } from "../takeover/takeover.js";
import { type Grounds, needOffice, type OfficeChoice, withGrounds, withOffice } from "./arguments.js";
import { reading } from "./effects.js";
import { enter } from "./enter.js";
import { enterCommand } from "./entering.js";

async function takeover(context: Context, { yes, confirm = false }: Grounds & { yes?: boolean }): Promise<string> {
  const { now, settings } = context;
  settings.need("COLLAR_OFFICER");
  const plans = await planTakeover(context);
  const entries = plans.flatMap(({ plan }) => plan.entries);
  const { fold, entries: all } = (plans.at(-1) as (typeof plans)[number]).plan.replay;
  const offices = [];
  for (const { office, plan } of plans) {
    const after = replaysOf(fold, all, now)
      .find(({ law }) => law === office.law)
      ?.at(now) as Game;
    offices.push({ title: after.office.title, steps: plan.steps, doubts: plan.doubts, state: office.describe(after) });
  }
  const [recorded] = yes && entries.length > 0 ? await enter(context, entries, { confirm }) : [];
  return renderText("runtime/takeover", { offices, recorded, any: entries.length > 0 }).trimEnd();
}

type ReportDetails = Grounds & OfficeChoice & { revision?: boolean };

async function enterReport(context: Context, written: string, options: ReportDetails): Promise<string> {
  const { sql } = context;
  const office = needOffice(context, options);
  const rows = await messagesWithIds(sql, [written.trim().replace(/^<(.*)>$/, "$1")]);
  const row = rows.find(({ forum }) => forum === "public");
  const stored = row && (await findMessage(sql, row.id));
  if (!stored) {
    throw new Refusal(
      `No public message has the Message-ID ${written}. "collar search" shows those in the archive, and "collar import FILE" adds one.`,
    );
  }
  const { entries } = await context.replay(office.law);
  const old = entries.find((entry) => isEntry(entry, "report") && entry.body.source.messageId === stored.message_id);
  if (old) return `That report is on record already, as entry ${old.id}. Nothing was changed.`;
  const source = sourceFor(await readInThread(context, stored), stored.id, !stored.imported);
  const body = { type: "report", source, asOf: null, revision: options.revision ?? false } as const;
  const results = await enter(
    context,
    [{ at: stored.time.getTime(), body: { ...body, office: office.law.office.id } }],
    options,
  );
  return [...results, '"takeover" shows what can be read from it.'].join("\n");
}

export const takeoverCommands: DefineCommands = (program, give) => {
  withGrounds(program.command("takeover"))
    .description("work out from the archive who held the office when, and what its reports show")
    .option("--yes", "record it")
    .action((options: Grounds & { yes?: boolean }) => {
      const command: OfficerCommand = (context) => takeover(context, options);
      return give(options.yes ? command : reading(command));
    });
  withOffice(enterCommand(program, "report <message-id>", "a message in the archive is the officer's report"))
    .option("--revision", "it revises the one before")
    .action((id: string, options: ReportDetails) => give((context) => enterReport(context, id, options)));
};
