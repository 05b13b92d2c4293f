import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import {
  inventedAbsurdorsReport,
  inventedCaseFile,
  inventedResolution,
} from "../../../../src/demo/invented-reports.js";
import { DAY, iso } from "../../../../src/lib/time.js";
import { evidenceByPlayer, evidenceFor } from "../../../../src/offices/collar/evidence/evidence.js";
import { COLLAR } from "../../../../src/offices/collar/office.js";
import { writeBackup } from "../../../../src/ops/backup.js";
import { restoreBackup } from "../../../../src/ops/restore.js";
import { collar, collarJson } from "../../../support/collar.js";
import { scratchFolder } from "../../../support/database.js";
import { openGame } from "../../../support/game.js";
import { inventedArrivals } from "../../../support/invented-reports.mjs";
import { BUSINESS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../../../support/mail.js";
import { openServedGame } from "../../../web/support.js";
import { BIRTHDAY, found, JUDGED_TRUE, OOPS, postReport, rowOf, withEvents } from "./support.js";

const DISCUSSION = "agora-discussion@agoranomic.org";
const oops = (number: number, title = "Whoops") => inventedResolution([{ number, title }]);

async function inPlay(open = openGame) {
  const game = await open();
  await withEvents(game, { 1: OOPS, 2: JUDGED_TRUE, 3: BIRTHDAY, 4: "the Veblen's cost exceeds 30" });
  await postReport(game, MARLO, oops(9000));
  await game.say(WREN, UNPAUSE);
  return Object.assign(game, { resolved: await postReport(game, MARLO, oops(9001)) });
}

test("a report counts from the unpause, as soon as it is filed, on a public forum only, and makes no history", async () => {
  const game = await inPlay();
  const history = await game.history();
  expect((await rowOf(game, 1)).findings).toMatchObject([
    { certainty: "shown", subject: "P9001", sender: "Marlo", messageId: game.resolved.messageId },
  ]);
  await game.write(MARLO, DISCUSSION, oops(9002).subject, oops(9002).body);
  await postReport(game, MARLO, oops(9003));
  expect(found(await rowOf(game, 1))).toEqual(["shown P9003", "shown P9001"]);
  expect(found(await rowOf(game, 1, { since: 0, at: game.resolved.at }))).toEqual(["shown P9001", "shown P9000"]);
  expect(await game.history()).toEqual(history);
});

test("facts are rebuilt for a database that has none, and after a restore, which keeps the watches", async () => {
  const game = await inPlay();
  await game.order("watch add 28 thesis");
  await game.say(QUILL, "Here is my thesis.");
  const all = async ({ app }) => (await app.read((context) => evidenceFor(context, { at: game.now }))).results;
  const before = await all(game);
  expect(before.filter(({ findings }) => findings.length > 0).map(({ event }) => event)).toEqual([1, 13, 28]);

  await game.app.write(({ sql }) => sql.raw("DELETE FROM facts; DELETE FROM notes WHERE name = 'derived:facts'"));
  expect(await all(game)).not.toEqual(before);
  expect(await collarJson(game.environment, "evidence", "--at", iso(game.now))).toEqual(before);

  const file = join(scratchFolder(), "backup");
  await writeBackup(game.app, file);
  const copy = await openGame({ bare: true });
  await restoreBackup(copy.app.database, file, game.now);
  expect(await all(copy)).toEqual(before);
});

test("the command line, the API and the page agree, for a player and at a past date", async () => {
  const game = await inPlay(openServedGame);
  await game.wait(3 * DAY);
  const judged = { number: 4201, caller: "Quill", judge: "Tansy", verdict: "TRUE", at: game.now };
  const past = iso(game.now);
  await postReport(game, TANSY, inventedCaseFile(judged));
  await postReport(game, TANSY, inventedArrivals(game.now, { Quill: Date.parse("2020-08-05") }));
  await postReport(game, MARLO, oops(9002, "Oops <img src=x> to marlo@example.org"));

  const statuses = async (query: string) =>
    (await game.api(`/evidence?${query}`)).results.slice(0, 3).map(({ status }) => status);
  expect(await statuses("")).toEqual(["shown", "shown", "unwatched"]);
  expect(await statuses("player=quill")).toEqual(["shown", "none", "shown"]);
  expect(await statuses(`at=${past}`)).toEqual(["shown", "none", "unwatched"]);
  expect((await game.api("/evidence?player=Quil")).warnings).toEqual([expect.stringContaining("nobody called Quil")]);
  expect(await collarJson(game.environment, "evidence", "--player", "Quill", "--at", past)).toEqual(
    (await game.api(`/evidence?player=Quill&at=${past}`)).results,
  );
  expect(await collar(game.environment, "evidence", "--since", "2026-09-01", "--at", "2026-08-20")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("is later than"),
  });

  const page = (await game.get("/events")).text;
  expect(page).toContain(`href="/messages/${game.resolved.messageId}#q-`);
  expect(page).toContain("Oops &lt;img src=x&gt; to marlo@…");
  expect(page).toContain("CFJ4201");
  expect((await game.get(`/events?at=${past}`)).text).not.toContain("CFJ4201");
  expect((await game.get("/events?player=Tansy")).text).not.toContain("CFJ4201");

  const own = await game.app.read(async (context) => evidenceByPlayer(context, await evidenceFor(context), ["Quill"]));
  expect(own[0].results.map(({ event, status }) => [event, status])).toEqual([
    [2, "none"],
    [3, "shown"],
  ]);
});

