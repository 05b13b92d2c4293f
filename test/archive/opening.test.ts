import { Readable } from "node:stream";
import { expect, test } from "vitest";
import { openedAhead } from "../../src/archive/opening.js";
import { AGORAN_FORUMS } from "../../src/mime/forum.js";
import { openMail } from "../../src/mime/open-mail.js";
import { mail } from "../support/reading.js";

const LISTS = { forums: AGORAN_FORUMS, assumedList: "agora-business@agoranomic.org" };

test("a long import's mail comes out in order, and what the thread has opened is as it would be opened here", async () => {
  const found = Array.from({ length: 500 }, (_, index) => ({
    raw: mail(Buffer.from(`Søren's post ${index}`).toString("base64"), {
      "Message-ID": `<${index}@example.org>`,
      "Content-Transfer-Encoding": "base64",
      ...(index % 2 && { Date: null, "List-Id": null }),
    }),
    stamp: 1_785_000_000_000 + index,
    place: `${index}`,
  }));
  found[340].raw = Buffer.from("No mail at all.");
  found[345].raw = mail("A long one. ".repeat(10_000));
  found[400].raw = mail("A very long one. ".repeat(100_000));
  found[420] = { place: "420", problem: "The file breaks off here." };

  const out = await Readable.from(openedAhead(Readable.from(found), LISTS)).toArray();
  expect(out.map(({ place }) => place)).toEqual(found.map(({ place }) => place));
  const later = out.slice(300);
  expect(later.filter(({ opened }) => !opened).map(({ place }) => place)).toEqual(["340", "345", "400", "420"]);
  for (const { raw, stamp, opened } of later.filter(({ opened }) => opened))
    expect(opened).toEqual(await openMail(raw, { ...LISTS, mailboxStamp: stamp, fromArchive: true }));
});
