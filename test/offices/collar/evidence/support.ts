// From raw mail to evidence with no database: the real message reader, report readers and detectors.
import { Directory } from "../../../../src/agora/directory.js";
import { readMessage } from "../../../../src/language/read-message.js";
import { AGORAN_FORUMS } from "../../../../src/mime/forum.js";
import { detect } from "../../../../src/offices/collar/evidence/detect.js";
import { evidenceFor } from "../../../../src/offices/collar/evidence/evidence.js";
import { KnownFacts } from "../../../../src/reports/known-facts.js";
import { readFacts } from "../../../../src/reports/read-facts.js";
import { enter } from "../../../../src/runtime/commands/enter.js";
import { EDITION } from "../../../support/game.js";
import { MARLO, OFFICIAL, post, QUILL, TANSY, WREN } from "../../../support/mail.js";

export const on = (day: string) => Date.parse(day.includes("T") ? `${day}Z` : `${day}T12:00Z`);

export const publish = (from, { subject, body }, day: string) =>
  post(from, body, { subject, at: on(day), list: OFFICIAL, id: `${from.nickname}-${day}@example.org` });

export const say = (from, body: string, day: string, subject = "things") => publish(from, { subject, body }, day);

export async function sourcesOf(mail) {
  const messages = await Promise.all(mail.map((raw) => readMessage(Buffer.from(raw), { forums: AGORAN_FORUMS })));
  return messages
    .flatMap((message) => {
      const read = readFacts(message);
      return read ? [{ ...message, ...read }] : [];
    })
    .sort((one, other) => one.time - other.time);
}

/** Gives a function from an event's text to its evidence. The window is August 2026 unless told otherwise. */
export function asking(sources, people = [WREN, QUILL, MARLO, TANSY]) {
  const directory = new Directory(
    people.map(({ nickname, address }) => ({ at: 0, nickname, address, use: "contact" })),
  );
  const citizenship = new Map(
    people.map(({ nickname, registered = 0, deregistered }) => {
      const joined = { player: true, since: registered };
      return [
        directory.named(nickname),
        deregistered ? { player: false, since: deregistered, earlier: joined } : joined,
      ];
    }),
  );
  const roster = { directory, citizenship };
  const known = new Map();
  const factsAt = (at: number) => {
    if (!known.has(at))
      known.set(
        at,
        new KnownFacts(
          sources.filter(({ time }) => time <= at),
          roster,
        ),
      );
    return known.get(at);
  };
  return (text: string, { since = "2026-08-01", at = "2026-08-31", player = null, recorded = [] } = {}) =>
    detect({ number: 1, text }, { facts: factsAt(on(at)), recorded, since: on(since), at: on(at), player });
}

export const archiveOf = async (...mail) => asking(await sourcesOf(mail));

/** Such as ["shown P9001", "lead P9002"]. */
export const found = ({ findings }) => findings.map(({ certainty, subject }) => `${certainty} ${subject ?? ""}`.trim());

export const OOPS = 'a proposal with "oops" in its title is passed';
export const UNOPPOSED = "a proposal gets no votes AGAINST";
export const JUDGED_TRUE = "a CFJ you neither called nor judged gets judged TRUE";
export const BIRTHDAY = "you have had an Agoran Birthday";
export const PRIME = "right now a prime number of rules exist";

/** Puts the example regulations in force with other texts for some events, by number. */
export function withEvents(game, texts: Record<number, string>) {
  const events = EDITION.events.map((event) => ({ ...event, text: texts[event.number] ?? event.text }));
  const body = { type: "regulations", edition: { ...EDITION, events }, effective: game.now };
  return game.app.write((context) => enter(context, [{ at: game.now, body }], {}));
}

export const postReport = (game, from, { subject, body }) => game.write(from, OFFICIAL, subject, body);

/** One event's row, from the stored facts. */
export async function rowOf(game, event: number, question = {}) {
  const { results } = await game.app.read((context) => evidenceFor(context, question));
  return results.find((row) => row.event === event);
}
