// A generated list archive: threads with nested quoting, Zipf-distributed words, and now and then a long report.
import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const COMMON = `the of to a and I is that in it for be this rule not as on if by with or have an e can proposal are but
player was at so would from we you eir do which any all no there CFJ has game message it's one more think will when
time vote rules Agora should judge power office each intend action em other than just case about what then only because
does text report week contract players following support objection announcement judgement coins stamp win amend
clause effect however reading switch asset hereby argument public forum`.split(/\s+/);
const BUSINESS = [
  "I vote FOR on all of these.",
  "I intend, without objection, to clean that rule.",
  "I call for judgement on the statement above.",
  "I transfer 5 spendies to the Lost and Found Department.",
  "I support.",
  "I push the boulder.",
];
export const RARE_WORD = "zugzwang";
export const COMMON_WORD = "proposal";
export const PLAYERS = Array.from({ length: 40 }, (_, index) => ({
  name: `Player${index}`,
  address: `player${index}@example.org`,
}));

const START = Date.parse("2012-01-01T00:00:00Z");
const SPAN = Date.parse("2026-06-01T00:00:00Z") - START;

function randomFrom(seed) {
  let state = seed;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

export function listMessage({ from, list, subject, at, id, references = [], body }) {
  const date = new Date(at).toUTCString().replace("GMT", "+0000");
  const thread = references.map((parent) => `<${parent}>`);
  return [
    `Return-Path: <${list}-bounces@agoranomic.org>`,
    `Received: from vps.agoranomic.org (vps.agoranomic.org [192.0.2.7])\n\tby mx.example.org (Postfix) with ESMTPS id 9C${at % 99991};\n\t${date}`,
    `Received: from mail.example.org (mail.example.org [192.0.2.9])\n\tby vps.agoranomic.org (Postfix) with ESMTPS id 4F${at % 99989};\n\t${date}`,
    `From: ${from.name} via ${list} <${list}@agoranomic.org>`,
    `To: ${list}@agoranomic.org`,
    `Cc: ${from.name} <${from.address}>`,
    `Subject: ${subject}`,
    `Date: ${date}`,
    `Message-ID: <${id}>`,
    ...(thread.length > 0 ? [`In-Reply-To: ${thread.at(-1)}`, `References: ${thread.join("\n ")}`] : []),
    `List-Id: <${list}.agoranomic.org>`,
    "Precedence: list",
    "MIME-Version: 1.0",
    "Content-Type: text/plain; charset=utf-8",
    "Content-Transfer-Encoding: 8bit",
    "",
    `${body}\n`,
  ].join("\n");
}

/** The same 200 announcements stand in an archive of any size. */
function* announcements() {
  for (let index = 0; index < 200; index++) {
    const body =
      index === 0 ? "I flip the bingo state to unpaused." : "I select a bingo board by the Collar-draws method.";
    const at = START + SPAN + index * 3_600_000;
    yield listMessage({
      from: PLAYERS[index % 40],
      list: "agora-business",
      subject: "BUS: bingo",
      at,
      id: `bingo${index}@example.org`,
      body,
    });
  }
}

export function* messages(count) {
  const random = randomFrom(2702);
  const below = (limit) => Math.floor(random() * limit);
  const syllable = () => "bcdfglmnprstv"[below(13)] + "aeiou"[below(5)] + ["", "", "n", "r", "s", "t"][below(6)];
  const invented = Array.from({ length: 50_000 }, () => Array.from({ length: 2 + below(2) }, syllable).join(""));
  const vocabulary = [...COMMON, ...invented];
  // Log-uniform ranks give Zipf's law.
  const words = (length) =>
    Array.from({ length }, () => vocabulary[Math.floor(vocabulary.length ** random()) - 1]).join(" ");
  const sentence = () => `${words(6 + below(16)).replace(/^./, (first) => first.toUpperCase())}.`;
  const paragraph = () =>
    Array.from({ length: 1 + below(4) }, sentence)
      .join(" ")
      .replace(/(.{1,70})(?: |$)/g, "$1\n")
      .trim();
  const recent = [];
  for (let index = 0; index < count - 200; index++) {
    const at = START + Math.floor((index * SPAN) / count / 1000) * 1000;
    const from = PLAYERS[Math.floor(40 ** random())];
    const parent = recent.length > 0 && random() < 0.75 ? recent[below(recent.length)] : null;
    const isReport = !parent && random() < 0.06;
    const list = isReport ? "agora-official" : random() < 0.5 ? "agora-business" : "agora-discussion";
    const own = Array.from({ length: isReport ? 40 + below(100) : 1 + below(3) }, paragraph);
    if (list === "agora-business") own.push(BUSINESS[below(BUSINESS.length)]);
    if (random() < 0.02) own.push("Whether bingo needs another event is a separate question.");
    if (index % 5000 === 7) own.push(`It is ${RARE_WORD}.`);
    const quoted = parent?.text
      .split("\n")
      .slice(0, 30 + below(70))
      .map((line) => `> ${line}`.trim());
    const quote = parent
      ? `On ${new Date(parent.at).toUTCString()}, ${parent.from.name} wrote:\n${quoted.join("\n")}\n\n`
      : "";
    const text = quote + own.join("\n\n");
    const topic = parent?.topic ?? words(2 + below(4));
    const id = `${index}.${below(1e9).toString(36)}@example.org`;
    const references = parent ? [...parent.references, parent.id].slice(-6) : [];
    recent[index % 30] = { id, at, from, text, topic, references };
    yield listMessage({
      from,
      list,
      subject: `${parent ? "Re: " : ""}${topic}`,
      at,
      id,
      references,
      body: `${text}\n\n-- \n${from.name}`,
    });
  }
  yield* announcements();
}

/** Writes the same mail as a Maildir, which notmuch needs, and as an mbox. Returns its size in bytes. */
export function writeArchive(folder, count) {
  for (const part of ["new", "cur", "tmp"]) mkdirSync(join(folder, "maildir", part), { recursive: true });
  let [index, bytes] = [0, 0];
  for (const raw of messages(count)) {
    writeFileSync(join(folder, "maildir/cur", `${String(index++).padStart(7, "0")}.bench:2,S`), raw);
    appendFileSync(
      join(folder, "archive.mbox"),
      `From list@example.org Mon Aug  3 09:00:00 2026\n${raw.replace(/^From /gm, ">From ")}\n`,
    );
    bytes += raw.length;
  }
  return bytes;
}
