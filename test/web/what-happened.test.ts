// The site must show what happened, and not merely what was first said.

import { expect, test } from "vitest";
import { carryOver } from "../../db/009-archive-urls.js";
import { DAY, WEEK } from "../../src/lib/time.js";
import { citation } from "../../src/offices/collar/evidence/rows.js";
import { setArchiveUrls } from "../../src/store/archive-urls.js";
import { collarJson, collarOk } from "../support/collar.js";
import { BOT, BUSINESS, COLLAR_DRAWS, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { linksIn, mainOf, openServedGame, wordsOn } from "./support.js";

async function publishReport(served) {
  await served.order("draft");
  await served.reply(WREN, served.toOfficer(/Weekly report/), "approve");
  return served.latest(OFFICIAL);
}

test("reports and claims of error are shown as they turned out", async () => {
  const served = await openServedGame();
  await served.say(WREN, UNPAUSE);
  const first = await publishReport(served);
  await served.say(TANSY, "CoE on the Collar's report: I have a board.", first);
  const denied = await served.last();
  await served.say(QUILL, "CoE on the Collar's report: it leaves out my board.", first);
  const revised = await served.last();
  expect(wordsOn(await served.get(`/entries/${denied.id}`))).toContain("It awaits an answer, which is due by 10 Aug");
  await served.order(`deny ${denied.id} E has none.`);
  await served.reply(WREN, served.toOfficer(), "approve");
  await served.wait(WEEK);
  expect(wordsOn(await served.get(`/entries/${revised.id}`))).toContain("It has had no answer. One was due by 10 Aug");
  await publishReport(served);
  await served.order(
    `enter selection Quill --method secret-draw --fingerprint ${"ab".repeat(32)} --at 2026-08-03T09:01:30Z --confirm`,
  );
  await served.order(`revise ${revised.id}`);
  await served.reply(WREN, served.toOfficer(), "approve");
  await served.wait(WEEK);
  const [older, newer, revision] = (await served.api("/reports")).results;
  expect(revision).toMatchObject({ revises: older.id, week: older.week });

  // A revision quotes the lines that changed.
  const published = served.latest(OFFICIAL, /revision/i).body;
  expect(published).toMatch(/^> \S/m);
  expect((await served.api(`/reports/${revision.id}`)).text.trim()).toBe(published.trim());
  expect(await collarOk(served.environment, "reports", revision.id)).toContain(/^> \S.*/m.exec(published)[0]);

  const [denial, answer] = [await served.get(`/entries/${denied.id}`), await served.get(`/entries/${revised.id}`)];
  expect(wordsOn(denial)).toContain("It was denied on 3 Aug 2026");
  expect(wordsOn(answer)).toContain("It was answered by a revised report on 10 Aug 2026");
  expect(linksIn(mainOf(denial))).toContain(`/reports/${older.id}`);
  expect(linksIn(mainOf(answer))).toEqual(expect.arrayContaining([`/reports/${older.id}`, `/reports/${revision.id}`]));
  for (const page of [denial, answer, await served.get("/history")])
    expect(wordsOn(page)).not.toMatch(/answered by 20/);
  expect((await served.api(`/entries/${revised.id}`)).claim).toMatchObject({
    report: older.id,
    answer: { how: "revised", revision: revision.id },
  });

  // The latest report is the newest week's, though an older one was revised since.
  expect(wordsOn(await served.get("/"))).toMatch(new RegExp(`Latest report ?${newer.week}`));
  expect((await served.api("/reports/latest")).id).toBe(newer.id);

  const statement = "The Collar's report was accurate.";
  const { messageId } = await served.say(TANSY, `I call for judgement on the statement "${statement}"`, first);
  const doubted = await served.get(`/reports/${older.id}`);
  expect(wordsOn(doubted)).toContain(statement);
  expect(linksIn(mainOf(doubted))).toContain(`/messages/${messageId}`);
});

test("wins that were entered by hand are in the rounds and on the front page, with no more precision than is known", async () => {
  const served = await openServedGame();
  await served.order("enter win Marlo --at 2026-06-01");
  expect(wordsOn(await served.get("/"))).toMatch(/Last winner ?Marlo, 1 Jun 2026/);
  await served.say(WREN, UNPAUSE);
  await served.say(QUILL, COLLAR_DRAWS);
  const selection = await served.last();
  await served.wait(4 * DAY);
  await served.order("enter win Quill --at 2026-08-06");
  await served.say(WREN, UNPAUSE);
  expect(wordsOn(await served.get("/"))).toMatch(/Eyes down.*Last winner ?Quill, 6 Aug 2026/);
  expect(await collarJson(served.environment, "rounds")).toMatchObject([
    { round: null, winner: "Marlo", ended: "2026-06-01T00:00:00.000Z", endedPrecision: "day" },
    { round: 1, winner: "Quill", days: 2.6, players: ["Quill"] },
    { round: 2, winner: null, days: null, players: [] },
  ]);

  const columnIn = async (path: string, name: string) => {
    const [head, ...rows] = (await served.get(`/api/v1${path}`)).text.trim().split("\r\n");
    return rows.map((row) => row.split(",").at(head.split(",").indexOf(name) - head.split(",").length));
  };
  expect(await columnIn("/history?kind=win&format=csv", "precision")).toEqual(["day", "day"]);
  expect(await columnIn("/export/history.csv", "precision")).toEqual(["day", "", "", "day", ""]);
  expect(await columnIn("/rounds?format=csv", "endedPrecision")).toEqual(["day", "day", ""]);

  const early = await served.get(`/entries/${selection.id}?at=2026-08-01`);
  expect(wordsOn(early)).toContain(`Entry ${selection.id} had not happened by 2026-08-01`);
  for (const link of linksIn(mainOf(early))) expect((await served.get(link)).status, link).toBe(200);
  expect(wordsOn(await served.get(`/messages/${selection.messageId}?at=2026-08-01`))).toContain("had not been sent");
});

test("with both offices, the boulder's history explains each jump, and its entries lead to its own page", async () => {
  const served = await openServedGame({ settings: { COLLAR_OFFICES: "collar,absurdor" } });
  await served.order("enter boulder --height 5 --slope 2 --at 2026-08-03");
  await served.wait(WEEK);
  await served.order("enter boulder --height 7 --slope 1 --at 2026-08-10T08:00Z");
  await served.order("draft --office absurdor");
  await served.reply(WREN, served.toOfficer(), "approve");
  // The report is left to ratify, though this push came before it.
  await served.import([post(QUILL, "I push the boulder.", { at: "2026-08-10T08:30Z" })]);
  await served.wait(3 * WEEK);
  const changes = (await served.api("/changes?office=absurdor")).results;
  expect(changes.map(({ cause }) => cause)).toEqual(expect.arrayContaining(["fall", "ratification"]));
  for (const path of ["/absurdor", "/history?office=absurdor"])
    for (const { says } of changes) expect(wordsOn(await served.get(path)), path).toContain(says);

  const { results } = await served.api("/history?office=absurdor");
  const note = await served.get(`/entries/${results[0].id}`);
  const after = await served.get(linksIn(mainOf(note)).find((link) => link.includes("at=")));
  expect(wordsOn(after)).toContain("The boulder is at 5.");

  const options = (await served.get("/history")).text + (await served.get("/history?office=absurdor")).text;
  const kinds = [...options.matchAll(/<option value="([a-z]+-[a-z-]+)">([^<]+)/g)];
  expect(kinds.length).toBeGreaterThan(8);
  const raw = kinds.filter(([, kind, label]) => label.toLowerCase() === kind.replaceAll("-", " "));
  expect([...new Set(raw.map(([, kind]) => kind))]).toEqual(["claim-of-error"]);
});

test("a player's mail is eirs alone, and the mask hides tokens and local parts but not checksums", async () => {
  const served = await openServedGame();
  const [ben, other] = [
    { nickname: "Ben", address: "b.hur@example.org" },
    { nickname: "Lars Bengtsson", address: "ben@example.net" },
  ];
  await served.order(`roster add Ben ${ben.address}`);
  await served.write(ben, BUSINESS, "Chariots", "Mine is fastest.");
  await served.write(other, BUSINESS, "Longships", "Mine floats.");
  const search = linksIn(mainOf(await served.get("/players/Ben"))).find((link) => link.startsWith("/search"));
  expect((await served.api(search)).results.map(({ subject }) => subject)).toEqual(["Chariots"]);
  expect((await served.api("/search?q=from:bengt")).results.map(({ subject }) => subject)).toEqual(["Longships"]);

  const [checksum, token] = [
    "d41d8cd98f00b204e9800998ecf8427e",
    /[0-9a-f]{32}/.exec((await served.brief()).subject)[0],
  ];
  const { messageId } = await served.say(QUILL, `Mine came to ${checksum}, and yours to ${token}.`);
  expect((await served.api(`/messages/${messageId}`)).text).toContain(`${checksum}, and yours to [token hidden].`);

  const nameless = { nickname: "", address: "john.smith85@example.org" };
  await served.write(nameless, BOT, "A game", "zendo start\nrule: anything\n👍 🍌\n👎 🐘");
  await served.reply(nameless, served.latest(nameless.address), "abandon");
  expect((await served.api("/zendo")).results).toMatchObject([{ master: "john…@…" }]);
});

test("the page that asks for the password has its style, and nothing else is open", async () => {
  const served = await openServedGame({ settings: { COLLAR_HTTP_PASSWORD: "a long phrase" } });
  const refusal = await served.get("/");
  expect(refusal.status).toBe(401);
  for (const link of linksIn(refusal.text))
    expect((await served.get(link)).status, link).toBe(/\.(css|svg)$/.test(link) ? 200 : 401);
});

test("a message's address in the list's archive is cited wherever the message is", async () => {
  const served = await openServedGame();
  const url = "https://mailman.agoranomic.org/archives/list/agora-business@agoranomic.org/message/ABC123/";
  const details = (id: string, archived: string) => ({ at: served.now, id, headers: [`Archived-At: <${archived}>`] });
  await served.import([
    post(WREN, UNPAUSE, details("one@example.org", url.replace("/message", "\n /message"))),
    post(QUILL, "Hello.", details("script@example.org", "javascript:alert(1)")),
    post(QUILL, "A medlar.", { at: served.now, id: "late@example.org" }),
    post(TANSY, "Another body.", details("late@example.org", "https://mailman.agoranomic.org/1")),
    post(QUILL, "See here.", details("elsewhere@example.org", "https://notagoranomic.org/1")),
  ]);
  const known = async () =>
    (await served.api("/messages")).results.flatMap(({ messageId, archiveUrl }) =>
      archiveUrl ? [[messageId, archiveUrl]] : [],
    );
  expect(await known()).toEqual([["one@example.org", url]]);
  const [entry] = await collarJson(served.environment, "history");
  expect(entry).toMatchObject({ archiveUrl: url });
  for (const path of [`/entries/${entry.id}`, "/messages/one@example.org"])
    expect((await served.get(path)).text, path).toContain(`href="${url}"`);

  // Mail that an earlier release stored gets its address from the migration.
  await served.app.write(async ({ sql }) => {
    await sql("archive_urls").delete();
    await carryOver(sql);
  });
  expect(await known()).toEqual([["one@example.org", url]]);

  const fetched = "https://mailman.agoranomic.org/cgi-bin/mailman/private/agora-business/2026-August/000002.html";
  await served.app.write(({ sql }) => setArchiveUrls(sql, [{ messageId: "late@example.org", url: fetched }]));
  await served.order("watch add 1 medlar");
  const [finding] = (await served.api("/evidence?since=2026-08-01")).results[0].findings;
  expect(citation(finding)).toContain(fetched);
});
