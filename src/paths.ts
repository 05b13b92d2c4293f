import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

// This file runs from src/ under test, and from dist/src/ once built.
const above = dirname(dirname(fileURLToPath(import.meta.url)));
const root = existsSync(join(above, "package.json")) ? above : dirname(above);

export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
