import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { siteApp } from "../../src/web/app.js";
import { exportSite } from "../../src/web/static/export.js";
import { scratchFolder } from "../support/database.js";
import { ROSTER, tokenOf } from "../support/game.js";
import { BOT, BUSINESS, COLLAR_DRAWS, MARLO, post, QUILL, TANSY, WREN } from "../support/mail.js";
import { busyHall, crawl, filesIn, QUILLS } from "./support.js";

const PLANTED = "planted.example";
const ADDRESSES = `one@${PLANTED}, two at ${PLANTED} and three=${PLANTED}@groups.io`;
const IDS = [`20260803.1.${TANSY.address}`, `x${TANSY.address}-7`, `C8F3A21B.1F4E%other@${PLANTED}`];
// Søren is on the roster, and has sent nothing under that address.
IDS.push(`x${ROSTER.players.find(({ nickname }) => nickname === "Søren").address}`);
const LINK = "https://groups.io/g/agora/leave/1234567/8901234/5678901/xyzzy";
const SECRET_TABLES = /\b(inbox|boards|tokens|drafts|outbox|zendo_secrets)\b/;

const unpacked = (backup: Buffer) =>
  String(gunzipSync(backup)).replace(/\\\\x([0-9a-f]+)/g, (_, hex) => String(Buffer.from(hex, "hex")));

async function plantSecrets(served) {
  await served.write(TANSY, BOT, "Between ourselves: whispered", "This is whispered in private.");
  await served.write(WREN, BOT, "A game", "zendo start competitive\nrule: a whispered rule\n👍 🍌\n👎 🐘");
  for (const student of [QUILL, MARLO]) await served.write(student, BOT, "Me too", "zendo join 2");
  await served.reply(QUILL, served.latest(QUILL.address), "🍋?\nstudents");
  await served.reply(MARLO, served.latest(MARLO.address), "no");
  await served.order("draft");
  const { subject } = served.toOfficer(/Weekly report/);
  await served.write(WREN, BUSINESS, `Re: ${subject}`, `approve\n\n> Subject: ${subject}`);
  await served.order("draft");
  await served.reply(WREN, served.toOfficer(/Weekly report/), "note: a whispered note, not yet approved");

  const named = { nickname: `named@${PLANTED}`, address: "sender@example.net" };
  await served.write(named, BUSINESS, `To ${ADDRESSES}`, `If ${ADDRESSES} agree, ${COLLAR_DRAWS}`);
  await served.order(`roster add ${named.nickname} ${named.address}`);
  await served.order(`reject ${(await served.last()).id} ask ${ADDRESSES}`);
  const encoded = post(TANSY, Buffer.from(`Encoded: ${ADDRESSES}`).toString("base64"), {
    at: served.now,
    subject: `=?utf-8?B?${Buffer.from(`Für one@${PLANTED}`).toString("base64")}?=`,
    headers: ["Content-Transfer-Encoding: base64", `Cc: copied@${PLANTED}`],
  });
  await served.order("draft");
  const bare = tokenOf(served.toOfficer(/Weekly report/));
  await served.write(WREN, BUSINESS, `Oops ${bare}`, `It said ${bare}.\n\n> ${bare.slice(0, 9)}\n> ${bare.slice(9)}`);
  await served.order("draft");
  const details = { at: served.now, headers: [`References: <${IDS.join("> <")}>`] };
  await served.import([
    encoded,
    ...IDS.map((id) => post(TANSY, `${COLLAR_DRAWS} One: ${id}`, { at: served.now, id })),
    post(QUILL, `See <${IDS[0]}>, one@\n> ${PLANTED} and one @end|ng |rom p|@nted@ex@mp|e.`, details),
    post(QUILL, "One more.", details).replace(/^From: .*/m, "From: one @end|ng |rom p|@nted@ex@mp|e"),
    post(MARLO, `A medlar: ${bare.slice(0, 9)}\n${bare.slice(9)}, ${LINK.slice(0, 40)}\n${LINK.slice(40)}`, details),
  ]);
  // Their hits are quoted as evidence.
  await served.order("watch add 1 one");
  await served.order("watch add 2 medlar");
}

