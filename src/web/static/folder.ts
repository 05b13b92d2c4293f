// Writes an exported site into a folder that may hold an earlier one, and the user's own files too.
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve, sep } from "node:path";
import { Refusal } from "../../lib/errors.js";
import { fileFailure } from "../../lib/files.js";

/** Lists what the last export wrote. Nothing else in the folder is ever changed. */
const MANIFEST = ".collar-files";

export interface FolderChanges {
  files: number;
  written: number;
  removed: number;
}

const contentOf = (path: string): Buffer | null => (existsSync(path) ? readFileSync(path) : null);

/** Collar's own files are private by default, but a web server must be able to read these. */
function makeFolder(path: string): void {
  if (existsSync(path)) return;
  makeFolder(dirname(path));
  mkdirSync(path);
  chmodSync(path, 0o755);
}

/** Whether the file had to be written. */
function update(path: string, content: string | Buffer): boolean {
  if (contentOf(path)?.equals(Buffer.from(content))) return false;
  makeFolder(dirname(path));
  writeFileSync(path, content);
  chmodSync(path, 0o644);
  return true;
}

function remove(path: string, top: string): void {
  rmSync(path, { force: true });
  const isEmpty = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length === 0;
  for (let folder = dirname(path); folder !== top && isEmpty(folder); folder = dirname(folder)) rmdirSync(folder);
}

function replaceFiles(top: string, files: Map<string, string | Buffer>): FolderChanges {
  const listed = String(contentOf(join(top, MANIFEST)) ?? "").split(/\r?\n/);
  const earlier = new Set(listed.filter((name) => resolve(top, name).startsWith(top + sep)));
  for (const [name, content] of files) {
    if (earlier.has(name) || contentOf(join(top, name))?.equals(Buffer.from(content)) !== false) continue;
    throw new Refusal(
      `${join(top, name)} is not from an earlier export, so nothing was written. Move it, or choose another folder.`,
    );
  }
  const manifestOf = (names: Iterable<string>): string => `${[...new Set(names)].sort().join("\n")}\n`;
  // Listed first, so that an export that is cut short can be run again.
  update(join(top, MANIFEST), manifestOf([...earlier, ...files.keys()]));
  const stale = [...earlier].filter((name) => !files.has(name));
  for (const name of stale) remove(join(top, name), top);
  const written = [...files].filter(([name, content]) => update(join(top, name), content));
  update(join(top, MANIFEST), manifestOf(files.keys()));
  return { files: files.size, written: written.length, removed: stale.length };
}

export function writeFolder(folder: string, files: Map<string, string | Buffer>): FolderChanges {
  try {
    return replaceFiles(resolve(folder), files);
  } catch (error) {
    throw error instanceof Refusal ? error : fileFailure("write", folder, error);
  }
}
