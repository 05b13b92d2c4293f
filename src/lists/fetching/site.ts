// A list's archive on the web, as Mailman 2 serves it.
import sumBy from "lodash/sumBy.js";
import { LRUCache } from "lru-cache";
import { type FoundMail, mailInStream } from "../../archive/sources.js";
import { causeOf, Refusal } from "../../lib/errors.js";
import type { Instant } from "../../lib/time.js";
import { idsIn } from "../../mime/identity.js";
import type { Archive } from "../archives.js";
import { monthName, readMonthName } from "./months.js";

const SECONDS_TO_ANSWER = 60;
/** An index or a single post. Anything much longer is not one of Mailman's pages. */
const PAGE_BYTES = 16 * 1024 * 1024;
const CHECK_ADDRESS = "Try again later. If the archive has moved, set COLLAR_ARCHIVE_URL.";

/** The site does not take the bot for a member with this password. */
export class LoginRefused extends Refusal {}

const isPage = (response: Response): boolean => /html/i.test(response.headers.get("content-type") ?? "");

export class ArchiveSite {
  /** Setup reads a month's text to see how far back it must go, and soon needs it again. */
  private readonly texts = new LRUCache<Instant, FoundMail[]>({
    maxSize: 8 * 1024 * 1024,
    sizeCalculation: (posts) => 1 + sumBy(posts, (post) => ("raw" in post ? post.raw.length : 0)),
  });
  private listed: Instant[] | undefined;

  constructor(
    private readonly archive: Archive,
    private readonly signal: AbortSignal,
  ) {}

  get list(): string {
    return this.archive.list;
  }

  get isStopped(): boolean {
    return this.signal.aborted;
  }

  /** The months that have posts, oldest first. */
  async months(): Promise<Instant[]> {
    if (this.listed) return this.listed;
    const index = await this.page("");
    if (index === null) throw new Refusal(`${this.archive.url} is not found. ${CHECK_ADDRESS}`);
    const months = [...index.matchAll(/href="(\d{4}-[a-z]+)[/.]/gi)].flatMap(
      ([, name = ""]) => readMonthName(name) ?? [],
    );
    this.listed = [...new Set(months)].sort((one, other) => one - other);
    return this.listed;
  }

  /** A month's posts in order of arrival, from its text, which garbles some characters. */
  async postsOf(month: Instant): Promise<FoundMail[]> {
    const cached = this.texts.get(month);
    if (cached) return cached;
    // The index links to a .txt.gz, but that is made only once a night.
    const file = `${monthName(month)}.txt`;
    const text = (await this.mail(file)) ?? (this.listed?.includes(month) ? await this.mail(`${file}.gz`) : null);
    const posts: FoundMail[] = [];
    for await (const post of text ?? []) posts.push(post);
    this.texts.set(month, posts);
    return posts;
  }

  /** Every post as it was sent, in order of arrival. Null where the site does not serve that. */
  wholeMbox(): Promise<AsyncIterable<FoundMail> | null> {
    const name = `${this.list.split("@")[0]}.mbox`;
    return this.mail(`../${name}/${name}`, [403, 404]);
  }

  /** The numbers of a month's pages, lowest first. Pages are numbered in order of arrival. */
  async pageNumbers(month: Instant): Promise<number[]> {
    const index = (await this.page(`${monthName(month)}/date.html`)) ?? "";
    const numbers = [...index.matchAll(/<li><a href="(\d+)\.html"/gi)].map(([, number]) => Number(number));
    return numbers.sort((one, other) => one - other);
  }

  pageUrl(month: Instant, number: number): string {
    return `${this.archive.url}${monthName(month)}/${String(number).padStart(6, "0")}.html`;
  }

  /** A page gives its own Message-ID only in its link for replying. */
  async messageIdAt(url: string): Promise<string | undefined> {
    const link = /<link rel="made" href="mailto:[^"?]*\?([^"]*)"/i.exec((await this.page(url)) ?? "")?.[1] ?? "";
    return idsIn(new URLSearchParams(link.replaceAll("+", "%2B")).get("In-Reply-To") ?? "")[0];
  }

  private async page(path: string): Promise<string | null> {
    const response = await this.ask(path, [404]);
    return response && this.textOf(response);
  }

  private async mail(path: string, absent = [404]): Promise<AsyncIterable<FoundMail> | null> {
    const response = await this.ask(path, absent);
    if (!response) return null;
    if (!isPage(response)) return this.mailIn(response);
    await this.textOf(response);
    return null;
  }

  private async *mailIn(response: Response): AsyncGenerator<FoundMail> {
    // The splitter takes a file that breaks off for damaged mail. A download that does so is only to be tried again.
    let failure: unknown;
    async function* watched(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
      try {
        yield* chunks;
      } catch (error) {
        failure = error;
        throw error;
      }
    }
    for await (const post of mailInStream(response.url, watched(this.chunksOf(response)))) {
      if (!failure) yield post;
    }
    if (failure) throw failure;
  }

  private async *chunksOf({ body }: Response): AsyncGenerator<Buffer> {
    try {
      for await (const chunk of body ?? []) yield Buffer.from(chunk);
    } catch (error) {
      throw this.unreachable(error);
    }
  }

  private async textOf(response: Response): Promise<string> {
    let text = "";
    for await (const chunk of this.chunksOf(response)) {
      text += chunk.toString("latin1");
      if (text.length > PAGE_BYTES) throw new Refusal(`${response.url} is not a page of Mailman's. ${CHECK_ADDRESS}`);
    }
    // Mailman answers with its login form, and calls that a success.
    if (/<input[^<>]*name="password"/i.test(text)) throw this.loginRefused();
    return text;
  }

  /** The login goes with each request, so no cookie is kept. It must never follow a redirect. */
  private async ask(path: string, absent: number[]): Promise<Response | null> {
    const { url, login } = this.archive;
    const late = new AbortController();
    const timer = setTimeout(
      () => late.abort(new Error(`silent for ${SECONDS_TO_ANSWER} s`)),
      SECONDS_TO_ANSWER * 1000,
    );
    const response = await fetch(new URL(path, url), {
      ...(login ? { method: "POST", body: new URLSearchParams({ ...login, submit: "Let me in..." }) } : {}),
      redirect: "manual",
      signal: AbortSignal.any([this.signal, late.signal]),
    })
      .catch((error: unknown) => Promise.reject(this.unreachable(error)))
      .finally(() => clearTimeout(timer));
    if (response.ok) return response;
    await response.body?.cancel();
    if (absent.includes(response.status)) return null;
    if (response.status === 401) throw this.loginRefused();
    const location = response.headers.get("location");
    if (location)
      throw new Refusal(
        `${url} redirects to ${causeOf(location)}, and the list's password is not sent on. If the archive is really there now, set COLLAR_ARCHIVE_URL.`,
      );
    throw new Refusal(`${url} answers with HTTP ${response.status}. ${CHECK_ADDRESS}`);
  }

  private loginRefused(): Refusal {
    return new LoginRefused(
      `${this.archive.url} refuses the bot's login. Its password may have changed, or its subscription ended: "collar setup" mends either.`,
    );
  }

  private unreachable(error: unknown): Refusal {
    if (this.isStopped) return new Refusal("Interrupted. What was downloaded is stored: run it again for the rest.");
    const cause = causeOf((error as Error).cause ?? error);
    const remedy = /certificate|altnames/i.test(cause)
      ? "The password was not sent. Tell the list's owner; for a private authority, set NODE_EXTRA_CA_CERTS."
      : CHECK_ADDRESS;
    return new Refusal(`${this.archive.url} cannot be read (${cause}). ${remedy}`);
  }
}
