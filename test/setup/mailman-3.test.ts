import { expect, test } from "vitest";
import { collar, collarJson, collarOk, OFFICE, until } from "../support/collar.js";
import { scratchHome } from "../support/database.js";
import { REGISTRAR, REGULATIONS } from "../support/game.js";
import { BOT, letter, throughProvider, UNPAUSE, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { startMailman } from "../support/mailman.js";
import { BUSINESS, DISCUSSION, OFFICIAL } from "./support.js";

test("setup joins a real Mailman 3's lists: an open one, one that it is on, and a moderated one", async ({ skip }) => {
  skip(!process.env.TEST_MAILMAN, "it needs Debian's mailman3, and TEST_MAILMAN=1");
  const { imap, smtp, settings: servers } = await mailServers();
  const usual = { prefix: "", rewriting: "munge_from" } as const;
  const mailman = await startMailman(
    [
      { ...usual, address: BUSINESS, joining: "confirm" },
      { ...usual, address: OFFICIAL },
      { ...usual, address: DISCUSSION, joining: "confirm_then_moderate" },
    ],
    (raw) =>
      /^To: .*collar-bot@|^List-Post:/m.test(raw.toString()) && imap.deliver(throughProvider(raw, "lists.example.org")),
  );
  smtp.onMail = ({ to, raw }) => to.includes("-request@") && mailman.receive(BOT, to, raw);
  const settings = {
    ...OFFICE,
    ...(await scratchHome()),
    ...servers,
    COLLAR_RECEIVING_SERVER: "",
    COLLAR_PUBLIC_FORUMS: `${BUSINESS},${OFFICIAL}`,
    COLLAR_DISCUSSION_FORUMS: DISCUSSION,
    COLLAR_REPORT_TO: OFFICIAL,
  };

  // Mailman 3 has no archive of its own, so setup asks for what one would have supplied.
  const first = await collar(settings, "setup", "--yes");
  expect(first).toMatchObject({ status: 1, stderr: expect.stringContaining("collar regulations import") });
  await collarOk(settings, "roster", "import", REGISTRAR);
  await collarOk(settings, "regulations", "import", REGULATIONS, "--effective", "2026-01-01");
  await collarOk(settings, "setup", "--yes");
  const findings = (await collarJson(settings, "doctor")).filter(({ part }) => part.includes("@"));
  expect(findings).toMatchObject([
    { part: BUSINESS, verdict: "ok" },
    { part: OFFICIAL, verdict: "ok" },
    { part: DISCUSSION, verdict: "warning", detail: expect.stringContaining("moderator") },
  ]);
  expect(smtp.received.filter(({ to }) => to === WREN.address)).toHaveLength(1);

  // The list now sends its posts to the bot, which has learned from the list's answers who vouches for them.
  await mailman.post(WREN.address, BUSINESS, letter(WREN, UNPAUSE, { headers: [`To: ${BUSINESS}`] }));
  await until("the post", async () => {
    await collarOk(settings, "run", "--once");
    return (await collarJson(settings, "state"))[0].bingoState === "unpaused";
  });
}, 600_000);
