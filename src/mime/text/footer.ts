/** How Mailman, groups.io and pipermail begin what they add to a body. */
const OPENINGS = [
  String.raw`(?:_{20,80}|-- ?)\n.{0,100}mailing list(?: -- .{0,100})? ?\n(?:.{0,200}\n){0,2}?.{0,100}(?:listinfo|unsubscribe|@| at \S+\.)`,
  String.raw`(?:-=){5,40}-?\n`,
  String.raw`_\._,_\._,_\n`,
  String.raw`Groups\.io Links:`,
  String.raw`-{5,20} next part -{5,20}\n(?:An? .{0,80}(?:scrubbed|removed)|Skipped content|\n?_{20})`,
  String.raw`An? (?:HTML|non-text|embedded) .{0,60}was scrubbed\.\.\.`,
].join("|");
const FOOTER = new RegExp(`^(?:${OPENINGS})`, "gim");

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

/** Whether a text has no words above the list's footer. Most begin with a word, which settles it at once. */
export function isWordless(text: string): boolean {
  return /^\s*(?:$|[_-]|An? |Groups)/i.test(text) && !/\S/.test(text.slice(0, footerStart(text)));
}

/** Whatever a list's owner has made of the footer, it says under a rule how to leave. */
const ANY_FOOTER = new RegExp(
  String.raw`^(?:${OPENINGS}|(?:[_-]{20,80}|-- ?)\n(?:.{1,300}\n){0,4}?.{0,200}(?:to unsubscribe|unsubscribe:|/listinfo/|/mailman/options/|you received this message because))`,
  "gim",
);
const ORNAMENT = /^(?:-=){5,40}-?\n(?!\s*(?:groups\.io|links:))/i;
const MORE_FOOTER = /https?:|unsubscribe|you receive|^(?:-=){5}|^_\._,_/im;
const QUOTE_MARKS = /^[> ]{0,40}>[ \t]?/gm;

/** Each list footer as [start, end), quoted ones too: a reply quotes the link that unsubscribes its writer. */
export function footersIn(text: string): [start: number, end: number][] {
  if (!/^[> ]{0,40}(?:[_-]{2}|-=|_\._|groups\.io|an? (?:html|non-text|embedded))/im.test(text)) return [];
  const bare = text.replace(QUOTE_MARKS, "");
  const starts = [...bare.matchAll(ANY_FOOTER)].filter(({ index }) => !ORNAMENT.test(bare.slice(index, index + 200)));
  if (starts.length === 0) return [];
  const [lines, bareLines] = [text.split("\n"), bare.split("\n")];
  const depthOf = (line: number): number => (/^[> ]{0,41}/.exec(lines[line] ?? "")?.[0] ?? "").split(">").length;
  const footers: [number, number][] = [];
  let [line, at, bareAt] = [0, 0, 0];
  const step = (): void => {
    at += (lines[line]?.length ?? 0) + 1;
    bareAt += (bareLines[line++]?.length ?? 0) + 1;
  };
  const goesOn = (): boolean =>
    bareLines[line]?.trim() !== "" ||
    MORE_FOOTER.test(
      bare
        .slice(bareAt, bareAt + 600)
        .trimStart()
        .split("\n\n", 1)[0] ?? "",
    );
  for (const { index } of starts) {
    if (index < bareAt) continue;
    while (bareAt < index) step();
    const [start, depth] = [at, depthOf(line)];
    do step();
    while (line < lines.length && depthOf(line) === depth && goesOn());
    footers.push([start, Math.min(at, text.length)]);
  }
  return footers;
}

export function withoutFooters(text: string): string {
  const edges = [0, ...footersIn(text).flat(), text.length];
  return edges.map((start, index) => (index % 2 ? "" : text.slice(start, edges[index + 1]))).join("");
}
