import { Presets, SingleBar } from "cli-progress";
import type { Command } from "commander";
import { type ImportCounts, importMail } from "../../archive/import.js";
import { type FoundMail, mailFilesIn, mailIn } from "../../archive/sources.js";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { counted } from "../../lib/layout.js";
import { languagesOf } from "../../runtime/office.js";
import { warningLines } from "../../runtime/takeover/warnings.js";
import type { Format } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";
import { fetchCommand } from "./fetch.js";
import { withForum } from "./reading.js";

async function importPaths(
  terminal: Terminal,
  paths: string[],
  { forum, ...format }: Format & { forum?: string },
): Promise<void> {
  const { settings } = terminal;
  const { forums } = settings;
  if (forum && ![...forums.public, ...forums.discussion].includes(forum)) {
    throw new WrongCall(
      `${forum} is not a forum. Name one of ${[...forums.public, ...forums.discussion].join(", ")}, or add it to COLLAR_PUBLIC_FORUMS.`,
    );
  }
  const files = paths.flatMap((path) => mailFilesIn(path));
  const total = files.reduce((sum, { bytes }) => sum + bytes, 0);
  const shape = paths.includes("-")
    ? "Importing: {messages} messages"
    : "Importing {bar} {percentage}% | {messages} messages | {eta_formatted} left";
  const bar = new SingleBar(
    { format: shape, stream: terminal.surroundings.stderr, clearOnComplete: true },
    Presets.shades_classic,
  );
  const signal = terminal.stopSignal();
  let messages = 0;
  async function* found(): AsyncGenerator<FoundMail> {
    for (const file of files) {
      for await (const mail of mailIn(
        file,
        (bytes) => bar.increment(bytes, { messages }),
        terminal.surroundings.stdin,
      )) {
        messages++;
        yield mail;
      }
    }
  }
  const report = (place: string, problem: string): void =>
    terminal.tell(`${terminal.surroundings.stderr.isTTY ? "\n" : ""}${place}: ${problem}`);
  const opening = terminal.openApp();
  // The import meets any failure when it first stores something.
  const opened = opening.catch(() => null);
  bar.start(total, 0, { messages });
  let tally: ImportCounts;
  let warnings: string[] = [];
  try {
    const languages = languagesOf(terminal.offices);
    tally = await importMail(opening, found(), { forums, assumedList: forum, languages, report, signal });
    if (!signal.aborted && settings.get("COLLAR_OFFICER")) warnings = await (await opening).read(warningLines);
  } finally {
    bar.stop();
    await (await opened)?.close();
  }
  const { unlisted, ...counts } = tally;
  terminal.printResult(format, counts, () => `${tally.new} new, ${tally.duplicate} duplicate, ${tally.failed} failed.`);
  if (unlisted > 0)
    terminal.tell(
      `${counted(unlisted, "message")} came from no known list, and so are private. For a list's archive with no List-Id, import again with --forum ADDRESS.`,
    );
  for (const line of warnings) terminal.tell(line);
  if (signal.aborted)
    throw new Refusal("Interrupted. What is counted is stored: run the same import again for the rest.");
  if (tally.failed > 0 && tally.new + tally.duplicate === 0) terminal.failed = true;
}

export function archiveCommands(program: Command, terminal: Terminal): void {
  withForum(program.command("import <path...>"))
    .description(
      "import mbox or pipermail files, Maildirs, messages, folders, gzip, tar or zip archives of these, or - for standard input",
    )
    .action(terminal.runs(importPaths));
  fetchCommand(program, terminal);
}
