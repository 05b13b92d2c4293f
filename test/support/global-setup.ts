import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { digest } from "../../src/lib/hash.js";
import { packagePath } from "../../src/lib/paths.js";
import { createOnServer, SERVER } from "./server.js";

/** Starting and migrating an embedded database takes seconds, so an empty one is kept until the schema changes. */
async function emptyDatabase() {
  const sources = ["package-lock.json", ...readdirSync(packagePath("db")).map((name) => `db/${name}`)];
  const version = digest(sources.map((path) => readFileSync(packagePath(path), "utf8")).join());
  const kept = packagePath("node_modules/.cache", `collar-tests-${version}`);
  if (!existsSync(kept)) {
    const { openDatabase } = await import("../../src/store/database.js");
    const home = mkdtempSync(join(tmpdir(), "collar-test-"));
    await (await openDatabase({ home })).close();
    cpSync(join(home, "database"), `${kept}.${process.pid}`, { recursive: true });
    renameSync(`${kept}.${process.pid}`, kept);
    rmSync(home, { recursive: true });
  }
  return kept;
}

/** Each test on a server gets a copy of this one, which is quicker than migrating its own. */
async function emptyOnServer(home: string) {
  const { openDatabase } = await import("../../src/store/database.js");
  const created = await createOnServer();
  await (await openDatabase({ home, databaseUrl: created.url })).close();
  return created;
}

export default async function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), "collar-test-"));
  project.provide("emptyDatabase", await emptyDatabase());
  project.provide("enginesFolder", folder);
  const onServer = SERVER ? await emptyOnServer(folder) : undefined;
  project.provide("emptyOnServer", onServer?.name);
  return async () => {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
    await onServer?.drop();
  };
}
