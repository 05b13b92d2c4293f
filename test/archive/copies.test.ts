// Pipermail's lossy copies, and the copies that Outlook gives a new Message-ID.
import { expect, test } from "vitest";
import { carryOver } from "../../db/006-mail-provenance.js";
import { importMail } from "../../src/archive/import.js";
import { throughList } from "../../src/demo/stage.js";
import { HOUR } from "../../src/lib/time.js";
import { languagesOf } from "../../src/runtime/office.js";
import { callFor, commitTo, openGame } from "../support/game.js";
import { BUSINESS, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { read } from "../support/reading.js";

function asPipermailKeepsIt(from, body: string, at: number, id: string) {
  const text = body.replace(/[^\0-\x7f]/gu, "?").replaceAll("@", " at ");
  const author = `${from.address.replace("@", " at ")} (${from.nickname})`;
  return `From: ${author}\nDate: ${new Date(at).toUTCString()}\nSubject: BUS: bingo\nMessage-ID: <${id}>\n\n${text}\n`;
}

function importText({ app }, raw: string) {
  async function* found() {
    yield { raw: Buffer.from(raw), stamp: null, place: "the test" };
  }
  const options = { forums: app.settings.forums, languages: languagesOf(app.offices), report: () => {} };
  return importMail(app, found(), { ...options, assumedList: BUSINESS });
}

test("a lossy copy never fails a reveal, and a true copy takes its place", async () => {
  const game = await openGame();
  await game.say(WREN, UNPAUSE);
  const reveals = async () =>
    (await game.game()).history
      .filter(({ kind }) => kind === "call-bingo")
      .map(({ id, checks }) => [id, checks.find(({ name }) => name === "reveal").verdict]);
  const calls = [];
  for (const [from, secret, revealed = secret] of [
    [QUILL, "A=62 B=91 salt=quill@example.org"],
    [MARLO, "A=12 B=34 salt=crème-brûlée"],
    [TANSY, "A=56 B=78 salt=truthful", "A=56 B=78 salt=mistaken"],
  ]) {
    await game.say(from, commitTo(secret));
    const body = callFor(revealed, (await game.state()).selections.at(-1));
    await game.wait(HOUR);
    const [at, id] = [game.now, `call@${from.nickname}.example`];
    calls.push({ lossy: asPipermailKeepsIt(from, body, at, id), whole: post(from, `${body}\nThanks!`, { at, id }) });
  }
  for (const { lossy } of calls) await importText(game, lossy);
  const before = await reveals();
  expect(before.map(([, verdict]) => verdict)).toEqual(["pass", "refer", "refer"]);

  // As an earlier release stored them.
  await game.app.database.write((sql) => sql("messages").update({ lossy: null }));
  await game.app.database.write(carryOver);
  expect(await game.import(calls.map(({ whole }) => whole))).toMatchObject({ new: 0, duplicate: 3 });
  expect(await importText(game, calls[1].lossy)).toMatchObject({ new: 0, duplicate: 1 });
  expect(await reveals()).toEqual(before.map(([id], at) => [id, ["pass", "pass", "fail"][at]]));
  const texts = await game.app.read(({ sql }) =>
    sql("archive.messages").whereLike("message_id", "call@%").orderBy("arrival"),
  );
  expect(texts.map(({ own_text }) => own_text.includes("brûlée"))).toEqual([false, true, false]);
});

test("a true copy moves a backdated action to the time at which the list received it", async () => {
  const game = await openGame();
  const [claimed, received] = [game.now - 48 * HOUR, game.now - HOUR];
  await importText(game, asPipermailKeepsIt(WREN, UNPAUSE, claimed, "u@example.org"));
  const headers = [`Received: by agoranomic.org; ${new Date(received).toUTCString()}`];
  await game.import([post(WREN, UNPAUSE, { at: claimed, id: "u@example.org", headers })]);
  expect(await game.state()).toMatchObject({ bingoState: "unpaused", since: new Date(received).toISOString() });
});

test("the bot knows its own report, and a bounce of it, after Outlook has replaced the Message-ID", async () => {
  const game = await openGame();
  await game.settle();
  const send = game.post.send;
  let ours = "";
  game.post = {
    send: async (envelope, raw, begin) => {
      if (envelope.to !== OFFICIAL) return send(envelope, raw, begin);
      ours = /^Message-ID:\s+<(.*)>/m.exec(raw.toString())[1];
      const renamed = raw
        .toString()
        .replace(/^Message-ID:/m, "Message-ID: <AM0@outlook.com>\r\nX-Microsoft-Original-Message-ID:");
      await begin();
      await game.deliver(throughList(Buffer.from(renamed), OFFICIAL));
      return { fate: "sent" };
    },
  };
  await game.reply(WREN, game.toOfficer(/Weekly report/), "approve");
  expect((await game.game()).reports.map(({ source }) => source.messageId)).toEqual([ours]);
  expect(await game.app.read(({ sql }) => sql("drafts").pluck("state"))).toEqual(["published"]);

  const notice = `550 No such list\n\nMessage-ID: <AM0@outlook.com>\nX-Microsoft-Original-Message-ID: <${ours}>\n`;
  const { bounce } = await read(notice, { From: "postmaster@outlook.com", Subject: "Undeliverable", "List-Id": null });
  expect(bounce.messageIds).toContain(ours);
});

test("a report is known by its words under a server's own Message-ID, but never by another draft's copy", async () => {
  const game = await openGame();
  const sent: Buffer[] = [];
  const send = game.post.send;
  game.post = {
    send: async (envelope, raw, begin) => {
      if (envelope.to !== OFFICIAL) return send(envelope, raw, begin);
      await begin();
      sent.push(raw);
      return { fate: "sent" };
    },
  };
  const listSendsBack = (raw) => game.deliver(throughList(Buffer.from(raw), OFFICIAL)).then(() => game.settle());
  const drafts = () => game.app.read(({ sql }) => sql("drafts").orderBy("id").select("id", "state", "body"));
  const approveNewest = async () => game.order(`approve D${(await drafts()).at(-1).id}`);
  await game.settle();
  await approveNewest();
  await game.order("draft");
  await approveNewest();
  const [first, second] = await drafts();
  expect(second.body).toBe(first.body);

  await listSendsBack(sent[0]);
  expect((await drafts()).map(({ state }) => state)).toEqual(["published", "approved"]);
  await listSendsBack(sent[1].toString().replace(/^Message-ID:\s+<.*>/m, "Message-ID: <renamed@example.net>"));
  expect((await drafts()).map(({ state }) => state)).toEqual(["published", "published"]);
});
