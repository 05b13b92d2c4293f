/** How Mailman, groups.io and pipermail begin what they add to a body. */
const FOOTER = new RegExp(
  [
    String.raw`(?:_{20,80}|-- ?)\n.{0,100}mailing list(?: -- .{0,100})? ?\n(?:.{0,200}\n){0,2}?.{0,100}(?:listinfo|unsubscribe|@| at \S+\.)`,
    String.raw`(?:-=){5,40}-?\n`,
    String.raw`_\._,_\._,_\n`,
    String.raw`Groups\.io Links:`,
    String.raw`-{5,20} next part -{5,20}\n(?:An? .{0,80}(?:scrubbed|removed)|Skipped content|\n?_{20})`,
    String.raw`An? (?:HTML|non-text|embedded) .{0,60}was scrubbed\.\.\.`,
  ]
    .map((start) => `^${start}`)
    .join("|"),
  "gim",
);

/** Footers are short, so anything further than this from the end is the author's. */
const LONGEST_FOOTER = 4000;

/** Where the list's additions begin; the text's length if there are none. */
export function footerStart(text: string): number {
  FOOTER.lastIndex = Math.max(0, text.length - LONGEST_FOOTER);
  for (let found = FOOTER.exec(text); found; found = FOOTER.exec(text)) {
    const isOrnament = found[0].startsWith("-=") && !/^\s*(?:groups\.io|links:)/i.test(text.slice(FOOTER.lastIndex));
    if (!isOrnament) return found.index;
  }
  return text.length;
}