test("a watch gives leads from public mail in the window, follows its event's text, and can be dropped", async () => {
  const game = await openGame();
  await game.say(TANSY, "My old doctoral thesis.");
  await game.say(WREN, UNPAUSE);
  expect((await rowOf(game, 28)).status).toBe("unwatched");
  expect(await game.order('watch add 28 "doctoral thesis" -draft')).toContain("1 public message");
  expect((await rowOf(game, 28)).status).toBe("none");

  const { messageId } = await game.say(QUILL, "I publish my doctoral thesis.");
  await game.say(MARLO, "A draft of my doctoral thesis.");
  await game.say(MARLO, "The thesis is not doctoral.");
  await game.say(MARLO, "> I publish my doctoral thesis.\n\nBravo.");
  await game.write(MARLO, DISCUSSION, "chat", "My doctoral thesis.");
  await game.write(MARLO, BUSINESS, "Bingo", "I call bingo with row 1: events 1, 2, 3, 4, 28. A doctoral thesis!");
  const leads = [{ certainty: "lead", messageId, sender: "Quill", quote: "I publish my doctoral thesis." }];
  expect((await rowOf(game, 28)).findings).toMatchObject(leads);

  await withEvents(game, { 5: "A thesis is published.", 28: "a kettle boils" });
  expect((await rowOf(game, 5)).findings).toMatchObject(leads);
  expect((await rowOf(game, 28)).status).toBe("unwatched");

  await expect(game.order("watch add 99 kettle")).rejects.toThrow("No event 99");
  await expect(game.order("watch add 28 before:soon")).rejects.toThrow("needs a date");
  expect(await game.order("watch list")).toBe('W1 "a thesis is published": "doctoral thesis" -draft');
  await game.order("watch drop W1");
  expect((await rowOf(game, 5)).status).toBe("unwatched");
  await expect(game.order("watch drop W1")).rejects.toThrow("no watch W1");
});

test("another office's record settles an event", async () => {
  const game = await inPlay();
  await postReport(game, TANSY, inventedAbsurdorsReport({ at: game.now, height: 3, cost: 12 }));
  const bought = { type: "figure", of: "veblen-cost", value: 31, at: game.now, quote: "I buy it.", sender: "Quill" };
  const other = { ...COLLAR, figures: () => [{ ...bought, messageId: "bought@example.org" }] };
  const { results } = await game.app.read((context) => evidenceFor({ ...context, offices: [COLLAR, other] }));
  expect((await rowOf(game, 4)).status).toBe("none");
  expect(results[3].findings).toMatchObject([{ certainty: "shown", messageId: "bought@example.org" }]);
});

test("drafting regulations says what can be watched and how often it was shown, apart from the draft", async () => {
  const game = await inPlay();
  const file = join(scratchFolder(), "events");
  const others = Array.from({ length: 22 }, (_, place) => `kettle ${place} boils`);
  writeFileSync(file, [OOPS, "any player is awarded a lime ribbon", ...others].map((text) => `M ${text}\n`).join(""));
  const { stdout, stderr } = await collar(game.environment, "regulations", "draft", file);
  expect(stderr).toContain(`${OOPS}\n    Watched, and can be shown. Times shown: 2.`);
  expect(stderr).toContain("any player is awarded a lime ribbon\n    Watched, for leads only. Times shown: 0.");
  expect(stderr).toContain("kettle 0 boils\n    Not watched.");
  expect(stdout).not.toMatch(/watched/i);
});
