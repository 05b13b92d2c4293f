import type { Command } from "commander";
import { Refusal } from "../../lib/errors.js";
import { BEGINNING, type Instant } from "../../lib/time.js";
import { asTime } from "../../runtime/commands/arguments.js";
import { warningLines } from "../../runtime/takeover/warnings.js";
import { type Format, withJson } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";

async function fetchAll(
  terminal: Terminal,
  { since = BEGINNING, ...format }: Format & { since?: Instant },
): Promise<void> {
  const signal = terminal.stopSignal();
  const { fetchEverything } = await import("../../lists/fetching/everything.js");
  await terminal.withApp(async (app) => {
    const { fetched, failures } = await fetchEverything(app, since, (text) => terminal.tell(text), signal);
    terminal.printResult(
      format,
      fetched,
      () => `${fetched.new} new, ${fetched.duplicate} duplicate, ${fetched.failed} failed.`,
    );
    if (fetched.new > 0 && app.settings.has("COLLAR_OFFICER"))
      for (const line of await app.read(warningLines)) terminal.tell(line);
    if (failures.length > 0) throw new Refusal([...new Set(failures)].join("\n"));
  });
}

export function fetchCommand(program: Command, terminal: Terminal): void {
  withJson(program.command("fetch"))
    .description("download and import what the lists' archives have and the record lacks")
    .option("--since <time>", "only from that month on", asTime)
    .action(terminal.runs(fetchAll));
}
