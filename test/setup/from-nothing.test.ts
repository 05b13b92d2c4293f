// On Dovecot when TEST_DOVECOT is set, as it is in CI's second run.
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { collar, collarJson, collarOk } from "../support/collar.js";
import { BOT, WREN } from "../support/mail.js";
import { BUSINESS, newOffice, OFFICIAL, QUILLS_SECRET } from "./support.js";

test("setup, one reply and one run go from an empty home to a published report", async () => {
  const office = await newOffice();
  const { settings, mailman, sentTo, smtp } = office;
  const setup = await office.setup();
  expect(setup.status, setup.stderr).toBe(0);

  const members = Object.values(mailman.lists).map((list) => list.members.get(BOT));
  for (const { options } of members)
    expect(options).toEqual({ digest: "off", delivery: "on", myposts: "on", duplicates: "on", reminders: "off" });
  expect(await collarJson(settings, "state")).toMatchObject([
    {
      bingoState: "unpaused",
      since: "2026-06-15T12:00:00.000Z",
      collar: "Wren",
      selections: [{ player: "Quill", fingerprint: sha256Hex(QUILLS_SECRET), x: 41, y: 8 }],
    },
  ]);
  // Quill's own try at unpausing, in July, is not taken for the start of the round. Nothing needs 2024.
  expect(mailman.requests.filter((path) => path.includes("2024"))).toEqual([]);
  expect(await collarJson(settings, "search", "garden")).toEqual([]);
  expect(await collarJson(settings, "lookup", "message", "2026-07-11@example.org")).toMatchObject([
    {
      text: "Meet me at the café.\n",
      archiveUrl: `${mailman.origin}/cgi-bin/mailman/private/discussion/2026-July/000000.html`,
    },
  ]);
  expect([sentTo(WREN.address).length, sentTo(OFFICIAL).length, sentTo(BUSINESS).length]).toEqual([1, 0, 0]);

  office.answerBrief("approve");
  expect(await office.once()).toEqual({ status: 0, stdout: "", stderr: "" });
  expect(sentTo(OFFICIAL).map(({ subject }) => subject)).toEqual([expect.stringContaining("Weekly report")]);
  expect((await collarJson(settings, "reports")).map(({ messageId }) => messageId)).toContain(
    sentTo(OFFICIAL)[0].messageId,
  );

  const sent = smtp.received.length;
  mailman.requests.length = 0;
  expect((await office.setup()).status).toBe(0);
  expect(mailman.requests.filter((path) => path.includes("mbox"))).toEqual([]);
  expect(smtp.received.slice(sent)).toEqual([]);

  const shown = [
    setup.stdout + setup.stderr,
    ...smtp.received.filter(({ to }) => !to.includes("-request@")).map(({ raw }) => raw.toString()),
    await collarOk(settings, "status"),
    await collarOk(settings, "export", "mbox", "--raw"),
    (await collar(settings, "doctor")).stdout,
  ].join("\n");
  for (const { password } of members) expect(shown).not.toContain(password);
});
