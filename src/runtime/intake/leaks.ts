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

export async function spendTokensIn(sql: Sql, posts: { raw: Buffer; message: Mail }[], now: Instant): Promise<void> {
  const tokens = await unexpiredTokens(sql, now);
  if (tokens.length === 0) return;
  const texts = posts.flatMap(({ raw, message }) => [raw.toString("latin1"), message.subject, message.text]);
  const runs = texts.flatMap((text) => text.replace(WRAPPING, "").match(HEX_RUN) ?? []);
  const hex = runs.join(" ").toLowerCase();
  const leaked = tokens.filter((token) => hex.includes(token));
  if (leaked.length > 0) await spendLeakedTokens(sql, leaked.join(" "), now);
}
