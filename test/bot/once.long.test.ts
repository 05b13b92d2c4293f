import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { newOffice, OFFICIAL } from "../setup/support.js";
import { collarJson, collarProcess, startCollar, until } from "../support/collar.js";
import { plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, TANSY, WREN } from "../support/mail.js";

test("setup and run --once can each be killed as any mail leaves, and the next run does nothing twice", async () => {
  const office = await newOffice();
  const { settings, smtp, sentTo } = office;
  /** Kills each run once the server has taken a mail that it has not seen before, until one has nothing left to send. */
  async function untilDone(...words: string[]) {
    const seen = new Set(smtp.received.map(({ messageId }) => messageId));
    for (let kills = 0; ; kills++) {
      const run = startCollar(settings, ...words);
      const hasSent = () => smtp.received.some(({ messageId }) => !seen.has(messageId));
      await until("a mail, or the end", () => hasSent() || run.child.exitCode !== null);
      if (!hasSent()) return { kills, ...(await run.ended) };
      await run.stop("SIGKILL");
      await sleep(100);
      for (const { messageId } of smtp.received) seen.add(messageId);
    }
  }
  const distinct = (mails) => new Set(mails.map(({ body }) => body)).size;

  const setup = await untilDone("setup", "--yes");
  expect([setup.status, setup.kills > 2], setup.stderr).toEqual([0, true]);
  expect(office.official.members.get(BOT).options.duplicates).toBe("on");
  expect(distinct(sentTo(WREN.address))).toBe(1);

  for (const player of [MARLO, TANSY]) await office.business.post(office.written(player, COLLAR_DRAWS));
  office.answerBrief("status");
  expect((await untilDone("run", "--once")).status).toBe(0);
  for (const { address } of [MARLO, TANSY]) expect(new Set(sentTo(address).map(plaintextIn)).size).toBe(1);

  await collarProcess(settings, "draft");
  await untilDone("run", "--once");
  office.answerBrief("approve");
  expect((await untilDone("run", "--once")).status).toBe(0);
  expect(sentTo(OFFICIAL)).toHaveLength(1);
  expect((await collarJson(settings, "reports")).map(({ messageId }) => messageId)).toContain(
    sentTo(OFFICIAL)[0].messageId,
  );
}, 600_000);
