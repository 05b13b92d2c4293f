import { writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "vitest";
import { readDocument } from "../../src/terminal/documents.js";
import { scratchFolder } from "../support/database.js";

function read(bytes: Buffer) {
  const path = join(scratchFolder(), "report.txt");
  writeFileSync(path, bytes);
  return readDocument({ readFile }, path, (text) => text);
}

test.each([
  ["UTF-8", Buffer.from("\ufeffSøren\n")],
  ["UTF-16", Buffer.from("\ufeffSøren\n", "utf16le")],
  ["big-endian UTF-16", Buffer.from("\ufeffSøren\n", "utf16le").swap16()],
  ["a mail that declares Latin-1", Buffer.from("Content-Type: text/plain; charset=latin1\n\nSøren\n", "latin1")],
])("a document saved as %s keeps its letters", async (_, bytes) => expect(await read(bytes)).toBe("Søren\n"));

test("a letter that is not in UTF-8 is refused, with its line and the remedy", async () => {
  await expect(read(Buffer.from("Wren\nSøren\n", "latin1"))).rejects.toThrow(/line 2: .* Save the file as UTF-8/);
});
