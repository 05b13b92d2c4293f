import { describe, expect, test } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { readSentences } from "../../src/language/announcements.js";
import { LIMITS } from "../../src/lib/limits.js";
import { ABSURDOR_LANGUAGE } from "../../src/offices/absurdor/language.js";
import { COLLAR_LANGUAGE } from "../../src/offices/collar/language.js";
import { writeReport } from "../../src/offices/collar/report.js";
import { plainWordsFor } from "../../src/runtime/unclear.js";
import { newRecord as absurdorsRecord, PUSH } from "../offices/absurdor/support.js";
import { callFor, commitTo, MONDAY, openGame, plaintextIn } from "../support/game.js";
import { COLLAR_DRAWS, MARLO, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { day, newRecord } from "../support/record.js";

const VAGUE = "I select a bingo board.";
const SECRET = "A=62 B=91 salt=k3v9x7q2m8w4z6t1";
const RIVALS = "A=1 B=2 salt=m8w4z6t1k3v9x7q2";
const UNREAD = "I juggle bingo.";
/** The same call, made doubtful by a question mark. */
const unsure = (call: string) => call.replace(/^I call bingo with (row.*?)\./s, "Do I have bingo with $1?");
const wordsIn = ({ body }) => /Post this:\n\n(.*?)(?:\n\n(?:Or post|\(Give)|$)/s.exec(body)[1];

async function roundUnderWay() {
  const record = newRecord();
  await record.say(0, WREN, UNPAUSE);
  await record.say(1, QUILL, commitTo(SECRET));
  await record.say(1, TANSY, commitTo(RIVALS));
  await record.say(2, WREN, "I draw X=14 and Y=77 for Quill. I draw X=14 and Y=77 for Tansy.");
  return record;
}

describe("the sender of an unclear message", () => {
  test("gets one mail, whose words take the question off the agenda", async () => {
    const game = await openGame();
    await game.say(WREN, UNPAUSE);
    await game.say(QUILL, VAGUE);
    const [{ id }] = (await game.state()).pending;
    expect(await game.status()).toContain(VAGUE);
    const [mail, ...more] = game.sentTo(QUILL.address);
    expect(more).toEqual([]);
    expect(mail.body).toContain("It does not say by which method.");

    await game.say(QUILL, wordsIn(mail));
    expect(await game.state()).toMatchObject({ pending: [], selections: [{ method: "collar-draws" }] });
    expect(await game.status()).not.toContain(VAGUE);
    expect(game.sentTo(QUILL.address, /failed/)).toEqual([]);
    expect(writeReport(await game.game()).body).not.toMatch(/FAILED|PENDING\./);

    await game.order(`reject ${id} Too vague.`);
    expect((await game.history()).find((item) => item.id === id).reason).toContain("Too vague.");
  });

  test("is given a whole call, but only with a plaintext that e published", async () => {
    const game = await openGame();
    await game.say(WREN, UNPAUSE);
    await game.say(QUILL, COLLAR_DRAWS);
    const plaintext = plaintextIn(game.latest(QUILL.address));
    await game.say(QUILL, "I would like to do the bingo thing now, I guess. I claim my bingo prize.");
    expect(game.sentTo(QUILL.address).filter(({ body }) => body.includes(plaintext))).toHaveLength(1);

    await game.say(QUILL, unsure(callFor(plaintext)));
    await game.say(QUILL, wordsIn(game.latest(QUILL.address, /unclear/)));
    const calls = (await game.state()).pending.filter(({ kind }) => kind === "call-bingo");
    expect(calls).toMatchObject([{ id: (await game.last()).id, reason: expect.stringContaining("events happened") }]);
  });

  test("is not written to for imported mail, past the cap, or twice a week for talk", async () => {
    const game = await openGame();
    await game.say(WREN, UNPAUSE);
    await game.import([post(TANSY, VAGUE, { at: game.now })]);
    for (let count = 0; count < 3; count++) await game.say(MARLO, UNREAD);
    for (let count = 0; count <= LIMITS.repliesPerAddressPerDay; count++) await game.say(QUILL, VAGUE);
    await game.say(WREN, VAGUE);
    const counts = [TANSY, MARLO, QUILL, WREN].map(({ address }) => game.sentTo(address, /is unclear/).length);
    expect(counts).toEqual([0, 1, LIMITS.repliesPerAddressPerDay, 0]);
  });
});

test.for(
  Object.entries({
    register: { nickname: "Fern" },
    deregister: {},
    resign: {},
    deputise: { temporary: true },
    "claim-of-error": {},
    unpause: {},
    pause: {},
    "intend-pause": {},
    object: {},
    "withdraw-objection": {},
    select: { method: "secret-draw" },
    draw: { player: "Quill", x: 3, y: 4 },
    "call-bingo": {},
  }),
)("the plain words for %s read back as clear", ([kind, particulars]) => {
  const blanks = {
    FINGERPRINT: sha256Hex(SECRET),
    PATTERN: "row 3",
    NUMBERS: "1, 2, 3, 4",
    DUTY: "publish the report",
  };
  const [way] = plainWordsFor({ kind, at: MONDAY, announcement: { kind, ...particulars } }, COLLAR_LANGUAGE);
  const words = way.words.replace(/[A-Z]{4,}/g, (blank) => blanks[blank] ?? blank);
  expect(readSentences(words, [COLLAR_LANGUAGE])).toMatchObject([{ kind, certainty: "clear", ...particulars }]);
});

describe("an unclear message, said again", () => {
  const [call, rivals] = [callFor(SECRET), callFor(RIVALS)];
  const otherHash = `I select a bingo board. ${sha256Hex("other")}`;
  test.for([
    ["the same call", "ineffective", QUILL, unsure(call), [], call],
    ["after a rival's failed call", "ineffective", QUILL, unsure(call), [[TANSY, call]], call],
    ["after a second unclear try", "ineffective", QUILL, unsure(call), [[QUILL, unsure(call)]], call],
    ["after a rival's call", "pending", QUILL, unsure(call), [[TANSY, rivals]], call],
    ["without the plaintext", "pending", QUILL, unsure(call), [], call.replace(SECRET, "")],
    ["with another pattern", "pending", QUILL, unsure(call), [], call.replace("row 1", "row 2")],
    ["after another's selection", "ineffective", MARLO, VAGUE, [[WREN, commitTo("A=1 B=1")]], COLLAR_DRAWS],
    ["after a call that may have ended the round", "pending", MARLO, VAGUE, [[TANSY, rivals]], COLLAR_DRAWS],
    ["with another fingerprint", "pending", MARLO, otherHash, [], commitTo(SECRET)],
    ["as something else", "pending", MARLO, VAGUE, [], "I deregister."],
    ["where nothing could be read", "ineffective", MARLO, UNREAD, [], COLLAR_DRAWS],
  ])("%s: it is %s", async ([, outcome, player, first, between, second]) => {
    const record = await roundUnderWay();
    const id = await record.say(3, player, first, { live: true });
    expect(record.line(id).outcome).toBe("pending");
    for (const [from, body] of between) await record.say(3.1, from, body);
    await record.say(3.2, player, second);
    expect(record.line(id).outcome).toBe(outcome);
    expect(record.at(day(3.15)).history.find((item) => item.id === id).outcome).toBe("pending");
  });

  test("can still be accepted, and wins from its own time", async () => {
    const record = await roundUnderWay();
    const id = await record.say(3, QUILL, unsure(call));
    await record.say(4, QUILL, call);
    record.rule(id);
    expect(record.game().wins).toMatchObject([{ id, at: day(3) }]);
  });

  test("still matters as an unpause, if a selection failed for want of it", async () => {
    const record = newRecord();
    const id = await record.say(0, WREN, "I would like to unpause bingo.");
    await record.say(1, QUILL, COLLAR_DRAWS);
    await record.say(2, WREN, UNPAUSE);
    expect(record.line(id).outcome).toBe("pending");
  });
});

test.for([
  [QUILL, `Is this bingo? Row 1: events 1, 2, 3, 4, 5\n\n${SECRET}`, "ineffective"],
  [QUILL, `I call bingo on a diagonal: events 1, 2, 3, 4.\n\n${SECRET}`, "ineffective"],
  [QUILL, "BINGO!", "ineffective"],
  [MARLO, unsure(callFor(SECRET)), "ineffective"],
  [QUILL, VAGUE, "ineffective"],
  [MARLO, "I would like to unpause bingo.", "ineffective"],
  [QUILL, `BINGO!\n\n${SECRET}`, "pending"],
  [QUILL, "I select a bingo board for Marlo by the Collar-draws method.", "pending"],
])(
  "a doubtful message fails only if every reading does, and is reported only if it fails with its board revealed: %#",
  async ([from, body, outcome]) => {
    const record = await roundUnderWay();
    const item = record.line(await record.say(3, from, body));
    expect(item).toMatchObject({ outcome, announcement: { certainty: "doubtful" } });
    const isReported = writeReport(record.at(day(4))).body.includes("RECENT HISTORY");
    expect(isReported).toBe(outcome === "ineffective" && item.call?.reveal !== undefined);
  },
);

test.for([
  ["I pay a card to push the boulder.", PUSH, "2026-08-06", "ineffective"],
  ["I pay a card to push the boulder.", PUSH, "2026-08-11", "pending"],
  ["I pay some spendies to buy the Veblen.", "I pay 9 spendies to buy the Veblen.", "2026-08-06", "pending"],
  ["I pay some spendies to buy the Veblen.", PUSH, "2026-08-06", "ineffective"],
  ["I pay a 3 card to push the boulder, maybe.", PUSH, "2026-08-06", "ineffective"],
  ["I would like to devalue the Veblen.", PUSH, "2026-08-06", "ineffective"],
])("the Absurdor's too: %s, then %s and the words on %s, is %s", async ([first, anothers, when, outcome]) => {
  const record = absurdorsRecord();
  const id = await record.say("2026-08-04", QUILL, first);
  await record.say("2026-08-05", MARLO, anothers);
  const ways = plainWordsFor(record.line(id), ABSURDOR_LANGUAGE).map(({ words }) => words.replace("NUMBER", "3"));
  for (const words of ways) expect(readSentences(words, [ABSURDOR_LANGUAGE])).toMatchObject([{ certainty: "clear" }]);
  await record.say(when, QUILL, ways[0]);
  expect(record.line(id).outcome).toBe(outcome);
});
