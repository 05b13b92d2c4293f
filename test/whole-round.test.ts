import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { collarJson, collarOk, OFFICE, runningProcess, until } from "./support/collar.js";
import { scratchHome } from "./support/database.js";
import { callFor, commitTo, plaintextIn, REGISTRAR, REGULATIONS, tokenOf } from "./support/game.js";
import { BOT, COLLAR_DRAWS, MARLO, OFFICIAL, post, QUILL, replyTo, UNPAUSE, WREN } from "./support/mail.js";
import { mailServers, PASSWORD } from "./support/mail-servers.js";

test("a whole round goes from the unpause to a win and its report, over IMAP and SMTP", async () => {
  const { imap, smtp, next, settings: servers } = await mailServers();
  const settings = { ...OFFICE, ...(await scratchHome()), ...servers };
  const bot = await runningProcess(settings);
  await collarOk(settings, "roster", "import", REGISTRAR);
  await collarOk(settings, "regulations", "import", REGULATIONS, "--effective", "2026-01-01");
  const staleDraft = await next(WREN.address, /Weekly report/);

  const secret = "A=62 B=91 salt=k3v9x7q2m8w4z6t1";
  imap.deliver(post(WREN, UNPAUSE));
  imap.deliver(post(QUILL, commitTo(secret)));
  imap.deliver(post(MARLO, COLLAR_DRAWS));
  expect((await next(QUILL.address)).subject).toContain("is recorded");
  const board = await next(MARLO.address, /board/);
  const plaintext = plaintextIn(board);
  const fingerprint = createHash("sha256").update(plaintext).digest("hex");
  expect(board.body.split("\n")).toContain(fingerprint);
  expect(board.raw.toString()).toMatch(/^Auto-Submitted: auto-/m);

  imap.deliver(replyTo(await next(WREN.address, /Draft: Bingo draws/), WREN, "approve"));
  const [, x, y] = /X=(\d+) and Y=(\d+) for "Quill"/.exec((await next(OFFICIAL)).body).map(Number);
  expect((await collarJson(settings, "state"))[0].selections).toMatchObject([
    { player: "Quill", x, y },
    { player: "Marlo", fingerprint },
  ]);

  imap.deliver(post(QUILL, callFor(secret, { x, y })));
  const referral = await next(WREN.address, /call by Quill/);
  expect(referral.body.match(/\[ \] Event/g)).toHaveLength(5);
  imap.deliver(replyTo(referral, WREN, "accept\napprove"));
  await next(QUILL.address, /has won/);

  imap.deliver(replyTo(staleDraft, WREN, "approve"));
  const draft = await next(WREN.address, /Weekly report/);
  imap.deliver(replyTo(draft, WREN, "approve"));
  const report = await next(OFFICIAL, /Weekly report/);
  expect(draft.body).toContain(report.body);
  expect(report.body).toMatch(/^Bingo state: paused/m);
  expect(report.body).toMatch(/PAST WINNERS\n-+\n.*Quill/);
  expect(report.from).toBe(`"Wren" <${BOT}>`);
  expect(report.raw.toString()).toMatch(/^Content-Transfer-Encoding: 7bit/m);
  expect(report.raw.toString()).not.toMatch(/^Auto-Submitted/m);
  await until("the list's copy", async () => (await collarJson(settings, "reports")).length === 1);

  const { status, stderr } = await bot.stop();
  expect(status).toBe(0);
  for (const hidden of [plaintext, PASSWORD, tokenOf(draft)]) expect(stderr).not.toContain(hidden);
  expect(smtp.received.filter(({ to }) => to === OFFICIAL)).toHaveLength(3);
  expect(smtp.received.filter(({ body }) => body.includes(plaintext))).toEqual([board]);
  expect(imap.flags()).toEqual(Array(11).fill(""));
  expect((await collarJson(settings, "history")).map(({ kind, outcome }) => `${kind} ${outcome}`)).toEqual(
    ["unpause", "select", "select", "draw", "call-bingo"].map((kind) => `${kind} effective`),
  );
});
