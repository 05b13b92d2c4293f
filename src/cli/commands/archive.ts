import { Presets, SingleBar } from "cli-progress";
import { Argument, type Command, InvalidArgumentError } from "commander";
import { allMessages, asMbox } from "../../archive/export.js";
import { importMail, type Tally } from "../../archive/import.js";
import { whyNoHits } from "../../archive/no-hits.js";
import { withoutPersonalLinks } from "../../archive/personal-links.js";
import { type Found, mailFilesIn, mailIn } from "../../archive/sources.js";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { counted, oneLine } from "../../lib/layout.js";
import { stamp } from "../../lib/time.js";
import { languagesOf } from "../../runtime/office.js";
import { type Hit, search } from "../../runtime/search/search.js";
import { warningLines } from "../../runtime/takeover/warnings.js";
import { type Format, withFormats } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";
import { startReading } from "../start-reading.js";
import { history } from "./questions.js";
import { withForum } from "./reading.js";

/** Fewer bytes than this are read sooner than a thread can be started to read them. */
const WORTH_A_THREAD = 1 << 20;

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
  async function* found(): AsyncGenerator<Found> {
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
  const offices = terminal.offices;
  const terms = { forums, assumedList: forum };
  const isSmall = total < WORTH_A_THREAD && !paths.includes("-");
  const thread = isSmall ? null : startReading({ ...terms, offices: offices.map(({ law }) => law.office.id) });
  const opening = terminal.openApp();
  // The import meets any failure when it first stores something.
  const opened = opening.catch(() => null);
  bar.start(total, 0, { messages });
  let tally: Tally;
  let warnings: string[] = [];
  try {
    tally = await importMail(opening, found(), {
      ...terms,
      languages: languagesOf(offices),
      report,
      signal,
      readBatch: thread?.readBatch,
    });
    if (!signal.aborted && settings.get("COLLAR_OFFICER")) warnings = await (await opening).read(warningLines);
  } finally {
    bar.stop();
    await Promise.all([thread?.stop(), opened.then((app) => app?.close())]);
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

function asCount(text: string): number {
  if (/^[1-9]\d{0,6}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 up.");
}

function marked(terminal: Terminal, { excerpt, highlights }: Hit): string {
  const [open, close] = terminal.surroundings.stdout.isTTY ? ["\x1b[1m", "\x1b[22m"] : ["*", "*"];
  return highlights.reduceRight(
    (text, [start, end]) => text.slice(0, start) + open + text.slice(start, end) + close + text.slice(end),
    excerpt,
  );
}

async function searchMail(
  terminal: Terminal,
  words: string[],
  { limit, ...format }: Format & { limit: number },
): Promise<void> {
  const hits = await terminal.withContext((context) => search(context, words.join(" "), { limit }));
  if (format.json) return terminal.printRows(format, hits, []);
  const from = ({ sender }: Hit): string => sender.name ?? sender.address ?? "unknown";
  if (format.csv)
    return terminal.printRows(
      format,
      hits.map((hit) => ({ ...hit, from: from(hit) })),
      ["time", "from", "list", "subject", "excerpt", "messageId"],
    );
  if (hits.length === 0) terminal.tell(await terminal.withContext((context) => whyNoHits(context, words.join(" "))));
  for (const hit of hits) {
    terminal.print(
      `${stamp(Date.parse(hit.time))}  ${oneLine(from(hit))}  ${oneLine(hit.subject)}\n  <${hit.messageId}>`,
    );
    await terminal.printBytes(`  ${marked(terminal, hit)}\n\n`);
  }
}

async function exportAll(
  terminal: Terminal,
  what: "mbox" | "history",
  format: Format & { raw?: boolean },
): Promise<void> {
  if (what === "history") return history(terminal, { json: format.json ?? false, csv: !format.json });
  await terminal.withApp(async ({ database }) => {
    for await (const message of allMessages(database)) {
      const raw = format.raw ? message.raw : await withoutPersonalLinks(message.raw);
      await terminal.printBytes(asMbox({ ...message, raw }));
    }
  });
}

export function archiveCommands(program: Command, terminal: Terminal): void {
  withForum(program.command("import <path...>"))
    .description(
      "import mbox or pipermail files, Maildirs, messages, folders, gzip, tar or zip archives of these, or - for standard input",
    )
    .action(terminal.runs(importPaths));
  withFormats(program.command("search"))
    .description("search list mail, newest first")
    .argument("<query...>", 'words, "phrases", -exclusion, from:, subject:, list:, before:, after:, in:all')
    .option("--limit <number>", "the most hits", asCount, 20)
    // An excluded word looks like an option.
    .allowUnknownOption()
    .action(terminal.runs(searchMail));
  withFormats(program.command("export"))
    .description("write all list mail as mbox, or the history as CSV or JSON, to standard output")
    .addArgument(new Argument("<what>").choices(["mbox", "history"]))
    .option("--raw", "keep the mail as it came, with the links that would unsubscribe the bot or a player")
    .action(terminal.runs(exportAll));
}
