// Each rule of the grammar as a test of whether a text holds the words, and the
// pairs of neighbouring words, that the rule needs. So the test passes whatever the rule could match.

import { buildSync } from "esbuild";
import difference from "lodash/difference.js";
import groupBy from "lodash/groupBy.js";
import sortBy from "lodash/sortBy.js";

/** The rules of prefilter.ne, and the others that are worth a test before they are parsed for. */
const TESTS = [
  ...["anywhere", "mentioned_anywhere", "hint", "in_context", "personal", "may_be_noted"],
  ...["clause", "mention", "noted", "whole_remark", "disclaimer", "forethought", "afterthought"],
];
const EVERYDAY_LISTS = ["ORDINARY", "PREPOSITIONS", "MODALS", "SMALL_WORDS", "TAKING", "HANDING"];

/** A compiled grammar's rules, and the source of its `places` and `needs`. */
export async function prefilterOf(file, lists) {
  const [bundle] = buildSync({ entryPoints: [file], bundle: true, format: "esm", write: false }).outputFiles;
  const { default: grammar } = await import(`data:text/javascript,${encodeURIComponent(bundle.text)}`);
  const byName = groupBy(grammar.ParserRules, "name");
  const rulesOf = (name) => (byName[name] ?? []).filter(({ symbols }) => !symbols.includes(name));

  /** Null for a mark, a name or a number, which the prefilter does not look for. It finds a hash or a plaintext apart. */
  function wordsMatchedBy(terminal) {
    const words = terminal.words ?? [terminal.literal ?? ""];
    return words.every((word) => /^[a-z]|^<hash>|^<plaintext>/.test(word)) ? words : null;
  }

  const ANY = Symbol("any word");
  const terms = new Set(lists.TERMS.map((entry) => entry.split("=")[1]));

  /** The words that can stand at one end of some symbols. With `""` if they can hold no word at all. */
  function edgeOf(symbols, end, within = []) {
    const symbol = symbols.at(end);
    if (symbol === undefined) return [""];
    if (within.includes(symbol)) return [ANY];
    const rules = byName[symbol] ?? [];
    const own =
      typeof symbol === "string"
        ? rules.flatMap((rule) => edgeOf(rule.symbols, end, [...within, symbol]))
        : (wordsMatchedBy(symbol)?.map((word) => (terms.has(word) ? ANY : word)) ?? [
            /^\W+$/.test(symbol.literal) ? "" : ANY,
          ]);
    const rest = own.includes("") ? edgeOf(end ? symbols.slice(0, -1) : symbols.slice(1), end, within) : [];
    return [...new Set([...own.filter((word) => word !== ""), ...rest])];
  }

  const sets = new Map();
  /** The name of a constant that holds these words. */
  function setOf(words) {
    const list = JSON.stringify(words.toSorted());
    if (!sets.has(list)) sets.set(list, `words${sets.size}`);
    return sets.get(list);
  }

  function pairsOf(symbols) {
    return symbols.flatMap((_, at) => {
      const sides = [edgeOf(symbols.slice(0, at), -1), edgeOf(symbols.slice(at), 0)];
      return sides.flat().some((word) => word === ANY || word === "") ? [] : `w.pairs(${sides.map(setOf)})`;
    });
  }

  const everyday = new Set(
    difference(
      EVERYDAY_LISTS.flatMap((name) => lists[name]),
      lists.KEYWORDS,
    ),
  );
  /** A guess at how often a text has one of these words. Long words are rarer than short ones. */
  const commonness = (words) =>
    words?.reduce((sum, word) => sum + (everyday.has(word) ? 100 : 1) * 2 ** -word.length, 0) ?? Infinity;
  const rarestFirst = (symbols) => sortBy(symbols, (symbol) => commonness(anchorsOf(symbol)));

  const anchors = new Map();
  /** Words of which any match holds one, chosen to be rare. Null if there are none. */
  function anchorsOf(symbol) {
    if (typeof symbol !== "string") return wordsMatchedBy(symbol);
    if (!anchors.has(symbol)) {
      anchors.set(symbol, null);
      const ways = rulesOf(symbol).map(({ symbols }) =>
        symbols.length > 0 ? anchorsOf(rarestFirst(symbols)[0]) : null,
      );
      anchors.set(symbol, ways.includes(null) ? null : [...new Set(ways.flat())]);
    }
    return anchors.get(symbol);
  }

  const functions = new Map();
  const places = new Map();
  const placeOf = (word) => places.get(word) ?? places.set(word, places.size).get(word);

  /** An expression over the set `w`, or null if the symbol needs no word. */
  function needOf(symbol) {
    if (typeof symbol !== "string") {
      const words = wordsMatchedBy(symbol);
      return words && `(${words.map((word) => `w.has[${placeOf(word)}]`).join(" || ")})`;
    }
    if (!functions.has(symbol)) {
      // A rule that leads back to itself is taken to need nothing there.
      functions.set(symbol, null);
      const ways = rulesOf(symbol).map(({ symbols }) =>
        [...rarestFirst(symbols).map(needOf).filter(Boolean), ...pairsOf(symbols)].join(" && "),
      );
      functions.set(symbol, ways.includes("") ? null : ways.join(" || ") || "false");
    }
    return functions.get(symbol) && `$${symbol}(w)`;
  }

  for (const name of TESTS)
    if (!needOf(name)) throw new Error(`A rule under "${name}" needs no word, so would pass all mail.`);
  const source = [
    ...[...sets].map(([list, name]) => `const ${name} = ${list};`),
    ...[...functions].flatMap(([name, body]) => (body ? `const $${name} = (w) => ${body};` : [])),
    `export const places = new Map(${JSON.stringify([...places])});`,
    `export const needs = { ${TESTS.map((name) => `${name}: { anchors: new Set(${JSON.stringify(anchorsOf(name))}), test: $${name} }`).join(", ")} };`,
  ];
  return { rules: grammar.ParserRules, source: `\n${source.join("\n")}\n` };
}
