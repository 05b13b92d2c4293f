// The officer's answers by mail, as mail programs and gateways deliver them.
import { readFileSync } from "node:fs";
import { simpleParser } from "mailparser";
import { expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { oneLine } from "../../src/lib/layout.js";
import { packagePath } from "../../src/lib/paths.js";
import { DAY, HOUR, WEEK } from "../../src/lib/time.js";
import { callFor, openGame, plaintextIn } from "../support/game.js";
import { BOT, COLLAR_DRAWS, letter, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const REPORT = /Weekly report/;
const UNSURE = `If it is sunny, ${COLLAR_DRAWS}`;

async function underWay(settings = {}) {
  const game = await openGame({ settings });
  await game.say(WREN, UNPAUSE);
  return game;
}

/** A `.txt` file is a reply's body, and a `.mime` file is all below its MIME-Version. Returns what was published. */
async function answerWith(game, file: string) {
  const [brief, before] = [await game.brief(), game.sentTo(OFFICIAL).length];
  const content = readFileSync(packagePath("test/fixtures/officer-replies", file), "utf8");
  const plain = letter(WREN, content, { subject: `Re: ${brief.subject}`, at: game.now });
  await game.deliver(
    Buffer.from(file.endsWith(".txt") ? plain : plain.replace(/Content-Type: .*\n\n/, "MIME-Version: 1.0\n")),
  );
  await game.wait(HOUR);
  return game.sentTo(OFFICIAL).slice(before);
}

test("an approval is found under banners, disclaimers, armour and quoting, and a note ends where its words do", async () => {
  const game = await underWay();
  for (const file of [
    ...["approve-proton-below.txt", "approve-between.txt", "approve-glued.txt", "banner-caution.mime"],
    ...["disclaimer.mime", "disclaimer-glued.mime", "pgp-plain-words.mime", "smime-opaque.mime"],
    ...["unseen-zwsp-after.mime", "unseen-picture-mark.mime"],
  ])
    expect(await answerWith(game, file), file).toHaveLength(1);
  expect(await answerWith(game, "strike-css.mime")).toEqual([]);
  const NOTE = /^ *Boards close on Friday\.\n(?!.)/m;
  for (const file of ["strike-note.mime", "note-disclaimer.mime"])
    expect((await answerWith(game, file))[0].body, file).toMatch(NOTE);
  expect(await answerWith(game, "note-german-block.txt")).toEqual([]);
  expect(game.toOfficer(REPORT).body).toMatch(NOTE);
});

test("a note that runs on into an unknown signature is shown before it goes out", async () => {
  const game = await underWay();
  await game.reply(WREN, game.toOfficer(REPORT), "approve\nnote: Boards close on Friday.\nAsh & Sons, 12 High Street");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  await game.reply(WREN, game.toOfficer(), "note: Boards close on Friday.\napprove");
  expect(game.sentTo(OFFICIAL).map(({ body }) => [/Friday/.test(body), /High Street/.test(body)])).toEqual([
    [true, false],
  ]);
});

test("a busy brief is answered in one reply, and nobody retypes a hash", async () => {
  const game = await underWay();
  const hash = sha256Hex("A=1 B=2 salt=x");
  await game.say(TANSY, "I select a bingo board.");
  await game.say(QUILL, UNSURE);
  await game.say({ nickname: "M", address: "m@work.example" }, COLLAR_DRAWS);
  await game.say(MARLO, "I petition the Collar to add an event about stamps.");
  await game.say({ nickname: "7even", address: "seven@example.org" }, `${UNSURE}\n\n${hash}`);
  const brief = await game.brief();
  const mails = game.sentTo(WREN.address).length;
  const answers = [
    "Q1 yes, collar draws",
    "Q2 accept",
    "Q3 secret draw",
    "Q4 Marlo",
    "Q5 Good idea, I'll table it.",
    "lgtm",
  ];
  await game.reply(WREN, brief, answers.join("\n"));
  expect(game.sentTo(WREN.address)).toHaveLength(mails);
  expect((await game.state()).selections.map(({ player, method }) => `${player} ${method}`)).toEqual([
    "Tansy collar-draws",
    "Quill collar-draws",
    "Marlo collar-draws",
    "7even secret-draw",
  ]);
  expect(game.latest(OFFICIAL, REPORT).body).toContain(hash);
  expect(oneLine(game.latest(OFFICIAL, /^Re:/).body)).toMatch(/> I petition the Collar .* Good idea, I'll table it\.$/);
  expect(oneLine(game.latest("seven@example.org").body)).toContain(`You wrote: > ${UNSURE}`);
});

test("a line that is not understood leaves the others done, and the next reply can finish", async () => {
  const game = await underWay();
  for (const player of [TANSY, QUILL]) await game.say(player, UNSURE);
  const brief = await game.brief();
  await game.reply(WREN, brief, "Q1 yes\nQ2 banana\nnote: Hello all.\napprove");
  await game.wait(2 * HOUR);
  expect([(await game.state()).selections.length, game.sentTo(OFFICIAL)]).toEqual([1, []]);
  expect(game.toOfficer().body).not.toContain("WEEKLY REPORT");
  await game.reply(WREN, game.toOfficer(), "Q1 yes\nQ2 no\napprove");
  expect(game.latest(OFFICIAL).body).toContain("Hello all.");
  expect((await game.state()).pending).toEqual([]);
});

test("a yes never overrules a failure that came about after the question was asked", async () => {
  const game = await underWay();
  await game.say(TANSY, UNSURE);
  const brief = await game.brief();
  await game.order(`reject ${(await game.last()).id} E was joking.`);
  await game.reply(WREN, brief, "Q1 yes");
  expect((await game.state()).selections).toEqual([]);
  expect(oneLine(game.toOfficer().body)).toContain("Q1 has been settled since it was asked");
});

test("rulings in the same reply reach the report and the revision, in any order, for any office", async () => {
  const game = await underWay({ COLLAR_OFFICES: "collar,absurdor" });
  await game.order("enter veblen --owner Marlo --cost 3 --at 2026-08-01");
  const lastId = async () => (await game.app.read(({ replay }) => replay())).entries.at(-1).id;
  await game.say(QUILL, "I pay 5 spendies to buy the Veblen.");
  const purchase = await lastId();
  await game.order(`accept ${purchase}`);
  await game.order("draft --office absurdor");
  await game.reply(WREN, game.toOfficer(REPORT), "approve");
  await game.say(TANSY, "CoE on the Absurdor's report: Quill had no spendies.", game.latest(OFFICIAL, /Absurdor/));
  const claim = await lastId();
  await game.wait(WEEK);
  await game.reply(WREN, game.toOfficer(REPORT), `approve\nrevise ${claim}\nreject ${purchase} E had no spendies.`);
  const reports = game.sentTo(OFFICIAL, /\[Absurdor\]/).map(({ body }) => /^[^>\n]*owner.*/im.exec(body)[0]);
  expect(reports.map((line) => /Quill|Marlo/.exec(line)[0])).toEqual(["Quill", "Marlo", "Marlo"]);
});

test("the links in the HTML part fill in a reply that works, and players' words in it stay text", async () => {
  const game = await underWay();
  const parts: string[] = [];
  const { post } = game;
  game.post = {
    send: async (envelope, raw, begin) => {
      if (envelope.to === WREN.address) parts.push((await simpleParser(raw)).html || "");
      return post.send(envelope, raw, begin);
    },
  };
  const tap = async (label: string) => {
    const href = new RegExp(`href="([^"]*)"[^>]*>${label}<`).exec(parts.at(-1))[1];
    const { pathname, searchParams } = new URL(href.replaceAll("&amp;", "&"));
    expect(pathname).toBe(BOT);
    await game.write(WREN, BOT, searchParams.get("subject"), searchParams.get("body"));
  };
  await game.say(QUILL, `If <b>it</b> is sunny, ${COLLAR_DRAWS}`);
  await game.brief();
  expect(parts.at(-1)).toContain("&lt;b&gt;it&lt;/b&gt;");
  await tap("yes");
  await tap("approve");
  expect(game.latest(OFFICIAL, REPORT).body).toContain("Quill");
  await game.wait(DAY);
  await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))));
  await tap("yes");
  expect(game.latest(OFFICIAL).subject).toContain("Quill has won");
});

