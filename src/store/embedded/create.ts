// Creates the database in a thread of its own, whose end gives back the memory that this takes.
import { mkdirSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { workerData } from "node:worker_threads";
import { PGlite } from "@electric-sql/pglite";
import { syncPath } from "../../files.js";

const folder = workerData as string;
// Built under another name, because a folder whose first start was cut short never opens.
const draft = `${folder}.new`;
rmSync(draft, { recursive: true, force: true });
mkdirSync(draft, { mode: 0o700 });
await (await PGlite.create(draft)).close();
for (const name of readdirSync(draft, { recursive: true, encoding: "utf8" })) syncPath(join(draft, name));
renameSync(draft, folder);
syncPath(dirname(folder));
process.exit();
