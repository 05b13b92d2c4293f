import { compile, type FormatCallback } from "html-to-text";
import { storable } from "../lib/decode.js";
import { LIMITS } from "../lib/limits.js";

/** Past this nesting, the converter's recursion and its quote marks grow out of hand. */
const DEEPEST = 200;
const HIDING = /display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*0(?![.\d])|opacity\s*:\s*0(?![.\d])/i;
const STRIKING = /text-decoration(?:-line)?\s*:[^;]{0,80}line-through/i;
const STRIKING_ELEMENTS = ["del", "s", "strike"];
const WHITE = /(?:^|[;\s])color\s*:\s*(?:#fff(?:fff)?\b|white|transparent)/i;
const COLOURED_GROUND = /background(?:-color)?\s*:\s*(?!\s|#fff(?:fff)?\b|white)/i;
/** What mail programs put round a quote in place of `<blockquote>`. */
const QUOTING = ["div.yahoo_quoted", "div.moz-forward-container", "div[name=quote]", "div[type=cite]"];
/** What mail programs put above a quote that has nothing round it. The quote runs to the end of the enclosing element. */
const QUOTE_BEGINS =
  /<(?:div|hr|span)\s[^<>]{0,300}\b(?:id|class)=["']?(?:x_)?(?:divRplyFwdMsg|OutlookMessageHeader|OLK_SRC_BODY_SECTION|zwchr|stopSpelling)\b/i;
/** Each level copies the text within it, so deeper quotes get no further mark. */
const MOST_MARKS = 12;
const CUT = "\ue000";

function hides(style: string): boolean {
  return HIDING.test(style) || (WHITE.test(style) && !COLOURED_GROUND.test(style));
}

/** What the conversion of one document knows, and what it finds out. */
interface Conversion {
  /** By the last step of each selector in its style sheets, such as `.old`, `#note` or `span.old`. */
  styles: Map<string, string>;
  strikes: boolean;
}

function stylesIn(html: string): Conversion["styles"] {
  const styles = new Map<string, string>();
  const sheets = html.split(/<style\b/i).slice(1);
  for (const rule of sheets.flatMap((sheet) => sheet.split(/<\/style/i, 1)[0]?.split("}") ?? [])) {
    const [style = "", selectors = ""] = rule.split("{").reverse();
    if (!HIDING.test(style) && !STRIKING.test(style)) continue;
    for (const selector of selectors.split(",")) styles.set(selector.trim().split(/[\s>]/).at(-1) ?? "", style);
  }
  return styles;
}

/** Formats an element in the named way, unless it is hidden from the reader or struck out. */
const unlessHidden: FormatCallback = (element, walk, builder, options) => {
  const { style = "", class: classes = "", id = "" }: Record<string, string> = element.attribs ?? {};
  const conversion = (builder as unknown as { metadata: Conversion }).metadata;
  const name = element.name ?? "";
  const marks = [`#${id}`, ...classes.split(" ").map((each) => `.${each}`)];
  const fromSheets = [...marks, ...marks.map((mark) => name + mark)].map((key) => conversion.styles.get(key)).join(";");
  if (hides(style) || HIDING.test(fromSheets)) return;
  if (STRIKING_ELEMENTS.includes(name) || STRIKING.test(`${style};${fromSheets};${conversion.styles.get(name)}`)) {
    conversion.strikes = true;
    return;
  }
  const format = FORMATS.get(name) ?? "inline";
  builder.options.formatters?.[format]?.(element, walk, builder, { ...options, ...spacing(name) });
};

const FORMATS = new Map([
  ...["div", "p", "tr", "table", "section", "h1", "h2", "h3", "h4"].map((name) => [name, "block"] as const),
  ["td", "cell"],
  ["th", "cell"],
  ["blockquote", "quote"],
  ["pre", "pre"],
  ["br", "lineBreak"],
  ["hr", "horizontalLine"],
  ["ul", "block"],
  ["ol", "block"],
  ["li", "item"],
  ["img", "emoji"],
  ...["style", "script", "head", "title", "template"].map((name) => [name, "skip"] as const),
]);

function spacing(name: string): { leadingLineBreaks: number; trailingLineBreaks: number } {
  const breaks = ["div", "tr", "li"].includes(name) ? 1 : 2;
  return { leadingLineBreaks: breaks, trailingLineBreaks: breaks };
}

const quotes = new WeakSet<object>();

// The second argument reaches the formatters as `metadata`, which the library's types leave out.
const convert: (html: string, conversion: Conversion) => string = compile({
  wordwrap: false,
  limits: { maxDepth: DEEPEST, ellipsis: CUT },
  formatters: {
    unlessHidden,
    // Some mail programs send an emoji as a picture, with the character as its description.
    emoji: (element, _walk, builder) => {
      const alt: string = element.attribs?.alt ?? "";
      if (/^[#*\d]?\P{ASCII}{1,16}$/u.test(alt) && /\p{Extended_Pictographic}|\p{RI}|\u20e3/u.test(alt))
        builder.addInline(alt);
    },
    quote: (element, walk, builder, options) => {
      let depth = 0;
      for (let above = element.parent; above; above = above.parent) depth += Number(quotes.has(above));
      quotes.add(element);
      builder.options.formatters?.[depth < MOST_MARKS ? "blockquote" : "block"]?.(element, walk, builder, options);
    },
    cell: (element, walk, builder) => {
      walk(element.children, builder);
      builder.addInline(" ");
    },
    signature: (element, walk, builder) => {
      builder.openBlock({ leadingLineBreaks: 1 });
      builder.addLiteral("--\u00a0");
      builder.addLineBreak();
      walk(element.children, builder);
      builder.closeBlock({ trailingLineBreaks: 1 });
    },
    item: (element, walk, builder) => {
      builder.openBlock({ leadingLineBreaks: 1 });
      builder.addInline("* ");
      walk(element.children, builder);
      builder.closeBlock({ trailingLineBreaks: 1 });
    },
  },
  selectors: [
    ...[...FORMATS.keys(), "a", "*"].map((selector) => ({ selector, format: "unlessHidden" })),
    { selector: "[hidden]", format: "skip" },
    { selector: "div.gmail_signature", format: "signature" },
    ...QUOTING.map((selector) => ({ selector, format: "quote" })),
  ],
});

const TOO_DEEP = "Its HTML is nested too deeply.";
const TOO_MANY = `Its HTML has more than ${LIMITS.htmlElements} elements, which is too much to read within the bot's memory.`;
const NEEDS_NO_END = /^(?:br|p|li|img|hr|meta|td|tr|wbr)$/i;

/** The parser slows with the square of the nesting, and each element takes memory, so these are counted first. */
function limitPassedBy(html: string): string | null {
  let [depth, elements] = [0, 0];
  for (const [, closing, name = ""] of html.matchAll(/<(\/?)([a-z]\w{0,20})/gi)) {
    if (!NEEDS_NO_END.test(name)) depth = Math.max(0, depth + (closing ? -1 : 1));
    if (depth > 5 * DEEPEST) return TOO_DEEP;
    if (!closing && ++elements > LIMITS.htmlElements) return TOO_MANY;
  }
  return null;
}

export type Converted = { text: string; strikes: boolean } | { unread: string };

/**
 * What a reader would see, with `<blockquote>` as `>` quoting and without what is struck out. `strikes` says whether
 * anything was.
 */
export function htmlAsText(html: string): Converted {
  const unread = limitPassedBy(html);
  if (unread) return { unread };
  const conversion = { styles: stylesIn(html), strikes: false };
  const text = convert(html.replaceAll(CUT, "").replace(QUOTE_BEGINS, "<blockquote>$&"), conversion);
  return text.includes(CUT) ? { unread: TOO_DEEP } : { text: `${storable(text)}\n`, strikes: conversion.strikes };
}
