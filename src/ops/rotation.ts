// The running bot's daily backups.

import { existsSync, mkdirSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { causeOf } from "../lib/errors.js";
import type { Log } from "../lib/log.js";
import { isoDay, MINUTE } from "../lib/time.js";
import { pause } from "../lib/wakeup.js";
import type { App } from "../runtime/app.js";
import { holdsAnything } from "../store/tables.js";
import { clearTrouble, noteTrouble } from "../store/troubles.js";
import { writeBackup } from "./backup.js";

const DAILY = /^collar-\d{4}-\d\d-\d\d\.backup/;

/** Writes today's backup if there is none, and only then drops the oldest. */
export async function rotateBackups(app: App, signal?: AbortSignal): Promise<void> {
  const { database, settings, clock } = app;
  const keep = settings.get("COLLAR_BACKUPS") ?? 7;
  // An empty record's backups would push out the ones that could restore it.
  if (keep === 0 || !(await database.read(holdsAnything))) return;
  const folder = join(settings.home, "backups");
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const ours = (ending: string): string[] =>
    readdirSync(folder).filter((name) => DAILY.test(name) && name.endsWith(ending));
  const today = `collar-${isoDay(clock())}.backup`;
  if (existsSync(join(folder, today))) return;
  for (const name of ours(".part")) rmSync(join(folder, name));
  await writeBackup(app, join(folder, today), signal);
  for (const name of ours(".backup").sort().slice(0, -keep)) rmSync(join(folder, name));
}

/** A failure is noted as a trouble, and never thrown. */
export async function backUpIfDue(app: App, log: Log, signal: AbortSignal): Promise<void> {
  const { database, clock } = app;
  try {
    await rotateBackups(app, signal);
    await database.write((sql) => clearTrouble(sql, "backup"));
  } catch (error) {
    if (signal.aborted) return;
    log.error({ part: "backup" }, causeOf(error));
    await database.write((sql) => noteTrouble(sql, "backup", causeOf(error), clock())).catch(() => {});
  }
}

export async function keepBackups(app: App, log: Log, signal: AbortSignal): Promise<void> {
  for (; !signal.aborted; await pause(10 * MINUTE, signal)) await backUpIfDue(app, log, signal);
}
