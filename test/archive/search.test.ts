import fc from "fast-check";
import { expect, test } from "vitest";
import { toCsv } from "../../src/lib/csv.js";
import { WrongCall } from "../../src/lib/errors.js";
import { search } from "../../src/runtime/search/search.js";
import { openGame } from "../support/game.js";
import { DISCUSSION, letter, MARLO, post, QUILL, WREN } from "../support/mail.js";

async function archive() {
  const game = await openGame();
  const on = (day: number) => ({ id: `${day}`, at: `2026-08-0${day}T09:00Z` });
  await game.import([
    post(QUILL, "The boulder is pushed uphill. I do so gladly.", { ...on(1), subject: "Sisyphus" }),
    post(MARLO, "Quill wrote:\n> The boulder is pushed\n> uphill.\n\nA café, 100% naïve.", {
      ...on(2),
      subject: "Re: Sisyphus",
      list: DISCUSSION,
    }),
    post({ ...WREN, nickname: "W. Bird" }, "Uphill goes the pushing of boulders.", on(3)),
    letter(WREN, "A private boulder.", on(4)),
  ]);
  return (query: string, limit = 20) => game.app.read((context) => search(context, query, { limit }));
}

test("search finds the author's own words, newest first, by every kind of term", async () => {
  const find = await archive();
  for (const [query, expected] of Object.entries({
    boulder: "3 1",
    "in:all boulder": "3 2 1",
    '"pushed uphill"': "1",
    'in:all "pushed uphill"': "2 1",
    '"i do so"': "1",
    "boulder -gladly": "3",
    'boulder -"of boulders"': "1",
    "CAFE naive": "2",
    sisyphus: "1",
    "subject:sisyphus": "2 1",
    "subject:boulder": "",
    "from:Wren": "3",
    'from:"w. bird"': "3",
    "from:marlo+agora@example.net": "2",
    "from:%": "",
    "from:wren@exa": "",
    "-from:quill list:agora": "3 2",
    "list:discussion": "2",
    "after:2026-08-02 before:2026-08-03": "2",
    private: "",
  })) {
    expect((await find(query)).map(({ messageId }) => messageId).join(" "), query).toBe(expected);
  }
  const [{ excerpt, highlights }] = await find("push boulder", 1);
  expect(highlights.map((range) => excerpt.slice(...range))).toEqual(["pushing", "boulders"]);
  await expect(find("before:yesterday")).rejects.toThrow(/needs a date/);
  await expect(find("a ".repeat(300))).rejects.toThrow(/500 characters/);
});

test("any query either runs or is refused plainly", async () => {
  const find = await archive();
  const part = fc.oneof(
    fc.constantFrom('"', "'", "-", " ", "\\", "\0", "&|!", ":*", "?", "from:", "subject:", "in:", "before:", "boulder"),
    fc.string({ unit: "binary", maxLength: 4 }),
  );
  const property = fc.asyncProperty(fc.array(part), async (parts) => {
    const result = await find(parts.join("")).catch((error) => error);
    expect(Array.isArray(result) || result instanceof WrongCall, String(result)).toBe(true);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a message with more words than the index holds is still stored and found", async () => {
  const game = await openGame();
  const words = Array.from(
    { length: 150_000 },
    (_, index) => `the w${index.toString(36)}x${index % 9 ? " " : "\n"}`,
  ).join("");
  expect(await game.import([post(QUILL, words)])).toMatchObject({ new: 1 });
  expect(await game.app.read((context) => search(context, '"the w5x"', { limit: 1 }))).toHaveLength(1);
});

test("a name that is a formula stays text in CSV", () => {
  expect(toCsv([{ player: "=1+1", reason: 'a, "b"\nc' }], ["player", "reason"])).toBe(
    `player,reason\r\n'=1+1,"a, ""b""\nc"\r\n`,
  );
});