test("a reply that quotes the HTML part is not misled by its buttons", async () => {
  const game = await underWay();
  let html = "";
  const { post } = game;
  game.post = {
    send: async (envelope, raw, begin) => {
      if (envelope.to === WREN.address) html = /<body>(.*)<\/body>/s.exec((await simpleParser(raw)).html || "")[1];
      return post.send(envelope, raw, begin);
    },
  };
  const reply = async (body: (quoted: string) => string) => {
    const { subject } = await game.brief();
    const raw = letter(WREN, body(html), { subject: `RE: ${subject}`, at: game.now }).replace(
      "text/plain",
      "text/html",
    );
    await game.deliver(Buffer.from(raw));
    await game.wait(HOUR);
    return [game.sentTo(OFFICIAL).length, (await game.state()).selections.map(({ player }) => player)];
  };
  for (const player of [TANSY, QUILL]) await game.say(player, UNSURE);
  const outlook = `<hr><div><b>From:</b> Collar bot &lt;${BOT}&gt;<br><b>Sent:</b> 03 August 2026 09:00<br><b>To:</b> Wren<br><b>Subject:</b> Draft</div>`;
  expect(await reply((quoted) => `<div>Thanks</div>${outlook}${quoted}`)).toEqual([0, []]);
  expect(await reply((quoted) => `<div>approve</div>${outlook}${quoted}`)).toEqual([1, []]);
  const inline = (quoted: string) =>
    `<div>On Monday, Collar bot wrote:</div><blockquote>${quoted.replace(/<b>Q2.*?<\/div>/s, "$&</blockquote><div>yes</div><blockquote>")}</blockquote><div>approve</div>`;
  expect(await reply(inline)).toEqual([2, ["Quill"]]);
});

