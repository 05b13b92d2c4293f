// What a real Mailman sent and served, read where it lies.
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { readMessage } from "../../src/language/read-message.js";
import { messageIdIn } from "../../src/lists/fetching/awaited.js";
import { checkedLinks, numberedByIndex } from "../../src/lists/fetching/links.js";
import { ArchiveSite, LoginRefused } from "../../src/lists/fetching/site.js";
import { readListAnswer } from "../../src/lists/subscribing/answers.js";
import { agoranText } from "../support/game.js";
import { listen } from "../support/ports.js";

const list = "business@lists.example.org";
const AUGUST = Date.UTC(2026, 7);

test("each of Mailman's answers is understood", async ({ skip }) => {
  const folder = agoranText("mailman2", skip);
  const answerIn = async (name: string, given = {}, edit = (text: string) => text) => {
    const raw = Buffer.from(edit(readFileSync(`${folder}/${name}.eml`, "latin1")), "latin1");
    // The captured commands have Message-IDs such as <cmd7@example.org>.
    const subscription = { list, software: "mailman-2", mark: "Message-ID: <c", password: "x", ...given };
    return readListAnswer(await readMessage(raw, { forums: { public: [list], discussion: [] } }), raw, subscription)
      ?.answer;
  };
  const token = expect.stringMatching(/^[0-9a-f]{40}$/);
  const expected = {
    "confirm-request": { says: "confirm", token },
    "confirm-request-verp": { says: "confirm", token },
    "last-autoresponse": { says: "no-more-today" },
    "results-already-subscribed": { says: "already-member" },
    "results-awaits-approval": { says: "with-moderator" },
    "results-awaits-approval-no-confirm": { says: "with-moderator" },
    "results-bad-token": { says: "bad-token" },
    "results-confirmed-no-welcome": { says: "confirmed" },
    "results-not-a-member": { says: "not-a-member" },
    "results-password": { says: "password", password: "Tr4ilMix9Quartz" },
    "results-set-ok": { says: "options", shown: expect.arrayContaining(["duplicates on"]), archive: null },
    "results-set-show-defaults": {
      says: "options",
      shown: expect.not.arrayContaining(["duplicates on"]),
      archive: null,
    },
    "results-set-wrong-password": { says: "wrong-password" },
    "subscription-rejected": { says: "rejected", words: "Not now." },
    welcome: { says: "welcome", archive: null },
    "mm3-confirm-request": { says: "confirm", token },
    "mm3-results-bad-argument": { says: "takes-no-password" },
    "mm3-results-join": { says: "confirmation-sent" },
    "mm3-welcome": { says: "welcome", archive: null },
    "list-post": undefined,
    "post-held-for-moderation": undefined,
  };
  for (const [name, answer] of Object.entries(expected)) expect(await answerIn(name), name).toEqual(answer);

  const password = "0123456789abcdef01234567";
  expect(await answerIn("welcome", { password }, (text) => text.replace("Tr4ilMix9Quartz", password))).toEqual({
    says: "welcome",
    archive: "https://lists.example.org/cgi-bin/mailman/private/business/",
  });
  expect(await answerIn("results-password", { mark: "another" })).toBeUndefined();
});

test("the archive's pages give its months, its posts and their addresses", async ({ skip }) => {
  const folder = agoranText("mailman2", skip);
  let isLoggedIn = true;
  const server = createServer(({ url }, response) => {
    const name = isLoggedIn ? url.split("/").at(-1) || "index.html" : "login-200.html";
    if (!existsSync(`${folder}/${name}`)) return response.writeHead(404).end();
    response.writeHead(200, { "content-type": name.endsWith("html") ? "text/html" : "text/plain" });
    response.end(readFileSync(`${folder}/${name}`));
  });
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${await listen(server)}/private/business/`;
  const open = () => new ArchiveSite({ list, url, login: null }, new AbortController().signal);

  const site = open();
  expect(await site.months()).toEqual([Date.UTC(2026, 6), AUGUST]);
  const inMbox = [];
  for await (const { raw } of await site.wholeMbox()) inMbox.push(messageIdIn(raw));
  const inAugust = (await site.postsOf(AUGUST)).map(({ raw }) => messageIdIn(raw));
  expect(inMbox).toEqual(["post0@example.org", ...inAugust]);
  const numbered = await numberedByIndex(site, AUGUST, inAugust);
  expect(numbered).toEqual(inMbox.map((messageId, number) => ({ messageId, number })).slice(1));
  expect(await checkedLinks(site, AUGUST, [numbered[1]])).toEqual([
    { messageId: "post2@example.org", url: `${url}2026-August/000002.html` },
  ]);
  expect(await checkedLinks(site, AUGUST, [{ ...numbered[0], number: 2 }])).toBeNull();

  isLoggedIn = false;
  await expect(open().postsOf(AUGUST)).rejects.toThrow(LoginRefused);
});
