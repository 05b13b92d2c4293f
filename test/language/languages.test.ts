import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readSentences } from "../../src/language/announcements.js";
import { TESTS_FOR_MENTIONS, TESTS_FOR_VERBS } from "../../src/language/performed/decide.js";
import { ABSURDOR_LANGUAGE } from "../../src/offices/absurdor/language.js";
import { COLLAR_LANGUAGE } from "../../src/offices/collar/language.js";
import { read } from "../support/reading.js";

const BOTH = [COLLAR_LANGUAGE, ABSURDOR_LANGUAGE];
const TEXT = "I register. I call bingo. I push the boulder. I resign all my offices.";
const brief = (languages) => readSentences(TEXT, languages).map(({ kind, office }) => [kind, office]);

test("an office that is not switched on announces nothing", () => {
  expect(brief([])).toEqual([]);
  expect(brief([ABSURDOR_LANGUAGE]).map(([kind]) => kind)).toEqual(["register", "push-boulder", "resign"]);
});

test("each office has its own actions, and a registration is not repeated", () => {
  expect(brief(BOTH)).toEqual([
    ["register", undefined],
    ["call-bingo", "collar"],
    ["push-boulder", "absurdor"],
    ["resign", "collar"],
    ["resign", "absurdor"],
  ]);
});

test("one office's record cannot settle a condition on another's action", () => {
  const text = "If I have not pushed the boulder, I select a bingo board by the Collar-draws method.";
  expect(readSentences(text, BOTH)).toMatchObject([{ kind: "select", certainty: "doubtful" }]);
});

test.each([
  ["I deregister.", "performed", "nothing-against"],
  ["I wonder whether I deregister.", "not performed", "subordinate"],
  ["Tomorrow I deregister.", "not performed", "another-time"],
  ["If it rains, I deregister.", "doubtful", "conditional"],
  ["I submit this proposal: {\nI deregister.\n}", "not performed", "in-a-text"],
  ["Collar-draws for me!", "performed", "nothing-against"],
  ["I never liked Collar-draws.", "not performed", "negated"],
])("%j is %s, by the test %s", async (text, verdict, test) => {
  expect((await read(text, {}, { explain: true })).decisions).toMatchObject([{ verdict, test }]);
});

test("the manual lists every test, in order", () => {
  const manual = readFileSync("docs/grammar.md", "utf8");
  const listed = [...manual.matchAll(/^\| `([a-z-]+)` +\|/gm)].map(([, name]) => name);
  const common = TESTS_FOR_VERBS.filter((one) => TESTS_FOR_MENTIONS.includes(one));
  const own = [...TESTS_FOR_VERBS, ...TESTS_FOR_MENTIONS].filter((one) => !common.includes(one));
  expect(listed).toEqual([...common, ...own].map(({ name }) => name));
});

test.each(["grammar/language/", "grammar/agora/"])("%s names nothing of bingo", (folder) => {
  const naming = readdirSync(folder).filter((file) =>
    /bingo|collar|pause|board/i.test(readFileSync(folder + file, "utf8")),
  );
  expect(naming).toEqual([]);
});
