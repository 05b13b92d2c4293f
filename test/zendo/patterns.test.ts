import { createRequire } from "node:module";
import fc from "fast-check";
import { expect, test } from "vitest";
import { itemsOf, namesOf, samePattern } from "../../src/zendo/patterns/pattern.js";
import { readPattern } from "../../src/zendo/patterns/read.js";

const read = (text, customEmoji = false) => readPattern(text, { customEmoji });
const items = (text, customEmoji = false) => itemsOf(read(text, customEmoji).pattern);
const same = (one, other) => samePattern(read(one).pattern, read(other).pattern);

test.each(["3x 🐘", "3x🐘", "3 x 🐘", "3×🐘", "3 × 🐘", "3X 🐘", "3x:elephant:", "🐘 2x 🐘", "🐘\u00a0🐘\n🐘"])(
  "%j is three elephants",
  (text) => expect(items(text)).toEqual(["🐘", "🐘", "🐘"]),
);

test.each([
  ["👨‍👩‍👧‍👦🇫🇷🇩🇪", ["👨‍👩‍👧‍👦", "🇫🇷", "🇩🇪"]],
  ["8️⃣2x8️⃣#️⃣", ["8️⃣", "8️⃣", "8️⃣", "#️⃣"]],
  ["2x:x: ✖️ :100: :8ball:", ["❌", "❌", "✖️", "💯", "🎱"]],
  [":wave::skin-tone-4::wave:", ["👋🏽", "👋"]],
  [":handshake::skin-tone-2-3: :handshake::skin-tone-4:", ["🫱🏻‍🫲🏼", "🤝🏽"]],
  [":Elephant: Ⓜ", ["🐘", "Ⓜ️"]],
  ["2x (🐘 :ear:) 🍌", ["(🐘 👂)", "(🐘 👂)", "🍌"]],
  ["(🐘 2x👂)", ["(🐘 👂 👂)"]],
])("%s has the items %j", (text, expected) => expect(items(text)).toEqual(expected));

test("every emoji that Slack names is one item, however it is spelled", () => {
  const characters = (points) => String.fromCodePoint(...points.split("-").map((point) => Number.parseInt(point, 16)));
  for (const emoji of createRequire(import.meta.url)("emoji-datasource/emoji.json")) {
    if (/^THUMBS/.test(emoji.name)) continue;
    const whole = characters(emoji.unified);
    for (const text of [whole, whole.replaceAll("\ufe0f", ""), ...emoji.short_names.map((name) => `:${name}:`)]) {
      expect(items(`${text}🍌`), text).toEqual([whole, "🍌"]);
    }
    for (const toned of Object.values(emoji.skin_variations ?? {}).map((each) => characters(each.unified))) {
      expect(items(toned + toned), toned).toEqual([toned, toned]);
    }
  }
});

test("counts and skin tones matter; order, aliases and U+FE0F do not", () => {
  expect(same("🐘🍌🐘", "🍌 2x :elephant:")).toBe(true);
  expect(same("❤ :hankey:", ":poop: ❤️")).toBe(true);
  expect(same("(🐘 👂)", "(👂🐘)")).toBe(true);
  expect(same("🐘🍌", "🐘🍌🍌")).toBe(false);
  expect(same("👋🏽", "👋")).toBe(false);
  expect(same("(🐘 👂)", "🐘 👂")).toBe(false);
});

test("a pattern is shown as typed, and can be named", () => {
  const { pattern } = read("🍌🌻  2x :banana: (🐘 👂) 👋🏽🇫🇷");
  expect(pattern.shown).toBe("🍌🌻 2x 🍌 (🐘 👂) 👋🏽🇫🇷");
  expect(namesOf(pattern)).toBe("3x banana, sunflower, (elephant + ear), wave with medium skin, France flag");
});

test("a pattern has from 1 to 100 items", () => {
  expect(items("99x 🐘 (🍌🍌)")).toHaveLength(100);
  expect(read("99x 🐘 🍌 🌻").fault).toMatchObject({ kind: "too-many", at: "🌻" });
  expect(read(" ").fault.kind).toBe("empty");
  expect(read("🐘".repeat(40_000)).fault.kind).toBe("too-long");
});

test("a custom emoji is an opaque item in Slack, and a fault by mail", () => {
  expect(items("2x :Party-Parrot:", true)).toEqual([":party-parrot:", ":party-parrot:"]);
  expect(read("🐘 :party-parrot:").fault).toMatchObject({ kind: "unknown-shortcode", at: ":party-parrot:" });
});

test.each([
  ["🐘 ears 🍌", "word", "🐘 ", "ears"],
  ["🐘, 🍌", "word", "🐘", ","],
  ["🐘 x3", "word", "🐘 ", "x"],
  ["3 xylophones", "word", "3 ", "xylophones"],
  ["8 🐘", "bare-number", "", "8"],
  ["🐘 8", "bare-number", "🐘 ", "8"],
  ["0x 🐘", "count-range", "", "0"],
  ["100x 🐘", "count-range", "", "100"],
  ["🐘 3x", "count-without-item", "🐘 ", "3"],
  ["2x 3x 🐘", "count-without-item", "", "2"],
  ["🐘 ()", "empty-compound", "🐘 (", ")"],
  ["(🐘 (👂))", "nested-compound", "(🐘 ", "("],
  ["🍌 (🐘 👂", "unclosed-compound", "🍌 ", "("],
  ["🐘)", "unopened-compound", "🐘", ")"],
  ["(99x🐘 2x🍌)", "too-many", "(99x🐘 2x", "🍌"],
])("the fault in %j is pointed at", (text, kind, before, at) => {
  expect(read(text).fault).toMatchObject({ kind, before, at });
});

test.each(["👍", "👎🏿", "👍️", ":+1:", ":-1:", ":thumbsup::skin-tone-3:", ":THUMBSDOWN:", ":thumbsup_all:"])(
  "the thumb %s is refused, inside a compound too",
  (thumb) => {
    expect(read(`🐘 ${thumb}`, true).fault).toMatchObject({ kind: "thumb", at: thumb });
    expect(read(`(🐘 2x${thumb})`, true).fault.kind).toBe("thumb");
  },
);

test("any text is a fault, or a pattern that reads the same once shown", () => {
  const piece = fc.constantFrom(..."🐘👋🏽8x×(): \u200d\ufe0f\u20e3🇫🇷", ":wave:", ":skin-tone-3:", "2x");
  const text = fc.oneof(fc.string({ unit: piece, maxLength: 6 }), fc.string({ unit: "binary" }));
  fc.assert(
    fc.property(text, (written) => {
      const { pattern, fault } = read(written);
      if (fault) expect(fault.at !== "" || fault.kind === "empty").toBe(true);
      else expect(items(pattern.shown)).toHaveLength(itemsOf(pattern).length);
    }),
    { seed: 6, numRuns: 3000 },
  );
});
