// Holds one list's archive against the record, and brings in what the record lacks.
import { importMail } from "../../archive/import.js";
import type { FoundMail } from "../../archive/sources.js";
import { Refusal } from "../../lib/errors.js";
import { BEGINNING, type Instant, monthStart, monthsAfter } from "../../lib/time.js";
import { decoded, header, splitMessage } from "../../mime/headers.js";
import { senderOf } from "../../mime/sender.js";
import { readDate } from "../../mime/stamps.js";
import type { App } from "../../runtime/app.js";
import { languagesOf } from "../../runtime/office.js";
import { setArchiveUrls } from "../../store/archive-urls.js";
import type { RawMail } from "../../store/inbox.js";
import { type MissedPosts, noteMissed, type StoredCopy, storedCopies } from "../../store/list-archives.js";
import { type AdmitIfGenuine, awaitedFrom, messageIdIn } from "./awaited.js";
import { checkedLinks, type Numbered, numberedByIndex } from "./links.js";
import type { ArchiveSite } from "./site.js";

export interface ComparisonOptions {
  /** Earlier posts are left alone. */
  since: Instant;
  /**
   * From this time on the mailbox should have had every post, so one that it lacks is news for the officer. Null before
   * the bot's first run, when all mail is history, and is imported even if the mailbox has it too.
   */
  watchedSince: Instant | null;
  report(place: string, problem: string): void;
  /** Told now and then how many of an mbox's posts have been read. */
  counting?(posts: number): void;
}

const EXAMPLES = 3;
const COUNT_EVERY = 5000;

const dateOf = ({ raw, stamp }: RawMail): Instant =>
  readDate(header(splitMessage(raw).headers, "date")) ?? stamp ?? BEGINNING;

export class ArchiveComparison {
  readonly tally = { new: 0, duplicate: 0, failed: 0 };
  private stored = new Map<string, StoredCopy>();
  private awaited = new Map<string, AdmitIfGenuine[]>();
  private readonly admitted = new Set<string>();
  /** Message-IDs that have been counted, since a post can be met in the mbox and again in its month's text. */
  private readonly counted = new Set<string>();
  private readonly missed = new Map<string, MissedPosts["examples"][number]>();

  private constructor(
    private readonly app: App,
    private readonly site: ArchiveSite,
    private readonly terms: ComparisonOptions,
  ) {}

  static async begin(app: App, site: ArchiveSite, terms: ComparisonOptions): Promise<ArchiveComparison> {
    const comparison = new ArchiveComparison(app, site, terms);
    await comparison.loadStored();
    comparison.awaited = await awaitedFrom(app, site.list);
    return comparison;
  }

  /** The Message-IDs in a month's text that the record lacks. Awaited mail that is there is let in instead. */
  async lackingIn(month: Instant): Promise<string[]> {
    const lacking: string[] = [];
    for (const post of await this.site.postsOf(month)) {
      if (!("raw" in post)) continue;
      const messageId = messageIdIn(post.raw);
      if (!(await this.admit(messageId, post)) && messageId && !this.isCovered(messageId)) lacking.push(messageId);
    }
    return lacking;
  }

  /** Whether the record lacks a post of these months, or has only a garbled copy of one. */
  async needsMbox(months: Instant[]): Promise<boolean> {
    if ([...this.stored.values()].some(({ lossy }) => lossy)) return true;
    for (const month of months.toReversed()) if ((await this.lackingIn(month)).length > 0) return true;
    return false;
  }

  /** Imports from the mbox, and returns the months that it has settled. There are none if the site does not serve it. */
  async importMbox(): Promise<Set<Instant>> {
    const { since, counting, report } = this.terms;
    const months = new Map<Instant, Numbered[]>();
    async function* recent(mbox: AsyncIterable<FoundMail>): AsyncGenerator<FoundMail> {
      let number = -1;
      for await (const post of mbox) {
        if (!("raw" in post)) continue;
        if (++number > 0 && number % COUNT_EVERY === 0) counting?.(number);
        const month = monthStart(dateOf(post));
        if (month < since) continue;
        if (!months.has(month)) months.set(month, []);
        months.get(month)?.push({ messageId: messageIdIn(post.raw), number });
        yield post;
      }
    }
    const settled = new Set<Instant>();
    try {
      const mbox = await this.site.wholeMbox();
      if (mbox) await this.import(recent(mbox), "true");
    } catch (error) {
      // A site can fail on so large a file, and still serve each month's text.
      if (!(error instanceof Refusal) || this.site.isStopped) throw error;
      report(`The mbox of ${this.site.list} is passed over`, error.message);
      return settled;
    }
    for (const [month, posts] of months) if (await this.link(month, posts)) settled.add(month);
    return settled;
  }

