import { existsSync, readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { read, readRaw, SELECT } from "../support/reading.js";

const SOURCES = "../shared/sources/";

const DIRECTORY = `Registrar: Tansy             The Agoran Directory                    2026-07-27

NEWS

I register Pip's arrival with joy. I resign.

a Player         Registration Latest     Contact
- -------------- ------------ ---------- -------
+ Wren           2019-06-02   2021-02-03 wren@example.org
`;

test("a Registrar's report is published, and only what stands before it acts", async () => {
  const message = await read(`${SELECT}\n${DIRECTORY}`);
  expect(message).toMatchObject({ publication: { kind: "registrar-report" }, announcements: [{ kind: "select" }] });
});

test("a quoted Registrar's report is not", async () => {
  expect((await read(DIRECTORY.replace(/^/gm, "> "))).publication).toBeNull();
});

test("regulations are a publication only with all of CR1 to CR3", async () => {
  const code = (...ids: number[]) => read(ids.map((id) => `Regulation CR${id}/0\nTitle\n\n      Text.\n`).join("\n"));
  expect((await code(1, 2, 3)).publication).toMatchObject({ kind: "regulations" });
  expect((await code(1, 3)).publication).toBeNull();
});

test("a hand-written Collar's report is known by its subject", async () => {
  const body = "Date: 3 Aug 2026\n\nThe bingo state is paused.\n\nNobody has a board.\n";
  const { publication } = await read(body, { Subject: "OFF: [Collar] Weekly report [REVISION]" });
  expect(publication).toMatchObject({ kind: "collar-report", revision: true, bingoState: "paused" });
  expect((await read(body, { Subject: "BUS: Re: OFF: [Collar] Weekly report" })).publication).toBeNull();
});

test.each(["OFF: [ADoP] Metareport", "OFF: [ADoP] Weekly Report"])(
  "a table with no full stops under %s is not referred",
  async (Subject) => {
    const rows = "Collar      Marlo    2026-07-01    I resign pending\n".repeat(200);
    const message = await read(`Office      Holder   Since\n${rows}`, { Subject });
    expect(message).toMatchObject({ announcements: [], unread: null });
  },
);

describe.skipIf(!existsSync(SOURCES))("Agora's own texts (skipped when ../shared/sources is absent)", () => {
  test.each([
    ["acorn-2026-05-11.txt", { kind: "regulations" }],
    ["acorn-2026-07-26.txt", { kind: "regulations" }],
    ["agora-rules.txt", null],
    ["bingo-proto.txt", null],
    ["zendo-rules.txt", null],
  ])("%s announces nothing", async (file, publication) => {
    const message = await read(readFileSync(SOURCES + file));
    expect(message).toMatchObject({ announcements: [], unread: null, publication });
  });

  test("no real report announces anything, and each is read in full", async () => {
    const files = readdirSync(SOURCES, { recursive: true, encoding: "utf8" }).filter((file) =>
      /reports\/.*\.eml$/.test(file),
    );
    const acting = [];
    for (const file of files) {
      const { announcements, amending, unread } = await readRaw(readFileSync(SOURCES + file));
      if (announcements.length > 0 || amending.length > 0 || unread) acting.push(file);
    }
    expect(files.length).toBeGreaterThan(50);
    expect(acting).toEqual([]);
  });

  test("a ruleset of a megabyte is ordinary mail", async () => {
    const rules = readFileSync(`${SOURCES}agora-rules.txt`, "utf8").repeat(35);
    expect(await read(rules)).toMatchObject({ announcements: [], unread: null });
  });
});
