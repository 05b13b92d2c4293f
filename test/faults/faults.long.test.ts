// Plays rounds through real processes and servers while things go wrong. docs/reliability.md has the long run.
import { EventEmitter, once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { BINGO } from "../../src/offices/collar/law.js";
import { openApp } from "../../src/offices/list.js";
import { verify } from "../../src/ops/verify.js";
import { Settings } from "../../src/settings/settings.js";
import { openDatabase } from "../../src/store/database.js";
import { collarJson, collarOk, movableClock, OFFICE, until } from "../support/collar.js";
import { scratchFolder } from "../support/database.js";
import { plaintextIn, REGISTRAR, REGULATIONS } from "../support/game.js";
import { OFFICIAL } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { seeded } from "../support/seeded.js";
import { mischief } from "./mischief.js";
import { POSTGRES_BIN, privatePostgres } from "./postgres.js";
import { seatTable } from "./table.js";

const KILLS = Number(process.env.TEST_KILLS ?? 8);
const FIRST_SEED = Number(process.env.TEST_SEED ?? 1);
const KILLS_A_RECORD = Math.min(KILLS, 50);
const SEEDS = Array.from({ length: Math.ceil(KILLS / KILLS_A_RECORD) }, (_, index) => FIRST_SEED + index);

function newWorld(base: Record<string, string>, smtp, random: () => number) {
  const clock = movableClock();
  const events = new EventEmitter().setMaxListeners(0);
  const world = {
    now: clock.now,
    pass: clock.pass,
    settings: () => ({
      ...base,
      COLLAR_POLL_SECONDS: "1",
      COLLAR_SMTP_TIMEOUT_SECONDS: "2",
      // The officer gives and withdraws eir standing approval between one start and the next.
      COLLAR_AUTO_PUBLISH: random() < 0.5 ? "draws" : "none",
      ...clock.settings,
    }),
    onMail: () => events.emit("mail"),
    nextMail: () => once(events, "mail"),
    /** An officer would compare the words; the test looks up which Message-ID is meant. If it cannot, it waits. */
    reachedTheList: async (id: number) => {
      try {
        const database = await openDatabase({ home: base.COLLAR_HOME, databaseUrl: base.DATABASE_URL });
        const mail = await database.read((sql) => sql("outbox").where({ id }).first()).finally(() => database.close());
        return smtp.received.some(({ messageId }) => messageId === mail.message_id);
      } catch {
        return true;
      }
    },
  };
  return world;
}

async function audit(settings: Record<string, string>, received, { posted, approved, rounds }) {
  const app = await openApp(new Settings(settings));
  try {
    const { whole, entries } = await app.read((context) => context.replay(BINGO));
    const stored = await app.database.read((sql) => sql("messages").pluck("message_id"));
    const outbox = await app.database.read((sql) => sql("outbox"));
    const published = received.filter(({ to }) => to === OFFICIAL);

    // Every message is recorded once.
    expect(stored.toSorted()).toEqual([...posted, ...published.map(({ messageId }) => messageId)].toSorted());
    const lines = whole.history.filter(({ source }) => posted.includes(source.messageId));
    expect(lines.map(({ source, outcome }) => [source.messageId, outcome])).toEqual(
      posted.map((id) => [id, "effective"]),
    );
    expect(whole.wins).toHaveLength(rounds.length);

    // Every selection has exactly one draw, and that is the one that people were told.
    const selections = whole.rounds.flatMap((round) => round.selections);
    const draws = entries.filter(({ body }) => body.type === "drawn").map(({ body }) => body.selection);
    expect(draws.toSorted()).toEqual(selections.map(({ id }) => id).toSorted());
    for (const [index, { mail }] of rounds.entries()) {
      for (const { player, method, drawn, published: told } of whole.rounds[index].selections) {
        const boards = mail
          .filter(({ to }) => to === player.contact)
          .map(plaintextIn)
          .filter(Boolean);
        if (method === "secret-draw") expect(told).toMatchObject({ x: drawn.x, y: drawn.y });
        else expect([...new Set(boards)].map(sha256Hex)).toEqual([drawn.fingerprint]);
      }
    }

    // No public mail went twice or unapproved, and private repeats are identical.
    expect(new Set(published.map(({ messageId }) => messageId)).size).toBe(published.length);
    // The officer asks for a report after each win. Drafted in the same second as the week's, it reads the same.
    const announcements = published.filter(({ subject }) => !subject.includes("report")).map(({ body }) => body);
    expect(new Set(announcements).size).toBe(announcements.length);
    const standing = entries.filter(({ body }) => body.type === "standing-approval").map(({ body }) => body.draft);
    const shown = new Set(
      approved.flatMap((body) => body.split("\n").flatMap((line) => [line, line.replace(/^[|+] /, "")])),
    );
    // A report that was shown with a pending call goes out with the officer's ruling on it worked in.
    const hasRulingWorkedIn = (report: string) => {
      const [date] = /^Date of this report: .*/m.exec(report) ?? [];
      return date && approved.some((body) => body.includes(date) && body.includes("PENDING CALLS"));
    };
    for (const { body, subject, messageId } of published) {
      if (standing.includes(outbox.find((mail) => mail.message_id === messageId).draft))
        expect(subject).toMatch(/draws$/);
      else if (!hasRulingWorkedIn(body)) expect(body.split("\n").filter((line) => !shown.has(line))).toEqual([]);
    }
    const announced = published.flatMap(({ body }) => body.match(/^I draw .*/gm) ?? []);
    expect(announced.length).toBeLessThanOrEqual(selections.filter(({ method }) => method === "secret-draw").length);
    for (const mail of received)
      expect(mail.raw.toString()).toBe(received.find(({ messageId }) => messageId === mail.messageId).raw.toString());

    // No owed mail was dropped: each went, or was a draft that a newer one replaced.
    const missing = outbox.filter((mail) => !received.some(({ messageId }) => messageId === mail.message_id));
    expect(missing.filter(({ state, key }) => state !== "closed" || !/^(brief|publish):/.test(key))).toEqual([]);
    expect((await verify(app)).faults).toEqual([]);
    return { messages: stored.length, draws: draws.length, published: published.length, standing: standing.length };
  } finally {
    await app.close();
  }
}

test.for(SEEDS)(
  "nothing is lost, drawn twice or sent twice under faults (seed %i)",
  { timeout: 1_800_000 },
  async (seed) => {
    const random = seeded(seed);
    const servers = await mailServers();
    const postgres = POSTGRES_BIN ? await privatePostgres() : undefined;
    const COLLAR_HOME = scratchFolder();
    const world = newWorld(
      { ...OFFICE, ...servers.settings, COLLAR_HOME, ...(postgres && { DATABASE_URL: postgres.url }) },
      servers.smtp,
      seeded(seed + 1000),
    );
    const table = seatTable(servers, world, seeded(-seed));
    const bot = mischief(servers, world, postgres, random);

    // The first start is killed while the database is being created, and again about when it is migrated.
    for (const stage of postgres ? ["", ""] : ["database.new/PG_VERSION", "database"]) {
      bot.start();
      await until("the first start", () => existsSync(join(COLLAR_HOME, stage)));
      await sleep(random() * (stage.includes("new") ? 200 : 1500));
      await bot.kill();
    }
    bot.start();
    await bot.working();
    await collarOk(world.settings(), "roster", "import", REGISTRAR);
    await collarOk(world.settings(), "regulations", "import", REGULATIONS, "--effective", "2026-01-01");

    const story: string[] = [];
    let over = false;
    const play = async () => {
      do await table.playRound();
      while (!over);
    };
    const harm = async () => {
      await bot.run(KILLS_A_RECORD, (fault) => story.push(fault));
      over = true;
    };
    const explain = async (error) => {
      throw new Error(
        `${error.message}\nAfter: ${story.join(", ")}\n${bot.log()}\n${await collarOk(world.settings(), "status")}${await collarOk(world.settings(), "history")}`,
      );
    };
    await Promise.all([play(), harm()]).catch(explain);
    await until("all mail to settle", async () => {
      await table.tidy();
      const [{ queued, drafts, awaiting }] = await collarJson(world.settings(), "status");
      // A week of downtime can cost a week's report, and the bot rightly says that it was missed.
      const open = awaiting.filter(
        ({ kind, text }) => !["new-round", "standing-approval"].includes(kind) && !/^MISSED.*report/.test(text),
      );
      return queued + drafts.length + open.length === 0;
    }).catch(explain);
    expect((await bot.stop()).status).toBe(0);
    const counts = await audit(world.settings(), servers.smtp.received, table);
    console.log(
      JSON.stringify({
        seed,
        database: postgres ? "server" : "embedded",
        ...bot.tally,
        rounds: table.rounds.length,
        ...counts,
      }),
    );
  },
);
