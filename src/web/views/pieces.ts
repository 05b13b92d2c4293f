// A message's body, cut wherever its voice changes or a recognised sentence begins or ends.
import type { HistoryItem } from "../../agora/history.js";
import type { Passage } from "../../mime/mail.js";
import type { QuotedSpan } from "../../reports/quotes.js";
import { withHidden } from "../../runtime/masking/hidden.js";
import type { Mask } from "../../runtime/masking/mask.js";

export interface ShownPiece {
  text: string;
  voice: Passage["voice"];
  /** The entries of the history that were read from it. */
  entries: string[];
  /** Set if the piece is the Message-ID of other mail in the archive. */
  messageId: string | null;
  /** The fragments by which findings link to the quotation that it is part of. */
  anchors: string[];
}

interface AnnotatedBody {
  text: string;
  passages: Passage[];
  lines: HistoryItem[];
  cited: Set<string>;
  quotations?: QuotedSpan[];
}

/** A Message-ID as people cite one, or an address: only the archive can tell which. */
export const IN_BRACKETS = /(?<=<)[^\s<>]{3,500}(?=>)/g;

/** Addresses are found in the whole text first, so a cut can never leave half of one showing. */
export function shownPiecesOf(
  { text, passages, lines, cited, quotations = [] }: AnnotatedBody,
  mask: Mask,
): ShownPiece[] {
  const spans = lines.flatMap(({ id, announcement }) => {
    const [start, end] = announcement?.span ?? [0, 0];
    return start < end && end <= text.length ? [{ id: String(id), start, end }] : [];
  });
  const citations = new Map(
    [...text.matchAll(IN_BRACKETS)].flatMap(({ 0: id, index }) => (cited.has(id) ? [[index, id]] : [])),
  );
  const edges = [...passages, ...spans, ...quotations].flatMap(({ start, end }) => [start, end]);
  const citationEdges = [...citations].flatMap(([start, id]) => [start, start + id.length]);
  const cuts = [...new Set([0, ...edges, ...citationEdges, text.length])].sort((one, other) => one - other);
  const hidden = mask.find(text);
  let first = 0;
  let passage = 0;
  let quotation = 0;
  return cuts.slice(1).flatMap((end, index): ShownPiece[] => {
    const start = cuts[index] ?? 0;
    while ((hidden[first]?.end ?? Infinity) <= start) first++;
    while ((passages[passage]?.end ?? Infinity) <= start) passage++;
    while ((quotations[quotation]?.end ?? Infinity) <= start) quotation++;
    const next = quotations[quotation];
    const anchors = next && next.start <= start ? next.anchors : [];
    const inFooter = hidden[first]?.shown === "" && (hidden[first]?.start ?? 0) <= start;
    const messageId =
      !inFooter && citations.get(start)?.length === end - start ? mask.ids.shown(text.slice(start, end)) : null;
    const shown = messageId ?? withHidden(text, hidden, { start, end, first });
    const entries = spans.filter((span) => span.start <= start && end <= span.end).map(({ id }) => id);
    return shown ? [{ text: shown, voice: passages[passage]?.voice ?? "own", entries, messageId, anchors }] : [];
  });
}
