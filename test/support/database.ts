import { cpSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { inject, onTestFinished } from "vitest";
import { openDatabase } from "../../src/store/database.js";
import { borrowEngine } from "./engines.js";
import { createOnServer, SERVER } from "./server.js";

export { SERVER };

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "collar-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A home whose embedded database is its own, for a test of the engine, its owner or its files. */
function homeWithOwnEngine() {
  const COLLAR_HOME = scratchFolder();
  // Copying a new database is much quicker than creating one.
  cpSync(inject("emptyDatabase"), join(COLLAR_HOME, "database"), { recursive: true });
  return { COLLAR_HOME };
}

/** A home on an embedded engine that is already running. */
export async function homeOnSharedEngine() {
  const COLLAR_HOME = scratchFolder();
  const lent = await borrowEngine();
  for (const part of ["database", "socket"]) symlinkSync(join(lent, part), join(COLLAR_HOME, part));
  return { COLLAR_HOME };
}

/** The settings for an empty record, cleared away when the test ends. `embedded` gives it an engine of its own. */
export async function scratchHome({ embedded = false } = {}): Promise<Record<string, string>> {
  if (embedded) return homeWithOwnEngine();
  if (!SERVER) return homeOnSharedEngine();
  const { url, drop } = await createOnServer(inject("emptyOnServer"));
  onTestFinished(drop);
  return { COLLAR_HOME: scratchFolder(), DATABASE_URL: url };
}

/** An open database, closed when the test ends. */
export async function scratchDatabase(home?: Record<string, string>) {
  const { COLLAR_HOME, DATABASE_URL } = home ?? (await scratchHome());
  const database = await openDatabase({ home: COLLAR_HOME, databaseUrl: DATABASE_URL });
  onTestFinished(() => database.close());
  return database;
}
