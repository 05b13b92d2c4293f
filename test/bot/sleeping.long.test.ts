// The bot looks round every three minutes unasked, so whatever comes well within that shows that it was woken.
import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { Alarm } from "../../src/bot/alarm.js";
import { runMailService } from "../../src/bot/mail-service.js";
import { openLog } from "../../src/lib/log.js";
import { Wakeup } from "../../src/lib/wakeup.js";
import { COLLAR } from "../../src/offices/collar/office.js";
import { App } from "../../src/runtime/app.js";
import { Settings } from "../../src/settings/settings.js";
import { writeNote } from "../../src/store/notes.js";
import { mailboxFor, senderFor } from "../../src/transport/mail/transports.js";
import { OFFICE, until } from "../support/collar.js";
import { SERVER, scratchDatabase, scratchFolder, scratchHome } from "../support/database.js";
import { post, UNPAUSE, WREN } from "../support/mail.js";

const WITHIN = 40;

/** The mail service, with one more duty. */
async function botWith(duty, clock = Date.now) {
  const home = await scratchHome();
  const maildir = scratchFolder();
  for (const part of ["new", "cur"]) mkdirSync(join(maildir, part));
  const settings = new Settings({ ...OFFICE, ...home, COLLAR_MAILDIR: maildir });
  const app = await App.open(settings, [{ ...COLLAR, duties: [...COLLAR.duties, duty] }], clock);
  const [log, work, stop, sender] = [openLog("silent"), new Wakeup(), new AbortController(), senderFor(settings)];
  const alarm = new Alarm(settings, sender, log, app.clock);
  const running = Promise.all([
    app.database.listen(work.wake, stop.signal),
    runMailService({ app, mailbox: mailboxFor(settings), post: sender, log, alarm, work }, stop.signal),
  ]);
  onTestFinished(async () => {
    stop.abort();
    await running;
    await app.close();
  });
  const deliver = (part, raw) => {
    writeFileSync(join(maildir, "draft"), raw);
    renameSync(join(maildir, "draft"), join(maildir, part, "1.test"));
  };
  return { home, deliver };
}

/** Resolves once the duty has run, and then not again for three seconds. */
const asleep = (duty) =>
  until(
    "the bot to sleep",
    async () => {
      const runs = duty.mock.calls.length;
      await sleep(3000);
      return runs > 0 && runs === duty.mock.calls.length;
    },
    WITHIN,
  );

test("an idle bot sleeps until another process writes", async () => {
  const duty = vi.fn(async () => {});
  const { home } = await botWith(duty);
  const other = await scratchDatabase(home);
  await asleep(duty);
  duty.mockClear();
  await other.write((sql) => writeNote(sql, "test", 1));
  await until("the duties", () => duty.mock.calls.length > 0, WITHIN);
});

test.skipIf(!SERVER)("it listens again after the server has dropped its connections", async () => {
  const duty = vi.fn(async () => {});
  const other = await scratchDatabase((await botWith(duty)).home);
  await asleep(duty);
  const others = "FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()";
  await other.read((sql) => sql.raw(`SELECT pg_terminate_backend(pid) ${others}`));
  await asleep(duty);
  duty.mockClear();
  await other.write((sql) => writeNote(sql, "test", 1));
  await until("the duties", () => duty.mock.calls.length > 0, WITHIN);
});

test("a duty runs again at the time that it asks for, and a time gone by keeps nobody awake", async () => {
  let [due, reached] = [undefined, false];
  const duty = vi.fn(async ({ now, wakeAt }) => {
    due ??= now + 6000;
    reached = now >= due;
    wakeAt(new Date(due));
  });
  await botWith(duty);
  await until("the time asked for", () => reached, WITHIN);
  await asleep(duty);
});

test.each([1, -1])("a clock that is set by %d hour wakes it", async (hours) => {
  let shift = 0;
  const duty = vi.fn(async () => {});
  await botWith(duty, () => Date.now() + shift);
  await asleep(duty);
  duty.mockClear();
  shift = hours * 3_600_000;
  await until("the duties", () => duty.mock.calls.length > 0, WITHIN);
});

test.each(["new", "cur"])("mail in %s/ wakes it, and so does that mail's Date if it lay ahead", async (part) => {
  let state = "";
  const duty = vi.fn(async ({ replay, now }) => {
    state = (await replay()).at(now).bingoState;
  });
  const { deliver } = await botWith(duty);
  await asleep(duty);
  expect(state).toBe("paused");
  deliver(part, post(WREN, UNPAUSE, { at: Date.now() + 4000 }));
  await until("the flip", () => state === "unpaused", WITHIN);
});
