import type { Announcement } from "../agora/announcement.js";
import type { AuthorText, Place, Quote, TextSetting } from "./author-text.js";
import { doubted } from "./verdicts.js";

/** The sender's own words can lie beneath someone's warning that they missed the public forum. */
const DEEPEST = 3;
const NOT_OWN = "It repeats in public a quote that may not be the sender's own.";

function isBy(attribution: string, author: TextSetting["author"]): boolean {
  const written = attribution.toLowerCase().replace(/\b(?:to|cc|subject):.*/, "");
  const words = new Set(written.split(/[^\p{L}\d]+/u));
  const names = [author?.name?.split(" ")[0], author?.address?.split(/[@+]/)[0]];
  const named = names.some((name) => name && words.has(name.toLowerCase().replace(/\.$/, "")));
  const addressed = Boolean(author?.address && written.includes(author.address));
  return !author || named || addressed || /\bi (?:wrote|said)/.test(written);
}

/** Whether the quote that a sentence answers is attributed to the sentence's own writer. */
export function isOwnQuote({ body, sentence }: Place): boolean {
  const attribution = body.quoteFor(sentence)?.attribution;
  return Boolean(attribution && body.setting.author && isBy(attribution, body.setting.author));
}

/** TTttPF performs the sender's own quoted actions, now (CFJ 3523). */
export function republished(place: Place, read: (body: AuthorText) => Announcement[]): Announcement[] {
  const performed = (quotes: readonly Quote[], depth: number): Announcement[] =>
    quotes.flatMap(({ attribution, body }) => {
      const own = attribution ? isBy(attribution, place.body.setting.author) : depth === 1;
      const found = read(body());
      if (found.length && own) return found;
      const saysNothing = !body().sentences().length || /n+t+pf|public forum|wrong list/i.test(body().own());
      const deeper = depth < DEEPEST && (!own || saysNothing) ? performed(body().quotes(), depth + 1) : [];
      return deeper.length || (attribution && depth > 1) ? deeper : found.map((each) => doubted(each, NOT_OWN));
    });
  const span: [number, number] = [place.sentence.start, place.sentence.end];
  return performed(place.body.quotes(), 1).map((each) => ({ ...each, span }));
}
