import { existsSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY } from "../../src/lib/time.js";
import { exportable, fileFor } from "../../src/web/static/addresses.js";
import { exportSite } from "../../src/web/static/export.js";
import { collar } from "../support/collar.js";
import { scratchFolder } from "../support/database.js";
import { COLLAR_DRAWS, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";
import { filesIn, openServedGame } from "./support.js";

test.each([
  ["/", "index.html"],
  ["/history?offset=50&office=absurdor", "history/office-absurdor/offset-50/index.html"],
  ["/history?offset=0", "history/index.html"],
  ["/messages/a%2Bb%3Dc@example.org", "messages/a+b=c@example.org/index.html"],
  ["/players/S%C3%B8ren", "players/Søren/index.html"],
  ["/players/G.", /^players\/G-+[0-9a-f]{16}\/index\.html$/],
  ["/messages/..%2F..%2Fetc", /^messages\/etc-[0-9a-f]{16}\/index\.html$/],
])("the page at %s is the file %s", (address, file) => expect(fileFor(exportable(address), true)).toMatch(file));

test("the exported site holds only cited mail, links only to its own files, and changes only where the record does", async () => {
  const served = await openServedGame({
    settings: { COLLAR_OFFICES: "collar,absurdor,registrar", COLLAR_HTTP_PASSWORD: "a phrase" },
  });
  const opening = await served.say(WREN, UNPAUSE);
  await served.say(TANSY, "Idle talk of quinces.", opening);
  await served.order("watch add 1 medlar");
  await served.import([
    post(QUILL, `${COLLAR_DRAWS}\n\nSee R2702.`, { at: served.now, id: "odd/../one?@example.org" }),
    post(TANSY, "A medlar.", { at: served.now, id: "evidence@example.org" }),
  ]);
  await served.settle();
  const folder = scratchFolder();
  writeFileSync(join(folder, "CNAME"), "bingo.example");
  const write = (options = {}) => exportSite({ app: served.app }, folder, { base: "/agora/bingo/", ...options });
  await write({ allMail: true });
  expect(String(filesIn(folder).get("search/pages.json"))).toContain("quinces");
  expect(await write()).toMatchObject({ removed: 1 });

  const files = filesIn(folder);
  const holding = (words: RegExp) => [...files].filter(([, bytes]) => words.test(String(bytes))).map(([name]) => name);
  expect(holding(/quinces/)).toEqual([]);
  expect([...files.keys()]).toEqual(
    expect.arrayContaining([
      "CNAME",
      "play/index.html",
      "feed.atom",
      "api/v1/evidence",
      "messages/evidence@example.org/index.html",
    ]),
  );
  expect(statSync(join(folder, "play/index.html")).mode & 0o044).toBe(0o044);
  const broken = holding(/<(html|feed)/).flatMap((name) =>
    [...String(files.get(name)).matchAll(/(?:href|src|action)="([^"#]+)/g)].flatMap(([, link]) => {
      const { pathname, search } = new URL(link, `http://localhost/agora/bingo/${name}`);
      const file = decodeURIComponent(pathname)
        .replace("/agora/bingo/", "")
        .replace(/(^|\/)$/, "$1index.html");
      return files.has(file) && !search ? [] : `${link} in ${name}`;
    }),
  );
  expect(broken).toEqual([]);

  await served.wait(2 * DAY);
  expect(await write()).toMatchObject({ written: 0, removed: 0 });
  await served.say(TANSY, COLLAR_DRAWS);
  await write();
  const changed = [...filesIn(folder)].filter(([name, bytes]) => !files.get(name)?.equals(bytes)).map(([name]) => name);
  expect(changed).toContain("players/Tansy/index.html");
  expect(changed.filter((name) => /^(players\/Quill|messages\/evidence|assets)/.test(name))).toEqual([]);

  const other = scratchFolder();
  writeFileSync(join(other, "index.html"), "My own page.");
  const refused = await collar(served.environment, "export", "site", other);
  expect(refused).toMatchObject({ status: 1, stderr: expect.stringContaining("not from an earlier export") });
  expect([readFileSync(join(other, "index.html"), "utf8"), existsSync(join(other, "play"))]).toEqual([
    "My own page.",
    false,
  ]);
});
