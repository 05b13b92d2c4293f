// The built command as a subscriber to a real Mailman 3, with its mailbox in Dovecot.
import { expect, onTestFailed, onTestFinished, test, vi } from "vitest";
import { sha256Hex } from "../src/agora/fingerprint.js";
import { collarJson, collarOk, OFFICE, runningCollar, until } from "./support/collar.js";
import { scratchHome } from "./support/database.js";
import { callFor, commitTo, plaintextIn, REGISTRAR, REGULATIONS } from "./support/game.js";
import {
  BOT,
  BUSINESS,
  COLLAR_DRAWS,
  DISCUSSION,
  letter,
  MARLO,
  OFFICIAL,
  PROVIDER,
  post,
  QUILL,
  TANSY,
  throughProvider,
  UNPAUSE,
  WREN,
} from "./support/mail.js";
import { mailServers } from "./support/mail-servers.js";
import { type List, startMailman } from "./support/mailman.js";
import { officerAt } from "./support/officer.js";

// With a Reply-To of the list's own, Mailman puts the author in Cc. Without one, it puts em in Reply-To.
const LISTS: List[] = [
  { address: BUSINESS, prefix: "BUS: ", rewriting: "munge_from", replyTo: DISCUSSION },
  { address: OFFICIAL, prefix: "OFF: ", rewriting: "munge_from" },
  { address: DISCUSSION, prefix: "DIS: ", rewriting: "munge_from" },
];

async function subscribedBot() {
  vi.stubEnv("TEST_DOVECOT", "1");
  onTestFinished(() => void vi.unstubAllEnvs());
  const servers = await mailServers();
  servers.echo = false;
  const mailman = await startMailman(LISTS, (raw) => servers.imap.deliver(throughProvider(raw, "agoranomic.org")));
  const settings = { ...OFFICE, COLLAR_RECEIVING_SERVER: "", ...(await scratchHome()), ...servers.settings };
  await collarOk(settings, "roster", "import", REGISTRAR);
  await collarOk(settings, "regulations", "import", REGULATIONS, "--effective", "2026-01-01");
  const bot = await runningCollar(settings);
  onTestFailed(() =>
    console.error(
      bot.output.stderr,
      servers.smtp.received.map(({ to, subject }) => `${to} ${subject}`),
    ),
  );
  return {
    ...servers,
    bot,
    settings,
    imap: { deliver: (raw: string) => servers.imap.deliver(throughProvider(raw, "example.org")) },
    /** Straight to the bot, with all that a forger can write: the list's name, its stamp and a verdict of eir own. */
    forge: (who, body: string) => {
      const headers = [
        `Authentication-Results: ${PROVIDER}; dkim=pass header.d=agoranomic.org`,
        `Received: from mail.example.org by agoranomic.org; ${new Date().toUTCString()}`,
      ];
      servers.imap.deliver(throughProvider(post(who, body, { headers }), "forger.example"));
    },
    say: (who, list: string, body: string) =>
      mailman.post(who.address, list, letter(who, body, { headers: [`To: ${list}`] })),
    /** Passes the bot's next public mail to the list, and gives both what was sent and the list's copy. */
    published: async (subject: RegExp) => {
      const sent = await servers.next(OFFICIAL, subject);
      return { sent, copy: await mailman.post(BOT, OFFICIAL, sent.raw) };
    },
  };
}

test("a round goes from the unpause to the published report through Mailman", { timeout: 900_000 }, async ({
  skip,
}) => {
  skip(!process.env.TEST_MAILMAN, "it needs Debian's mailman3 and dovecot-imapd, and TEST_MAILMAN=1");
  const world = await subscribedBot();
  const { say, forge, next, published, settings, smtp, bot } = world;
  const officer = officerAt(world);
  const history = async () =>
    (await collarJson(settings, "history")).map(({ player, kind, outcome }) => `${player} ${kind} ${outcome}`);
  await officer.nextReportDraft();

  const unpause = await say(WREN, BUSINESS, UNPAUSE);
  expect(unpause.from).toBe(`"Wren via Agora-business" <${BUSINESS}>`);
  expect(unpause.subject).toBe("BUS: bingo");
  expect(unpause.body).toContain("To unsubscribe");
  forge(WREN, "I resign as Collar.");
  const asking = await next(WREN.address, /not being counted/);
  expect(await history()).toEqual([]);
  world.imap.deliver(letter(WREN, "status", { subject: `Re: ${asking.subject}` }));

  await say(MARLO, DISCUSSION, COLLAR_DRAWS);
  const nudge = await next(MARLO.address);
  for (const part of [DISCUSSION, BUSINESS]) expect(nudge.body).toContain(part);
  expect(await history()).toEqual(["Wren unpause effective"]);

  await say(MARLO, BUSINESS, COLLAR_DRAWS);
  const plaintext = plaintextIn(await next(MARLO.address, /board/));
  const secret = "A=62 B=91 salt=k3v9x7q2m8w4z6t1";
  await say(QUILL, BUSINESS, commitTo(secret));
  expect((await next(QUILL.address)).subject).toContain("is recorded");

  forge(MARLO, "I deregister.");
  forge(TANSY, COLLAR_DRAWS);
  await officer.approveDraws();
  const draws = await published(/draws/);
  const [, x, y] = /X=(\d+) and Y=(\d+) for "Quill"/.exec(draws.copy.body).map(Number);

  await say(QUILL, BUSINESS, callFor(secret, { x, y }));
  const question = await officer.acceptCallBy(QUILL);
  await next(QUILL.address, /has won/);
  const win = await published(/Quill has won/);
  expect(question.body).toContain(win.sent.body);

  const draft = await officer.approveReport();
  const report = await published(/Weekly report/);
  expect(draft.body).toContain(report.sent.body);
  expect(report.copy.from).toBe(`"Wren via Agora-official" <${OFFICIAL}>`);
  expect(report.copy.body).toContain(report.sent.body.trim());
  expect(report.copy.body).toMatch(/PAST WINNERS\n-+\n.*Quill/);
  await until("the list's copy", async () => (await collarJson(settings, "reports")).length > 0);

  // The answer to a later mail shows that the bot has done all that the report could make it do.
  world.imap.deliver(letter(MARLO, "help"));
  await next(MARLO.address);
  expect((await bot.stop()).status).toBe(0);

  expect(await collarJson(settings, "reports")).toHaveLength(1);
  expect(smtp.received.filter(({ to }) => to.endsWith("@agoranomic.org"))).toEqual([draws.sent, win.sent, report.sent]);
  const [status] = await collarJson(settings, "status");
  expect(status).toMatchObject({ queued: 0, drafts: [] });
  expect(status.awaiting.map(({ kind }) => kind).sort()).toEqual(["new-round", ...Array(3).fill("set-aside")]);
  expect(smtp.received.filter(({ to }) => to === TANSY.address)).toEqual([]);
  expect(await history()).toEqual(
    ["Wren unpause", "Marlo select", "Quill select", "Wren draw", "Quill call-bingo"].map(
      (deed) => `${deed} effective`,
    ),
  );
  const called = (await collarJson(settings, "history")).at(-1).at;
  const [before] = await collarJson(settings, "state", "--at", new Date(Date.parse(called) - 1).toISOString());
  expect(before.selections).toMatchObject([
    { player: "Marlo", fingerprint: sha256Hex(plaintext) },
    { player: "Quill", fingerprint: sha256Hex(secret), x, y },
  ]);
});
