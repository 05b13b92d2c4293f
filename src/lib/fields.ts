import { mailsplit } from "./mime-libraries.js";

/** The names of the lines above the first empty one, as mail header fields. One that is no field has no name. */
export function fieldNames(text: string): string[] {
  const [top = ""] = text.split(/\n\r?\n/, 1);
  // Most files plainly begin with no header, and those need no library.
  if (!/^(?:[^\s=:]+ ?:|From )/.test(top)) return [""];
  return new (mailsplit().Headers)(top).getList().map(({ key }) => (/^[!-~]+$/.test(key) ? key : ""));
}
