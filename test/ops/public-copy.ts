import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { collarOk } from "../support/collar.js";
import { scratchFolder, scratchHome } from "../support/database.js";

/** Settings for a new record that is restored from the game's public one, and the public one's text. */
export async function restoredCopy({ environment }) {
  const [file, copy] = [join(scratchFolder(), "public.gz"), await scratchHome()];
  await collarOk(environment, "export", "public", file);
  await collarOk(copy, "restore", file);
  return { copy, text: String(gunzipSync(readFileSync(file))) };
}
