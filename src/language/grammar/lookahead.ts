// nearley predicts every rule at every word. Offering only those that the next word could begin saves most of its work.
import memoize from "lodash/memoize.js";
import once from "lodash/once.js";
import sortBy from "lodash/sortBy.js";
import nearley from "nearley";
import compiled from "../../generated/agoran.js";
import type { Token } from "./token.js";

export type TerminalSymbol = { test?: (token: Token) => boolean; words?: string[]; type?: string; literal?: string };

/** Among a rule's first words: it can be empty, or begin with a name, a number or the like. */
const [EMPTY, ANY] = ["<empty>", "<any>"];

/** The words that a rule of each name can begin with. */
function firstWordsOf({ byName }: nearley.Grammar): (symbols: (string | TerminalSymbol)[]) => Set<string> {
  const known = new Map<string, Set<string>>();
  function ofName(name: string): Set<string> {
    const words = known.get(name) ?? new Set();
    if (known.has(name)) return words;
    known.set(name, words);
    // A rule that begins with itself, as a list does, is taken last, when it is known whether it can be empty.
    for (const { symbols } of sortBy(byName[name], (rule) => rule.symbols[0] === name))
      for (const word of ofSymbols(symbols)) words.add(word);
    return words;
  }
  function ofSymbols(symbols: (string | TerminalSymbol)[]): Set<string> {
    const words = new Set<string>();
    for (const symbol of symbols) {
      for (const word of typeof symbol === "string" ? ofName(symbol) : (symbol.words ?? [symbol.literal ?? ANY]))
        words.add(word);
      if (!words.delete(EMPTY)) return words;
    }
    return words.add(EMPTY);
  }
  return ofSymbols;
}

const index = once(() => {
  const grammar = nearley.Grammar.fromCompiled(compiled as unknown as nearley.CompiledRules);
  const firstWords = firstWordsOf(grammar);
  const first = new Map(grammar.rules.map((rule) => [rule, firstWords(rule.symbols)]));
  return { grammar, first, openers: new Set([...first.values()].flatMap((words) => [...words])) };
});

/** nearley asks only for the rules of one name at a time, so each name's are picked out when it first does. */
const rulesBegunBy = memoize((word: string): nearley.Grammar => {
  const { grammar, first } = index();
  const mayBegin = (rule: nearley.Rule): boolean => [word, ANY, EMPTY].some((each) => first.get(rule)?.has(each));
  const byName = new Proxy<nearley.Grammar["byName"]>(
    {},
    {
      get(picked, name: string) {
        picked[name] ??= grammar.byName[name]?.filter(mayBegin) ?? [];
        return picked[name];
      },
    },
  );
  return Object.assign(new nearley.Grammar(grammar.rules.slice(0, 1)), { byName });
});

/** The rules that could match from a word on. Words that begin no rule of their own share one answer. */
export function rulesFrom(word = ANY): nearley.Grammar {
  return rulesBegunBy(index().openers.has(word) ? word : ANY);
}
