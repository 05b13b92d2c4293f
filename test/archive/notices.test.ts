import { expect, test } from "vitest";
import { HOUR, MINUTE } from "../../src/lib/time.js";
import { withoutFooters } from "../../src/mime/text/footer.js";
import { maskFor } from "../../src/runtime/masking/mask.js";
import { openGame } from "../support/game.js";
import { BUSINESS, letter, OFFICIAL, post, QUILL, WREN } from "../support/mail.js";
import { mail, read } from "../support/reading.js";

const LIST_POST = { "List-Post": `<mailto:${BUSINESS}>` };
const GROUP = { "List-Id": "<agoranomic.groups.io>" };

test.for([
  { From: "someone@agoranomic.org", "X-List-Administrivia": "yes" },
  { From: "agora-business-bounces@agoranomic.org", "X-List-Administrivia": "yes", ...LIST_POST },
  { From: "agora-business-confirm+0a1b@agoranomic.org" },
  { From: "agora-business-owner@agoranomic.org", To: "collar-bot@example.org" },
  { From: "agora-business-request@agoranomic.org", "List-Id": null },
  { From: "mailman-owner@agoranomic.org" },
  { From: "Groups.io <noreply@groups.io>", ...GROUP },
  { From: "agoranomic+owner@groups.io", To: "collar-bot@example.org", ...GROUP },
])("a list's notice is private, and automatic: %o", async (fields) => {
  expect(await read("I register.\n", fields)).toMatchObject({ forum: "private", automatic: true, announcements: [] });
});

test.for([
  { "X-List-Administrivia": "yes", ...LIST_POST },
  { From: "agora-business-owner@agoranomic.org", ...LIST_POST },
  { From: "noreply@example.org" },
  { From: "quill-request@example.org" },
])("a post is no notice: %o", async (fields) => {
  expect(await read("I register.\n", fields)).toMatchObject({ forum: "public", announcements: [{ kind: "register" }] });
});

async function receive(game, raw: string) {
  await game.deliver(Buffer.from(raw));
  await game.settle();
}

const LINK = "https://agoranomic.org/mailman/confirm/agora-official/5ec2e7";
const noticeOf = (list: string, subject: string, words: string, at: number) =>
  letter({ nickname: "", address: list.replace("@", "-bounces@") }, `${words}\n\n${LINK}\n\nhelp`, {
    subject,
    at,
    headers: [`List-Id: <${list.replace("@", ".")}>`, "X-List-Administrivia: yes"],
  });

test.for([
  ["Your message to agora-official awaits moderator approval", /awaits moderator approval/],
  ["Request to mailing list agora-official rejected", /not delivered: the list says that it was rejected/],
  ["Ihre Nachricht an agora-official wartet auf Bestaetigung", /was not passed on/],
] as const)("the officer hears of %s", async ([subject, news]) => {
  const game = await openGame();
  await game.order("draft");
  const {
    id,
    subject: title,
    message_id,
  } = await game.app.write(async ({ sql }) => (await sql("drafts").update({ state: "approved" }).returning("*"))[0]);
  await game.app.write(({ sql, now }) =>
    sql("outbox").insert({
      key: "public",
      audience: "public",
      state: "sent",
      recipient: OFFICIAL,
      message_id,
      subject: title,
      body: "",
      reply: false,
      draft: id,
      created_at: new Date(now),
      changed_at: new Date(now),
    }),
  );
  const before = game.sent.length;
  await receive(game, noticeOf(OFFICIAL, subject, `Subject:\n\n    ${title}`, game.now));
  await game.wait(HOUR);
  const sent = game.sent.slice(before);
  expect(sent.map(({ to }) => to)).toEqual([WREN.address]);
  expect(sent[0].body.replace(/\s+/g, " ")).toMatch(news);
  expect(sent[0].body).not.toContain("5ec2e7");
});

