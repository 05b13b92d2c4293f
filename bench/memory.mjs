// The peak memory of a whole process, embedded database included: on years of mail, and on the costliest mails found.
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { EFFORT } from "../dist/src/lib/effort.js";
import { LIMITS } from "../dist/src/lib/limits.js";
import { listMessage, messages, PLAYERS } from "./archive.mjs";
import { COLLAR, newHome, timed } from "./measure.mjs";

const MESSAGES_A_YEAR = 11_000;
const YEARS = (process.env.BENCH_YEARS ?? "1,10").split(",").map(Number);
/** How many of the newest messages come through the mailbox, and not by import. */
const LIVE = 500;

const fill = (unit, bytes) => unit.repeat(bytes / Buffer.byteLength(unit));
const MOST = LIMITS.messageBytes - 2000;
const MOST_TEXT = LIMITS.textCharacters - 2000;
const HTML = (raw) => raw.replace("text/plain", "text/html");
const QUOTED_PRINTABLE = (raw) => raw.replace("8bit", "quoted-printable");
const MIXED = (raw) => raw.replace("text/plain; charset=utf-8", "multipart/mixed; boundary=b");
const PICTURE = "--b\n\nMy cat.\n--b\nContent-Type: image/png\nContent-Transfer-Encoding: base64\n\n";

/** Each is a body, and a change to its headers. The first three are as large as a message can be. */
const HOSTILE = [
  [fill("<br>", MOST), HTML],
  [fill("=0A", MOST), QUOTED_PRINTABLE],
  [`${PICTURE}${fill(`${"A".repeat(76)}\n`, MOST)}--b--`, MIXED],
  ["<blockquote>".repeat(90) + "many short words<br>".repeat(LIMITS.htmlElements - 90), HTML],
  ["=0A".repeat(EFFORT.lines - 100), QUOTED_PRINTABLE],
  ["@ ".repeat(LIMITS.textWords - 10)],
  ["I am. Sentence\n".repeat(EFFORT.lines - 100)],
  [fill("日本 語", MOST_TEXT)],
];

function hostileMail(name) {
  return HOSTILE.map(([body, change = String], index) => {
    const id = `${name}${index}@example.org`;
    return change(listMessage({ from: PLAYERS[0], list: "agora-business", subject: "bingo", at: 1.7e12, id, body }));
  });
}

async function peakOf(words, settings) {
  const { peak } = await timed(
    [...COLLAR, ...words],
    { ...settings, COLLAR_LOG: "silent" },
    { usage: true, quiet: true },
  );
  return `${peak.toFixed(0)} MB`;
}

export async function measureMemory(parent, report) {
  for (const years of YEARS) {
    const folder = mkdtempSync(join(parent, "memory-"));
    const [mbox, maildir] = [join(folder, "archive.mbox"), join(folder, "maildir")];
    mkdirSync(join(maildir, "new"), { recursive: true });
    let delivered = 0;
    const archive = (raw) => appendFileSync(mbox, `From list@example.org Mon Aug  3 09:00:00 2026\n${raw}\n`);
    const deliver = (raw) => {
      const file = join(maildir, "new", `${delivered++}`);
      writeFileSync(file, raw);
      // An hour apart, so that no sender passes the daily limit.
      utimesSync(file, 1.7e9 + 3600 * delivered, 1.7e9 + 3600 * delivered);
    };
    let left = years * MESSAGES_A_YEAR;
    for (const raw of messages(left)) (left-- > LIVE ? archive : deliver)(raw);

    const settings = { ...(await newHome(folder)), COLLAR_MAILDIR: maildir, COLLAR_BACKUPS: "1" };
    const name = `${years * MESSAGES_A_YEAR} messages`;
    report(`${name}: peak of import`, await peakOf(["import", mbox], settings));
    report(`${name}: peak of run`, await peakOf(["run", "--once"], settings));

    // After ordinary mail, so that the process is already as large as it gets.
    writeFileSync(mbox, "");
    for (const raw of [...messages(3000), ...hostileMail("imported")]) archive(raw);
    report(`${name}: peak of import, with hostile mail`, await peakOf(["import", mbox], settings));
    for (const raw of hostileMail("live")) deliver(raw);
    // So that the day's backup is made again, with that mail in it.
    rmSync(join(settings.COLLAR_HOME, "backups"), { recursive: true });
    report(`${name}: peak of run, with hostile mail`, await peakOf(["run", "--once"], settings));
  }
}
