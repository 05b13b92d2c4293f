// A token that appears on a list is no longer a secret, and is spent at once.
import type { Instant } from "../../lib/time.js";
import type { Mail } from "../../mime/mail.js";
import type { Sql } from "../../store/database.js";
import { unexpiredTokens } from "../../store/secrets.js";
import { spendLeakedTokens } from "../../store/tokens.js";

/** Whatever wrapping can put inside a token: spaces, a hyphen or a soft break, and the next line's quote marks. */
const WRAPPING = /[-=\\]?\r?\n(?:[ \t]{0,8}(?:[A-Za-z]{0,12}>|\|)){0,40}|[ \t\u00a0]/g;
/** 32 digits or more. Spelt out, it runs twice as fast as with a count. */
const HEX_RUN = new RegExp(`${"[0-9a-f]".repeat(32)}+`, "gi");

const STRETCH = 256 * 1024;
/** Room for a token that is wrapped and deeply quoted. */
const OVERLAP = 2048;

/** The hex in a text, a stretch at a time, so that a large message is never copied whole. */
function* hexIn(text: string | Buffer): Generator<string> {
  for (let at = 0; at < text.length; at += STRETCH) {
    const end = at + STRETCH + OVERLAP;
    const stretch = typeof text === "string" ? text.slice(at, end) : text.toString("latin1", at, end);
    yield (stretch.replace(WRAPPING, "").match(HEX_RUN) ?? []).join(" ").toLowerCase();
  }
}

export async function spendTokensIn(sql: Sql, posts: { raw: Buffer; message: Mail }[], now: Instant): Promise<void> {
  const tokens = await unexpiredTokens(sql, now);
  if (tokens.length === 0) return;
  const leaked = new Set<string>();
  for (const text of posts.flatMap(({ raw, message }) => [raw, message.subject, message.text])) {
    for (const hex of hexIn(text)) for (const token of tokens) if (hex.includes(token)) leaked.add(token);
  }
  if (leaked.size > 0) await spendLeakedTokens(sql, [...leaked].join(" "), now);
}
