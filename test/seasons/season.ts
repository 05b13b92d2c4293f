// Plays one random season by mail: the players post, the officer answers each brief, and the witness reads all that goes out.
import { createHash } from "node:crypto";
import { join } from "node:path";
import { expect } from "vitest";
import { summariseItem } from "../../src/agora/history.js";
import { writeBackup } from "../../src/ops/backup.js";
import { restoreBackup } from "../../src/ops/restore.js";
import { wholeHistory } from "../../src/runtime/context.js";
import { scratchFolder } from "../support/database.js";
import { callFor, commitTo, MONDAY, openGame } from "../support/game.js";
import { BUSINESS, COLLAR_DRAWS, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { seeded } from "../support/seeded.js";
import { type Act, Model } from "./model.js";
import { Witness } from "./witness.js";

const [HOUR, DAY] = [3_600_000, 86_400_000];
const WEEKS = 4;
const OFFICES = ["collar", "absurdor", "registrar"];
const SEVEN = { nickname: "7even", address: "seven@example.org" };
const PEOPLE = [WREN, QUILL, MARLO, TANSY, SEVEN];
/** The people are as in test/fixtures/registrar.txt. */
const OPENING = {
  at: MONDAY,
  officer: "Wren",
  registered: {
    Wren: "2019-06-02",
    Quill: "2021-06-08",
    Marlo: "2022-01-29",
    Tansy: "2023-08-05",
    "7even": "2024-05-15",
    "J.": "2025-03-23",
    "Ode Hollis": "2023-12-10",
    Søren: "2025-04-06",
  },
  inactive: ["Ode Hollis", "Søren"],
  height: 6,
  slope: 2,
  owner: "Marlo",
  cost: 8,
  moved: Date.parse("2026-07-10"),
};

export class Season {
  readonly model = new Model(OPENING);
  readonly witness = new Witness(this.model);
  /** Every mail so far, to print if the season fails. */
  readonly transcript: string[] = [];
  private readonly random: () => number;
  private game;
  private officer = WREN;
  /** All that has reached the bot's mailbox, which a restored bot reads again. */
  private readonly mailbox: Buffer[] = [];
  private readonly unread = [];
  private readonly answered = new Set();

  constructor(seed: number) {
    this.random = seeded(seed);
  }

  private chance = (probability: number) => this.random() < probability;
  private upTo = (most: number) => 1 + Math.floor(this.random() * most);
  private pick = (choices) => choices[this.upTo(choices.length) - 1];
  private shuffled = (items) =>
    items
      .map((item) => [this.random(), item])
      .sort(([one], [other]) => one - other)
      .map(([, item]) => item);

  private get world() {
    return this.model.worldAt(this.game.now);
  }

  private async open(options = {}) {
    const { nickname, address } = this.officer;
    const settings = { COLLAR_OFFICER: `${nickname} <${address}>`, COLLAR_OFFICES: OFFICES.join() };
    const game = await openGame({ ...options, settings: { ...settings, COLLAR_AUTO_PUBLISH: "draws" } });
    const deliver = game.deliver.bind(game);
    game.deliver = (raw: Buffer) => {
      if (!this.mailbox.includes(raw)) this.mailbox.push(raw);
      return deliver(raw);
    };
    game.onMail = (mail) => {
      this.transcript.push(
        `== ${new Date(mail.at).toISOString()} ${mail.from} to ${mail.to}: ${mail.subject}\n${mail.body}`,
      );
      if (game.sent.includes(mail)) this.unread.push(mail);
    };
    this.game = game;
  }

  /** The model must already know of whatever made the bot send these. */
  private readMail() {
    for (const mail of this.unread.splice(0)) {
      const player = PEOPLE.find(({ address }) => address === mail.to);
      try {
        if ([OFFICIAL, BUSINESS].includes(mail.to)) this.witness.checkPublicMail(mail);
        else if (player !== this.officer || /\] Your |in your name/.test(mail.subject))
          this.witness.checkPlayersMail(mail, player.nickname);
      } catch (error) {
        error.message += `\n\nIn this mail to ${mail.to}:\n${mail.subject}\n${mail.body}`;
        throw error;
      }
    }
  }

  private async wait(milliseconds: number) {
    await this.game.wait(milliseconds);
    this.readMail();
  }

  private async post(person, kind: string, words: string, particulars = {}, parent = undefined) {
    const subject = parent ? `Re: ${parent.subject}` : "This and that";
    const { at, messageId } = await this.game.write(person, BUSINESS, subject, words, parent);
    this.model.acts.push({ at, by: person.nickname, kind, words, messageId, ...particulars });
    this.readMail();
  }

  private async select(person) {
    // A second selection would settle the first, which is a matter for tests of its own.
    const waits = (act: Act) => act.by === person.nickname && act.kind === "select" && act.needsRuling && !act.ruling;
    if (this.model.acts.some(waits)) return;
    if (this.chance(0.2)) {
      const words = "If the Assessor is awake, I select a bingo board by the Collar-draws method.";
      return this.post(person, "select", words, { method: "collar-draws", needsRuling: true });
    }
    if (this.chance(0.5)) return this.post(person, "select", COLLAR_DRAWS, { method: "collar-draws" });
    const plaintext = `A=${this.upTo(100)} B=${this.upTo(100)} salt=${this.upTo(1e12)}`;
    const fingerprint = createHash("sha256").update(plaintext).digest("hex");
    await this.post(person, "select", commitTo(plaintext), { method: "secret-draw", plaintext, fingerprint });
  }

  /** A player can call only on what the bot has told em, which may be a board that is no longer in play. */
  private async call() {
    const known = [...this.witness.draws].filter(([, draw]) => draw.plaintext || draw.x);
    if (known.length === 0) return;
    const [reveals, draw] = this.pick(known.slice(-3));
    const wrongEvents = this.chance(0.2);
    const call = callFor(reveals.plaintext ?? draw.plaintext, draw);
    const words = wrongEvents ? call.replace("row 1", "row 2") : call;
    const caller = PEOPLE.find(({ nickname }) => nickname === reveals.by);
    await this.post(caller, "call", words, { reveals, wrongEvents, needsRuling: true });
  }

  private async claim(person) {
    const report = this.witness.reports.findLast(({ office }) => office === "Absurdor");
    const doubted = this.model.boulderReports.at(-1);
    if (person === this.officer || !report?.mail.from.includes(this.officer.nickname) || doubted.doubted) return;
    doubted.doubted = true;
    await this.post(person, "claim", "CoE: that is not what happened.", { doubted }, report.mail);
  }

  private async somebodyActs() {
    const person = this.pick(PEOPLE);
    const [card, fee] = [this.upTo(4), this.world.cost + this.upTo(4) - 2 || 1];
    const select = () => this.select(person);
    const push = () => this.post(person, "push", "I push the boulder.");
    const call = () => this.call();
    const buy = () => this.post(person, "buy", `I pay ${fee} spendies to take the Veblen.`, { fee, needsRuling: true });
    const rarely = [
      () => this.post(person, "push", `I pay a ${card} card to push the boulder.`, { card, needsRuling: true }),
      () => this.post(person, "devalue", "I devalue the Veblen."),
      () => this.post(person, "activity", "I become inactive.", { active: false }),
      () => this.post(person, "activity", "I become active.", { active: true }),
      () => this.claim(person),
      () => this.post(this.pick([MARLO, SEVEN]), "deregister", "I deregister."),
    ];
    await this.pick([select, select, select, push, push, call, call, buy, buy, ...rarely])();
  }

  private async history() {
    return (await this.game.app.read(wholeHistory)).map(summariseItem);
  }

  /** Decides each open matter in a random order, and tells the model. Returns the lines of the reply. */
  private async rulings() {
    const history = await this.history();
    const lines = [];
    for (const act of this.shuffled(this.model.acts)) {
      const id = history.find(({ messageId }) => messageId === act.messageId)?.id;
      const outcome = this.world.outcomes.get(act);
      const age = this.game.now - act.at;
      if (act.kind === "claim" && !act.answer) {
        act.answer = this.pick(["deny", "revise"]);
        if (act.answer === "deny") Object.assign(act.doubted, { doubted: false, published: this.game.now });
        lines.push(act.answer === "deny" ? `deny ${id} It did happen.` : `revise ${id}`);
      } else if (outcome === "pending" && (age > 6 * DAY || this.chance(0.8))) {
        act.ruling = act.lostRuling ?? (this.chance(0.7) ? "accept" : "reject");
        // A report that has ratified may say otherwise.
        const confirmed = age > 13 * DAY ? " --confirm" : "";
        lines.push(act.ruling === "accept" ? `accept ${id}${confirmed}` : `reject ${id} That is not so.`);
      } else if (outcome === "effective" && ["buy", "push"].includes(act.kind) && age < 13 * DAY && this.chance(0.15)) {
        act.ruling = "reject";
        lines.push(`reject ${id} On second thoughts, no.`);
      }
    }
    return lines;
  }

  /** Replies to the latest mail that asks for an approval. A question can come after it. */
  private async answer(lines: string[]) {
    const mail = this.game.sent.findLast(
      ({ to, body }) => to === this.officer.address && /"approve"\s+to\s+publish/.test(body),
    );
    if (!mail || this.answered.has(mail)) return false;
    this.answered.add(mail);
    await this.game.reply(this.officer, mail, lines.join("\n"));
    this.readMail();
    return true;
  }

  /** One brief holds every office's report. The rulings come before, after or around `approve`. */
  private async answerBrief() {
    const briefs = this.game.sent.filter(
      ({ to, subject, at }) => to === this.officer.address && /Weekly report/.test(subject) && at > this.game.now - DAY,
    );
    expect(briefs.length, "briefs this Monday").toBe(1);
    const lines = await this.rulings();
    const before = this.witness.reports.length;
    await this.answer(lines.toSpliced(this.upTo(lines.length + 1) - 1, 0, "approve"));
    // A text that the brief could not foresee comes back, and is approved in turn.
    for (let again = 0; again < 2 && (await this.answer(["approve"])); again++);
    const published = this.witness.reports.slice(before).filter(({ revision }) => !revision);
    expect(published.map(({ office }) => office.toLowerCase()).sort()).toEqual(OFFICES.toSorted());
    await this.compareRecords();
  }

  private async compareRecords() {
    const outcomes = new Map((await this.history()).map(({ messageId, outcome }) => [messageId, outcome]));
    const { world } = this;
    const acts = this.model.acts.filter(({ messageId }) => messageId);
    expect(acts.map((act) => [act.words, outcomes.get(act.messageId)])).toEqual(
      acts.map((act) => [act.words, world.outcomes.get(act)]),
    );
  }

  private async backUp() {
    const file = join(scratchFolder(), "record.backup");
    await writeBackup(this.game.app, file);
    const rulings = new Map(this.model.acts.map((act) => [act, act.ruling]));
    return { file, rulings, drawn: new Set(this.witness.draws.keys()) };
  }

  /** A new machine, with the old mailbox. What was done since the backup is lost, unless it went to the list. */
  private async restore({ file, rulings, drawn }) {
    this.transcript.push(`== ${this.officer.nickname} restores a backup`);
    await this.open({ start: this.game.now + 60_000, bare: true });
    await restoreBackup(this.game.app.database, file, this.game.now);
    for (const raw of [...this.mailbox]) await this.game.deliver(raw);
    for (const [act, ruling] of rulings) Object.assign(act, { lostRuling: act.ruling ?? act.lostRuling, ruling });
    for (const selection of this.model.acts.filter(({ kind }) => kind === "select")) {
      selection.lost ||= !drawn.has(selection) && !this.witness.published.has(selection);
    }
  }

  /** Commands at the terminal, given before the bot is started. */
  private async beforeStarting(commands: string[]) {
    this.game.clerk.caughtUp = false;
    for (const command of commands) await this.game.order(command);
    this.game.clerk.caughtUp = true;
    await this.wait(0);
  }

  private async handOver() {
    await this.post(this.officer, "resign", "I resign all offices.");
    const backup = await this.backUp();
    this.officer = this.pick([QUILL, TANSY]);
    await this.restore(backup);
    this.model.acts.push({ at: this.game.now, by: this.officer.nickname, kind: "handover", words: "" });
    await this.beforeStarting(OFFICES.map((office) => `enter holder ${this.officer.nickname} --office ${office}`));
  }

  async play() {
    await this.open();
    const { height, slope, owner, cost } = OPENING;
    await this.beforeStarting([
      `enter boulder --height ${height} --slope ${slope} --at 2026-08-03T08:00`,
      `enter veblen --owner ${owner} --cost ${cost} --since 2026-07-10 --at 2026-08-03T08:00`,
    ]);
    const [crashWeek, handoverWeek] = this.shuffled([0, 1, 2]);
    for (let week = 0; week < WEEKS; week++) {
      const backup = week === crashWeek && this.chance(0.5) && (await this.backUp());
      await this.answerBrief();
      if (week === WEEKS - 1) return;
      if (week === handoverWeek) await this.handOver();
      const laterBackup = week === crashWeek && !backup && (await this.backUp());
      if (!this.world.unpaused) await this.post(this.officer, "unpause", UNPAUSE);
      for (let acts = 4 + this.upTo(6); acts > 0; acts--) {
        if (this.chance(0.6)) await this.wait(this.upTo(14) * HOUR);
        await this.somebodyActs();
      }
      if (backup || laterBackup) await this.restore(backup || laterBackup);
      await this.wait(MONDAY + (week + 1) * 7 * DAY - this.game.now);
    }
  }
}
