import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { runCommand } from "../../src/cli/program.js";
import { scratchFolder } from "../support/database.js";

async function run(environment: Record<string, string>, words: string[], input = "") {
  const [stdout, stderr] = [new PassThrough(), new PassThrough()];
  const printed = Promise.all([text(stdout), text(stderr)]);
  const status = await runCommand(words, { environment, stdin: Readable.from([input]), stdout, stderr });
  for (const stream of [stdout, stderr]) stream.end();
  const [out, err] = await printed;
  return { status, out, err };
}

test.each([
  ["", {}, ["bingo"]],
  ["", { COLLAR_OFFICES: "absurdor" }, ["boulder"]],
  ["COLLAR_OFFICES=collar", { COLLAR_OFFICES: "collar, absurdor" }, ["bingo", "boulder"]],
  ["# COLLAR_OFFICES=absurdor", {}, ["bingo"]],
  ['COLLAR_OFFICES=collar\r\nexport collar_offices = "absurdor" # not the collar', {}, ["boulder"]],
  ["COLLAR_OFFICES=Absurdor", {}, ["boulder"]],
  [Buffer.from("\ufeffCOLLAR_OFFICES=absurdor", "utf16le"), {}, ["boulder"]],
  ["this is no setting", {}, ["bingo"]],
])("with the settings %j and %j, the help lists the commands for %j", async (file, environment, games) => {
  const settings = { COLLAR_HOME: scratchFolder(), ...environment };
  writeFileSync(join(settings.COLLAR_HOME, "collar.env"), file);
  const [all, enter] = await Promise.all([run(settings, ["--help"]), run(settings, ["enter", "--help"])]);
  expect(/^ {2}commit /m.test(all.out)).toBe(games.includes("bingo"));
  expect(/^ {2}boulder /m.test(enter.out)).toBe(games.includes("boulder"));
});

test("calls that run side by side keep their own input, output and exit status", async () => {
  const settings = { COLLAR_HOME: scratchFolder() };
  const [parsed, missing, wrong] = await Promise.all([
    run(settings, ["parse", "-", "--json"], "From: quill@example.org\nMessage-ID: <one@example.org>\n\nHello.\n"),
    run(settings, ["parse", join(settings.COLLAR_HOME, "absent.eml")]),
    run(settings, ["parse"]),
  ]);
  expect([parsed.status, missing.status, wrong.status]).toEqual([0, 1, 2]);
  expect(JSON.parse(parsed.out)).toMatchObject({ messageId: "one@example.org" });
  expect([parsed.err, missing.out, wrong.out]).toEqual(["", "", ""]);
  expect(missing.err).toContain("absent.eml");
});
