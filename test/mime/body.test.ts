import fc from "fast-check";
import { simpleParser } from "mailparser";
import MailComposer from "nodemailer/lib/mail-composer";
import { describe, expect, test } from "vitest";
import { LIMITS } from "../../src/lib/limits.js";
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
    `<title>${SELECT}</title>Look: <img alt="${SELECT}">`,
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

describe("struck-out text is no part of the body", () => {
  const alternatives = (plain: string, html: string) => {
    const { type, body } = multipart("alternative", "b", `\n${plain}`, `Content-Type: text/html\n\n${html}`);
    return read(body, { "Content-Type": type });
  };
  const stroked = (words: string, stroke = "\u0336") => words.replace(/./g, `$&${stroke}`);

  test.each([
    "<s>Thursday</s>",
    "<DEL>Thurs<b>day</b></DEL>",
    '<span style="color:red; text-decoration: underline line-through">Thursday</span>',
    "<font style='text-decoration-line:line-through'>Thursday</font>",
    '<style><!-- p, span.old, .older {text-decoration:line-through;} --></style><span class="x old">Thursday</span>',
    '<style>#gone{text-decoration:line-through}</style><a id="gone">Thursday</a>',
  ])("in HTML, alone or beside a plain alternative: %s", async (struck) => {
    const html = `<div>On ${struck} Friday.</div>`;
    expect((await read(html, HTML)).text).toBe("On Friday.\n");
    const both = await alternatives("On Thursday Friday.", html);
    expect(both.text).toBe("On Friday.\n");
    expect(both.bodyDigest).toBe((await read("On Thursday Friday.")).bodyDigest);
  });

  test("a style that nothing uses leaves the plain alternative in force", async () => {
    const html = "<style>span.msoDel {text-decoration:line-through}</style>Other words.";
    expect((await alternatives("Plain words.", html)).text).toBe("Plain words.");
  });

  test.each([
    [`${stroked("I deregister.")}\nStaying.`, "\nStaying."],
    [`On ${stroked("Thursday", "\u0338")} Friday.`, "On Friday."],
    ["On ~~Thursday or\nSaturday~~ Friday.", "On Friday."],
    ["~~~ Report ~~~\n~~ A title ~~\n1 =\u0338 2", "~~~ Report ~~~\n~~ A title ~~\n1 =\u0338 2"],
  ])("in plain text: %j", async (sent, text) => expect((await read(sent)).text).toBe(text));
});

describe("the body is found", () => {
  const FOOTER = `\n${"_".repeat(47)}\nagora-business mailing list\nTo unsubscribe, write to us`;
  const SIGNED_HELLO =
    "MEcGCSqGSIb3DQEHAqA6MDgCAQExADAvBgkqhkiG9w0BBwGgIgQgQ29udGVudC1UeXBlOiB0ZXh0L3BsYWluCgpIZWxsby4xAA==";
  const mixed = (...parts: string[]) => {
    const { type, body } = multipart("mixed", "b", ...parts);
    return read(body, { "Content-Type": type });
  };

  test("without invisible characters, but with those that spell an emoji", async () => {
    const emoji = "👩\u200d🔬 🏴\u{e0067}\u{e0062}\u{e007f} 1\ufe0f\u20e3";
    expect((await read(`\u200eap\u00adprove\u200b\n\ufffc\n${emoji}`)).text).toBe(`approve\n\n${emoji}`);
  });

  test("inside PGP's armour, with its dashes as they were typed", async () => {
    const armoured = [
      "Above.\n- kept",
      "-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n",
      "- - one\n- From me",
      "-----BEGIN PGP SIGNATURE-----\nVersion: GnuPG v2\n\niHUEARYI+/\n=Qm3x\n-----END PGP SIGNATURE-----",
      "- below",
    ];
    expect((await read(armoured.join("\n"))).text).toBe("Above.\n- kept\n- one\nFrom me\n\n- below");
  });

  test("inside an opaque S/MIME signature, beside which a list has put its footer", async () => {
    const head = "Content-Type: application/x-pkcs7-mime; name=smime.p7m\nContent-Transfer-Encoding: base64\n\n";
    expect(await mixed(head + SIGNED_HELLO, FOOTER)).toMatchObject({ text: "Hello.", unread: null });
  });

  test("in a first part that has a file name, but in no later one", async () => {
    const named = (text: string) => `Content-Type: text/plain; name=a.txt\nContent-Disposition: inline\n\n${text}`;
    expect((await mixed(named("First."), named("Second."))).text).toBe("First.");
  });

  test.each([
    ["Content-Type: application/ms-tnef\n\nx", /winmail/],
    ["Content-Type: application/octet-stream; name=winmail.dat\n\nx", /winmail/],
    ["Content-Type: application/pkcs7-mime; smime-type=enveloped-data\n\nx", /encrypted/],
    ["\n-----BEGIN PGP MESSAGE-----\n\nhQEM\n-----END PGP MESSAGE-----", /encrypted/],
    ["Content-Type: image/png\n\nx", /picture/],
    ["Content-Disposition: attachment; filename=call.txt\n\nI call bingo.", /attachment/],
    ['Content-Type: text/html\n\n<img src="https://example.org/board.png">', /picture/],
    ["\nA non-text attachment was scrubbed...\nName: board.png", /picture/],
    ["\nAn HTML attachment was scrubbed...\nURL: <https://example.org/a.htm>", /archive/],
  ])("or the message says why not: %j", async (part, why) => {
    expect(await mixed(part, FOOTER)).toMatchObject({
      unread: expect.stringMatching(why),
      announcements: [{ kind: "unknown", certainty: "doubtful" }],
    });
    expect((await mixed("\nSome words.", part)).unread).toBeNull();
  });
});

test.each([
  ["BUS: I call bingo", "", /subject/],
  ["BUS: Collar-draws for me, please", "\nSent from my iPhone\n", /subject/],
  ["BUS: I call bingo", "Only joking.", null],
  ["Re: BUS: I call bingo", "", null],
  ["BUS: testing", "", null],
])("a public post with the subject %j and the body %j is unread: %s", async (Subject, body, why) => {
  const { unread, announcements } = await read(body, { Subject });
  expect(unread).toEqual(why && expect.stringMatching(why));
  expect(announcements).toMatchObject(why ? [{ kind: "unknown", certainty: "doubtful" }] : []);
});

test("a body that would pass the bound on memory is refused with the reason, but a large attachment is no harm", async () => {
  const tooMuch = [
    await read("a,".repeat(LIMITS.textWords / 2 + 1)),
    await read("<br>".repeat(LIMITS.htmlElements + 1), HTML),
    await read("=41".repeat(LIMITS.textBytes / 3 + 1), { "Content-Transfer-Encoding": "quoted-printable" }),
  ];
  expect(tooMuch.map(({ unread }) => unread)).toEqual(Array(3).fill(expect.stringContaining("memory")));
  const large = `Content-Type: text/html\n\n<img src="data:${"A".repeat(LIMITS.textBytes)}">`;
  const { type, body } = multipart("alternative", "b", `\n${SELECT}`, large);
  expect(await read(body, { "Content-Type": type })).toMatchObject({ unread: null, text: SELECT });
});
