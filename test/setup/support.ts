// An empty home, a mailbox, and lists whose archive holds a predecessor's round.
import { readFileSync } from "node:fs";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { collar, movableClock } from "../support/collar.js";
import { scratchHome } from "../support/database.js";
import { commitTo, MONDAY, REGISTRAR, REGULATIONS } from "../support/game.js";
import { BOT, letter, QUILL, TANSY, throughProvider, UNPAUSE, WREN } from "../support/mail.js";
import { mailServers } from "../support/mail-servers.js";
import { HOST, startMailman2 } from "../support/mailman-2.js";

export const [BUSINESS, OFFICIAL, DISCUSSION] = ["business", "official", "discussion"].map((name) => `${name}@${HOST}`);
export const QUILLS_SECRET = "A=62 B=91 salt=k3v9x7q2m8w4z6t1";

const TANSYS_REPORT = `The Collar's weekly report

Bingo is unpaused, since 2026-06-15.

Quill: secret-draw, X=41, Y=8, fingerprint
${sha256Hex(QUILLS_SECRET)}`;

/** Tansy began a round in June. The bot is set up on Monday 3 August. */
async function fillArchive({ business, official, discussion }) {
  const code = readFileSync(REGULATIONS, "utf8")
    .replace(/^.*\n\nDate of.*/, "THE AGORA NOMIC CODE OF REGULATIONS\n\nDate of this ACORN: 1 Jun 2026")
    .replace(/^Regulation CR\d$/gm, "$&/0");
  const posts = [
    [business, "2024-03-05", QUILL, "Long ago", "I open the garden."],
    [official, "2026-06-01", TANSY, "[Rulekeepor] ACORN", code],
    [business, "2026-06-15", TANSY, "A new round", UNPAUSE],
    [business, "2026-06-16", QUILL, "Re: A new round", commitTo(QUILLS_SECRET)],
    [official, "2026-06-17", TANSY, "[Collar] Draws", "I draw X=41 and Y=8 for Quill."],
    [business, "2026-07-10", QUILL, "Worth a try", UNPAUSE],
    [discussion, "2026-07-11", QUILL, "Lunch", "Meet me at the café."],
    [official, "2026-07-20", TANSY, "[Collar] Weekly report", TANSYS_REPORT],
    [official, "2026-07-27", TANSY, "[Registrar] Weekly report", readFileSync(REGISTRAR, "utf8")],
    [business, "2026-07-29", WREN, "Deputising", "I deputise for the Collar to publish the Collar's weekly report."],
  ];
  for (const [list, day, from, subject, body] of posts)
    await list.post(letter(from, body, { at: `${day}T12:00Z`, subject, id: `${day}@example.org` }));
}

export async function newOffice(more = {}) {
  const [{ imap, smtp, settings: servers }, clock] = [await mailServers(), movableClock(MONDAY)];
  const world = {
    /** The domain that the provider finds list mail to be from. Null for a provider that writes no verdict. */
    signedBy: HOST as string | null,
    /** As Gmail does. */
    hidesOwnPosts: false,
  };
  const deliver = (raw: string) =>
    imap.deliver(world.signedBy ? throughProvider(raw, world.signedBy, clock.now()) : raw);
  const mailman = await startMailman2(["business", "official", "discussion"], deliver, clock.now);
  await fillArchive(mailman.lists);
  smtp.onMail = ({ to, raw }) => void mailman.receive(to, raw, { lost: world.hidesOwnPosts });
  const forums = {
    COLLAR_PUBLIC_FORUMS: `${BUSINESS},${OFFICIAL}`,
    COLLAR_DISCUSSION_FORUMS: DISCUSSION,
    COLLAR_REPORT_TO: OFFICIAL,
  };
  const unasked = { ...(await scratchHome()), ...forums, ...clock.settings, COLLAR_LOG: "error", ...more };
  const settings = { COLLAR_OFFICER: `Wren <${WREN.address}>`, COLLAR_ADDRESS: BOT, ...servers, ...unasked };
  const sentTo = (address: string) => smtp.received.filter(({ to }) => to === address);
  return Object.assign(world, {
    ...mailman.lists,
    mailman,
    imap,
    smtp,
    clock,
    settings,
    /** The settings that setup does not ask for. */
    unasked,
    sentTo,
    setup: () => collar(settings, "setup", "--yes"),
    once: () => collar(settings, "run", "--once"),
    written: (from, body: string, details = {}) => letter(from, body, { at: clock.now(), ...details }),
    answerBrief: (words: string) => {
      const { subject } = sentTo(WREN.address).findLast((mail) => /Weekly report/.test(mail.subject));
      imap.deliver(
        throughProvider(
          letter(WREN, words, { subject: `Re: ${subject}`, at: clock.now() }),
          "example.org",
          clock.now(),
        ),
      );
    },
  });
}
