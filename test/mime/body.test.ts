import fc from "fast-check";
import { simpleParser } from "mailparser";
import MailComposer from "nodemailer/lib/mail-composer";
import { describe, expect, test } from "vitest";
import { read, readRaw, SELECT } from "../support/reading.js";

const HTML = { "Content-Type": "text/html; charset=utf-8" };

function multipart(subtype: string, boundary: string, ...parts: string[]) {
  const body = `${parts.map((part) => `--${boundary}\n${part}\n`).join("")}--${boundary}--\n`;
  return { type: `multipart/${subtype}; boundary=${boundary}`, body };
}

describe("one plain part", () => {
  test("agrees with mailparser", async () => {
    const word = fc.oneof(
      fc.string({ unit: "grapheme", maxLength: 30 }),
      fc.constantFrom("\n", "=", " \n", "=41", "From "),
    );
    const property = fc.asyncProperty(fc.array(word, { minLength: 1 }), async (words) => {
      const raw = await new MailComposer({
        from: "a@example.org",
        text: `x${words.join(" ")}`,
        textEncoding: "quoted-printable",
      })
        .compile()
        .build();
      expect((await readRaw(raw)).text).toBe((await simpleParser(raw)).text);
    });
    await fc.assert(property, { seed: 4, numRuns: 150 });
  });

  // Quoted-printable drops a bare space at a line's end (RFC 2045), so only an encoded one is a soft break.
  test.each([
    ["A=3D1 \nB=3D2", "A=1\nB=2"],
    ["A=3D1=20\nB=3D2", "A=1 B=2"],
  ])("reads as it does inside a multipart: flowed %j", async (sent, text) => {
    const fields = { "Content-Type": "text/plain; format=flowed", "Content-Transfer-Encoding": "quoted-printable" };
    const head = Object.entries(fields).map((field) => `${field.join(": ")}\n`);
    const { type, body } = multipart("mixed", "b", `${head.join("")}\n${sent}`);
    expect((await read(sent, fields)).text).toBe(text);
    expect((await read(body, { "Content-Type": type })).text).toBe(text);
  });
});

describe("a body", () => {
  test.each([
    ["text/plain", [0xef, 0xbb, 0xbf, 0xc3, 0xa9], "é"],
    ["text/plain", [0x4f, 0x6c, 0xe9, 0x2e], "Ol\ufffd."],
    ["text/plain; charset=windows-1252", [0x93, 0xe9, 0x94], "“é”"],
    ["text/plain; charset=us-ascii", [0xc3, 0xa9], "é"],
    ["text/plain; charset=koi8-r", [0xc4, 0xc1], "да"],
    ["text/plain; charset=iso-8859-1", [0x93, 0xe9], "“é"],
    ["text/plain; charset=iso-2022-jp", [0x1b, 0x24, 0x42, 0x46, 0x7c, 0x1b, 0x28, 0x42], "日"],
    ["text/plain; charset=utf-8", [0xc3, 0xa9, 0xe9], "é\ufffd"],
    ["text/plain; charset=constructor", [0xc3, 0xa9], "é"],
    ["text/plain; charset=no-such", [0xc3, 0xa9], "é"],
  ])("of %s is decoded", async (type, bytes, text) => {
    expect((await read(Buffer.from(bytes), { "Content-Type": type })).text).toBe(text);
  });

  test("in Latin-1 is decoded inside a multipart too", async () => {
    const { type, body } = multipart("mixed", "b", "Content-Type: text/plain; charset=latin1\n\nOl\xe9");
    expect((await read(Buffer.from(body, "latin1"), { "Content-Type": type })).text).toBe("Olé");
  });

  test("is the HTML when the only plain part is the list's footer", async () => {
    const footer = `\n${"_".repeat(47)}\nagora-business mailing list\nTo unsubscribe, write to us`;
    const { type, body } = multipart("mixed", "b", `Content-Type: text/html\n\n<p>${SELECT}</p>`, footer);
    expect(await read(body, { "Content-Type": type })).toMatchObject({ announcements: [{ certainty: "clear" }] });
  });

  test("keeps an emoji that was sent as a picture, and no other picture's description", async () => {
    const { text } = await read(`<p><img alt="🐘"><img alt="${SELECT}"><img alt="1️⃣">?</p>`, HTML);
    expect(text.trim()).toBe("🐘1️⃣?");
  });

  test("marks quotes in HTML twelve deep at most", async () => {
    const { text } = await read(`${"<blockquote>".repeat(40)}${SELECT}`, HTML);
    expect(text.trim()).toBe("> ".repeat(12) + SELECT.trim());
  });

  test("is the plain alternative, whatever the HTML says", async () => {
    const { type, body } = multipart("alternative", "b", "\nHello.", `Content-Type: text/html\n\n${SELECT}`);
    expect(await read(body, { "Content-Type": type })).toMatchObject({ text: "Hello.", announcements: [] });
  });

  test.each([
    `<div style="display: none">${SELECT}</div>`,
    `<span style="font-size:0">${SELECT}</span>`,
    `<p hidden>${SELECT}</p>`,
    `<!-- ${SELECT} -->`,
    `<title>${SELECT}</title><img alt="${SELECT}">`,
    `<div class="gmail_quote"><blockquote><p>${SELECT}</p></blockquote></div>`,
  ])("performs nothing by %j", async (html) => expect((await read(html, HTML)).announcements).toEqual([]));

  test("keeps a call's text from before and after format=flowed was undone", async () => {
    const sent = "I call bingo.\n\nA=1 \nB=2 \n\nBye\n";
    const { announcements } = await read(sent, { "Content-Type": "text/plain; format=flowed" });
    expect(announcements).toMatchObject([{ sources: ["I call bingo.\n\nA=1 B=2 \n\nBye\n", sent] }]);
  });

  test("is cut into the author's words, quotes and trailers", async () => {
    const { text, passages, ownText } = await read("On 3 Aug, Wren\nwrote:\n> Hello\nHi.\n\n-- \nQuill\n");
    expect(passages.map(({ start, end, voice }) => [voice, text.slice(start, end)])).toEqual([
      ["quoted", "On 3 Aug, Wren\nwrote:\n> Hello\n"],
      ["own", "Hi.\n\n"],
      ["trailer", "-- \nQuill\n"],
    ]);
    expect(ownText).toBe("Hi.\n\n");
  });
});
