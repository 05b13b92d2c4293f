// List mail that the mailbox has, but the bot cannot read.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { examineUnreadMail } from "../../src/ops/unread-mail.js";
import { noteJunk, postsAmong } from "../../src/runtime/intake/junk.js";
import { Settings } from "../../src/settings/settings.js";
import { listTroubles } from "../../src/store/troubles.js";
import { mailboxFor } from "../../src/transport/mail/transports.js";
import { scratchFolder } from "../support/database.js";
import { openGame } from "../support/game.js";
import { BUSINESS, COLLAR_DRAWS, letter, MARLO, post, QUILL, WREN } from "../support/mail.js";
import { PASSWORD, startHoodiecrow } from "../support/mail-servers.js";
import { freePort } from "../support/ports.js";

const digestFrom = (address: string, subject: string, list = BUSINESS) =>
  post({ nickname: "The list", address }, COLLAR_DRAWS, { subject, list });
const DIGEST = digestFrom("agora-business-request@agoranomic.org", "agora-business Digest, Vol 3, Issue 7");

async function mailboxes(inbox: string[], junk: string[]) {
  const [port, maildir] = [await freePort(), scratchFolder()];
  const imap = await startHoodiecrow(port);
  onTestFinished(imap.stop);
  for (const [name, path, mails] of [
    ["INBOX", "new", inbox],
    ["Spam", ".Junk/cur", junk],
  ] as const) {
    mkdirSync(join(maildir, path), { recursive: true });
    for (const [at, raw] of mails.entries()) {
      imap.deliver(Buffer.from(raw), name);
      writeFileSync(join(maildir, path, `${at}`), raw);
    }
  }
  return [{ COLLAR_IMAP_URL: `imap://bot:${PASSWORD}@127.0.0.1:${port}/INBOX` }, { COLLAR_MAILDIR: maildir }];
}

test("doctor and the brief tell of posts in the junk folder until they are read, and doctor of a digest", async () => {
  const game = await openGame();
  const junked = post(QUILL, COLLAR_DRAWS);
  const boxes = await mailboxes([DIGEST], [letter(MARLO, "Cheap pills."), junked]);
  const partsIn = async (mailbox) =>
    (await examineUnreadMail(new Settings({ ...game.environment, ...mailbox }))).map(({ part }) => part);
  for (const mailbox of boxes) {
    expect(await partsIn(mailbox)).toEqual(["junk", "digest"]);
    const [stop, stored] = [new AbortController(), []];
    const intake = {
      cursor: async () => undefined,
      store: async (mails) => void stored.push(...mails),
      junk: (mails) => game.app.database.write((sql) => noteJunk(sql, postsAmong(mails, game.app.settings.forums))),
      caughtUp: async () => stop.abort(),
    };
    await mailboxFor(new Settings({ ...game.environment, ...mailbox })).watch(intake, stop.signal);
    expect(stored).toHaveLength(1);
    expect((await game.brief()).body.replace(/\s+/g, " ")).toContain("junk folder holds 1 list message");
  }
  await game.import([junked]);
  expect(await partsIn(boxes[0])).toEqual(["digest"]);
  expect(await game.status()).not.toContain("junk");
});

test("a digest does nothing, and is reported until that list sends a post", async () => {
  const game = await openGame();
  const troubles = async () => (await game.app.database.read(listTroubles)).map(({ part }) => part);
  await game.deliver(Buffer.from(DIGEST));
  await game.deliver(Buffer.from(digestFrom("digestnoreply@groups.io", "Digest #12", "agoranomic@groups.io")));
  await game.settle();
  expect([await game.history(), await troubles()]).toEqual([[], [`list ${BUSINESS}`, "list agoranomic@groups.io"]]);
  expect((await game.brief()).body).toContain("digest");
  await game.say(QUILL, "Hello.");
  expect(await troubles()).toEqual(["list agoranomic@groups.io"]);
});

test("a body that cannot be read is reported to its sender and to the officer, with the format named", async () => {
  const game = await openGame();
  await game.settle();
  const asWinmail = (raw: string) => Buffer.from(raw.replace("text/plain", "application/ms-tnef"));
  await game.deliver(asWinmail(letter(WREN, "x", { subject: `Re: ${game.toOfficer().subject}`, at: game.now })));
  await game.settle();
  expect(game.toOfficer().body).toContain("winmail.dat");
  await game.deliver(asWinmail(post(QUILL, "x", { at: game.now })));
  await game.wait(60_000);
  expect(game.latest(QUILL.address).body).toContain("winmail.dat");
  expect((await game.brief()).body).toContain("winmail.dat");
});