  /** Imports from a month's text. */
  async importMonth(month: Instant): Promise<void> {
    const posts = await this.site.postsOf(month);
    await this.import(posts, "lossy");
    const messageIds = posts.flatMap((post) => ("raw" in post ? messageIdIn(post.raw) : []));
    if (messageIds.some((messageId) => this.stored.get(messageId)?.linked === false))
      await this.link(month, await numberedByIndex(this.site, month, messageIds));
  }

  /** Whether the record has this post, or is about to. */
  isCovered(messageId: string): boolean {
    return this.stored.has(messageId) || this.admitted.has(messageId);
  }

  private async loadStored(): Promise<void> {
    const { database, settings } = this.app;
    const forum = settings.forums.public.includes(this.site.list) ? "public" : "discussion";
    // A post's time in the game can be earlier than the month that the archive files it under.
    const since = Math.max(BEGINNING, monthsAfter(this.terms.since, -1));
    this.stored = await database.read((sql) => storedCopies(sql, forum, since));
  }

  private count(messageId: string, as: "new" | "duplicate"): void {
    if (!this.counted.has(messageId)) this.tally[as]++;
    this.counted.add(messageId);
  }

  private async admit(messageId: string, post: RawMail): Promise<boolean> {
    let isAdmitted = false;
    const others: AdmitIfGenuine[] = [];
    for (const admit of this.awaited.get(messageId) ?? []) {
      if (await admit(post)) isAdmitted = true;
      else others.push(admit);
    }
    if (!isAdmitted) return false;
    this.awaited.set(messageId, others);
    if (this.terms.watchedSince === null) return false;
    this.count(messageId, this.stored.has(messageId) ? "duplicate" : "new");
    this.admitted.add(messageId);
    return true;
  }

  private async *lackingAmong(
    posts: AsyncIterable<FoundMail> | FoundMail[],
    copies: "true" | "lossy",
  ): AsyncGenerator<FoundMail> {
    const met = new Set<string>();
    for await (const post of posts) {
      if (!("raw" in post)) {
        yield post;
        continue;
      }
      const messageId = messageIdIn(post.raw);
      // Two different posts can share a Message-ID. The import works out whether the second is only another copy of the
      // first.
      const isFirst = !met.has(messageId);
      met.add(messageId);
      if (await this.admit(messageId, post)) continue;
      const improves = copies === "true" && this.stored.get(messageId)?.lossy;
      if (isFirst && this.isCovered(messageId) && !improves) this.count(messageId, "duplicate");
      else {
        this.counted.add(messageId);
        this.noteIfMissed(messageId, post);
        yield post;
      }
    }
  }

  private noteIfMissed(messageId: string, post: RawMail): void {
    const { watchedSince } = this.terms;
    const time = dateOf(post);
    if (watchedSince === null || time < watchedSince || this.stored.has(messageId) || this.awaited.has(messageId))
      return;
    const { headers } = splitMessage(post.raw);
    const { name, address } = senderOf(headers, this.app.settings.forums);
    this.missed.set(messageId, {
      sender: name ?? address ?? "someone",
      subject: decoded(header(headers, "subject")),
      time,
    });
  }

  private async import(posts: AsyncIterable<FoundMail> | FoundMail[], copies: "true" | "lossy"): Promise<void> {
    const { app, site, terms } = this;
    const options = { forums: app.settings.forums, assumedList: site.list, languages: languagesOf(app.offices) };
    // The import must store what it has read before a broken download is reported.
    let failure: unknown;
    const lacking = this.lackingAmong(posts, copies);
    async function* untilFailure(): AsyncGenerator<FoundMail> {
      try {
        yield* lacking;
      } catch (error) {
        failure = error;
      }
    }
    const imported = await importMail(app, untilFailure(), { ...options, report: terms.report });
    for (const kind of ["new", "duplicate", "failed"] as const) this.tally[kind] += imported[kind];
    if (imported.new + imported.duplicate > 0) await this.loadStored();
    await this.tellOfMissed();
    if (failure) throw failure;
  }

  private async tellOfMissed(): Promise<void> {
    const posts = [...this.missed].flatMap(([messageId, post]) => (this.stored.has(messageId) ? post : []));
    this.missed.clear();
    if (posts.length === 0) return;
    const { database, clock } = this.app;
    const missed = { found: clock(), list: this.site.list, count: posts.length, examples: posts.slice(0, EXAMPLES) };
    await database.write((sql) => noteMissed(sql, missed));
  }

  /** False if the numbers prove wrong. */
  private async link(month: Instant, posts: Numbered[]): Promise<boolean> {
    const unlinked = posts.filter(({ messageId }) => this.stored.get(messageId)?.linked === false);
    const links = await checkedLinks(this.site, month, unlinked);
    if (links?.length) await this.app.database.write((sql) => setArchiveUrls(sql, links));
    for (const { messageId } of links ?? [])
      this.stored.set(messageId, { lossy: false, ...this.stored.get(messageId), linked: true });
    return links !== null;
  }
}
