// Compiles the grammars into modules of src/generated/: Zendo's, and the one grammar of Agoran English.

import { appendFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import nearley from "nearley";
import compileRules from "nearley/lib/compile.js";
import generate from "nearley/lib/generate.js";
import notation from "nearley/lib/nearley-language-bootstrapped.js";
import { prefilterOf } from "../prefilter.mjs";

function parse(source, name) {
  try {
    return new nearley.Parser(nearley.Grammar.fromCompiled(notation)).feed(`${source}\n`).results[0];
  } catch (error) {
    throw new Error(`grammar/${name}: ${error.message.split("Instead")[0]}`);
  }
}

const read = (file) => parse(readFileSync(`grammar/${file}`, "utf8"), file);
const readFolder = (folder) =>
  readdirSync(`grammar/${folder}`)
    .sort()
    .flatMap((file) => read(`${folder}/${file}`));

function write(name, statements) {
  writeFileSync(`src/generated/${name}.ts`, `// @ts-nocheck\n${generate(compileRules(statements, {}), "grammar")}`);
}

const isList = ({ name = "" }) => /^[A-Z][A-Z_]+$/.test(name);

function rulesNamedIn(rules) {
  const namesIn = (symbol) => {
    if (symbol.ebnf) return namesIn(symbol.ebnf);
    return symbol.subexpression ? rulesNamedIn(symbol.subexpression) : symbol;
  };
  return rules.flatMap(({ tokens }) => tokens.flatMap(namesIn));
}

/** What an office adds to a common rule is marked as that office's. Its other rules are its own. */
function officesStatements(common) {
  const shared = new Set(common.flatMap(({ name, rules = [] }) => [name, ...rulesNamedIn(rules)]));
  const owners = new Map();
  return readdirSync("grammar/offices").flatMap((office) =>
    readFolder(`offices/${office}`).map((statement) => {
      const { name, rules } = statement;
      if (!name || isList(statement)) return statement;
      if (shared.has(name)) {
        const mark = (rule) => ({ ...rule, postprocess: `ownedBy("${office}", ${rule.postprocess})` });
        return { name, rules: rules.map(mark) };
      }
      if ((owners.get(name) ?? office) !== office)
        throw new Error(`The ${owners.get(name)} and the ${office} both have a rule "${name}". Rename one.`);
      owners.set(name, office);
      return statement;
    }),
  );
}

/** A list's lines hold words, in which `_` stands for a space, or the names of other lists. */
function wordLists(statements) {
  const entriesOf = (list) =>
    statements
      .filter(({ name }) => name === list)
      .flatMap(({ rules }) => rules.flatMap(({ tokens }) => tokens))
      .flatMap((line) => line.literal?.split(" ").map((word) => word.replaceAll("_", " ")) ?? entriesOf(line));
  return Object.fromEntries(statements.filter(isList).map(({ name }) => [name, [...new Set(entriesOf(name))]]));
}

/** nearley takes a rule that is never defined for one that matches nothing. */
function checkRuleNames(rules) {
  const defined = new Set(rules.map(({ name }) => name));
  const missing = rules.flatMap(({ symbols }) => symbols.filter((one) => typeof one === "string" && !defined.has(one)));
  if (missing.length > 0) throw new Error(`The grammar has no rule called "${missing[0]}".`);
}

mkdirSync("src/generated", { recursive: true });
write("zendo", read("zendo.ne"));

const common = ["language", "agora"].flatMap(readFolder);
const statements = [...common, ...officesStatements(common)];
const lists = wordLists(statements);
const keywords = readdirSync("grammar/offices").map((office) => [
  office,
  wordLists(readFolder(`offices/${office}`)).KEYWORDS,
]);
writeFileSync(
  "src/generated/word-lists.ts",
  `export const WORD_LISTS = ${JSON.stringify(lists)};
export const KEYWORDS_BY_OFFICE: Record<string, string[]> = ${JSON.stringify(Object.fromEntries(keywords))};\n`,
);
const terminals = Object.keys(lists).map((name) => `const ${name} = inList("${name}");`);
const preamble = parse(`@preprocessor esmodule\n@lexer lexer\n@{%\n${terminals.join("\n")}\n%}`, "preamble");
write("agoran", [...preamble, ...statements.filter((statement) => !isList(statement))]);
const { rules, source } = await prefilterOf("src/generated/agoran.ts", lists);
checkRuleNames(rules);
appendFileSync("src/generated/agoran.ts", source);
