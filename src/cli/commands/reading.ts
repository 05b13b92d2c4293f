import { createInterface } from "node:readline/promises";
import type { Command } from "commander";
import type { Announcement } from "../../agora/announcement.js";
import { reread } from "../../archive/reread.js";
import type { Decided } from "../../language/message.js";
import { readMessage } from "../../language/read-message.js";
import { messageOf } from "../../lib/errors.js";
import { counted, shorten } from "../../lib/layout.js";
import { iso, stamp } from "../../lib/time.js";
import { asAddress } from "../../runtime/commands/arguments.js";
import { consequences, enter } from "../../runtime/commands/enter.js";
import { supposingIn, wholeHistory } from "../../runtime/context.js";
import { languagesOf } from "../../runtime/office.js";
import { type Format, withJson } from "../../terminal/formats.js";
import type { Terminal } from "../../terminal/terminal.js";

const NO_BULK = { sources: undefined, evidence: undefined, about: undefined };

function inBrief(announcement: Announcement | null): string {
  if (!announcement) return "nothing";
  const { kind, certainty, reason, text, span: _span, doubtAbout: _about, ...fields } = { ...announcement, ...NO_BULK };
  const details = Object.entries(fields).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${typeof value === "string" ? value : shorten(JSON.stringify(value), 200)}`,
  );
  return `${[kind, ...details].join(" ")}${certainty === "clear" ? "" : ` (doubtful: ${reason})`}: "${text}"`;
}

/** Says, under each sentence, which test decided each of its clauses. */
function explained(decisions: readonly Decided[]): string[] {
  return decisions.flatMap(({ sentence, words, verdict, test }, at) => [
    ...(sentence === decisions[at - 1]?.sentence ? [] : [`  In "${sentence}"`]),
    `    ${words ? `"${words}"` : "All of it"}: ${verdict} (${test})`,
  ]);
}

async function parse(
  terminal: Terminal,
  files: string[],
  { forum: assumedList, ...format }: Format & { forum?: string },
): Promise<void> {
  const { settings } = terminal;
  const { forums } = settings;
  const languages = languagesOf(terminal.offices);
  for (const file of files) {
    try {
      const message = await readMessage(await terminal.readFile(file), {
        forums,
        assumedList,
        languages,
        explain: true,
      });
      const {
        messageId,
        forum,
        list,
        time,
        sender,
        subject,
        announcements,
        amending,
        procedure,
        decisions,
        publication,
      } = message;
      const head = { file, messageId, forum, list, time: time === null ? null : iso(time), sender, subject };
      const reading = {
        ...head,
        announcements: announcements.map((one) => ({ ...one, ...NO_BULK })),
        amending,
        procedure,
        decisions,
        publication: publication && { ...publication, imports: undefined },
      };
      const heading = `${file}: ${forum}, from ${sender.address ?? "an unknown sender"}, ${time === null ? "undated" : stamp(time)}`;
      terminal.printResult(format, reading, () =>
        [
          heading,
          ...[...announcements, ...amending, ...procedure].map((one) => `  ${inBrief(one)}`),
          ...explained(decisions),
        ].join("\n"),
      );
    } catch (error) {
      terminal.tell(`${file}: ${messageOf(error)}`);
      if (format.json) terminal.printJson({ file, error: messageOf(error), announcements: [] });
      terminal.failed = true;
    }
  }
}

async function agreed(terminal: Terminal): Promise<boolean> {
  const { stdin, stderr } = terminal.surroundings;
  if (!stdin.isTTY) return false;
  const prompt = createInterface({ input: stdin, output: stderr });
  return /^y/i.test(await prompt.question("Apply these changes? [y/N] ").finally(() => prompt.close()));
}

async function rereadMail(terminal: Terminal, options: Format & { apply?: boolean; confirm?: boolean }): Promise<void> {
  await terminal.withApp(async (app) => {
    const differences = await reread(app);
    if (differences.length === 0) return terminal.tell("The stored mail reads as it did. Nothing to change.");
    for (const { entry, ...difference } of differences) {
      const { messageId, id, before, after } = difference;
      const now = after || before ? inBrief(after) : `a ${entry.body.type}`;
      const text = `<${messageId}>${id ? `, entry ${id}` : ""}\n  - ${inBrief(before)}\n  + ${now}`;
      terminal.printResult(options, difference, () => text);
    }
    const entries = differences.map(({ entry }) => entry);
    const changes = await app.read(async (context) =>
      consequences(await wholeHistory(context), await wholeHistory(supposingIn(context, entries))),
    );
    terminal.tell(["", "If applied:", ...changes].join("\n"));
    if (!options.apply && !(await agreed(terminal)))
      return terminal.tell('Nothing was changed. "collar reread --apply" makes these changes.');
    await app.write((context) => enter(context, entries, { reason: "collar reread", confirm: options.confirm }));
    terminal.tell(`Applied ${counted(entries.length, "change")}.`);
  });
}

export const withForum = (command: Command): Command =>
  withJson(command).option("--forum <address>", "the list, for mail with no List-Id", asAddress);

export function readingCommands(program: Command, terminal: Terminal): void {
  withForum(program.command("parse <file...>"))
    .description("how each raw message reads; needs no database")
    .action(terminal.runs(parse));
  withJson(program.command("reread"))
    .description("show how this release's grammar reads the stored mail differently, and offer to apply it")
    .option("--apply", "apply the difference without asking")
    .option("--confirm", "even if it contradicts a ratified report")
    .action(terminal.runs(rereadMail));
}
