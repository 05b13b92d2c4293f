import { readdirSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import memoize from "lodash/memoize.js";
import { describe, expect, test } from "vitest";
import type { Announcement } from "../../src/agora/announcement.js";
import { phrasesIn } from "../../src/language/grammar/phrases.js";
import { tokenise, withoutAsides } from "../../src/language/grammar/tokens.js";
import { iso } from "../../src/lib/time.js";
import { mail, readBare, readRaw } from "../support/reading.js";

const FOLDER = new URL("../cases/", import.meta.url);

function casesIn(file: string) {
  const parts = readFileSync(new URL(file, FOLDER), "utf8").split(/^=== (\S+) => (.*)\n/m);
  return parts.flatMap((name, at) =>
    at % 3 === 1 ? { name, expected: parts[at + 1], body: `${parts[at + 2].replace(/\n+$/, "")}\n` } : [],
  );
}

function bytesOf(body: string) {
  if (!body.startsWith("@raw\n")) return mail(body);
  const escaped = Buffer.from(body.slice(5)).toString("latin1");
  const byte = (_: string, hex: string) => String.fromCharCode(Number.parseInt(hex, 16));
  return Buffer.from(escaped.replace(/\\x([0-9a-f]{2})/g, byte), "latin1");
}

function fieldsIn(text: string) {
  return [...text.matchAll(/(\w+)=(?:"([^"]*)"|(\S+))/g)].map(([, key, quoted, bare]) => [key, quoted ?? bare]);
}

function isAsExpected(option: string, found: Announcement[]) {
  const doubtful = found.filter(({ certainty }) => certainty === "doubtful");
  if (option === "none") return found.length === 0;
  if (option === "refer") return found.length > 0 && doubtful.length === found.length;
  const wanted = [...option.matchAll(/([a-z-]+)(?:\(([^)]*)\))?/g)];
  const fits = ([, kind, detail = ""]: string[], at: number) =>
    found[at].kind === kind && fieldsIn(detail).every(([key, value]) => String(found[at][key]) === value);
  return !doubtful.length && wanted.length === found.length && wanted.every(fits);
}

const FILES = readdirSync(FOLDER).filter((file) => file.endsWith(".cases"));
const ONE_LINERS = FILES.flatMap(casesIn).filter(({ body }) => !body.trimEnd().includes("\n"));

function meaning(body: string) {
  return readBare(body).map((found) => ({ ...found, text: null, span: null, evidence: null, sources: null }));
}

const meaningOnOneLine = memoize(meaning);

test.each([40, 64])("every one-line case means the same when wrapped at %i columns", (columns) => {
  const wrapped = (body: string) => body.replace(new RegExp(`(?=.{${columns + 1}})(.{1,${columns}}) `, "g"), "$1\n");
  const changed = ONE_LINERS.filter(
    ({ body }) => wrapped(body) !== body && !isDeepStrictEqual(meaning(wrapped(body)), meaningOnOneLine(body)),
  );
  expect(changed.map(({ body }) => wrapped(body))).toEqual([]);
});

test.each(["clause", "qualifier", "particular", "drawn"] as const)("each %s in the cases has one meaning", (start) => {
  const ambiguous = ONE_LINERS.filter(({ body }) =>
    phrasesIn(start, withoutAsides(tokenise(body))).some(({ facts, readings }) =>
      readings().some((other) => !isDeepStrictEqual(other, facts)),
    ),
  );
  expect(ambiguous.map(({ body }) => body)).toEqual([]);
});

describe.each(FILES)("%s", (file) => {
  test.each(casesIn(file))("$name reads as $expected", async ({ expected, body }) => {
    const message = await readRaw(bytesOf(body));
    const { announcements, sender, time } = message;
    const [result, envelope = ""] = expected.split(";");
    const fits = result.split("|").some((option) => isAsExpected(option.trim(), announcements));
    expect(fits, JSON.stringify(announcements)).toBe(true);
    expect(announcements.filter(({ certainty, reason }) => (certainty === "doubtful") !== Boolean(reason))).toEqual([]);
    const shown = {
      ...message,
      sender: sender.address,
      name: sender.name,
      time: time && iso(time).replace(".000", ""),
    };
    for (const [key, value] of fieldsIn(envelope)) expect(String(shown[key])).toBe(value);
  });
});
