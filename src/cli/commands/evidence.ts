import type { Command } from "commander";
import { renderText } from "../../lib/templates.js";
import { evidenceCommand } from "../../offices/collar/evidence/by-mail.js";
import { evidenceFor, type Question } from "../../offices/collar/evidence/evidence.js";
import { type Format, withFormats } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";
import { needEdition } from "./regulations.js";

const COLUMNS = ["event", "text", "status", "certainty", "subject", "time", "messageId", "sender", "quote", "note"];

async function evidence(terminal: Terminal, { all, ...options }: Format & Question & { all?: boolean }): Promise<void> {
  const found = await terminal.withContext(async (context) => ({
    ...(await evidenceFor(context, { ...options, events: (await needEdition(context, options.at)).events })),
    site: context.settings.site,
  }));
  for (const warning of found.warnings) terminal.tell(warning);
  if (options.json) for (const row of found.results) terminal.printJson(row);
  else if (options.csv) {
    const rows = found.results.flatMap(({ findings, ...event }): Record<string, unknown>[] =>
      findings.length > 0 ? findings.map((finding) => ({ ...event, ...finding })) : [event],
    );
    terminal.printRows(options, rows, COLUMNS);
  } else terminal.print(renderText("offices/collar/evidence/events", { ...found, most: all ? Infinity : 2 }));
}

export function evidenceCommands(program: Command, terminal: Terminal): void {
  withFormats(evidenceCommand(program))
    .option("--all", "print every finding, and not only the best two of each event")
    .action(terminal.runs(evidence));
}
