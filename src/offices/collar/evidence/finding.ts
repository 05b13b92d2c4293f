// What a detector is asked and what it answers, and the one place where a fact becomes a proof or a lead.
import { DAY, type Instant, iso, isoDay } from "../../../lib/time.js";
import type { DatedQuote, RecordedFigure } from "../../../reports/facts.js";
import type { Cited, KnownFacts } from "../../../reports/known-facts.js";
import { anchorOf } from "../../../reports/quotes.js";
import type { FindingRow } from "./rows.js";

export type Finding = Omit<FindingRow, "time"> & { time: Instant };

export interface Inquiry {
  facts: KnownFacts;
  /** Oldest first. */
  recorded: RecordedFigure[];
  since: Instant;
  at: Instant;
  player: string | null;
}

export interface Detector {
  /** The whole of an event's text, in lower case. Its groups are handed to `find`. */
  text: RegExp;
  /** The most that it can establish. */
  best: Finding["certainty"];
  /** It is about the player who asks, and says nothing without one. */
  personal?: true;
  /** For one of a pair of events that cannot both hold: the question, and which answer this one is. */
  answers?(...groups: string[]): [question: string, answer: boolean];
  find(inquiry: Inquiry, ...groups: string[]): Finding[];
}

export interface FindingDetails {
  subject?: string | null;
  /** Any reason, besides the fact's own, why it proves nothing. */
  doubt?: string | null | undefined | false;
  remark?: string | undefined;
  /** When the event happened, if that is not the time that the fact speaks of. */
  when?: Pick<DatedQuote, "at" | "until">;
}

/** Nothing if it falls outside the window, and a lead if it may. */
export function finding(inquiry: Inquiry, cited: Cited, particulars: FindingDetails = {}): Finding[] {
  const { fact, source } = cited;
  const { at, until = at } = particulars.when ?? fact;
  if (until < inquiry.since || at > inquiry.at) return [];
  const { names } = inquiry.facts;
  const subject = particulars.subject ?? null;
  const claims = inquiry.facts.claimsAgainst(source);
  const number = /^(?:P|CFJ)(\d+)$/.exec(subject ?? "")?.[1];
  const naming = number && claims.find(({ deed }) => deed.what?.includes(number));
  const doubt =
    cited.doubt ||
    particulars.doubt ||
    (at < inquiry.since && "it may have happened before the time that counts") ||
    (until > inquiry.at && "it may have happened after the time that counts") ||
    (naming && `${names.senderOf(naming.source)} has made a claim of error about it`);
  const disputed = claims[0] && `${names.senderOf(claims[0].source)} has made a claim of error against the report`;
  return [
    {
      certainty: doubt ? "lead" : "shown",
      subject,
      time: Math.max(at, inquiry.since),
      published: iso(source.time),
      messageId: source.messageId,
      sender: names.senderOf(source),
      quote: fact.quote,
      anchor: anchorOf(fact.quote),
      note: doubt || disputed || particulars.remark || null,
    },
  ];
}

/** Rulesets have come a month apart. */
const FRESH_FOR = 35 * DAY;

/** For a "right now" event, which a report shows only as of its own date. */
export function findingNow(inquiry: Inquiry, cited: Cited, particulars: FindingDetails = {}): Finding[] {
  const { at } = cited.fact;
  const early = at < inquiry.since;
  const stale = inquiry.at - at > FRESH_FOR;
  if (early && stale) return [];
  const claim = inquiry.facts.claimsAgainst(cited.source)[0];
  const doubt =
    particulars.doubt ||
    (claim && `${inquiry.facts.names.senderOf(claim.source)} has made a claim of error against the report`) ||
    ((early || stale) && `the latest report is of ${isoDay(at)}`);
  return finding({ ...inquiry, since: Math.min(at, inquiry.since) }, cited, {
    remark: `as of ${isoDay(at)}`,
    ...particulars,
    doubt,
  });
}

export function isThePlayer({ facts, player }: Inquiry, name: string | null | undefined): boolean {
  return Boolean(player && name && facts.names.same(player, name));
}

export function mayBeThePlayer({ facts, player }: Inquiry, name: string | null | undefined): boolean {
  return Boolean(player && name && facts.names.perhapsSame(player, name));
}
