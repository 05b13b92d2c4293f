import fc from "fast-check";

/** The ways in which people's programs save a text file. */
export const SAVED_FORMS: Record<string, (text: string) => Buffer> = {
  CRLF: (text) => Buffer.from(text.replaceAll("\n", "\r\n")),
  "a byte-order mark": (text) => Buffer.from(`\ufeff${text}`),
  "UTF-16": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "Windows-1252": (text) => Buffer.from(text, "latin1"),
  "stray spaces": (text) => Buffer.from(text.replace(/^.*$/gm, " $& \t")),
  "non-breaking spaces": (text) => Buffer.from(text.replaceAll("  ", " \u00a0")),
  "mail headers above": (text) =>
    Buffer.from(
      `From: Tansy <tansy@example.com>\nSubject: OFF: [Registrar]\n  as of 2026-01-01\nDate: Fri, 2 Jan 2026 09:00:00 +0000\n\n${text}`,
    ),
};

/** A text with a few stretches cut out, or replaced by noise. */
export function damaged(text: string) {
  const edit = fc.tuple(
    fc.nat(text.length),
    fc.nat(40),
    fc.oneof(fc.string({ unit: "binary", maxLength: 8 }), fc.constantFrom("\n", "\n\n", "0", '"')),
  );
  return fc
    .array(edit, { minLength: 1, maxLength: 4 })
    .map((edits) =>
      edits.reduce((whole, [at, cut, noise]) => whole.slice(0, at) + noise + whole.slice(at + cut), text),
    );
}
