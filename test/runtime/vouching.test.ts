// With default settings, only the list speaks for the list.
import { expect, test } from "vitest";
import { HOUR } from "../../src/lib/time.js";
import { loadEntries } from "../../src/store/entries.js";
import { inboxIn } from "../../src/store/inbox.js";
import { openGame, tokenOf } from "../support/game.js";
import {
  COLLAR_DRAWS,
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
} from "../support/mail.js";

const FORGED_PASS = `Authentication-Results: ${PROVIDER}; dkim=pass header.d=agoranomic.org`;

async function newHome(options = {}) {
  const game = await openGame({ settings: { COLLAR_RECEIVING_SERVER: "" }, ...options });
  await game.settle();
  const arrive = async (raw: string | Buffer) => {
    await game.deliver(Buffer.from(raw));
    await game.wait(60_000);
  };
  return Object.assign(game, {
    arrive,
    posts: (from, body: string, headers = []) =>
      arrive(throughProvider(post(from, body, { at: game.now, headers }), "agoranomic.org", game.now)),
    forges: (from, body: string) =>
      arrive(throughProvider(post(from, body, { at: game.now, headers: [FORGED_PASS] }), "forger.example")),
    answer: (words: string, headers = [], from = WREN) =>
      letter(from, words, { subject: `Re: ${game.toOfficer().subject}`, at: game.now, headers }),
    deeds: async () => (await game.history()).map(({ player, kind, outcome }) => `${player} ${kind} ${outcome}`),
    count: async (state) => (await game.app.database.read((sql) => inboxIn(sql, state))).length,
    notices: () => game.sentTo(WREN.address, /not being counted/).length,
  });
}

test("list mail waits for the officer's first reply, is then read in order, and forgeries are held", async () => {
  const game = await newHome();
  const brief = game.toOfficer(/Weekly report/);
  await game.posts(WREN, UNPAUSE);
  await game.forges(WREN, "I resign as Collar.");
  await game.posts(QUILL, COLLAR_DRAWS);
  expect([await game.deeds(), await game.count("waiting"), game.notices()]).toEqual([[], 3, 1]);

  const approval = letter(WREN, "approve", { subject: `Re: ${brief.subject}`, at: game.now });
  await game.arrive(throughProvider(approval, "example.org"));
  expect(await game.deeds()).toEqual(["Wren unpause effective", "Quill select effective"]);
  expect([await game.count("waiting"), await game.count("held")]).toEqual([0, 1]);
  // The approved report was written before that mail was read, so it is no longer true.
  expect(game.sentTo(OFFICIAL)).toEqual([]);

  const early = `Received: from a by lists.agoranomic.org; ${new Date(game.now - 2 * HOUR).toUTCString()}`;
  const delivered = game.now;
  await game.posts(MARLO, COLLAR_DRAWS, [early]);
  await game.posts(TANSY, COLLAR_DRAWS, [
    "Received: from tansy.example.com by host.example.org; 1 Jan 2026 00:00",
    early,
  ]);
  const sources = (await game.app.database.read((sql) => loadEntries(sql))).flatMap(({ body }) => body.source ?? []);
  expect(sources.slice(-2)).toMatchObject([
    { address: MARLO.address, delivered, receiptVouched: true },
    { address: TANSY.address, receiptVouched: false },
  ]);
});

test("nothing is learned from mail that a forger could have written", async () => {
  const game = await newHome();
  const token = tokenOf(game.toOfficer());
  const forgersOwn = ["Authentication-Results: forger.example; dkim=pass header.d=agoranomic.org"];
  await game.arrive(letter(WREN, "hello", { subject: `Re: [${"0".repeat(32)}]`, headers: forgersOwn }));
  await game.arrive(game.answer("hello", forgersOwn, QUILL));
  await game.arrive(post(QUILL, `Look:\n> [${token.slice(0, 9)}\n> ${token.slice(9)}]`, { headers: forgersOwn }));
  await game.arrive(letter(WREN, "approve", { subject: `Re: [${token}]`, headers: forgersOwn }));
  expect([await game.count("waiting"), game.sentTo(OFFICIAL)]).toEqual([1, []]);
});

