import { expect, test } from "vitest";
import { appendEntries, recordVersion } from "../../src/store/entries.js";
import { writeNote } from "../../src/store/notes.js";
import { scratchDatabase } from "../support/database.js";

test("a transaction asks for the record's version again only after it writes an entry or rolls back", async () => {
  const database = await scratchDatabase();
  await database.write(async (sql) => {
    let asked = 0;
    sql.on("query", ({ sql: statement }) => (asked += Number(statement.startsWith("select"))));
    const empty = await recordVersion(sql);
    await sql.raw("SAVEPOINT before");
    await writeNote(sql, "another table", 1);
    expect([await recordVersion(sql), asked]).toEqual([empty, 1]);
    await appendEntries(sql, [{ at: 0, body: { type: "speaker", nickname: "Wren" } }], 0);
    expect(await recordVersion(sql)).not.toBe(empty);
    await sql.raw("ROLLBACK TO SAVEPOINT before");
    expect(await recordVersion(sql)).toBe(empty);
  });
});
