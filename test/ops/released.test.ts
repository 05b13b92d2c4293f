// What each release stored must open whole.
import { describe, expect, test } from "vitest";
import { FORMATS, released, storedBy, thatReleasesGave, unpackHome } from "../fixtures/released.mjs";
import { clockShift, collar, collarJson, collarOk, OFFICE, runningCollar, until } from "../support/collar.js";
import { SERVER, scratchDatabase, scratchFolder, scratchHome } from "../support/database.js";
import { plaintextIn } from "../support/game.js";
import { letter, MARLO, OFFICIAL, TANSY, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";

/** Tokens expire, so the clock goes on from where the release's stopped. */
const backThen = (format: number) => clockShift(Date.parse(released(format).at) - Date.now());

/** Its only settings are those in its own collar.env. */
const releasedHome = async (format: number) => ({
  COLLAR_HOME: await unpackHome(format, scratchFolder()),
  ...backThen(format),
});

async function expectSameRecord(format: number, settings) {
  // A later release may add fields, but must give every one that the earlier did.
  for (const [line, answer] of Object.entries(released(format).answers)) {
    const rows = thatReleasesGave(await collarJson(settings, ...line.split(" ")));
    expect(rows, line).toMatchObject(answer);
  }
  expect(await collar(settings, "reread")).toEqual({
    status: 0,
    stdout: "",
    stderr: expect.stringContaining("Nothing to change"),
  });
}

describe.each(FORMATS)("format %i gives the same state, history, boards and Zendo games", (format) => {
  test("from a backup", async () => {
    const COLLAR_OFFICES = format === 1 ? "collar" : "collar,absurdor";
    const settings = { ...OFFICE, COLLAR_OFFICES, ...(await scratchHome()), ...backThen(format) };
    await collarOk(settings, "restore", storedBy(format, "record.backup"));
    await expectSameRecord(format, settings);
  });

  // A home is an embedded database, so the run on a server has nothing to add.
  test.skipIf(SERVER)("from a home", async () => {
    const settings = await releasedHome(format);
    // Held open, so that each command need not start the engine.
    await scratchDatabase(settings);
    await expectSameRecord(format, settings);
  });
});

describe.skipIf(SERVER)("the first release's home", () => {
  const { waiting, board } = released(1);

  test("takes answers to the drafts, the question and the request for confirmation that it sent", async () => {
    const { imap, smtp, next, settings: servers } = await mailServers();
    const settings = { ...(await releasedHome(1)), ...servers, COLLAR_RECEIVING_SERVER: "none" };
    const now = () => Date.now() + Number(settings.TEST_CLOCK_SHIFT);
    const answer = (mail, words: string) =>
      imap.deliver(
        letter(WREN, `${words}\n\n${mail.body.replace(/^/gm, "> ")}`, { subject: `Re: ${mail.subject}`, at: now() }),
      );
    const bot = await runningCollar(settings);

    answer(waiting.draws, "approve");
    const draws = await next(OFFICIAL, /draws/);
    expect(waiting.draws.body).toContain(draws.body);

    answer(waiting.report, "approve");
    const report = await next(OFFICIAL, /Weekly report/);
    expect(waiting.report.body).toContain(report.body);

    imap.deliver(letter(MARLO, "board", { at: now() }));
    expect(plaintextIn(await next(MARLO.address))).toBe(plaintextIn(board));

    answer(waiting.confirmation, "confirm");
    await until("the new player", async () =>
      (await collarJson(settings, "roster", "list")).some(({ nickname }) => nickname === "Newt"),
    );

    answer(waiting.question, "accept");
    await next(TANSY.address, /has won/);
    expect(await collarJson(settings, "state")).toMatchObject([{ wins: [{ player: "Quill" }, { player: "Tansy" }] }]);
    expect((await bot.stop()).status).toBe(0);
    expect(smtp.received.filter(({ to }) => to === OFFICIAL)).toEqual([draws, report]);
  });
});
