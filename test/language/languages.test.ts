import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../src/language/announcements.js";
import { COLLAR_LANGUAGE } from "../../src/offices/collar/language.js";

const TEXT = "I register. I call bingo. I resign all my offices.";
const brief = (languages) => readSentences(TEXT, languages).map(({ kind, office }) => [kind, office]);

test("an office that is not switched on announces nothing", () => expect(brief([])).toEqual([]));

test("a second office marks its announcements, has only its own actions, and does not repeat a registration", () => {
  const second = {
    ...COLLAR_LANGUAGE,
    id: "second",
    actions: { ...COLLAR_LANGUAGE.actions, "call-bingo": undefined },
  };
  expect(brief([COLLAR_LANGUAGE, second])).toEqual([
    ["register", undefined],
    ["call-bingo", "collar"],
    ["resign", "collar"],
    ["resign", "second"],
  ]);
});

test.each(["grammar/language/", "grammar/agora/"])("%s names nothing of bingo", (folder) => {
  const naming = readdirSync(folder).filter((file) =>
    /bingo|collar|pause|board/i.test(readFileSync(folder + file, "utf8")),
  );
  expect(naming).toEqual([]);
});
