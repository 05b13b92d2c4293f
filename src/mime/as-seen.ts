// Makes a body's text say what its writer saw and meant, before anything is read from it.

/**
 * Characters that take no room, and the mark that a removed picture leaves. Between two characters beyond ASCII they
 * may be part of an emoji or of another script's spelling, so they stay there. The tags that spell a flag always stay.
 */
const INVISIBLE = /(?:(?![\u{e0020}-\u{e007f}])[\p{Cf}\ufffc]|\u034f)+/gu;

function withoutInvisibles(text: string): string {
  const isBeyondAscii = (at: number): boolean => text.charCodeAt(at) > 127;
  return text.replace(INVISIBLE, (run, at: number) =>
    isBeyondAscii(at - 1) && isBeyondAscii(at + run.length) ? run : "",
  );
}

/** A combining stroke strikes out the character before it. After a sign it makes another sign, such as "not equal". */
const STROKE = /[\u0335\u0336]|(?<=[\p{L}\d])[\u0337\u0338]/u;
/** Markdown's way, within one paragraph. A longer row of tildes is an ornament. */
const BETWEEN_TILDES = /(?<!~)~~(?=[^\s~])(?:[^~\n]|~(?!~)|\n(?!\n)){1,2000}?(?<=[^\s~])~~(?!~) ?/g;

function withoutStruckText(text: string): string {
  const rest = text.replace(BETWEEN_TILDES, "");
  return STROKE.test(rest) ? rest.replace(/\S+ ?/g, (word) => (STROKE.test(word) ? "" : word)) : rest;
}

const SIGNED_TEXT_BEGINS = /^-----BEGIN PGP SIGNED MESSAGE----- *\n(?:[\w-]+: .*\n){0,5} *\n/m;
const SIGNATURE =
  /^-----BEGIN PGP SIGNATURE----- *\n(?:(?:[\w-]+: .*|[\w+/= ]*)\n){0,200}-----END PGP SIGNATURE----- *$/m;

/** Inline PGP puts a heading above the signed text, a signature below it, and "- " before some of its lines. */
export function withoutArmour(text: string): string {
  const [above = "", ...blocks] = text.split(SIGNED_TEXT_BEGINS);
  const unwrapped = blocks.map((block) => {
    const [signed = "", ...below] = block.split(SIGNATURE);
    return signed.replace(/^- /gm, "") + below.join("");
  });
  return above + unwrapped.join("");
}

const NEXT_PART = "-{5,20} next part -{5,20}\n";
/** Pipermail's note in place of an attachment. When more of the message follows, it is no footer. */
const NOTE_BETWEEN_PARTS = new RegExp(
  String.raw`^(?:${NEXT_PART})?An? .{0,80}scrubbed\.\.\.\n(?:\w+: .*\n){1,6}${NEXT_PART}`,
  "gm",
);

export function asSeen(text: string): string {
  const whole = text.includes("scrubbed...") ? text.replace(NOTE_BETWEEN_PARTS, "\n") : text;
  return withoutStruckText(withoutArmour(withoutInvisibles(whole)));
}
