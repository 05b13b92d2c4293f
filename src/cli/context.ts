import type { Game } from "../agora/game.js";
import { readMessage } from "../language/read-message.js";
import { decodeText, NOT_UTF8 } from "../lib/decode.js";
import { Refusal } from "../lib/errors.js";
import { readGivenFile } from "../lib/files.js";
import { belowHeaders, faultAt, linesOf } from "../lib/lines.js";
import type { Instant } from "../lib/time.js";
import { header, splitMessage } from "../mime/headers.js";
import { OFFICES, officesIn, openApp } from "../offices/list.js";
import type { App } from "../runtime/app.js";
import { needOffice, type OfficeChoice } from "../runtime/commands/arguments.js";
import type { Context } from "../runtime/context.js";
import type { Office, Offices } from "../runtime/office.js";
import { Settings } from "../settings/settings.js";

export async function withApp<T>(work: (app: App) => Promise<T>): Promise<T> {
  const app = await openApp(new Settings());
  try {
    return await work(app);
  } finally {
    await app.close();
  }
}

export const withContext = <T>(work: (context: Context) => Promise<T>): Promise<T> => withApp((app) => app.read(work));

/** The office that `--office` names, and its game at `--at` or else now. */
export const officeAt = (options: OfficeChoice & { at?: Instant }): Promise<{ office: Office; game: Game }> =>
  withContext(async (context) => {
    const office = needOffice(context, options);
    return { office, game: (await context.replay(office.law)).at(options.at ?? context.now) };
  });

/** Decides which commands are offered. If the settings cannot be read, the command that needs them says so. */
export function officesHeld(): Offices {
  try {
    return officesIn(new Settings());
  } catch (error) {
    if (error instanceof Refusal) return [OFFICES[0]];
    throw error;
  }
}

/** Aborts on SIGTERM or Ctrl-C. A second signal ends the process at once. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGTERM", "SIGINT"]) process.once(name, () => stop.abort());
  return stop.signal;
}

/** Reads a document that the user brings, as plain text or as the saved mail that carried it. */
export async function readDocument<T>(path: string, read: (text: string) => T): Promise<T> {
  const bytes = readGivenFile(path);
  const { headers } = splitMessage(bytes);
  const form = `${header(headers, "content-type")} ${header(headers, "content-transfer-encoding")}`;
  // Plain mail is left as it is, so that an error's line is the file's own.
  const encoded = /multipart|html|flowed|quoted|base64|charset="?(?!"|utf-?8|us-ascii)/i.test(form);
  const text = encoded
    ? (await readMessage(bytes, { forums: { public: [], discussion: [] } })).text
    : decodeText(bytes);
  try {
    const damaged = belowHeaders(linesOf(text)).find((line) => line.text.includes("\ufffd"));
    if (damaged) throw faultAt(damaged, NOT_UTF8);
    return read(text);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const where = `${path}${encoded ? " (the mail's decoded body)" : ""}`;
    throw new Refusal(`${where}${error.message.startsWith("line ") ? "," : ":"} ${error.message}`);
  }
}
