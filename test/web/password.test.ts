import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { Settings } from "../../src/settings/settings.js";
import { startHere, until } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";
import { ask } from "./support.js";

test.each([
  ["COLLAR_HTTP_PASSWORD", "#Secret123", "#Secret123", "read whole"],
  ["COLLAR_HTTP_PASSWORD", "long phrase #7", "long phrase #7", "read whole"],
  ["COLLAR_HTTP_PASSWORD", " # Secret", "# Secret", "read whole"],
  ["COLLAR_HTTP_PASSWORD", "Secret # for the site", "Secret", "only as far as its #"],
  ["COLLAR_HTTP_PASSWORD", "'Secret' #7'", "Secret", "only as far as its #"],
  ["COLLAR_HTTP_PASSWORD", "", undefined, "reads as empty"],
  ["COLLAR_HTTP_PASSWORD", '""', undefined, "reads as empty"],
  ["COLLAR_HTTP_PASSWORD", '"Secret #7" # for the site', "Secret #7", null],
  ["COLLAR_HTTP_PASSWORD", "Secret#7", "Secret#7", null],
  ["COLLAR_MAILDIR", "/mail/box #2", "/mail/box", "only as far as its #"],
  ["COLLAR_MAILDIR", "#box", undefined, "reads as empty"],
  ["COLLAR_BACKUPS", "7  # a week", 7, null],
])("%s=%s is read as %j, with the warning %j", (name, written, value, warning) => {
  const COLLAR_HOME = scratchFolder();
  writeFileSync(join(COLLAR_HOME, "collar.env"), `${name}=${written}\n`);
  const settings = new Settings({ COLLAR_HOME });
  expect(settings.get(name)).toBe(value);
  expect(settings.warnings).toEqual(warning ? [expect.stringMatching(`^${name} .*line 1.*${warning}`)] : []);
  expect(settings.warnings.join()).not.toContain("Secret");
});

test("a password that is empty in the environment is named too", () => {
  const { warnings } = new Settings({ COLLAR_HOME: scratchFolder(), COLLAR_HTTP_PASSWORD: "", DATABASE_URL: "" });
  expect(warnings).toEqual([expect.stringMatching(/^COLLAR_HTTP_PASSWORD \(the environment\) reads as empty/)]);
});

test("a password that begins with # closes the site, and a misspelt setting is named", async () => {
  const home = await scratchHome();
  writeFileSync(join(home.COLLAR_HOME, "collar.env"), "COLLAR_HTTP_PASSWORD=#Secret123\nCOLLAR_LOGG=info\n");
  const { output } = startHere({ ...home, COLLAR_HTTP: "127.0.0.1:0" }, "serve");
  const [url] = await until("the site", () => /http:\S+/.exec(output.stdout));
  expect((await ask(url, "/")).status).toBe(401);
  expect((await ask(url, "/", { auth: "any:#Secret123" })).status).toBe(200);
  expect(output.stderr).toMatch(/COLLAR_HTTP_PASSWORD .* in quotes.*\nCOLLAR_LOGG .* is not a setting/);
});
