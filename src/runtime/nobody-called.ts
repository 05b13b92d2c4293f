import { closest } from "fastest-levenshtein";
import type { Directory } from "../agora/directory.js";
import { nameKey } from "../lib/people.js";

/** Says that nobody has a name, and whose is nearest. */
export function nobodyCalled(directory: Directory, name: string): string {
  const keys = directory.people.map(({ nickname }) => nameKey(nickname));
  const key = nameKey(name).slice(0, 100);
  const nearest = keys.find((one) => one.startsWith(key)) ?? closest(key, keys);
  const hint = keys.length > 0 ? ` The nearest name is "${directory.named(nearest)?.nickname}".` : "";
  return `The record knows nobody called "${name}".${hint}`;
}
