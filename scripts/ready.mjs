// Installs and builds whatever is missing or out of date, so that a fresh clone needs only Node.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const newestIn = (folder) =>
  Math.max(changed(folder), ...readdirSync(folder, { recursive: true }).map((name) => changed(`${folder}/${name}`)));

function npm(...words) {
  const { status } = spawnSync("npm", words, { stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
}

if (changed("node_modules/.package-lock.json") < changed("package-lock.json") || !changed("node_modules/typescript")) {
  npm("ci", "--include=dev");
}
if (changed("dist/.built") < Math.max(...["src", "db", "grammar", "scripts"].map(newestIn))) npm("run", "build");
