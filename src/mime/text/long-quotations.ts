// Quotations that run over several paragraphs, as in a phone's: Reacted 👍 to “It has been fun. … Marlo”.

interface QuotationSpan {
  start: number;
  end: number;
}

/** An opening mark with no partner within this many characters is taken for a slip. */
const LONGEST = 8000;
/** A straight mark opens if it leads into a word, and closes if it ends one. */
const MARK = /(?<opens>[“«]|(?<![^\s(:])"(?=\p{L}))|[”»]|(?<=\S)"(?![\p{L}\d])/gu;

export function longQuotationsIn(text: string): QuotationSpan[] {
  const spans: QuotationSpan[] = [];
  let open: number[] = [];
  for (const { index, groups } of text.matchAll(MARK)) {
    if (index - (open[0] ?? index) > LONGEST) open = [];
    if (groups?.opens) {
      // In print, each paragraph of a long quotation opens with a mark, and only the last one closes.
      const reopens = open.length === 1 && text.startsWith("\n\n", index - 2);
      if (!reopens) open.push(index);
      continue;
    }
    const start = open.pop();
    if (start === undefined || open.length > 0) continue;
    if (/\n\s*\n/.test(text.slice(start, index))) spans.push({ start, end: index + 1 });
  }
  return spans;
}
