import { expect, test } from "vitest";
import { DAY, WEEK } from "../src/lib/time.js";
import { clockShift, collarJson, collarOk, OFFICE, runningCollar, until } from "./support/collar.js";
import { scratchDatabase, scratchHome } from "./support/database.js";
import { MONDAY, REGISTRAR, REGULATIONS } from "./support/game.js";
import { COLLAR_DRAWS, letter, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "./support/mail.js";
import { mailServers } from "./support/mail-servers.js";

const PUSH = "I push the boulder.";

/** What is posted in each week; then the officer's one reply on the Monday after, and what the two reports say. */
const WEEKS = [
  {
    posts: [
      [WREN, UNPAUSE],
      [QUILL, PUSH],
      [MARLO, "If I haven't yet this week, I push the boulder."],
    ],
    reply: "approve",
    says: [/^Bingo state: unpaused/m, /^Height: 12\nSlope: 3$/m],
  },
  {
    posts: [
      [MARLO, `${PUSH} ${COLLAR_DRAWS}`],
      [TANSY, "I pay a 2 card to push the boulder."],
    ],
    reply: "Q1 ok\napprove",
    says: [/^Marlo +\S+-draw/m, /^Height: 14\nSlope: 4$/m],
  },
  {
    posts: [
      [QUILL, PUSH],
      [QUILL, PUSH],
      [TANSY, "I pay 20 spendies to take the Veblen."],
    ],
    reply: "Q1 ok\napprove",
    says: [/^Marlo +\S+-draw/m, /^Height: 0\nSlope: 1$.*^Owner: Tansy\nCost: 21 /ms],
  },
  { posts: [[TANSY, PUSH]], reply: "Approved, thanks!", says: [/^Bingo state: unpaused/m, /^Height: 1\nSlope: 2$/m] },
];

test("both offices run for a month over IMAP and SMTP, on one mail and one reply a week", async () => {
  const { imap, smtp, next, settings: servers } = await mailServers();
  const home = { ...OFFICE, ...(await scratchHome()), ...servers, COLLAR_OFFICES: "collar,absurdor" };
  // Held open, so that each command need not start the engine.
  const database = await scratchDatabase(home);
  const count = async (table: string) => Number((await database.read((sql) => sql(table).count()))[0].count);
  const on = (at: number) => ({ ...home, ...clockShift(at - Date.now()) });
  await collarOk(on(MONDAY), "roster", "import", REGISTRAR);
  await collarOk(on(MONDAY), "regulations", "import", REGULATIONS, "--effective", "2026-01-01");
  await collarOk(on(MONDAY), ..."enter boulder --height 10 --slope 2 --at 2026-08-03".split(" "));
  await collarOk(on(MONDAY), ..."enter veblen --owner Quill --cost 8 --at 2026-08-03".split(" "));

  /** The bot runs until the list has brought it so many more messages. */
  async function run(at: number, messages: number, meanwhile: () => unknown) {
    const wanted = (await count("messages")) + messages;
    const bot = await runningCollar(on(at));
    await meanwhile();
    await until("the list's mail to be filed", async () => (await count("messages")) === wanted);
    expect((await bot.stop()).status).toBe(0);
  }
  const monday = (at: number, reply: string, says: RegExp[]) =>
    run(at, 2, async () => {
      const brief = await next(WREN.address);
      imap.deliver(letter(WREN, reply, { subject: `Re: ${brief.subject}`, at }));
      const reports = [await next(OFFICIAL, /^\[Collar\] Weekly/), await next(OFFICIAL, /^\[Absurdor\] Weekly/)];
      for (const [place, { body }] of reports.entries()) expect(body).toMatch(says[place]);
    });

  await monday(MONDAY, "approve", [/^Bingo state: paused/m, /^Height: 10$/m]);
  for (const [week, { posts, reply, says }] of WEEKS.entries()) {
    const wednesday = MONDAY + week * WEEK + 2 * DAY;
    await run(wednesday + 3_600_000, posts.length, () => {
      for (const [place, [from, words]] of posts.entries())
        imap.deliver(post(from, words, { at: wednesday + place * 60_000, subject: "various" }));
    });
    await monday(MONDAY + (week + 1) * WEEK, reply, says);
  }

  const sentTo = (address: string) => smtp.received.filter(({ to }) => to === address).map(({ subject }) => subject);
  expect(sentTo(WREN.address)).toEqual(Array(5).fill(expect.stringMatching(/Weekly report.*Absurdor's Weekly report/)));
  expect(sentTo(OFFICIAL)).toHaveLength(10);
  const afterwards = on(MONDAY + 4 * WEEK + DAY);
  expect(await collarJson(afterwards, "status")).toMatchObject([{ awaiting: [], due: [], drafts: [] }]);
  for (const office of ["collar", "absurdor"]) {
    const reports = await collarJson(afterwards, "reports", "--office", office);
    expect(reports.map(({ standing }) => standing)).toEqual([
      "ratified",
      "ratified",
      "ratified",
      "undoubted",
      "undoubted",
    ]);
  }
});
