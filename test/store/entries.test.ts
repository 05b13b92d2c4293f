import { expect, test } from "vitest";
import { appendEntries, loadEntries } from "../../src/store/entries.js";
import { scratchDatabase } from "../support/database.js";

test("an entry that an earlier release stored is told what its doubt was about", async () => {
  const database = await scratchDatabase();
  const stored = [
    "It may be selecting for someone else.",
    'It schedules an action (R2716). If that pushes, buys or devalues, record it when it happens with "enter said".',
    "It may be about someone else.",
  ].map((reason) => ({
    at: 0,
    body: { type: "announcement", announcement: { kind: "select", certainty: "doubtful", reason, text: "" } },
  }));
  await database.write((sql) => appendEntries(sql, stored, 0));
  const loaded = await database.read((sql) => loadEntries(sql));
  expect(loaded.map(({ body }) => body.announcement.doubtAbout)).toEqual(["actor", "time", undefined]);
});
