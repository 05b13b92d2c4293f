/** A stretch of a call that could be its plaintext, and what it is in words. */
export interface RevealSpan {
  text: string;
  form: string;
}

/** A plaintext of more lines than this is found only as a whole paragraph or block. */
const LONGEST_RUN = 4;
const QUOTED = /"([^"]{1,2000})"|“([^“”]{1,2000})”|‘([^‘’]{1,2000})’|`([^`]{1,2000})`|«([^«»]{1,2000})»/g;
const SINGLE_QUOTED = /(?<![\p{L}\d])'((?:[^']|(?<=\p{L})'(?=\p{L})){1,2000})'/gu;
const BRACKETED = /\{([^{}]{1,2000})\}|\(([^()]{1,2000})\)|\[([^[\]]{1,2000})\]|<([^<>]{1,2000})>|\*([^*]{1,2000})\*/g;
const SHELL =
  /\b(?:echo(?: +-[neE]{1,2})*|printf(?: +['"]?%s(?:\\n)?['"]?)?) +([^|>\n]{1,2000})|<<< *([^|\n]{1,2000})/g;
const LABEL_END = /[:=] +|:(?=\S)|\b(?:is|was|reads|plaintext|reveal|string|text) +| -+ /gi;
const FENCE = /^\s*(?:([-=~`/*_#"'+])\1{2,}[a-z]*|\{+|\}+|EOF|END)\s*$|\{\s*$|<<-? ?['"]?\w+/;

function* captured(text: string, pattern: RegExp): Generator<string> {
  for (const match of text.matchAll(pattern)) yield match.slice(1).find(Boolean) ?? "";
}

function unindented(lines: readonly string[]): string {
  const margin = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  return lines.map((line) => line.slice(margin)).join("\n");
}

function* block(lines: readonly string[], form: string): Generator<RevealSpan> {
  const trimmed = lines.map((line) => line.trim());
  yield { text: lines.join("\n"), form };
  yield { text: unindented(lines), form: `${form}, unindented` };
  yield { text: trimmed.join("\n").trim(), form: `${form}, with its lines trimmed` };
  yield { text: trimmed.join(" ").trim(), form: `${form}, unwrapped` };
  yield { text: trimmed.join(""), form: `${form}, with its lines joined` };
}

function* afterLabels(line: string): Generator<RevealSpan> {
  let labels = 0;
  for (const label of line.matchAll(LABEL_END)) {
    if (++labels > 8) return;
    const text = line.slice(label.index + label[0].length).trim();
    yield { text, form: "the text after a label" };
    yield { text: text.replace(/[.,;!]$/, ""), form: "the text after a label, without its full stop" };
    yield { text: text.split(/[.,;] | \(| -+ /, 1)[0] ?? "", form: "the text after a label, up to the prose after it" };
  }
}

function* wholeLines(text: string): Generator<RevealSpan> {
  for (const line of text.split("\n")) {
    yield { text: line, form: "a line" };
    yield { text: line.trim(), form: "a line, trimmed" };
  }
}

function* enclosed(text: string): Generator<RevealSpan> {
  for (const pattern of [QUOTED, SINGLE_QUOTED]) {
    for (const inner of captured(text, pattern)) {
      yield* block(inner.split("\n"), "text in quotation marks");
      yield { text: inner.replace(/[.,]$/, ""), form: "text in quotation marks, without its full stop" };
      yield { text: inner.replaceAll("\\n", "\n").replace(/\\(["$\\])/g, "$1"), form: "a shell command's text" };
    }
  }
  for (const words of captured(text, SHELL)) yield { text: words.trim(), form: "a shell command's text" };
  for (const inner of captured(text, BRACKETED)) yield* block(inner.split("\n"), "text in brackets");
}

function* partsOfLines(text: string): Generator<RevealSpan> {
  for (const line of text.split("\n")) {
    yield* afterLabels(line);
    yield { text: line.trim().replace(/[.,;]$/, ""), form: "a line, without its full stop" };
    yield { text: line.trim().replace(/^(?:[-*•$]|\d\d?[.)]) +/, ""), form: "a line, without its bullet" };
    const stated = line.slice(Math.max(0, line.search(/\bA ?[=:]/))).trim();
    yield { text: stated.replace(/\.$/, ""), form: "the end of a line" };
    for (const word of line.split(/\s+/)) {
      if (word.length >= 12 && /\d/.test(word)) yield { text: word.replace(/[.,;)]$/, ""), form: "a word" };
    }
  }
}

/** The runs of lines that lie between separators. */
function* groups(lines: readonly string[], separates: (line: string) => boolean): Generator<string[]> {
  let from = 0;
  for (let at = 0; at <= lines.length; at++) {
    if (at < lines.length && !separates(lines[at] ?? "")) continue;
    if (at - from > 1) yield lines.slice(from, at);
    from = at + 1;
  }
}

function* blocks(text: string): Generator<RevealSpan> {
  const lines = text.split("\n");
  for (const group of groups(lines, (line) => !line.trim())) {
    yield* block(group, "a paragraph");
    yield* block(group.slice(1), "a paragraph, after its first line");
    yield* afterLabels(group.map((line) => line.trim()).join(" "));
  }
  for (const group of groups(lines, (line) => FENCE.test(line.slice(-200)))) yield* block(group, "a fenced block");
  for (const group of groups(lines, (line) => /^\S/.test(line))) {
    const first = group.findIndex((line) => line.trim());
    yield* block(group.slice(first, group.findLastIndex((line) => line.trim()) + 1), "an indented block");
  }
}

function* runsOfLines(text: string): Generator<RevealSpan> {
  for (const group of groups(text.split("\n"), (line) => !line.trim())) {
    for (let from = 0; from < group.length - 1; from++) {
      for (let to = from + 2; to <= Math.min(group.length, from + LONGEST_RUN); to++) {
        const run = group.slice(from, to).map((line) => line.trim());
        yield* block(group.slice(from, to), "a run of lines");
        yield { text: run.join(" ").replace(/^[^:]{1,80}: +/, ""), form: "wrapped text after a label" };
        yield { text: run.join("").replace(/^[^:]{1,80}: +/, ""), form: "wrapped text after a label" };
      }
    }
  }
}

/** The text as sent, and with each thing undone that a mail program may have done to it. */
function readings(source: string): RevealSpan[] {
  const text = source.replace(/\r\n/g, "\n");
  const spaced = text.replace(/[\u00a0\u202f]/g, " ").replace(/[\u200b\ufeff\u00ad]/g, "");
  return [
    { text, form: "" },
    { text: spaced, form: ", with plain spaces" },
    { text: spaced.replace(/^ ?(?:> ?){1,20}/gm, ""), form: ", out of its quote" },
    { text: spaced.replace(/[‘’]/g, "'").replace(/[“”]/g, '"'), form: ", with straight quotation marks" },
  ];
}

/** Likeliest first, so that a limit on the search costs the least. */
export function* plausibleSpans(sources: readonly string[]): Generator<RevealSpan> {
  const all = sources.flatMap(readings);
  const distinct = all.filter(({ text }, index) => all.findIndex((other) => other.text === text) === index);
  for (const spansOf of [wholeLines, enclosed, partsOfLines, blocks, runsOfLines]) {
    for (const reading of distinct) {
      for (const { text, form } of spansOf(reading.text)) yield { text, form: form + reading.form };
    }
  }
}
