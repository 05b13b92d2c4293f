import { type DestinationStream, type Logger, pino } from "pino";

export type Log = Logger;

/** JSON lines. Log ids and causes: never a subject, a body, a URL or an error object. */
export function openLog(level: string, destination: DestinationStream = process.stderr): Log {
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
