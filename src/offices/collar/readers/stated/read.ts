// The one reader of a Collar's report. The bot's own layout is read exactly, and any other as written by hand.
import type { Instant } from "../../../../lib/time.js";
import { BOTS_TITLE, statedByBot } from "./by-bot.js";
import { statedByHand } from "./by-hand.js";
import type { ReportedBingo } from "./stated.js";

/** In characters. Reading a hand-written report costs more than reading the bot's. */
const MOST_BY_HAND = 50_000;

/** `sent` supplies the year of a date that has none. `known` are nicknames, which are then found wherever they stand. */
export function statedIn(lines: string[], sent: Instant, known: string[] = []): ReportedBingo {
  const title = lines.findIndex((line) => BOTS_TITLE.test(line));
  const byBot = title >= 0 && statedByBot(lines.slice(title), sent);
  if (byBot) return byBot;
  const text = lines.join("\n");
  const stated = statedByHand(text.slice(0, MOST_BY_HAND).split("\n"), sent, known);
  if (text.length > MOST_BY_HAND) stated.unread.push(`All after its first ${MOST_BY_HAND} characters.`);
  return stated;
}
