import { type Logger, pino } from "pino";
import { messageOf } from "./errors.js";
import { oneLine, shorten } from "./text/layout.js";

export type Log = Logger;

/** JSON lines on standard error. Log ids and causes: never a subject, a body, a URL or an error object. */
export function openLog(level: string): Log {
  const destination = pino.destination({ dest: 2, sync: true });
  // A full disk or a closed pipe must not end the bot.
  destination.on("error", () => {});
  return pino(
    {
      level,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
    },
    destination,
  );
}

/** An error as a log or status line may show it: with no query text, and nothing shaped like a token. */
export function causeOf(error: unknown): string {
  const text = messageOf(error).replace(/^(select|insert|update|delete|commit|begin|with)\b.* - /is, "");
  return shorten(oneLine(text).replace(/[0-9a-f]{32,}/gi, "[hidden]"), 400);
}
