// A new embedded database, made here once. Making one takes seconds and most of a gigabyte; unpacking it does not.
import { copyFileSync, existsSync, mkdirSync, mkdtempSync, readFileSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { create } from "tar";

const { version } = JSON.parse(readFileSync("node_modules/@electric-sql/pglite/package.json", "utf8"));
const cached = `node_modules/.cache/collar-database-${version}.tar.gz`;
if (!existsSync(cached)) {
  const folder = mkdtempSync(join(tmpdir(), "collar-build-"));
  await (await PGlite.create(folder)).close();
  mkdirSync("node_modules/.cache", { recursive: true });
  await create({ file: `${cached}.${process.pid}`, cwd: folder, gzip: true, portable: true }, ["."]);
  renameSync(`${cached}.${process.pid}`, cached);
  rmSync(folder, { recursive: true });
}
copyFileSync(cached, "dist/new-database.tar.gz");
