// Any page can be shown as of a past date, and a visitor stays at that date until e leaves it.
import { WrongCall } from "../../lib/errors.js";
import { stamp } from "../../lib/time.js";
import { instantOf } from "../../runtime/queries/parameters.js";
import type { Visit } from "../site.js";

export function refuseFuture(visit: Visit): void {
  if (instantOf(visit) <= visit.context.now) return;
  throw new WrongCall(
    `${visit.given.at} is in the future, and the record ends now, at ${stamp(visit.context.now)}. Choose an earlier time.`,
  );
}

/** Users' text is escaped, so only the templates' own links match. One with `data-present` before its href is left. */
const LINK = /(<a (?:(?!data-present)[^<>])*?href="\/(?!play\b|[\w/]*\.atom"|api")[^"#]*)/g;

export function keepingDate(html: string, { given: { at } }: Visit): string {
  if (!at) return html;
  return html.replace(LINK, (link) =>
    /[?;]at=/.test(link) ? link : `${link}${link.includes("?") ? "&amp;" : "?"}at=${encodeURIComponent(at)}`,
  );
}
