// Writes collar.env.
import { existsSync, mkdirSync, readFileSync, realpathSync, renameSync } from "node:fs";
import { decodeText } from "../lib/decode.js";
import { fileFailure, writeSecretFile } from "../lib/files.js";
import { randomHex } from "../lib/random.js";
import { renderText } from "../lib/templates.js";
import { CATALOGUE, type SettingName } from "./catalogue.js";
import type { Settings } from "./settings.js";

export type SettingTexts = Partial<Record<SettingName, string>>;

const quoted = (value: string): string => (/^['"]|\s#|^#/.test(value) ? `'${value}'` : value);

/** The setting takes the place of its own lines, or else of its example, so that it stays under its comment. */
function withSetting(text: string, name: string, value: string): string {
  const line = (): string => `${name}=${quoted(value)}`;
  const set = new RegExp(String.raw`^[ \t]*(?:export\s+)?${name}[ \t]*=.*$`, "gim");
  const example = new RegExp(`^#${name}=.*$`, "m");
  const place = [set, example].find((pattern) => text.search(pattern) >= 0);
  return place ? text.replace(place, line) : `${text.trimEnd()}\n${line()}\n`;
}

/** Sets these, and leaves the rest of the file as it is. A new file has a comment on every setting. */
export function writeSettings({ home, file }: Settings, values: SettingTexts): void {
  try {
    mkdirSync(home, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw fileFailure("write", home, error);
  }
  const exists = existsSync(file);
  const entries = Object.entries(CATALOGUE).map(([name, entry]) => ({ name, ...entry }));
  let text = exists ? decodeText(readFileSync(file)) : renderText("cli/settings", { entries });
  for (const [name, value] of Object.entries(values)) if (value) text = withSetting(text, name, value);
  // Under another name first, so that a crash cannot leave half a file.
  const target = exists ? realpathSync(file) : file;
  const draft = `${target}.${randomHex().slice(0, 8)}`;
  writeSecretFile(draft, text);
  renameSync(draft, target);
}
