import type { Command } from "commander";
import { Refusal } from "../../lib/errors.js";
import { counted } from "../../lib/layout.js";
import { type Instant, isoDay } from "../../lib/time.js";
import { OFFICES } from "../../offices/list.js";
import { rosterChanges } from "../../record/published-rosters.js";
import { readRegistrarsReport } from "../../reports/readers/registrar.js";
import { statusOf } from "../../runtime/agenda/status.js";
import { defineCommands } from "../../runtime/commands/all.js";
import {
  asTime,
  type Grounds,
  needOffice,
  type OfficeChoice,
  withGrounds,
  withOffice,
} from "../../runtime/commands/arguments.js";
import { needDraft } from "../../runtime/commands/drafts.js";
import { enter } from "../../runtime/commands/enter.js";
import { numberAfter } from "../../runtime/commands/recovery.js";
import { weeklyReport } from "../../runtime/drafts/compose.js";
import { warningLines } from "../../runtime/takeover/warnings.js";
import { findInInbox } from "../../store/inbox.js";
import { whyNotWritable } from "../../store/writable.js";
import { readDocument } from "../../terminal/documents.js";
import { type Format, withJson } from "../../terminal/formats.js";
import { give } from "../../terminal/orders.js";
import type { Terminal } from "../../terminal/terminal.js";
import { leavesOf, officesListed, unlisted } from "../help.js";

async function importRoster(terminal: Terminal, path: string, options: Grounds & Format): Promise<void> {
  const report = await readDocument(terminal, path, readRegistrarsReport);
  await give(
    terminal,
    async (context) => {
      const changes = rosterChanges((await context.replay()).at(report.date), report);
      const results = await enter(context, [{ at: report.date, body: { type: "roster", report } }], options);
      const read = `Read ${counted(report.players.length, "player")}, as of ${isoDay(report.date)}.`;
      return [read, ...changes.map(({ words }) => `  It ${words}.`), ...results].join("\n");
    },
    options,
  );
}

async function show(terminal: Terminal, name: string | undefined): Promise<void> {
  const text = await terminal.withContext(async (context) => {
    if (!name || !/^h/i.test(name)) {
      const { subject, body } = await needDraft(context, name);
      return `Subject: ${subject}\n\n${body}`;
    }
    const mail = await findInInbox(context.sql, { id: numberAfter("H", name) });
    // Other mail in the inbox is players' private business.
    if (!mail?.raw || !mail.reason)
      throw new Refusal(`${name} is not mail that was held or unreadable. "collar status" lists those.`);
    return mail.raw.toString();
  });
  terminal.print(text);
}

export function officeCommands(program: Command, terminal: Terminal): void {
  withJson(program.command("status"))
    .description("the state, what awaits the officer and what is due")
    .action(async (format: Format) => {
      const { json, text } = await terminal.withApp(async (app) => {
        const unwritable = await whyNotWritable(app.database, app.settings.home);
        return app.read((context) => statusOf(context, unwritable));
      });
      terminal.printResult(format, json, () => text);
    });
  withOffice(withJson(program.command("report")))
    .description("print the weekly report; send nothing")
    .option("--at <time>", "as of then", asTime)
    .action(async (options: Format & OfficeChoice & { at?: Instant }) => {
      const [letter, warnings] = await terminal.withContext(async (context) => {
        const then = { ...context, now: options.at ?? context.now };
        const { templateFault, ...report } = await weeklyReport(then, needOffice(context, options));
        if (templateFault) throw new Refusal(templateFault);
        return [report, await warningLines(context)] as const;
      });
      terminal.printResult(options, letter, () => letter.body);
      for (const line of warnings) terminal.tell(line);
    });
  program
    .command("show [name]")
    .description("print a draft (D3), or mail that was held or unreadable (H3)")
    .action(terminal.runs(show));

  const before = leavesOf(program);
  const held = officesListed(terminal);
  defineCommands(held, program, (order) =>
    give(terminal, order, { json: orders.some((command) => command.opts().json) }),
  );
  for (const { law, commands } of OFFICES.filter((office) => !held.some((one) => one.law === office.law)))
    unlisted(program, () =>
      commands(program, () => void needOffice({ offices: terminal.offices }, { office: law.office.id })),
    );
  const orders: Command[] = leavesOf(program)
    .filter((command) => !before.includes(command))
    .map(withJson);

  const roster = program.commands.find((command) => command.name() === "roster") ?? program;
  withJson(withGrounds(roster.command("import <file>")))
    .description("read a Registrar's report, as of the date in it")
    .action(terminal.runs(importRoster));
}
