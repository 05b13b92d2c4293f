import { type Command, InvalidArgumentError } from "commander";
import { allMessages, asMbox } from "../../archive/export.js";
import { counted } from "../../lib/layout.js";
import { writeRows } from "../../ops/backup.js";
import { HISTORY } from "../../runtime/queries/history.js";
import { type Format, withFormats, withJson } from "../../terminal/formats.js";
import { printAnswer } from "../../terminal/queries.js";
import type { Terminal } from "../../terminal/terminal.js";
import type { ExportOptions } from "../../web/static/export.js";

async function exportMbox(terminal: Terminal, options: { raw?: boolean }): Promise<void> {
  const { withoutPersonalLinks } = await import("../../archive/personal-links.js");
  await terminal.withApp(async ({ database }) => {
    for await (const message of allMessages(database)) {
      const raw = options.raw ? message.raw : await withoutPersonalLinks(message.raw);
      await terminal.printBytes(asMbox({ ...message, raw }));
    }
  });
}

const exportHistory = (terminal: Terminal, format: Format): Promise<void> =>
  printAnswer(terminal, HISTORY, {}, { ...format, csv: !format.json });

function asBase(text: string): string {
  const [, origin = "", path = ""] = /^(https?:\/\/[\w.:-]+)?([\w./~%-]*)$/.exec(text.trim()) ?? [];
  if (origin || path) return origin + `/${path}/`.replace(/\/+/g, "/");
  throw new InvalidArgumentError("Give a path such as /bingo/, or a whole address such as https://example.org/bingo/.");
}

async function exportFolder(terminal: Terminal, folder: string, options: Format & ExportOptions): Promise<void> {
  const { exportSite } = await import("../../web/static/export.js");
  const done = await terminal.withApp((app) => exportSite({ app, log: terminal.openLog() }, folder, options));
  const words = `${folder} holds the site, in ${counted(done.files, "file")}: ${done.written} written, ${done.removed} removed.`;
  terminal.printResult(options, { folder, ...done }, () => words);
}

async function exportPublic(terminal: Terminal, file: string, format: Format): Promise<void> {
  const { publicRows } = await import("../../ops/public-record.js");
  const rows = await terminal.withApp((app) => writeRows(publicRows(app), app.clock(), { path: file, mode: 0o644 }));
  const words = `Wrote ${counted(rows, "row")} to ${file}. It holds all the list mail, masked, and no secret. "collar restore" takes it.`;
  terminal.printResult(format, { file, rows }, () => words);
}

export function exportCommands(program: Command, terminal: Terminal): void {
  const command = program
    .command("export")
    .description("write out the mail, the history, the site or the public record");
  command
    .command("mbox")
    .description("write all list mail to standard output")
    .option("--raw", "keep the mail as it came, with the links that would unsubscribe the bot or a player")
    .action(terminal.runs(exportMbox));
  withFormats(command.command("history"))
    .description("write the history to standard output, as CSV unless you give --json")
    .action(terminal.runs(exportHistory));
  withJson(command.command("site <folder>"))
    .description("write the site as plain files, for any file server")
    .option("--base <path>", "the path, or the whole address, at which it will be served", asBase)
    .option("--all-mail", "hold all list mail, and not only what the record and the evidence cite")
    .action(terminal.runs(exportFolder));
  withJson(command.command("public <file>"))
    .description("write the record with no secret and no real address, in a form that restore takes")
    .action(terminal.runs(exportPublic));
}
