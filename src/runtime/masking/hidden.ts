/** A stretch of text, [start, end), and what is shown in its place. */
export interface Hidden {
  start: number;
  end: number;
  shown: string;
}

/**
 * The piece of a text from `start` to `end`, with its hidden stretches replaced. Stretches before the index `first` are
 * known to end earlier. One that spans two pieces has its replacement in the piece where it begins.
 */
export function withHidden(text: string, hidden: Hidden[], { start = 0, end = text.length, first = 0 } = {}): string {
  let result = "";
  let at = start;
  for (let index = first; index < hidden.length; index++) {
    const stretch = hidden[index];
    if (!stretch || stretch.start >= end) break;
    if (stretch.start >= start) result += text.slice(at, stretch.start) + stretch.shown;
    at = Math.max(at, stretch.end);
  }
  return result + text.slice(at, end);
}
