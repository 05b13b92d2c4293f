// Checks what a caller cites against the archive: messages, links, proposals, cases and regulations.

import { unescape as decoded } from "node:querystring";
import uniqBy from "lodash/uniqBy.js";
import type { Instant } from "../../../lib/time.js";
import type { KnownFacts } from "../../../reports/known-facts.js";
import type { Context } from "../../../runtime/office.js";
import { type ArchivedMessage, archivedAt } from "../../../store/archive-urls.js";
import { idsOf, messagesWithIds } from "../../../store/messages.js";
import type { EvidenceRow } from "./rows.js";

const MOST_CITATIONS = 15;
/** Wrapping can break a long Message-ID. An address in an attribution is none. */
const MESSAGE_ID = /<((?:[^<>@\s]|\s*\n\s*){1,300}@(?:[^<>@\s]|\s*\n\s*){1,200})>(?!\s+wrote)/g;
const LINK = /https?:\/\/[^\s<>]{1,400}[^\s<>.,;:)]/g;
const NUMBERED = /\b(?:(p|cfj|er)|(p)roposal|(cfj))\s?#?(\d{1,5})\b/gi;

export interface CheckedCitation {
  /** As it is shown: a subject such as P9297, a Message-ID in brackets, or a link. */
  cited: string;
  messageId?: string;
  /** The called events whose findings include it. */
  shows: number[];
  suggests: number[];
  /** What the archive holds of it, if anything. */
  known?: { sender: string; time: Instant; words: string; discussion?: boolean };
  /** It is a link to somewhere else. */
  elsewhere?: true;
}

function messageIdIn(link: string): string | undefined {
  const last = /([^/]+)\/?$/.exec(link.replace(/[?#].*/, ""))?.[1] ?? "";
  const id = decoded(last).replace(/^<|>$/g, "");
  return id.includes("@") ? id : undefined;
}

function citedIn(
  words: string,
  archived: ArchivedMessage[],
): Pick<CheckedCitation, "cited" | "messageId" | "elsewhere">[] {
  const own = words.replace(/^ ?>.*/gm, "");
  const message = (messageId: string): Pick<CheckedCitation, "cited" | "messageId"> => ({
    cited: `<${messageId}>`,
    messageId,
  });
  const unlinked = own.replace(LINK, "");
  return [
    ...[...unlinked.replace(MESSAGE_ID, "").replace(/\s+/g, " ").matchAll(NUMBERED)].map(
      ([, one, other, third, number]) => ({
        cited: `${one ?? other ?? third}${number}`.toUpperCase(),
      }),
    ),
    ...[...unlinked.matchAll(MESSAGE_ID)].map(([, id = ""]) => message(id.replace(/\s/g, ""))),
    ...[...own.matchAll(LINK)].map(([link]) => {
      const id = archived.find(({ url }) => url === link)?.messageId ?? messageIdIn(link);
      return id ? message(id) : { cited: link, elsewhere: true as const };
    }),
  ];
}

function reportOf(facts: KnownFacts, subject: string): CheckedCitation["known"] {
  const all = [
    ...facts.of("resolution").filter(({ fact }) => `P${fact.proposal}` === subject),
    ...[...facts.of("case"), ...facts.of("judgement")].filter(({ fact }) => `CFJ${fact.cfj}` === subject),
    ...facts.of("emergency-regulation").filter(({ fact }) => fact.id === subject),
  ];
  const last = all.findLast(({ official }) => official) ?? all.at(-1);
  return last && { sender: facts.names.senderOf(last.source), time: last.source.time, words: last.fact.quote };
}

export async function checkCitations(
  { sql, replay }: Context,
  facts: KnownFacts,
  words: string,
  rows: EvidenceRow[],
): Promise<CheckedCitation[]> {
  const { directory } = (await replay()).record;
  const archived = await archivedAt(sql, words.match(LINK) ?? []);
  const all = uniqBy(citedIn(words, archived), "cited")
    .filter(({ messageId }) => !messageId || directory.ownerOf(messageId.toLowerCase(), 0) === undefined)
    .slice(0, MOST_CITATIONS);
  const ids = all.flatMap(({ messageId }) => messageId ?? []);
  const stored = ids.length > 0 ? await messagesWithIds(sql, ids) : [];
  return all.map((one) => {
    const copies = stored.filter((row) => one.messageId && idsOf(row).includes(one.messageId));
    const row = copies.find(({ forum }) => forum === "public") ?? copies[0];
    const events = (certainty: string): number[] =>
      rows
        .filter(({ findings }) =>
          findings.some(
            (each) =>
              each.certainty === certainty && (row ? each.messageId === row.message_id : each.subject === one.cited),
          ),
        )
        .map(({ event }) => event);
    const shows = events("shown");
    const citation = { ...one, shows, suggests: events("lead").filter((event) => !shows.includes(event)) };
    if (!row) {
      const known = reportOf(facts, one.cited);
      return { ...citation, ...(known && { known }) };
    }
    const time = row.time.getTime();
    const sender = facts.names.senderOf({ time, sender: { address: row.sender_address, name: row.sender_name } });
    const known = { sender, time, words: row.subject, discussion: row.forum !== "public" };
    return { ...citation, messageId: row.message_id, known };
  });
}