test("where the provider writes no verdict, the officer is told once, and `none` lets the mail in", async () => {
  const game = await newHome();
  const carriedIn = [
    "Received: from smtp.example.org (smtp.example.org [192.0.2.7]) by mx.example.net; 3 Aug 2026 09:00 +0000",
    "Authentication-Results: smtp.example.org; dkim=pass header.d=example.org",
  ];
  const approval = game.answer("approve", carriedIn);
  await game.arrive(post(WREN, UNPAUSE, { at: game.now }));
  await game.arrive(approval);
  for (const from of [QUILL, MARLO]) {
    const headers = ["Authentication-Results: smtp.example.org; dkim=pass header.d=agoranomic.org"];
    await game.arrive(post(from, COLLAR_DRAWS, { at: game.now, headers }));
    await game.wait(24 * HOUR);
  }
  const told = game.sentTo(WREN.address).filter(({ body }) => body.includes("COLLAR_RECEIVING_SERVER=none"));
  expect([await game.deeds(), told.length, game.sentTo(OFFICIAL)]).toEqual([[], 1, []]);

  await game.app.close();
  const reopened = await openGame({
    home: game.environment,
    settings: { COLLAR_RECEIVING_SERVER: "none" },
    start: game.now,
    bare: true,
  });
  await reopened.settle();
  expect((await reopened.history()).map(({ player }) => player)).toEqual(["Wren", "Quill", "Marlo"]);
});

test("a list whose host passes no check gets one notice, and a new mailbox forgets the old provider", async () => {
  const game = await newHome();
  await game.arrive(throughProvider(game.answer("status"), "example.org"));
  for (const from of [WREN, QUILL, MARLO, TANSY]) await game.forges(from, "Hello.");
  expect([await game.count("held"), game.notices()]).toEqual([4, 1]);

  await game.app.close();
  const settings = { COLLAR_RECEIVING_SERVER: "", COLLAR_ADDRESS: "bot@elsewhere.example" };
  const successor = await newHome({ home: game.environment, settings, start: game.now, bare: true });
  await successor.posts(WREN, UNPAUSE);
  expect([await successor.deeds(), await successor.count("waiting")]).toEqual([[], 1]);
});

test("a well-known provider needs no reply", async () => {
  const settings = { COLLAR_RECEIVING_SERVER: "", COLLAR_IMAP_URL: "imaps://bot:pw@imap.gmail.com/INBOX" };
  const game = await newHome({ settings });
  const headers = ["Authentication-Results: mx.google.com; spf=pass smtp.mailfrom=agoranomic.org"];
  await game.arrive(post(WREN, UNPAUSE, { at: game.now, headers }));
  expect(await game.deeds()).toEqual(["Wren unpause effective"]);
});

test("a learned name does not cover a header that the provider would have left in place", async () => {
  const game = await newHome();
  const verdict = (host: string, domain: string) => `Authentication-Results: ${host}; dkim=pass header.d=${domain}`;
  const arrives = (...headers: string[]) => game.arrive(post(QUILL, "Hello.", { at: game.now, headers }));
  // This provider checks only signatures, so it may write nothing on a forger's mail.
  await game.arrive(game.answer("status", [verdict(PROVIDER, "example.org")]));
  await arrives(verdict(`in.${PROVIDER}`, "agoranomic.org"));
  await arrives(FORGED_PASS);
  expect(await game.count("held")).toBe(1);

  await game.arrive(throughProvider(game.answer("status"), "example.org"));
  await arrives(verdict(`in.${PROVIDER}`, "agoranomic.org"));
  expect(await game.count("held")).toBe(1);
  await arrives(verdict("renamed.example", "forger.example"), FORGED_PASS);
  expect(await game.count("held")).toBe(2);
});
