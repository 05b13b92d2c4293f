// What a doubt is about decides whether a failure is certain, and whether the player is asked to say it again.
import { expect, test } from "vitest";
import { isUnclear } from "../../../src/agora/history.js";
import { COLLAR_DRAWS, QUILL, UNPAUSE, WREN } from "../../support/mail.js";
import { newRecord } from "../../support/record.js";

test("a selection that may be for someone else fails for the bingo state, but not for its sender's own board", async () => {
  const record = newRecord();
  const forMarlo = "I select a bingo board for Marlo by the Collar-draws method.";
  const whilePaused = await record.say(1, QUILL, forMarlo);
  await record.say(2, WREN, UNPAUSE);
  await record.say(3, QUILL, COLLAR_DRAWS);
  const withOwnBoard = await record.say(4, QUILL, forMarlo);
  expect([whilePaused, withOwnBoard].map((id) => record.line(id).outcome)).toEqual(["ineffective", "pending"]);
});

test("a scheduled action is referred, and saying it again would not settle it", async () => {
  const record = newRecord();
  const id = await record.say(1, QUILL, 'I pay 1 spendy to create a Scheduled Action with payload "I call bingo."');
  expect(record.line(id)).toMatchObject({ kind: "unknown", outcome: "pending" });
  expect(isUnclear(record.line(id))).toBe(false);
});
