import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { collar, startWithInput } from "../support/collar.js";
import { scratchFolder } from "../support/database.js";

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
  const [all, enter] = await Promise.all([collar(settings, "--help"), collar(settings, "enter", "--help")]);
  expect(/^ {2}commit /m.test(all.stdout)).toBe(games.includes("bingo"));
  expect(/^ {2}boulder /m.test(enter.stdout)).toBe(games.includes("boulder"));
});

test("calls that run side by side keep their own input, output and exit status", async () => {
  const settings = { COLLAR_HOME: scratchFolder() };
  const mail = "From: quill@example.org\nMessage-ID: <one@example.org>\n\nHello.\n";
  const [parsed, missing, wrong] = await Promise.all([
    startWithInput(settings, ["parse", "-", "--json"], mail).ended,
    collar(settings, "parse", join(settings.COLLAR_HOME, "absent.eml")),
    collar(settings, "parse"),
  ]);
  expect([parsed.status, missing.status, wrong.status]).toEqual([0, 1, 2]);
  expect(JSON.parse(parsed.stdout)).toMatchObject({ messageId: "one@example.org" });
  expect([parsed.stderr, missing.stdout, wrong.stdout]).toEqual(["", "", ""]);
  expect(missing.stderr).toContain("absent.eml");
});
