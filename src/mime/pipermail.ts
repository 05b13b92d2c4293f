// Mailman's monthly text files keep a lossy copy of each post: "?" for every letter beyond ASCII, and "a at b" for a@b.
import { type Headers, header } from "./headers.js";

/** Such a copy has lost all but six headers, and gives its author as `user at host (Name)`. */
export function isFromPipermail(headers: Headers): boolean {
  return !["to", "received", "content-type"].some(headers.has) && /^[^<]*(?: at | \()/.test(header(headers, "from"));
}

/** What the text may have been before its @ signs were spelt out. Nothing can bring back a lost letter. */
export function withAtSigns(text: string): string[] {
  return [/(?<=[\w+.,-]) at (?=[\w-]+\.\w)/g, /(?<=[\w+.,-]) at (?=[\w+.-])/g].map((at) => text.replace(at, "@"));
}
