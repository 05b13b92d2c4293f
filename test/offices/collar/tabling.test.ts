// Amending and pausing, as the officer does them.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { oneLine } from "../../../src/lib/layout.js";
import { packagePath } from "../../../src/lib/paths.js";
import { DAY, HOUR } from "../../../src/lib/time.js";
import { editionAt, eventOf } from "../../../src/offices/collar/bingo/edition.js";
import { readCollarDrawsPlaintext } from "../../../src/offices/collar/bingo/plaintext.js";
import { readEdition } from "../../../src/offices/collar/bingo/regulations/read.js";
import { deadEvents } from "../../../src/offices/collar/tabling/dead-squares.js";
import { importEdition, readImport } from "../../../src/offices/collar/tabling/importing.js";
import { agendaOf } from "../../../src/runtime/agenda/items.js";
import { agoranText, commitTo, EDITION, openGame, plaintextIn, REGULATIONS } from "../../support/game.js";
import { COLLAR_DRAWS, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../../support/mail.js";

const quoting = ({ body }, words: string) => `${body.replace(/^/gm, "> ")}\n\n${words}`;
const inForce = async (stage) => editionAt(await stage.game(), stage.now);
const boardOf = (stage, { address }) =>
  readCollarDrawsPlaintext(plaintextIn(stage.latest(address, /Your bingo board/)));
const flat = async (text) => oneLine(await text);

async function unpaused() {
  const stage = await openGame();
  await stage.say(WREN, UNPAUSE);
  return stage;
}

test("an amendment by mail, from the officer's change to a fresh home", { timeout: 120_000 }, async () => {
  const stage = await unpaused();
  await stage.say(QUILL, COLLAR_DRAWS);
  const board = boardOf(stage, QUILL);
  const [held, gone] = [board[0], EDITION.events.find(({ number }) => !board.includes(number)).number];
  const text = 'a proposal with "oops" in its title is passed by an Assessor who then says sorry';
  const mail = (words: string) => stage.write(WREN, stage.environment.COLLAR_ADDRESS, "regulations", words);
  await mail(
    `amend event ${held} D ${text.replace(" who", "\nwho")}\namend remove event ${gone}\namend add pattern four corners`,
  );
  expect(oneLine(stage.toOfficer().body)).toContain(`Event ${held}: from "${eventOf(EDITION, held).text.slice(0, 10)}`);
  await stage.reply(WREN, stage.toOfficer(), "approve");
  const intent = stage.latest(OFFICIAL, /Intent to amend/);
  await expect(stage.order("draft amendment")).rejects.toThrow(/less than 4 days old/);
  const sides = [
    [QUILL, "I support."],
    [MARLO, "I object."],
    [TANSY, "I endorse this."],
  ];
  const publicMail = [post(WREN, intent.body, { at: intent.at + 90_000 })];
  for (const [from, words] of sides) {
    const { body, at } = await stage.say(from, quoting(intent, words), intent);
    publicMail.push(post(from, body, { at: at + 90_000 }));
  }
  expect(await flat(stage.status())).toMatch(/1 supporter \(Quill\) and 1 objector \(Marlo\), so it cannot be used/);
  await stage.order(`accept ${(await stage.last()).id}`);

  await stage.wait(7 * DAY);
  const brief = stage.toOfficer(/Weekly report/);
  expect(oneLine(brief.body)).toMatch(/2 supporters .* 1 objector .* can be used until 2026-08-17/);
  await stage.reply(WREN, brief, "Q1 ok\napprove");
  const amendment = stage.latest(OFFICIAL, /Amending/);
  expect(oneLine(amendment.body)).toContain('Supporters: "Quill", "Tansy". Objectors: "Marlo".');
  const edition = await inForce(stage);
  expect([eventOf(edition, held), eventOf(edition, gone), edition.patterns.at(-1)]).toEqual([
    { number: held, difficulty: "D", text },
    undefined,
    "four-corners",
  ]);
  const notice = oneLine(stage.latest(QUILL.address, /regulations have changed/).body);
  expect([notice.includes(`Event ${held}:`), notice.includes(`event ${gone}:`)]).toEqual([true, false]);
  await stage.say(MARLO, COLLAR_DRAWS);
  expect(boardOf(stage, MARLO)).not.toContain(gone);
  expect(stage.sentTo(MARLO.address, /changed/)).toEqual([]);
  expect(oneLine((await stage.brief()).body)).toMatch(
    new RegExp(`REGULATIONS -+ - Changed at 2026-08-10.*No more event ${gone}`),
  );

  const fresh = await openGame({ start: stage.now + DAY });
  await fresh.import([post(WREN, amendment.body, { at: amendment.at }), ...publicMail]);
  expect({ ...(await inForce(fresh)), amended: null }).toEqual({ ...edition, amended: null });
});

test("only holders whom a change may touch are told", async () => {
  const stage = await unpaused();
  await stage.say(QUILL, COLLAR_DRAWS);
  await stage.say(MARLO, commitTo("A=1 B=2"));
  const { number } = EDITION.events.find((event) => !boardOf(stage, QUILL).includes(event.number));
  await stage.say(WREN, `I amend CR3 by replacing event ${number} with "it rains".`);
  await stage.order(`accept ${(await stage.last()).id}`);
  await stage.wait(HOUR);
  expect([QUILL, MARLO].map(({ address }) => stage.sentTo(address, /changed/).length)).toEqual([0, 1]);
});

test("no board is drawn while an amendment is unread, and the officer can say what it changes", async () => {
  const stage = await unpaused();
  await stage.say(WREN, "With 1.5 Agoran consent, I amend CR3 by getting rid of the one about quorum.");
  await stage.say(QUILL, COLLAR_DRAWS);
  expect(stage.sentTo(QUILL.address, /Your bingo board/)).toEqual([]);
  expect(oneLine(stage.toOfficer().body)).toContain("What does it change?");
  await stage.reply(WREN, stage.toOfficer(), "Q1 Remove event 12.");
  expect(eventOf(await inForce(stage), 12)).toBeUndefined();
  expect(boardOf(stage, QUILL)).toHaveLength(24);
});

test("an amendment restates nothing that only the intent has", async () => {
  const stage = await unpaused();
  await stage.say(WREN, 'I intend, with 1.5 Agoran consent, to amend CR3 by replacing "want of quorum" with "fun".');
  await stage.say(QUILL, "I support the intent to amend CR3.");
  await stage.wait(4 * DAY);
  await stage.order("draft amendment");
  await stage.reply(WREN, stage.toOfficer(), "approve");
  expect(oneLine(stage.latest(OFFICIAL, /Amending/).body)).toContain("as set out in the intent tabled at 2026-08-03");
  expect(eventOf(await inForce(stage), 12).text).toBe("a proposal fails for fun");
});

test("each form of amend that the docs show drafts its intent", async () => {
  const stage = await openGame();
  const forms = readFileSync(packagePath("docs/regulations.md"), "utf8").matchAll(/^\| `(amend (?!--)[^`]+)`/gm);
  const commands = [...forms].map(([, command]) => command);
  expect(commands).toContain("amend add event M a rule is repealed");
  for (const command of commands) {
    const [name] = /D\d+/.exec(await stage.order(command));
    await stage.order(`approve ${name}`);
    expect(await stage.last()).toMatchObject({ kind: "intend-amend", outcome: "effective" });
  }
});

test.for([
  ["amend event 999 M it rains", /no event 999/],
  ["amend add event it rains", /needs a difficulty/],
  ["amend remove pattern four corners", /not among the winning patterns/],
  ["amend event 12 M", /as they are/],
  ["amend the report", /amend event 12/],
])("%j is refused", async ([command, why]) => {
  await expect((await openGame()).order(command)).rejects.toThrow(why);
});

test("a regulation alone is laid over the edition in force, and nothing is recorded twice", async () => {
  const stage = await openGame();
  const whole = readFileSync(REGULATIONS, "utf8");
  const load = async (text: string) => {
    await stage.wait(HOUR);
    const imported = readImport(text, await stage.game(), stage.now);
    return stage.app.write((context) => importEdition(context, imported, {}));
  };
  const cr3 = whole.slice(whole.indexOf("Regulation CR3")).replace("want of quorum", "fun");
  expect(await load(whole.replace(/(Date of this \w+:).*/, "$1 2026-08-03"))).toMatch(/on record already/);
  expect(await load(cr3)).toMatch(/Event 12: from .* to "a proposal fails for fun"/);
  expect(await load(cr3)).toMatch(/on record already/);
  expect(await load("CR1/1\n\nBoards are 5x5. These patterns win:\n\n* An X\n* A smiley\n")).toMatch(
    /referred.*A smiley/,
  );
  expect(await inForce(stage)).toMatchObject({ patterns: ["x"], eventSets: EDITION.eventSets });
  expect([eventOf(await inForce(stage), 12).text, (await stage.game()).editions.length]).toEqual([
    "a proposal fails for fun",
    3,
  ]);
});

test("no intent to pause is drafted until a pause could follow it", async () => {
  const stage = await openGame();
  await stage.order("enter win Quill --at 2026-07-24T12:00");
  await stage.say(WREN, UNPAUSE);
  await expect(stage.order("draft intent")).rejects.toThrow(/before 2026-10-24 12:01 UTC.* from 2026-10-11 12:01 UTC/);
  await stage.say(WREN, "I intend, without 2 objections, to pause bingo.");
  expect(await flat(stage.status())).toContain("could not be used before 2026-10-24");
  expect(await stage.status()).not.toContain("draft pause");
});

test("the brief tells of objections and of ripening, and the pause cites both", { timeout: 60_000 }, async () => {
  const stage = await unpaused();
  await stage.order("draft intent");
  await stage.reply(WREN, stage.toOfficer(), "approve");
  const intent = stage.latest(OFFICIAL, /Intent to pause/);
  const mails = stage.sentTo(WREN.address).length;
  await stage.say(QUILL, quoting(intent, "I object."), intent);
  expect(await flat(stage.status())).toMatch(/1 objector \(Quill\), and can be used from 2026-08-07 09:0\d UTC/);
  expect(stage.sentTo(WREN.address)).toHaveLength(mails);
  await expect(stage.order("draft pause")).rejects.toThrow(/it will work from 2026-08-07/);
  await stage.wait(7 * DAY);
  await stage.reply(WREN, stage.toOfficer(/Weekly report/), "Q1 ok\napprove");
  expect(oneLine(stage.latest(OFFICIAL, /Pausing/).body)).toMatch(
    /tabled by "Wren" at 2026-08-03 .* Objectors: "Quill"\./,
  );
  expect((await stage.state()).bingoState).toBe("paused");
});

test("between rounds, a repealed event is pointed out, and fresh tables are offered and carried out", async () => {
  const stage = await openGame();
  await stage.say(WREN, "I amend CR3 by repealing event 26.");
  await stage.order(`accept ${(await stage.last()).id}`);
  const question = (await stage.app.read(agendaOf)).find(({ kind }) => kind === "new-round");
  const sets = EDITION.eventSets.filter((set) => set.includes(26)).length;
  expect(question.title).toContain(`Event 26 has been repealed, but stays in ${sets} of the 100`);

  await stage.order(question.choices.find(({ answer }) => answer === "yes").command);
  await stage.order(`approve ${/D\d+/.exec(await stage.order("amend remove event 5"))[0]}`);
  await stage.say(QUILL, "I support.", stage.latest(OFFICIAL, /Intent to amend/));
  const { outcome, id } = await stage.last();
  if (outcome === "pending") await stage.order(`accept ${id}`);
  await stage.wait(4 * DAY);
  await stage.order(`approve ${/D\d+/.exec(await stage.order("draft amendment"))[0]}`);
  const { events, eventSets, patterns } = await inForce(stage);
  expect(new Set(eventSets.flat())).toEqual(new Set(events.map(({ number }) => number)));
  expect([events.length, patterns]).toEqual([EDITION.events.length - 2, EDITION.patterns]);
  expect((await stage.app.read(agendaOf)).filter(({ kind }) => kind === "new-round")).toEqual([]);
});

test("an event is dead once the rules no longer have what it speaks of", async ({ skip }) => {
  const edition = readEdition(readFileSync(agoranText("acorn-2026-07-26.txt", skip), "utf8"));
  const ruleset = readFileSync(agoranText("reports/slr/2026-07-26.eml", skip), "utf8");
  const deadUnder = async (text: string) => {
    const stage = await openGame();
    await stage.order("roster add Janet janet@mail.test");
    await stage.import([text]);
    return (await stage.app.read((context) => deadEvents(context, edition))).map(({ number }) => number);
  };
  expect(await deadUnder(ruleset)).toEqual([]);
  expect(await deadUnder(ruleset.replace(/veblen/gi, "Widget"))).toEqual([21]);
});
