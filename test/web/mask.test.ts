import fc from "fast-check";
import { expect, test } from "vitest";
import { maskFor } from "../../src/runtime/masking/mask.js";
import { shownPiecesOf } from "../../src/web/views/pieces.js";

const mask = maskFor(["agora-business@agoranomic.org", "agoranomic@groups.io"]);
const TOKEN = "0123456789abcdef0123456789abcdef";

test.each([
  ["Quill <quill@example.org> wrote:", "Quill <quill@…> wrote:"],
  ["Ask marlo+agora@example.net.", "Ask marlo…@…."],
  ["JOHN.SMITH85@Example.ORG", "JOHN…@…"],
  ["1985@example.org", "…@…"],
  ['"odd name"@example.org', '"odd name"@…'],
  ["søren@blåbær.example", "søren@…"],
  ["root@[192.0.2.1]", "root@…"],
  ["cut short: quill@exam...", "cut short: quill@…..."],
  ["quill at example.org (Quill)", "quill at … (Quill)"],
  ["> <quill at\n> example.org>", "> <quill at\n> …>"],
  ["quill [at] example [dot] org", "quill [at] …"],
  ["quill(at)example.org", "quill(at)…"],
  ["quill @ example.org", "quill @ …"],
  ["quill=example.org@groups.io", "quill…@…"],
  ["quill=example.org at groups.io", "quill… at …"],
  ["agora-business-bounces+quill=example.org@agoranomic.org", "agora…@…"],
  ["https://lists.example/options/quill%40example.org", "https://lists.example/options/quill@…"],
  ["reach me at marlo.xy+agora@example.net", "reach me at …"],
  ["reach me at john.smith at example.org", "reach me at …"],
  ["a@example.org,b@example.net", "a@…,b@…"],
  ["wren@agoranomic.org", "wren@…"],
  ["Quill <quill@\n> example.org> wrote:", "Quill <quill@…> wrote:"],
  ["quill@ example.org and marlo\n@example.net", "quill@… and marlo@…"],
  ["quill@exam=\nple.org, marlo@example.\nnet", "quill@…, marlo@…"],
  ["Ask quill@example.org.\nThen wait.", "Ask quill@….\nThen wait."],
  ["quill@example.org\nNode.js is next", "quill@…\nNode.js is next"],
  ["t@n@y @end|ng |rom ex@mp|e@com (Tansy Orr)", "t@… (Tansy Orr)"],
  ["<quill m@iii@g oii example.org>", "<quill@…>"],
  ["<quill using example.museum>, marlo using example.net", "<quill using …>, marlo using …"],
  ["quill AT example DOT org, marlo{at}example{dot}net", "quill AT …, marlo{at}…"],
  ["quill_at_example.org, marlo <at> example . net", "quill_at_…, marlo <at> …"],
  ["quill-at-mail-dot-example-dot-org", "quill-at-…"],
  [`The token is ${TOKEN}.`, "The token is [token hidden]."],
  [
    `salt=1. Subject: Re: report ${TOKEN.slice(0, 20)}\n> ${TOKEN.slice(20)}\n> be`,
    "salt=1. Subject: Re: report [token hidden]\n> be",
  ],
  [`Re: Weekly report [${TOKEN}]`, "Re: Weekly report [token hidden]"],
  [`> [${TOKEN.slice(0, 9).toUpperCase()}\n> ${TOKEN.slice(9)}]`, "> [token hidden]"],
])("%j is shown as %j", (written, shown) => {
  expect(mask.text(written)).toBe(shown);
  expect(mask.text(shown)).toBe(shown);
});

test.each([
  "Send it to agora-business@agoranomic.org.",
  "<Agora-Business@agoranomic.org> or agoranomic@groups.io",
  "agora-business at agoranomic.org",
  "https://www.mail-archive.com/agora-business@agoranomic.org/msg1.html",
  "The rules are at agoranomic.org, or at www.example.org, or at example.org/rules.",
  "I wrote it using Node.js, and parse using as.numeric.",
  `The tarball's checksum is ${TOKEN}.`,
  `${TOKEN}  ruleset.txt`,
  `My MD5 fingerprint is:\n\n${TOKEN}`,
  `collar-bingo-v1:1,2,3:${TOKEN}`,
  `${TOKEN}\n${TOKEN}`,
  `https://gist.example/${TOKEN}`,
  "We meet at 9.30, at the latest. Thanks, @Wren!",
  `A=1 B=2 salt=${TOKEN} and [${TOKEN}${TOKEN}]`,
])("%j is left as it is", (text) => {
  expect(mask.text(text)).toBe(text);
});

test("every string of a value is masked, but for Message-IDs and lists", () => {
  const value = { messageId: "a@example.org", list: "old@example.org", deep: [{ more: ["b@example.org", 1, null] }] };
  expect(mask.all(value)).toEqual({ ...value, deep: [{ more: ["b@…", 1, null] }] });
});

test.each([
  ["200808031234.56789.quill@example.org", true],
  ["C8F3A21B.1F4E%quill@example.org", true],
  ["1f4e-quill=example.org@relay.example", true],
  ["CAB3x+Qk=7_u@mail.gmail.com", false],
  ["20260803120000.GA1234@host.example", false],
  ["1754211600.2702.camel@host.example", false],
  ["87wo2xk3qv.fsf@example.org", false],
])("whoever sent it, the Message-ID %s is replaced: %s", (id, replaced) => {
  expect(mask.ids.shown(id)).toEqual(replaced ? expect.stringMatching(/^\w{32}@masked\.invalid$/) : id);
});

test("wherever a body is cut into pieces, they add up to the masked body and show no address's host", () => {
  const address = fc.constantFrom("quill@secret.example", "q.x at secret.example", "q=secret.example@groups.io");
  const noise = fc.constantFrom(" ", "\n> ", "<", "> ", ", ", " at ", " word ", "(", ` [${TOKEN}] `);
  const body = fc.array(fc.tuple(fc.oneof(address, noise), noise)).map((parts) => parts.flat().join(""));
  fc.assert(
    fc.property(body, fc.array(fc.tuple(fc.nat(200), fc.nat(40))), (text, spans) => {
      const lines = spans.map(([start, length], id) => ({ id, announcement: { span: [start, start + length] } }));
      const passages = [{ start: 0, end: text.length, voice: "own" }];
      const pieces = shownPiecesOf({ text, passages, lines, cited: new Set() }, mask);
      expect(pieces.map((piece) => piece.text).join("")).toBe(mask.text(text));
      expect(mask.text(text)).not.toMatch(/secret|0123/);
    }),
    { seed: 2702, numRuns: 500 },
  );
});