test("a note can go on any draft, unless it would change what the draft does", async () => {
  const game = await openGame();
  await game.order("draft unpause");
  const draft = game.toOfficer(/new round/);
  await game.reply(WREN, draft, "note: I resign as Collar.\napprove");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  await game.reply(WREN, draft, "note: Good luck, all.\napprove");
  expect(game.latest(OFFICIAL).body).toBe(`${UNPAUSE}\n\nGood luck, all.\n`);

  await game.say(QUILL, COLLAR_DRAWS);
  await game.say(QUILL, callFor(plaintextIn(game.latest(QUILL.address))));
  await game.reply(WREN, game.toOfficer(/call by Quill/), "yes\nnote: Well played.");
  await game.reply(WREN, game.toOfficer(), "approve");
  expect(game.latest(OFFICIAL, /has won/).body).toMatch(/\nWell played\.\n$/);
});

test("an unclear reply can be answered again, by the officer alone, and so can a request for confirmation", async () => {
  const game = await underWay();
  await game.reply(WREN, game.toOfficer(REPORT), "Approved.\nBut is the date right?");
  const answer = game.toOfficer();
  expect(oneLine(answer.body)).toContain('something else first: "But is the date right?"');
  await game.reply(QUILL, answer, "approve");
  await game.write(WREN, BOT, "Re: [Collar] The result of your mail", "approve");
  expect(game.sentTo(OFFICIAL)).toEqual([]);
  await game.reply(WREN, answer, "Approved, thanks!");
  await game.reply(WREN, answer, "approve");
  expect(game.sentTo(OFFICIAL)).toHaveLength(1);

  await game.write(WREN, BOT, "oops", "roster remove Quill");
  await game.reply(WREN, game.toOfficer(), "That was me");
  expect(oneLine(game.toOfficer().body)).toContain("carry out: roster remove Quill");
  await game.reply(WREN, game.toOfficer(), "Confirmed.");
  await game.say(QUILL, COLLAR_DRAWS);
  expect((await game.last()).outcome).toBe("ineffective");
  await game.write(WREN, BOT, "hi", "enter win Quill --at 2025-10");
  expect(oneLine(game.toOfficer().body)).toContain("wrong date");
});
