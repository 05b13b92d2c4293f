// What a public message adds to the record.

import { type Announcement, type Delivery, INCIDENTAL_FIELDS, type Source } from "../../agora/announcement.js";
import { revisionCites } from "../../agora/citations.js";
import type { Message } from "../../language/message.js";
import { canonicalJson } from "../../lib/canonical-json.js";
import { digest } from "../../lib/hash.js";
import { shorten } from "../../lib/layout.js";
import { BEGINNING } from "../../lib/time.js";
import type { FromMail, NewEntry } from "../../record/entries.js";

const INCIDENTAL = [...INCIDENTAL_FIELDS, "about"];

/** What an announcement says, apart from where it stands and why it is doubtful. */
const essentialsOf = (announcement: Announcement): [name: string, value: unknown][] =>
  Object.entries(announcement)
    .filter(([name, value]) => !INCIDENTAL.includes(name) && value !== undefined)
    .sort(([one], [other]) => one.localeCompare(other));

/** The keys of stored entries are made from this text, so it must never change. */
const gistOf = (announcement: Announcement): string => JSON.stringify(essentialsOf(announcement));

export const saysTheSame = (one: Announcement, other: Announcement): boolean =>
  canonicalJson(essentialsOf(one)) === canonicalJson(essentialsOf(other));

function publicationIn({ publication, forum, ownText }: Message, source: Source): FromMail[] {
  if (!publication || forum !== "public") return [];
  if ("imports" in publication) return [{ type: "proposal", source, ...publication.imports }];
  const { kind: _kind, asOf = null, ...reported } = publication;
  const report: FromMail = {
    type: "report",
    source,
    asOf,
    ...reported,
    ...(reported.revision && revisionCites(ownText)),
  };
  // A Registrar's report can also change an address, or matter to another office before it ratifies.
  const change = reported.roster && ({ type: "roster", report: reported.roster } as const);
  return change ? [report, { type: "proposal", source, of: change.type, change }] : [report];
}

export function sourceFor(
  { messageId, sender, date, receipt, references }: Message,
  arrival: number,
  live: boolean,
): Source {
  return { messageId, arrival, ...sender, parentId: references.at(-1) ?? null, date, receipt, live };
}

export function readingsOf(
  message: Message,
  arrival: number,
  live: boolean,
  delivery?: Delivery,
): (NewEntry & { body: FromMail })[] {
  const { messageId, sender } = message;
  const source = { ...sourceFor(message, arrival, live), ...delivery };
  if (/\bdelegate\b|\bvacation/i.test(`${message.subject} ${message.ownText}`)) source.speaksOfDelegate = true;
  const inThread = { thread: message.references.slice(-20), subject: shorten(message.subject, 200), ...source };
  const announced = (announcement: Announcement): FromMail => ({
    type: "announcement",
    source: announcement.kind.includes("claim") ? inThread : source,
    announcement,
  });
  const bodies: FromMail[] = [
    ...[...message.announcements, ...message.amending].map(announced),
    ...publicationIn(message, inThread),
    ...message.procedure.map(announced),
  ];
  const seen = new Map<string, number>();
  return bodies.map((body) => {
    // Two copies of one message act once, even if they differ by more than their digests allow for.
    const gist = body.type === "announcement" ? gistOf(body.announcement) + body.announcement.text : body.type;
    seen.set(gist, (seen.get(gist) ?? 0) + 1);
    const key = digest(JSON.stringify([messageId, sender.address, message.time, gist, seen.get(gist)]));
    return { at: message.time ?? BEGINNING, body, key };
  });
}

/** That its sender posted, for each office that must know who has been silent. */
export function postsIn({ forum, sender: { address }, messageId, time, heardBy }: Message): NewEntry[] {
  if (forum !== "public" || !address || time === null) return [];
  return heardBy.map((office) => ({
    at: time,
    body: { type: "posted", office, address, messageId },
    key: digest(JSON.stringify([office, messageId, address, time])),
  }));
}
