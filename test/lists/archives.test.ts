import { expect, test } from "vitest";
import { readMessage } from "../../src/language/read-message.js";
import { archiveBeside, archiveNamedBy, archivesOf, listsIn } from "../../src/lists/archives.js";
import { afterAnswer, resume } from "../../src/lists/subscribing/stages.js";
import { Settings } from "../../src/settings/settings.js";
import { scratchFolder } from "../support/database.js";
import { BOT, PROVIDER, post, QUILL, throughProvider } from "../support/mail.js";

const list = "business@lists.example.org";
const settingsWith = (more = {}) =>
  new Settings({ COLLAR_HOME: scratchFolder(), COLLAR_ADDRESS: BOT, COLLAR_PUBLIC_FORUMS: list, ...more });

test("an archive's address is always one with TLS, and a post can name only the list's own site", async () => {
  const own = "https://lists.example.org/mailman/private/business/";
  expect(archiveBeside("See http://lists.example.org/mailman/listinfo/business.", list)).toBe(own);
  expect(archiveBeside("https://lists.example.org/mailman/listinfo/business-2", list)).toBeNull();

  const namedBy = async (signer: string, ...urls: string[]) => {
    const raw = post(QUILL, "Hello.", { list, headers: urls.map((url) => `List-Archive: <${url}>`) });
    const delivered = throughProvider(raw, signer);
    return archiveNamedBy(await readMessage(delivered, { forums: settingsWith().forums }), delivered, list, PROVIDER);
  };
  const other = "https://example.com/mailman/private/business/";
  expect(await namedBy("lists.example.org", own.replace("https", "http"))).toBe(own);
  expect([
    await namedBy("example.com", own),
    await namedBy("lists.example.org", other),
    await namedBy("lists.example.org", own, own),
  ]).toEqual([null, null, null]);
  expect(() => archivesOf(settingsWith({ COLLAR_ARCHIVE_URL: "http://lists.example.org/private" }), [])).toThrow(
    /https/,
  );
});

test("with no password nothing private is asked for, and a public archive is sent none", () => {
  expect(archivesOf(settingsWith({ COLLAR_PUBLIC_FORUMS: "" }), [])).toEqual([]);
  const given = { COLLAR_ARCHIVE_URL: "https://lists.example.org/pipermail", COLLAR_LIST_PASSWORD: "secret" };
  expect(archivesOf(settingsWith(given), [])[0]).toEqual({
    list,
    url: "https://lists.example.org/pipermail/business/",
    login: null,
  });
});

test("a group on groups.io is joined once, by replying to its request", () => {
  const groups = listsIn(settingsWith({ COLLAR_PUBLIC_FORUMS: "garden@groups.io,main@garden.groups.io" }));
  expect(groups).not.toContain("main@garden.groups.io");
  const asked = resume({ list: groups[0], software: "groups.io", stage: "subscribing" }, 0);
  const confirmed = afterAnswer(asked, {
    says: "reply-to-confirm",
    address: "garden+confirmsub+1@groups.io",
    subject: "Re: Confirm",
  });
  expect([asked.toSend.to, confirmed.toSend.to]).toEqual([
    "garden+subscribe@groups.io",
    "garden+confirmsub+1@groups.io",
  ]);
  expect(afterAnswer(confirmed, { says: "welcome", archive: null })).toMatchObject({ stage: "member", toSend: null });
});

test("forged requests cannot keep the bot writing to a list", () => {
  let subscription = resume({ list, software: "mailman-2", stage: "subscribing", password: "x" }, 0);
  let sent = 0;
  for (; subscription.toSend && sent < 100; sent++)
    subscription = afterAnswer(subscription, sent % 2 ? { says: "bad-token" } : { says: "confirm", token: "0" });
  expect([sent, subscription.stage]).toEqual([8, "failed"]);
});
