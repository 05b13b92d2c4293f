import { expect, test } from "vitest";
import { DAY } from "../../src/lib/time.js";
import { takeLease } from "../../src/store/leases.js";
import { collar, collarJson, collarOk, movableClock, OFFICE } from "../support/collar.js";
import { scratchDatabase, scratchHome } from "../support/database.js";
import { MONDAY, plaintextIn, REGISTRAR, REGULATIONS } from "../support/game.js";
import { COLLAR_DRAWS, letter, MARLO, OFFICIAL, post, UNPAUSE, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { freePort } from "../support/ports.js";

async function officeByCron() {
  const [servers, clock] = [await mailServers(), movableClock(MONDAY)];
  const settings = { ...OFFICE, ...(await scratchHome()), ...servers.settings, ...clock.settings, COLLAR_LOG: "warn" };
  await collarOk(settings, "roster", "import", REGISTRAR);
  await collarOk(settings, "regulations", "import", REGULATIONS, "--effective", "2026-01-01");
  return {
    ...servers,
    settings,
    clock,
    once: (more = {}) => collar({ ...settings, ...more }, "run", "--once"),
    say: (from, body) => servers.imap.deliver(post(from, body, { at: clock.now() })),
    sentTo: (address) => servers.smtp.received.filter(({ to }) => to === address),
  };
}

test("runs that each end keep the office, and two at once do nothing twice", async () => {
  const { once, say, sentTo, imap, clock, settings } = await officeByCron();
  const quiet = { status: 0, stdout: "", stderr: "" };
  say(WREN, UNPAUSE);
  expect(await once()).toEqual(quiet);
  say(MARLO, COLLAR_DRAWS);
  expect(await Promise.all([once(), once()])).toEqual([quiet, quiet]);
  expect(sentTo(MARLO.address).map(plaintextIn)).toEqual([expect.stringContaining("collar-bingo")]);
  const [brief, ...others] = sentTo(WREN.address);
  expect([brief.subject, others]).toEqual([expect.stringContaining("Weekly report"), []]);

  clock.pass(DAY);
  imap.deliver(letter(WREN, "approve", { subject: `Re: ${brief.subject}`, at: clock.now() }));
  expect(await once()).toEqual(quiet);
  expect(await collarJson(settings, "reports")).toHaveLength(1);
  expect(await once()).toEqual(quiet);
  expect([sentTo(OFFICIAL).length, sentTo(MARLO.address).length]).toEqual([1, 1]);
});

test("a run exits 1 with the cause while a server fails, and the next one does the work", async () => {
  const { once, say, sentTo, smtp } = await officeByCron();
  say(WREN, UNPAUSE);
  const closed = `bot:password@127.0.0.1:${await freePort()}`;
  expect(await once({ COLLAR_IMAP_URL: `imap://${closed}` })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^mailbox: .*COLLAR_IMAP_URL/),
  });
  expect(await once({ COLLAR_SMTP_URL: `smtp://${closed}` })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^smtp: .*COLLAR_SMTP_URL/m),
  });
  expect((await once()).status).toBe(0);
  expect(sentTo(WREN.address)).toHaveLength(1);

  smtp.conduct = () => "refuse";
  say(MARLO, COLLAR_DRAWS);
  expect(await once()).toMatchObject({ status: 1, stderr: expect.stringContaining("No such user") });
});

test("a run leaves the work to a bot that holds the record", async () => {
  const { once, smtp, settings } = await officeByCron();
  await (await scratchDatabase(settings)).write((sql) => takeLease(sql, "another"));
  expect(await once({ COLLAR_LOG: "info" })).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Another bot"),
  });
  expect(smtp.received).toEqual([]);
});
