import fs from "node:fs";
import { codeOf, messageOf, Refusal } from "./errors.js";

/** Forces a file, or a folder's list of names, onto the disk. */
export function syncPath(path: string): void {
  const file = fs.openSync(path, "r");
  try {
    fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

const REMEDIES: Record<string, string> = {
  ENOENT: "there is no such file or folder. Check the path",
  ENOTDIR: "part of that path is not a folder. Check the path",
  EISDIR: "it is a folder. Name a file",
  EACCES: "permission is denied. Check its owner and mode",
  EEXIST: "it exists already. Choose another name",
  ENOSPC: "the disk is full. Free some space",
};

export function fileFailure(verb: "read" | "write", path: string, error: unknown): Refusal {
  return new Refusal(`Cannot ${verb} ${path}: ${REMEDIES[codeOf(error) ?? ""] ?? messageOf(error)}.`);
}

/** A file that the user named. */
export function readGivenFile(path: string): Buffer {
  try {
    return fs.readFileSync(path);
  } catch (error) {
    throw fileFailure("read", path, error);
  }
}

/** Writes a new file that only its owner can read. It never replaces one. */
export function writeSecretFile(path: string, text: string): void {
  try {
    fs.writeFileSync(path, text, { mode: 0o600, flag: "wx", flush: true });
  } catch (error) {
    throw fileFailure("write", path, error);
  }
}
