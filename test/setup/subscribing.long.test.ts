import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { HOUR } from "../../src/lib/time.js";
import { collar, collarJson, until } from "../support/collar.js";
import { BOT, letter, QUILL, throughProvider, WREN } from "../support/mail.js";
import { HOST } from "../support/mailman-2.js";
import { listen } from "../support/ports.js";
import { BUSINESS, DISCUSSION, newOffice } from "./support.js";

const SET = { digest: "off", delivery: "on", myposts: "on", duplicates: "on", reminders: "off" };

/** A site that is not the list's, and what it has been sent. */
async function otherSite() {
  const visits: string[] = [];
  const server = createServer((request, response) => {
    visits.push(request.url);
    response.end();
  });
  onTestFinished(() => void server.close());
  return { origin: `http://127.0.0.1:${await listen(server)}`, visits };
}

test("an older subscription keeps its password, and a list that sends no welcome is joined too", async () => {
  const office = await newOffice();
  office.business.addMember(BOT, "0ld-Pass!", { digest: "on", delivery: "off" });
  office.official.welcomes = false;
  const { status, stdout, stderr } = await office.setup();
  expect({ status, stderr }).toMatchObject({ status: 0 });
  expect(office.business.members.get(BOT)).toEqual({ password: "0ld-Pass!", options: SET });
  expect(office.official.members.get(BOT).options).toEqual(SET);
  expect(stdout + stderr).not.toContain("0ld-Pass!");
  expect(await collarJson(office.settings, "state")).toMatchObject([{ selections: [{ player: "Quill" }] }]);
});

test("setup waits for the moderator of a public list, and the bot itself finishes joining another", async () => {
  const office = await newOffice();
  const { business, discussion, sentTo } = office;
  business.moderated = discussion.moderated = true;
  for (const _attempt of [1, 2]) {
    const { status, stderr } = await office.setup();
    expect([status, stderr.split("cannot go on yet.\n")[1]]).toEqual([
      1,
      expect.stringMatching(/^business@.*moderator[^\n]*\n$/),
    ]);
  }
  expect([business.withModerator.length, sentTo(WREN.address).length]).toEqual([1, 0]);

  business.reject("Who is this?");
  expect(await office.setup()).toMatchObject({ status: 1, stderr: expect.stringContaining("Who is this?") });
  business.approve();
  expect(await office.setup()).toMatchObject({ status: 0 });
  expect(business.members.get(BOT).options).toEqual(SET);
  expect(await collarJson(office.settings, "doctor")).toContainEqual(
    expect.objectContaining({ part: DISCUSSION, verdict: "warning" }),
  );

  discussion.approve();
  await office.once();
  await until("the options", () => discussion.members.get(BOT).options.duplicates === "on");
});

test("a list that does not answer is named, and is asked again by the next run", async () => {
  const office = await newOffice({ COLLAR_POLL_SECONDS: "0.2" });
  office.business.answers = false;
  const waiting = office.setup();
  await until("the other lists", () => office.discussion.members.get(BOT)?.options.duplicates === "on");
  office.clock.pass(HOUR);
  expect(await waiting).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/business@\S+ The list has not answered/),
  });
  office.business.answers = true;
  expect(await office.setup()).toMatchObject({ status: 0 });
});

test("the password goes to no address from mail that nobody vouches for, nor across a redirect", async () => {
  const [office, other] = [await newOffice(), await otherSite()];
  const { business, mailman, imap, smtp } = office;
  business.addMember(BOT, "secret");
  mailman.knowsInfo = false;
  const list = { nickname: "List", address: `business-request@${HOST}` };
  const headers = [`List-Id: <business.${HOST}>`, `List-Archive: <${other.origin}/private/business/>`];
  const forged = (from, subject) =>
    throughProvider(letter(from, `${other.origin}/listinfo/business\n\nsecret`, { subject, headers }), "example.com");
  const receive = smtp.onMail;
  smtp.onMail = (mail) => {
    if (mail.to === list.address) imap.deliver(forged(list, 'Welcome to the "business" mailing list'));
    receive(mail);
  };
  imap.deliver(forged(QUILL, "A post"));
  expect((await office.setup()).stderr).toMatch(new RegExp(`cannot read the archive of ${BUSINESS}`));
  expect(mailman.requests.filter((path) => path.startsWith("business"))).toEqual([]);

  await business.post(office.written(QUILL, "A real post names the archive."));
  expect(await office.setup()).toMatchObject({ status: 0 });
  expect(mailman.requests).toContain("business/");

  mailman.redirectsTo = `${other.origin}/private/business/`;
  expect(await collar(office.settings, "fetch")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("COLLAR_ARCHIVE_URL"),
  });
  expect(other.visits).toEqual([]);
});

test("without a terminal or a setting, setup says what it needs and sends nothing", async () => {
  const { settings, smtp } = await newOffice();
  expect(await collar(settings, "setup")).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
  for (const name of ["COLLAR_OFFICER", "COLLAR_ADDRESS", "COLLAR_IMAP_URL", "COLLAR_SMTP_URL"]) {
    const result = await collar({ ...settings, [name]: "" }, "setup", "--yes");
    expect(result).toMatchObject({ status: 2, stderr: expect.stringContaining(`${name} is not set`) });
  }
  expect(smtp.received).toEqual([]);
});

test("a player who holds no office can set up an audit, and gets no brief", async () => {
  const office = await newOffice({ COLLAR_OFFICES: "none", COLLAR_AUDIT: "absurdor" });
  const { status, stderr } = await office.setup();
  expect([status, office.sentTo(WREN.address)], stderr).toEqual([0, []]);
});