test("a stopped subscription is a trouble until the list sends again, and a welcome is none", async () => {
  const game = await openGame();
  await receive(game, noticeOf(BUSINESS, "Welcome to the list", "Spam is rejected.", game.now));
  expect(await game.status()).not.toContain("Failing");
  await receive(
    game,
    noticeOf(BUSINESS, "confirm 5ec2e7", "Your membership in the list has been\ndisabled.", game.now),
  );
  await game.wait(30 * MINUTE);
  expect(game.toOfficer().body.replace(/\s+/g, " ")).toContain("stopped sending to the bot");
  expect(game.sent.filter(({ to, body }) => to !== WREN.address || body.includes("5ec2e7"))).toEqual([]);
  await receive(game, post(QUILL, "Hello.", { at: game.now }));
  expect(await game.status()).not.toContain("Failing");
});

const FOOTER = `${"_".repeat(47)}\nAgora-business mailing list -- ${BUSINESS}\nTo unsubscribe send an email to agora-business-leave@agoranomic.org\n`;
const BY_LIST = {
  From: `Quill Example via Agora-business <${BUSINESS}>`,
  Cc: "Quill Example <quill@example.org>",
  "Message-ID": "<wrapper@agoranomic.org>",
};
const enclosed = (fields = {}, disposition = "inline") =>
  `Content-Type: message/rfc822\nContent-Disposition: ${disposition}\n\n${mail("I register.\n", fields)}`;
const mixed = (name: string, ...parts: string[]) =>
  `${parts.map((part) => `--${name}\n${part}\n`).join("")}--${name}--\n`;
const readMixed = (parts: string[], fields = {}) =>
  read(mixed("a", ...parts), { ...BY_LIST, "Content-Type": "multipart/mixed; boundary=a", ...fields });

test("a post that the list wrapped reads as the post itself", async () => {
  const { messageId, bodyDigest, sender, text } = await read("I register.\n");
  const explained = `Content-Type: multipart/mixed; boundary=b\n\n${mixed("b", "\nWrapped for DMARC.", enclosed())}`;
  for (const wrapped of [
    await read(mail("I register.\n", { "List-Id": null, Subject: "various" }), {
      ...BY_LIST,
      "Content-Type": "message/rfc822",
    }),
    await readMixed([enclosed(), `\n${FOOTER}`], { Date: "Tue, 04 Aug 2026 09:00:07 +0000" }),
    await readMixed([explained, `\n${FOOTER}`]),
  ])
    expect(wrapped).toMatchObject({
      messageId,
      bodyDigest,
      sender,
      text,
      announcements: [{ kind: "register", certainty: "clear" }],
    });
});

test("a player's forward does nothing, even under a From that the list rewrote", async () => {
  for (const forward of [
    await readMixed([enclosed()], { From: "Quill Example <quill@example.org>" }),
    await readMixed([enclosed({ From: "Tansy <tansy@example.com>" })]),
    await readMixed([enclosed()], { Subject: "BUS: Fwd: various" }),
    await readMixed([enclosed({ Date: "Mon, 03 Aug 2026 09:00:00 +0000" })]),
    await readMixed(["\nI meant to send this.", enclosed({ Date: "Tue, 04 Aug 2026 08:58:00 +0000" })]),
    await readMixed([enclosed({ "List-Id": "<agora-discussion.agoranomic.org>" })]),
    await readMixed([enclosed({}, "attachment")]),
  ])
    expect(forward).toMatchObject({ messageId: "wrapper@agoranomic.org", announcements: [] });
});

test("a footer goes, in a list's own words or quoted, and the writer's words around it stay", () => {
  const custom = "-- \nYou are on the Agora list.\nTo unsubscribe, visit https://example.org/u/5ec2e7\n";
  expect(withoutFooters(`Hi.\n${custom}`)).toBe("Hi.\n");
  expect(withoutFooters(`> Hi.\n${FOOTER.replace(/^(?=.)/gm, "> ")}Hello.\n${FOOTER}\nBye.\n`)).toBe(
    "> Hi.\nHello.\n\nBye.\n",
  );
  const ornaments = `-=-=-=-=-=-=-=-\nMy report\n${"-".repeat(30)}\nRows\n-- \nQuill\n`;
  expect(withoutFooters(ornaments)).toBe(ornaments);
  expect(maskFor([]).text(`Odd: ${LINK} and https://groups.io/g/a/leave/1/\n> 2/xyzzy\nBye`)).toBe(
    "Odd: [personal link hidden] and [personal link hidden]\nBye",
  );
});
