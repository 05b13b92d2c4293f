import { readFileSync, statSync } from "node:fs";
import { PassThrough } from "node:stream";
import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { runCommand } from "../../src/cli/program.js";
import { Settings } from "../../src/settings/settings.js";
import { writeSettings } from "../../src/settings/writing.js";
import { until } from "../support/collar.js";
import { scratchFolder } from "../support/database.js";
import { BOT, WREN } from "../support/mail.js";
import { PASSWORD } from "../support/mail-servers.js";
import { newOffice } from "./support.js";

const [ENTER, CLEAR, CTRL_C] = ["\r", "\x15", "\x03"];

/** Runs setup at a terminal, and types each answer once its question has been shown. */
async function atTerminal({ unasked, clock }, answers: [question: string, keys: string][]) {
  const stdin = Object.assign(new PassThrough(), { isTTY: true, setRawMode: () => {} });
  const screen = Object.assign(new PassThrough(), { columns: 200 });
  let shown = "";
  screen.on("data", (text) => {
    shown += stripVTControlCharacters(text.toString());
  });
  const environment = { ...unasked, COLLAR_HTTP: "off" };
  const ended = runCommand(["setup"], { environment, clock: clock.now, stdin, stdout: screen, stderr: screen });
  let from = 0;
  for (const [question, keys] of answers) {
    await until(`"${question}"`, () => shown.includes(question, from), 30).catch(() =>
      expect(shown).toContain(`?${question}`),
    );
    from = shown.length;
    stdin.write(keys);
  }
  return { status: await ended, shown };
}

test("setup asks its questions, mends a wrong answer, and goes on from where it was stopped", async () => {
  const office = await newOffice();
  const [imap, smtp] = [office.imap.url, office.smtp.url].map((url) => new URL(url).host);
  const first = await atTerminal(office, [
    ["Your nickname", `Wren${ENTER}`],
    ["Your own mail address", `wren${ENTER}`],
    ["not a mail address", `@example.org${ENTER}`],
    ["The bot's mail address", `${BOT}${ENTER}`],
    ["The IMAP server", `${imap}${ENTER}`],
    ["The SMTP server", `${smtp}${ENTER}`],
    ["The user name", `${CLEAR}bot${ENTER}`],
    ["The bot's password", `mistyped${ENTER}`],
    ["What now?", ENTER],
    ["The bot's password", `${PASSWORD}${ENTER}`],
    ["Send that mail?", CTRL_C],
  ]);
  expect([first.status, office.smtp.received]).toEqual([1, []]);
  expect(first.shown).toContain("refused the user name or password");

  const second = await atTerminal(office, [
    ["Send that mail?", "y"],
    ["Record that?", "y"],
  ]);
  expect(second.status).toBe(0);
  expect(office.sentTo(WREN.address)).toHaveLength(1);
  expect(first.shown + second.shown).not.toMatch(new RegExp(`${PASSWORD}|mistyped`));
  expect(statSync(new Settings(office.unasked).file).mode & 0o777).toBe(0o600);
});

test("saving a setting keeps the rest of the file", () => {
  const environment = { COLLAR_HOME: scratchFolder() };
  const { file } = new Settings(environment);
  writeSettings(new Settings(environment), { COLLAR_OFFICER: "Old <old@example.org>", COLLAR_BACKUPS: "3" });
  const before = readFileSync(file, "utf8");
  const COLLAR_OFFICER = "No. $& #1 <wren@example.org>";
  writeSettings(new Settings(environment), { COLLAR_OFFICER });
  expect(readFileSync(file, "utf8")).toBe(before.replace("Old <old@example.org>", () => `'${COLLAR_OFFICER}'`));
  const settings = new Settings(environment);
  expect([settings.get("COLLAR_OFFICER").nickname, settings.get("COLLAR_BACKUPS"), settings.warnings]).toEqual([
    "No. $& #1",
    3,
    [],
  ]);
});
