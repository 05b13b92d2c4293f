import type { Command } from "commander";
import { Refusal } from "../../lib/errors.js";
import { counted } from "../../lib/layout.js";
import { writeBackup } from "../../ops/backup.js";
import { describeFinding } from "../../ops/finding.js";
import { checkBackup, restoreBackup } from "../../ops/restore.js";
import { verify } from "../../ops/verify.js";
import { outOfOffice } from "../../runtime/officer.js";
import { type Format, withJson } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";

async function doctor(terminal: Terminal, format: Format): Promise<void> {
  const { examine } = await import("../../ops/doctor.js");
  for await (const finding of examine(terminal.settings, () => terminal.openApp())) {
    terminal.printResult(format, finding, () => describeFinding(finding));
    if (finding.verdict === "failed") terminal.failed = true;
  }
}

export function opsCommands(program: Command, terminal: Terminal): void {
  withJson(program.command("backup <file>"))
    .description("write one portable file; it holds secrets")
    .action(async (file: string, format: Format) => {
      const rows = await terminal.withApp((app) => writeBackup(app, file));
      const text = `Wrote ${counted(rows, "row")} to ${file}. It holds secret boards: keep it private.`;
      terminal.printResult(format, { file, rows }, () => text);
    });
  withJson(program.command("restore <file>"))
    .description("load a backup into an empty database of either kind")
    .action(async (file: string, format: Format) => {
      await checkBackup(file);
      const [rows, barred] = await terminal.withApp(async (app) => {
        const count = await restoreBackup(app.database, file, app.clock());
        return [count, await app.write((context) => outOfOffice(context, app.offices[0].law))] as const;
      });
      const text = `Restored ${counted(rows, "row")}. The bot will read its mailbox again, and ask before it repeats a draw or public mail.`;
      terminal.printResult(format, { file, rows }, () => text);
      if (barred) terminal.tell(barred);
    });
  withJson(program.command("verify"))
    .description("recheck stored mail and draws against their hashes")
    .action(async (format: Format) => {
      const result = await terminal.withApp(verify);
      const { messages, draws, faults } = result;
      const total = `Checked ${counted(messages, "message")} and ${counted(draws, "draw")}: ${counted(faults.length, "fault")}.`;
      terminal.printResult(format, result, () => [...faults, total].join("\n"));
      if (faults.length > 0)
        throw new Refusal("The record is damaged. Restore a backup into a new database, and verify that.");
    });
  withJson(program.command("doctor"))
    .description("check the settings, servers, database and record")
    .action(terminal.runs(doctor));
}
