import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Message } from "../../src/language/message.js";
import { EFFORT } from "../../src/lib/effort.js";
import { Refusal } from "../../src/lib/errors.js";
import { LIMITS } from "../../src/lib/limits.js";
import { vouchedFor } from "../../src/mime/authentication.js";
import { HASH, mail, read, readRaw, SELECT } from "../support/reading.js";

function nested(depth: number) {
  const levels = Array.from({ length: depth }, (_, level) => level);
  const opening = levels.map((level) => `Content-Type: multipart/mixed; boundary=b${level}x\n\n--b${level}x\n`);
  const closing = levels.map((level) => `--b${level}x--\n`).reverse();
  const headers = mail("", { "Content-Type": null }).subarray(0, -1);
  return Buffer.from(`${headers}${opening.join("")}\n${SELECT}${closing.join("")}`);
}

const draws = (count: number) => Array.from({ length: count }, (_, at) => `I draw X=1 and Y=2 for P${at}.\n`).join("");

const listed = (count: number) => Array.from({ length: count }, (_, at) => `P${at}: secret-draw, X=1, Y=2\n`).join("");

describe("past a limit", () => {
  test.each([
    ["size", () => mail(SELECT + "x".repeat(LIMITS.messageBytes)).subarray(0, LIMITS.messageBytes + 1), /larger/],
    ["MIME depth", () => nested(LIMITS.mimeDepth + 1), /nested/],
    ["MIME parts", () => nested(3000), /MIME/],
    ["HTML depth", () => mail("<div>".repeat(50_000) + SELECT, { "Content-Type": "text/html" }), /HTML/],
    ["text", () => mail(SELECT + "x".repeat(LIMITS.textCharacters)), /characters/],
    ["HTML", () => mail(SELECT + "x".repeat(LIMITS.htmlCharacters), { "Content-Type": "text/html" }), /characters/],
    [
      "announcements",
      () =>
        mail(
          `Collar's weekly report\nBingo state: unpaused\nSelections:\n${listed(LIMITS.announcementsPerMessage + 1)}`,
        ),
      /announcements/,
    ],
    ["lines", () => mail(SELECT + "\n".repeat(EFFORT.lines)), /lines/],
    ["sentences", () => mail(SELECT + "{}".repeat(100_000)), /too much/],
    ["text to parse", () => mail(`Bingo${" I".repeat(390)}\n\n`.repeat(470)), /too much/],
    ["sentence length", () => mail(`I call bingo ${"and so on ".repeat(LIMITS.sentenceTokens)}`), /sentence/],
  ])("on %s, a public message is referred", async (_, raw, cause) => {
    const message = await readRaw(raw());
    expect(message.unread).toMatch(cause);
    expect(message.sender.address).toBe("quill@example.org");
    expect(message.announcements).toMatchObject([{ kind: "unknown", certainty: "doubtful" }]);
  });

  test("a private message says so and announces nothing", async () => {
    const message = await read(draws(LIMITS.announcementsPerMessage + 1), { "List-Id": null });
    expect(message).toMatchObject({ unread: expect.any(String), announcements: [], wouldAnnounce: [] });
  });
});

describe("within the limits", () => {
  test("the deepest MIME, and a draw for every player of a large game, are read", async () => {
    expect((await readRaw(nested(LIMITS.mimeDepth))).announcements).toMatchObject([{ kind: "select" }]);
    expect((await read(draws(100))).announcements).toHaveLength(100);
  });

  test("an endless sentence about something else is ordinary mail", async () => {
    expect(await read("the Collar and so on ".repeat(1000))).toMatchObject({ unread: null, announcements: [] });
  });
});

function expectSound({ text, passages, announcements, ...rest }: Message) {
  expect(passages.map(({ start, end }) => text.slice(start, end)).join("")).toBe(text);
  expect(JSON.stringify({ text, announcements, rest })).not.toMatch(/(?<!\\)(?:\\\\)*\\u(?:0000|d[89a-f])/);
  for (const { span = [0, 0], certainty, reason } of announcements) {
    expect(span[0] <= span[1] && span[1] <= text.length).toBe(true);
    expect(Boolean(reason)).toBe(certainty === "doubtful");
  }
}

describe("whatever is sent", () => {
  const phrases =
    `I call bingo|I select a board|by Collar-draws|secret-draw|I object|I do so|TTttPF|CoE:|I draw X=1|Y=2|for Marlo
    |row 3|1, 2, 3, 4|if|and|I resign|I register as|I intend to|pause bingo|Wren wrote:|I do the following:|constructor
    |Collar's weekly report|Bingo state: paused|-----Original Message-----|I'constructor|__proto__|${HASH}`.split(
      /\s*\|/,
    );
  const marks = [..."{}()[]\"'.,:;?>*\0", "\n", "\n\n", "\n> ", "\n-- \n", "\n```\n", "\n  ", "🎉"];
  const prose = fc.array(fc.oneof(fc.constantFrom(...phrases), fc.constantFrom(...marks)), {
    maxLength: 40,
    size: "max",
  });

  test("a body reads soundly", async () => {
    const property = fc.asyncProperty(prose, async (words) => expectSound(await read(words.join(" "))));
    await fc.assert(property, { seed: 5, numRuns: 1000 });
  });

  test("a quote alone announces nothing", async () => {
    const property = fc.asyncProperty(prose, async (words) => {
      expect((await read(`${words.join(" ").replace(/^/gm, "> ")}\n\nThanks.\n`)).announcements).toEqual([]);
    });
    await fc.assert(property, { seed: 6, numRuns: 300 });
  });

  test("headers read soundly", async () => {
    const pieces = [
      ...'<>()"\\@,;:= \0é',
      "=?utf-8?q?=00?=",
      "=?utf-16le?b?ANg=?=",
      "a@b.org",
      " at ",
      "multipart/mixed",
      "text/html",
      "; charset=utf-16",
      "base64",
      "4 Aug 2026 09:00",
    ];
    const value = fc.array(fc.constantFrom(...pieces)).map((each) => each.join(""));
    const names = [
      "From",
      "Cc",
      "Date",
      "Subject",
      "Message-ID",
      "References",
      "Received",
      "Content-Type",
      "Content-Transfer-Encoding",
      "Authentication-Results",
    ];
    const headers = fc.dictionary(fc.constantFrom(...names), value);
    const verdict = fc.constantFrom("pass", "fail", null);
    const vouched = new Set();
    const property = fc.asyncProperty(headers, verdict, async (fields, dkim) => {
      const results = [dkim ? `a; dkim=${dkim} header.d=example.org` : [], fields["Authentication-Results"] ?? []];
      const raw = mail(SELECT, { ...fields, "Authentication-Results": results.flat() });
      expectSound(await readRaw(raw));
      expect(vouchedFor(raw, "a", "list@example.org")).toBe(dkim === "pass");
      vouched.add(dkim === "pass");
    });
    await fc.assert(property, { seed: 7, numRuns: 500 });
    expect(vouched.size).toBe(2);
  });

  test("damaged bytes are read soundly or refused", async () => {
    const property = fc.asyncProperty(fc.nat(400), fc.nat(60), fc.uint8Array(), async (at, cut, bytes) => {
      const raw = Buffer.concat([nested(2).subarray(0, at), bytes, nested(2).subarray(at + cut)]);
      await readRaw(raw).then(expectSound, (error) => expect(error).toBeInstanceOf(Refusal));
    });
    await fc.assert(property, { seed: 8, numRuns: 300 });
  });
});
