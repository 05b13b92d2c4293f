import type { Announcement } from "../../../agora/announcement.js";
import { oneLine, shorten } from "../../../lib/layout.js";
import { LIMITS } from "../../../lib/limits.js";
import type { Instant } from "../../../lib/time.js";
import type { Line } from "../../../mime/text/lines.js";
import { BOTS_TITLE, statedByBot } from "./stated/by-bot.js";
import { statedByHand } from "./stated/by-hand.js";
import type { ReportedBingo } from "./stated/stated.js";

/** In characters. Reading a hand-written report costs more than reading the bot's. */
const MOST_BY_HAND = 50_000;

/** For a reading that does not turn on the year. */
export const ANY_TIME: Instant = Date.UTC(2099, 11, 31);

export function statedIn(lines: string[], sent: Instant, known: string[] = []): ReportedBingo {
  const title = lines.findIndex((line) => BOTS_TITLE.test(line));
  const byBot = title >= 0 && statedByBot(lines.slice(title), sent);
  if (byBot) return byBot;
  const text = lines.join("\n");
  const stated = statedByHand(text.slice(0, MOST_BY_HAND).split("\n"), sent, known);
  if (text.length > MOST_BY_HAND) stated.unread.push(`All after its first ${MOST_BY_HAND} characters.`);
  return stated;
}

/** The draws that a Collar's report lists. */
export function drawsInReport(report: readonly Line[]): Announcement[] {
  const { selections } = statedIn(
    report.map(({ text }) => text),
    ANY_TIME,
  );
  return (selections ?? []).flatMap(({ player, method, fingerprint, x, y, lines: [first, last] }): Announcement[] => {
    const values = method === "collar-draws" ? fingerprint && { fingerprint } : x && y && { x, y };
    if (!values || player.length > 2 * LIMITS.nicknameCharacters) return [];
    const lines = report.slice(first, last + 1);
    const text = shorten(oneLine(lines.map((line) => line.text).join(" ")), 400);
    const span: [number, number] = [lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0];
    return [{ kind: "draw", player, ...values, inReport: true, certainty: "clear", text, span }];
  });
}
