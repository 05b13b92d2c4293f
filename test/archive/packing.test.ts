import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { Readable } from "node:stream";
import { gzipSync } from "node:zlib";
import { create } from "tar";
import { expect, test } from "vitest";
import { withoutPersonalLinks } from "../../src/archive/personal-links.js";
import { mailInStream } from "../../src/archive/sources.js";
import { packagePath } from "../../src/lib/paths.js";
import { scratchFolder } from "../support/database.js";
import { asMbox, post, QUILL } from "../support/mail.js";
import { mail, readRaw } from "../support/reading.js";

const fixture = (name: string) => readFileSync(packagePath("test/fixtures/archives", name));

async function found(bytes: Buffer, chunk = 700) {
  const chunks = Array.from({ length: Math.ceil(bytes.length / chunk) }, (_, at) =>
    bytes.subarray(at * chunk, (at + 1) * chunk),
  );
  const all = [];
  for await (const each of mailInStream("file", Readable.from(chunks))) all.push(each);
  return all;
}

function tarOf(files: Record<string, string | Buffer>) {
  const cwd = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, name)), { recursive: true });
    writeFileSync(join(cwd, name), content);
  }
  create({ cwd, sync: true, file: join(cwd, "all.tar") }, Object.keys(files));
  return readFileSync(join(cwd, "all.tar"));
}

test.each([
  ["bare-from.mbox", 3],
  ["from-dash.mbox", 3],
  ["mixed-separators.mbox", 3],
  ["cr-only.mbox", 3],
  ["two-months.tar.gz", 4],
  ["export.zip", 4],
])("%s holds %i messages, and in one Tansy deregisters", async (name, count) => {
  const messages = await Promise.all((await found(fixture(name))).map(({ raw }) => readRaw(raw)));
  expect(messages).toHaveLength(count);
  expect(messages.filter(({ announcements }) => announcements[0]?.kind === "deregister")).toMatchObject([
    { sender: { address: "tansy@example.com" } },
  ]);
});

test("archives are opened inside archives, and what is not mail is passed over or named", async () => {
  const one = post(QUILL, "Hello.");
  const tar = tarOf({
    [`${"long/".repeat(30)}a.txt.gz`]: gzipSync(gzipSync(asMbox([one, one]))),
    "._a.txt.gz": "\0\x05 a Mac's notes",
    "b.xz": Buffer.from("\xfd7zXZ\0", "latin1"),
    "box/.Sent/cur/1:2,S": one,
    "box/tmp/17.unfinished": one,
    "box/dovecot-uidlist": "3 V1",
    empty: "",
    "c.zip": fixture("export.zip"),
  });
  const all = await found(gzipSync(tar));
  expect(all.filter(({ raw }) => raw)).toHaveLength(7);
  expect(all.filter(({ problem }) => problem)).toEqual([
    { place: "file: b.xz", problem: expect.stringContaining("xz -dk") },
  ]);
  expect(all.find(({ place }) => place.includes(".Sent")).stamp).toEqual(expect.any(Number));
});

test("an archive that is cut short gives its whole messages, and says so", async () => {
  const [first, second] = ["One.", "Two. ".repeat(400)].map((words) => post(QUILL, words));
  const tar = tarOf({ "a.eml": first, "b.eml": second });
  for (const cut of [tar.subarray(0, 1600), tar.subarray(0, 2500)]) {
    expect(await found(cut)).toMatchObject([
      { raw: Buffer.from(first) },
      { problem: expect.stringContaining("breaks off") },
    ]);
  }
  expect(await found(fixture("export.zip").subarray(0, -30))).toMatchObject([
    { problem: expect.stringContaining("breaks off") },
  ]);
});

test("personal links are taken out of a header, an encoded body and a quote, and nothing else changes", async () => {
  const link = "https://groups.io/g/agoranomic/leave/123/456/s3cr3t/xyzzy";
  const body = `Olé.\n> Unsubscribe: ${link} [a@example.org]\nSee https://groups.io/g/agoranomic/message/7\n`;
  const fields = { "Content-Transfer-Encoding": "base64", "List-Unsubscribe": `<${link}>` };
  const cleaned = await withoutPersonalLinks(mail(Buffer.from(body).toString("base64"), fields));
  expect((await readRaw(cleaned)).text).toBe(body.replace(link, "[personal link removed]"));
  expect(cleaned.includes("s3cr3t")).toBe(false);

  const plain = "Olé, in a line that is long enough to be wrapped, if it were encoded afresh by the exporter.\n";
  expect(await withoutPersonalLinks(mail(plain))).toEqual(mail(plain));
  const headed = await withoutPersonalLinks(mail(plain, { "List-Unsubscribe": `<${link}>` }));
  expect(headed.toString().replaceAll("\r", "")).toBe(mail(plain).toString());
});
