// The people: players who play rounds, and an officer who answers eir mail. They see only mail and `collar status`.
import { throughList } from "../../src/demo/stage.js";
import { DAY, HOUR } from "../../src/lib/time.js";
import { collar, until } from "../support/collar.js";
import { callFor, commitTo, plaintextIn } from "../support/game.js";
import { COLLAR_DRAWS, letter, MARLO, OFFICIAL, post, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

const PLAYERS = [
  QUILL,
  MARLO,
  TANSY,
  { nickname: "7even", address: "seven@example.org" },
  { nickname: "J.", address: "j@example.net" },
];

export function seatTable({ imap, smtp }, world, random: () => number) {
  const posted: string[] = [];
  const approved: string[] = [];
  const rounds: { players: typeof PLAYERS; mail: typeof smtp.received }[] = [];
  const answered = new Set<string>();
  const relayed = new Set();
  const deliver = (raw) => {
    imap.deliver(raw);
    world.onMail();
  };
  const say = (from, body: string) => {
    posted.push(`post-${posted.length}@example.org`);
    deliver(post(from, body, { id: posted.at(-1), at: world.now() }));
  };
  const answer = (mail, body: string) =>
    deliver(letter(WREN, body, { subject: `Re: ${mail.subject}`, at: world.now() }));

  smtp.onMail = (mail) => {
    world.onMail();
    if (mail.to === OFFICIAL) {
      // The list is sometimes slow, so that the bot must wait in doubt.
      const relay = () => {
        imap.deliver(throughList(mail.raw, OFFICIAL));
        relayed.add(mail);
      };
      setTimeout(relay, random() < 0.3 ? 2500 : 0);
    }
    if (mail.to !== WREN.address || answered.has(mail.messageId)) return;
    answered.add(mail.messageId);
    const text = mail.body.replace(/\s+/g, " ");
    const call = /\(entry (\d+)\) passes every check/.exec(text)?.[1];
    const drafts = /"approve" to publish/.test(text);
    if (drafts) approved.push(mail.body);
    if (drafts && !call) answer(mail, "approve");
    else if (mail.subject.includes("confirm")) answer(mail, "confirm");
    else if (call) answer(mail, `accept ${call}\napprove`);
  };

  /** The officer resends what `collar status` shows as undelivered, unless e can see it on the list. */
  async function tidy() {
    const { stdout } = await collar(world.settings(), "status", "--json");
    for (const { kind, text } of stdout ? JSON.parse(stdout).awaiting : []) {
      // A run of kills makes the bot suspect the message that it was about to read, and ask.
      const [, suspected] = /Message (H\d+) is unreadable/.exec(text) ?? [];
      if (suspected) await collar(world.settings(), "admit", suspected);
      if (kind !== "undelivered") continue;
      const name = /M\d+/.exec(text)[0];
      if (/was\s+not\s+delivered/.test(text) || !(await world.reachedTheList(Number(name.slice(1))))) {
        await collar(world.settings(), "resend", name);
      }
    }
  }

  /** While nothing comes, time passes: first `wait`, and then an hour at a time. Mail wakes the bot to notice. */
  async function expectMail(since: number, what: string, isIt: (mail) => unknown, wait = 0) {
    let tidied = Date.now();
    const pass = (milliseconds: number) => {
      world.pass(milliseconds);
      deliver(letter(QUILL, "", { at: world.now(), headers: ["Auto-Submitted: auto-replied"] }));
    };
    if (wait) pass(wait);
    return until(
      what,
      async () => {
        // A private repeat from the last round is not news.
        const isFirst = (one) => smtp.received.find(({ messageId }) => messageId === one.messageId) === one;
        const news = smtp.received
          .slice(since)
          .filter((one) => (one.to === OFFICIAL ? relayed.has(one) : isFirst(one)));
        const failure = news.find(({ subject }) => /Your bingo \w+ failed/.test(subject));
        if (failure) throw new Error(failure.body);
        const mail = news.find(isIt);
        if (!mail && Date.now() - tidied > 8000) {
          await tidy();
          pass(HOUR);
          tidied = Date.now();
        }
        return mail;
      },
      400,
    );
  }

  async function playRound() {
    const since = smtp.received.length;
    const players = PLAYERS.filter((_, index) => index < 2 || random() < 0.6);
    const secret = (index: number) =>
      index % 2 ? null : `A=${index + 1} B=${rounds.length + 1} salt=${posted.length}x`;
    const secrets = players.map((_, index) => secret(index));
    say(WREN, UNPAUSE);
    for (const [index, player] of players.entries())
      say(player, secrets[index] ? commitTo(secrets[index]) : COLLAR_DRAWS);
    const calls: string[] = [];
    for (const [index, { nickname, address }] of players.entries()) {
      const receipt = await expectMail(
        since,
        `${nickname}'s receipt`,
        ({ to, subject }) => to === address && /recorded|board/.test(subject),
      );
      const draw = ({ to, body }) =>
        to === OFFICIAL &&
        new RegExp(`I draw X=(\\d+) and Y=(\\d+) for "${nickname}"|^${nickname} .*X=(\\d+), Y=(\\d+)`, "m").exec(body);
      const [x, y] = secrets[index]
        ? draw(await expectMail(since, `${nickname}'s draw`, draw, DAY))
            .slice(1)
            .filter(Boolean)
            .map(Number)
        : [];
      calls.push(callFor(secrets[index] ?? plaintextIn(receipt), { x, y }));
    }
    const winner = Math.floor(random() * players.length);
    say(players[winner], calls[winner]);
    await expectMail(
      since,
      "the win",
      ({ to, subject }) => to === players[winner].address && subject.includes("has won"),
    );
    const won = smtp.received.length;
    deliver(letter(WREN, "draft", { at: world.now() }));
    await expectMail(won, "the report", ({ to, body }) => to === OFFICIAL && body.includes("Bingo state: paused"));
    rounds.push({ players, mail: smtp.received.slice(since) });
  }

  return { playRound, tidy, posted, approved, rounds };
}