test("no route or export shows private mail, a token, an unrevealed board, a live rule or an address", async () => {
  const served = await busyHall();
  await plantSecrets(served);
  const stored = await served.app.read(async ({ sql }) => ({
    tokens: await sql("tokens").pluck("token"),
    zendo: JSON.stringify(await sql("zendo_secrets")),
    drafts: JSON.stringify(await sql("drafts")),
  }));
  expect(stored.tokens).toContain(tokenOf(served.toOfficer(/Weekly report/)));
  expect(stored.zendo).toContain("whispered");
  expect(stored.drafts).toContain("whispered");
  const [, events, salt] = served.marlos.split(":");
  const addresses = [BOT, "marlo@example.org", "sender@example.net", "stranger@example.net"];
  addresses.push(...ROSTER.players.map(({ address }) => address));
  const secrets = ["whispered", PLANTED, "nted@ex", "8901234", events, salt, ...addresses];
  secrets.push(...stored.tokens.map((token) => token.slice(9)));

  const queries: string[] = [];
  await served.app.read(async ({ sql }) => void sql.on("query", (query) => queries.push(query.sql)));
  const searches = ["one", "approve+in:all", "from:sender", "-nothing"].map((q) => `/search?q=${q}`);
  const answers = await crawl(served, [
    "/",
    "/assets/search.js",
    "/assets/check-draw.js",
    ...searches,
    ...searches.map((path) => `/api/v1${path}`),
  ]);
  expect(queries.filter((query) => query.includes("messages")).length).toBeGreaterThan(0);
  const isOfDigests = (query: string) => query.startsWith("SELECT encode(sha256(token::bytea), 'hex') AS digest\n");
  expect(queries.filter((query) => SECRET_TABLES.test(query) && !isOfDigests(query))).toEqual([]);
  expect([...answers].filter(([, { status }]) => status !== 200).map(([path]) => path)).toEqual([]);

  for (const path of ["/health", "/zendo/2", "/api/v1/zendo/2"]) answers.set(path, await served.get(path));
  expect(answers.get("/api/v1/zendo/2").status).toBe(404);
  // The public record is compressed, and holds each raw message in hex.
  const record = Buffer.from(await (await fetch(`${served.url}api/v1/export/record.gz`)).arrayBuffer());
  answers.set("/api/v1/export/record.gz", { text: unpacked(record), headers: {} });
  expect(unpacked(record)).toMatch(/Encoded: one\d+@masked\.invalid, two\d+ at masked\.invalid/);
  const folder = scratchFolder();
  await exportSite({ app: served.app }, folder, { allMail: true, base: "/bingo/" });
  for (const [name, bytes] of filesIn(folder))
    answers.set(`file ${name}`, { text: `${name} ${name.endsWith(".gz") ? unpacked(bytes) : bytes}`, headers: {} });
  expect(answers.get("file search/pages.json").text).toContain("A medlar: [token hidden]");
  const leaks = [...answers].flatMap(([path, { text, headers }]) => {
    const shown = (text + JSON.stringify(headers)).replaceAll("%40", "@").toLowerCase();
    return secrets.filter((secret) => shown.includes(secret)).map((secret) => `${secret} at ${path}`);
  });
  expect(leaks).toEqual([]);
  expect((await served.api("/search?q=whispered+in:all")).results).toEqual([]);

  // The address that an earlier release gave still leads to the message, and so does the one shown now.
  for (const id of IDS) {
    const { messageId, arrival, thread } = await served.api(`/messages/${encodeURIComponent(id)}`);
    expect((await served.get(`/messages/${encodeURIComponent(id)}`)).text).toContain(messageId);
    expect(messageId).toMatch(/@masked\.invalid$/);
    expect(await served.api(`/messages/${messageId}`)).toMatchObject({ arrival, thread });
  }

  // The crawl reached every route, and the places where the addresses and the token were.
  const { routes } = await siteApp({ app: served.app });
  const reached = [...answers.keys()].map((path) => path.split("?")[0]);
  const missed = routes.filter(
    ({ method, path }) => method === "GET" && !reached.some((one) => one.match(`^${path.replace(/:.*/, ".+")}$`)),
  );
  expect(missed.map(({ path }) => path)).toEqual([]);
  const mbox = answers.get("/api/v1/export/mail.mbox").text;
  expect(mbox).toContain("Encoded: one@…, two at … and three…@…");
  expect(mbox).toContain("[token hidden]");
  expect(mbox).toContain(QUILLS);
  for (const path of ["/events", "/play", "/api/v1/evidence"])
    expect(answers.get(path).text, path).toContain("A medlar: [token hidden], [personal link hidden]");
  expect(answers.get("/feed.atom").text).toContain("ask one@…, two at … and three…@…");
  expect(answers.get("/players/named@%E2%80%A6").text).toContain("Rejected by the Collar");

  const marked = [...answers].filter(([, { headers }]) => /html|xml/.test(headers["content-type"]));
  expect(marked.filter(([, { text }]) => text.includes("&lt;img src=x")).length).toBeGreaterThan(8);
  expect(marked.filter(([, { text }]) => text.includes("<img")).map(([path]) => path)).toEqual([]);
});
