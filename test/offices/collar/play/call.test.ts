import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { sha256Hex } from "../../../../src/agora/fingerprint.js";
import { clockShift, collar } from "../../../support/collar.js";
import { scratchFolder } from "../../../support/database.js";
import { openGame, REGULATIONS } from "../../../support/game.js";
import { QUILL } from "../../../support/mail.js";
import { listen } from "../../../support/ports.js";
import { openServedGame } from "../../../web/support.js";
import { IDS, PLAINTEXT, playEvidencedRound } from "./support.js";

test("collar call daubs from the evidence, leaves a lead to the player, and writes a call that cites it", async () => {
  const game = await openGame();
  const [top] = await playEvidencedRound(game);
  const settings = { ...game.environment, ...clockShift(game.now - Date.now()) };
  const call = (...words) => collar(settings, "call", ...words.map(String));

  const short = await call(PLAINTEXT);
  expect(short).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining(`row 1, lacks ${top[4]}.`) });
  expect(short.stderr.replaceAll(" ", "")).toContain(`[${top.slice(0, 4).join("][")}]${top[4]}?`);
  expect(short.stderr).toContain("I award myself a Lime Ribbon");
  expect((await call(PLAINTEXT, "--daub", top[4], "--clear", top[0])).stderr).toContain(`lacks ${top[0]}.`);
  expect(await call(PLAINTEXT, "--daub", 99)).toMatchObject({ status: 2, stderr: expect.stringContaining("not on") });

  const { stdout, stderr } = await call(PLAINTEXT.replace("cd6", "c6"), "--daub", top[4]);
  expect(stderr).toMatch(RegExp(`salt was lost.*has read shows ${top[4]},`, "s"));
  const cited = Object.keys(IDS).filter((name) => stdout.replace(/\s/g, "").includes(IDS[name]));
  expect(cited).toEqual(["resolution", "judgement", "veblen", "ribbon"]);
  await game.say(QUILL, stdout);
  const { checks } = (await game.game()).history.at(-1);
  expect(checks.filter(({ verdict }) => verdict !== "pass").map(({ name }) => name)).toEqual(["satisfied"]);

  const other = await call("A=1 B=2 salt=another", "row-2", "--player", "quill", "--x", 3, "--y", 4);
  expect(other).toMatchObject({ status: 0, stdout: expect.stringContaining("I call bingo with row 2") });
  expect(other.stderr).toMatch(/does not match the fingerprint that Quill posted.*WARNING/s);
});

test("with no record, collar call writes the call that is named, and says what is wrong with a plaintext", async () => {
  const drawn = `collar-bingo-v1:${Array.from({ length: 24 }, (_, place) => place + 1)}:${"ab".repeat(16)}`;
  const call = (...words) =>
    collar({ COLLAR_HOME: scratchFolder() }, "call", ...words, "row-1", "--regulations", REGULATIONS);
  for (const [words, status, said] of [
    [[PLAINTEXT, "--x", "14", "--y", "77"], 0, PLAINTEXT],
    [[drawn.toUpperCase()], 0, drawn],
    [[drawn.slice(0, -5)], 1, "cut short"],
    [[sha256Hex(drawn)], 1, "That is a fingerprint"],
    [["lost.txt"], 1, "Nor is there a file"],
  ]) {
    const answer = await call(...words);
    expect([answer.status, status ? answer.stderr : answer.stdout]).toEqual([status, expect.stringContaining(said)]);
  }
});

test("collar call --site needs no record, takes the site's password, and says when an address is not the site's", async () => {
  const game = await openServedGame({ settings: { COLLAR_HTTP_PASSWORD: "open sesame 123" } });
  const [top] = await playEvidencedRound(game);
  const home = scratchFolder();
  const call = (site: string, ...more) => collar({ COLLAR_HOME: home }, "call", PLAINTEXT, "--site", site, ...more);
  const site = `${game.url.replace("//", "//me:open%20sesame%20123@")}play`;
  expect(await call(site)).toMatchObject({ status: 1, stderr: expect.stringContaining(`row 1, lacks ${top[4]}.`) });
  const { stdout } = await call(site, "--daub", String(top[4]), "--player", "quill");
  expect(stdout).toContain(IDS.resolution);
  expect(readdirSync(home)).toEqual([]);
  expect(await call(game.url)).toMatchObject({ status: 1, stderr: expect.stringContaining("needs its password") });

  const asked: string[] = [];
  const other = createServer(({ method, url }, response) => asked.push(`${method} ${url}`) && response.end("{}"));
  onTestFinished(() => void other.close().closeAllConnections());
  const elsewhere = await call(`127.0.0.1:${await listen(other)}/bingo/`);
  expect(elsewhere).toMatchObject({ status: 1, stderr: expect.stringContaining("did not answer as") });
  expect(asked).toEqual(["GET /bingo/api/v1/play"]);
});
