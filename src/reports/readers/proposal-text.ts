// The rule changes that a proposal's free English asks for. A reading of it is only ever a suggestion.
import { oneLine, shorten } from "../../lib/layout.js";
import type { Instruction, ProposalText } from "../facts.js";
import { before, distinctWordsIn, NUMBER_WORDS } from "../reader.js";

const EDIT = "replace|change|append|prepend|add|insert|remove|delete|strike|modify|update|rewrite";
const VERB = new RegExp(
  `(?:^(?:[-*] |\\(?\\w\\w?[.)] )?|, (?:and )?|\\b(?:then|and|also) )(amend|repeal|create|enact|re-?enact|${EDIT})\\b`,
  "gi",
);
const PLACE_FIRST = /^(?:[-*] |\(?\w\w?[.)] )?(?:in|to|from|at the \w+ of)\b[^,:]{0,80}?\b(?:rule ?|R)(\d{3,4})\b/i;
const PLACES_FIRST = new RegExp(`^in( (?:each of |all of )?(?:the following )?rules\\b.{0,200}?), (?:${EDIT})\\b`, "i");
const SENTENCE_END = /\n\s*\n|(?<=[.:;{}]["”]?)\s+(?=[A-Z*-])|\n(?=\s*(?:[-*] )?(?:Amend|Repeal|Enact|Create)\b)/;
const PASSIVE = /^((?:the (?:following )?)?(?:rules?\b|R\d).{0,200}?) (?:is|are) (?:hereby )?(amend|repeal)ed\b/i;
const QUOTATION = /["“]([^"“”]{1,120})["”]/g;
const CHANGES_RULES = /\b(?:amend|(?:re-?)?enact|repeal|retitl|replac|append|prepend|ruleset|[sf]lr\b)/i;
/** Beside any mention of a rule, or of another proposal, each of these could change one. */
const CHANGES_SOMETHING =
  /\b(?:ratif|chang|add|insert|remov|delet|strik|modif|updat|rewrit|creat|abolish|destroy|revert|restor|undo|ceas|power|read|effect|longer|void|null)/i;
const CHANGES_POWER = /\b(?:change|set|increase|decrease|reduce|lower|raise) (?:the|its|their|[\w ]{1,20}['’]s) power/i;
const MOST_INSTRUCTIONS = 200;

type Target = Omit<Instruction, "verb" | "quote">;

function withoutComments(text: string): string {
  const innermost = /\[[^[\]]*\]/g;
  return text.replace(innermost, " ").replace(innermost, " ");
}

function rulesNumberedIn(text: string): Target[] {
  const plain = text.replace(QUOTATION, "").replace(/\([^()]*\)/g, "");
  const lists = plain.match(/\b(?:rules? ?#?|R)\d{3,4}(?:(?:\/\d+)?[ ,]+(?:and )?\d{3,4}\b)*/gi) ?? [];
  return (lists.join(" ").match(/\d{3,4}/g) ?? []).map((number) => ({ rule: Number(number) }));
}

/** The items under "Repeal the following rules:". */
function listed(following: string): Target[] {
  const targets: Target[] = [];
  for (const line of following.split("\n").filter((each) => /\w/.test(each.replace(/^\s*\d\d?[.)]/, "")))) {
    const numbers = /^\W*(?:\d\d?[.)] )?(?:rules? ?|R)?\d{3,4}\b/i.test(line) ? line.match(/\d{3,4}/g) : null;
    const item = /^\s*(?:[-*]|\d\d?[.)]|(?=["“]))\s*(.+)/.exec(line)?.[1];
    if (numbers) targets.push(...numbers.map((number) => ({ rule: Number(number) })));
    else if (item) targets.push(rulesNumberedIn(item)[0] ?? { title: item.replace(/^["“]|["”,.; ]+$/g, "") });
    else if (!/^\s{4}/.test(line)) break;
  }
  return targets;
}

function existingRules(clause: string, following: string): Target[] {
  const object = before(clause, / (?:by|to read|so that|as follows)\b(?=(?:[^"]*"[^"]*")*[^"]*$)/i);
  const numbered = rulesNumberedIn(/^ \d{3,4}\b/.test(object) ? `rule${object}` : object);
  if (numbered.length > 0) return numbered;
  if (/\b(?:following|these)\b/i.test(object) && /\brules\b|following:?$/i.test(object)) {
    const items = listed(`${object.split(":")[1] ?? ""}\n${following}`);
    return items.length > 0 ? items : [{ several: true }];
  }
  if (!/\brules?\b|^ ["“]/i.test(object)) return [];
  const titles = [...object.matchAll(QUOTATION)].map(([, title = ""]) => ({ title: title.replace(/[,.]$/, "") }));
  return titles.length > 0 ? titles : [/\brules\b|\b(?:each|every)\b/i.test(object) ? { several: true } : {}];
}

function newRules(verb: string, clause: string): Target[] {
  const [, howMany = "", plural] =
    /^ (\w+)\b(?:[ ,]+(?:new|following|a|as|of|AI\S*|power\S*|\(power\S*|[=\d.)]+|two|three|four))*[ ,]+rule(s)?\b/i.exec(
      clause,
    ) ?? [];
  const byTitle = /^,? (?:["“]|(?:at|with) power\b|the following(?::| as| with| at))/i.test(clause);
  if (!howMany && !(verb === "enact" && byTitle)) return [];
  const power = /\bpower(?: of)?[- =:]*(\d+(?:\.\d+)?)/i.exec(clause)?.[1];
  const title = [...clause.matchAll(QUOTATION)][0]?.[1]?.replace(/[,.]$/, "");
  const target: Target = { ...(power && { power: Number(power) }), ...(title && { title }) };
  if (!plural) return [target];
  const count = NUMBER_WORDS.indexOf(howMany.toLowerCase());
  return count > 0 ? Array.from({ length: count }, () => target) : [{ ...target, several: true }];
}

function readSentence(sentence: string, following: () => string): Instruction[] {
  const quote = shorten(sentence, 90);
  const as = (verb: Instruction["verb"], targets: Target[]): Instruction[] =>
    targets.map((target) => ({ verb, ...target, quote }));
  const passive = PASSIVE.exec(sentence);
  if (passive) {
    return as(passive[2]?.toLowerCase() === "amend" ? "amend" : "repeal", existingRules(` ${passive[1]}`, following()));
  }
  const places = PLACES_FIRST.exec(sentence)?.[1];
  if (places) return as("amend", existingRules(places, following()));
  const place = PLACE_FIRST.exec(sentence)?.[1];
  if (place) return as("amend", [{ rule: Number(place) }]);

  const masked = sentence.replace(QUOTATION, (quotation) => "_".repeat(quotation.length));
  const verbs = [...masked.matchAll(VERB)];
  return verbs.flatMap((found, index) => {
    const verb = found[1]?.toLowerCase() ?? "";
    const clause = sentence.slice(found.index + found[0].length, verbs[index + 1]?.index);
    // Rules' own texts say "CAN enact, amend, or repeal", and proposals quote them.
    if (/\b(?:CAN|CANNOT|SHALL|MAY)\b/.test(masked.slice(0, found.index))) return [];
    if (verb === "amend" || verb === "repeal") {
      const pronoun = /^ (?:it|its text|(?:that|the same) rule)\b/i.test(clause);
      const named = pronoun
        ? rulesNumberedIn(sentence.slice(0, found.index)).slice(-1)
        : existingRules(clause, following());
      // "Amend Ribbons by ..." names a rule by its bare title.
      const bare = verb === "amend" && /^Amend (?:[A-Z]|it\b)/.test(sentence);
      return as(verb, named.length === 0 && (bare || /^ \w+ (?:same )?rule\b/.test(clause)) ? [{}] : named);
    }
    if (verb.startsWith("re") && verb.endsWith("enact")) return as("enact", existingRules(clause, following()));
    const created = /^(?:create|enact|add)$/.test(verb) ? newRules(verb, clause) : [];
    if (created.length > 0 || /^(?:create|enact)$/.test(verb)) return as("enact", created);
    if (/\b(?:in|throughout) (?:the rules(?:et)?|(?:all|each|every) (?:\w+ ){0,2}rules?)\b/i.test(clause)) {
      return as("amend", [{ several: true }]);
    }
    return /^ the (?:power|title)\b/i.test(clause) ? [] : as("amend", rulesNumberedIn(clause).slice(0, 1));
  });
}

function mayChangeRules(operative: string): boolean {
  const speaksOfRules = /\brules?\b|\bR\d{3}|\bproposals? \d|\bP\d{4}/i.test(operative);
  return CHANGES_RULES.test(operative) || (speaksOfRules && CHANGES_SOMETHING.test(operative));
}

export function readProposalText(text: string): ProposalText {
  const operative = withoutComments(text);
  const sentences = operative.split(SENTENCE_END);
  const instructions = sentences.flatMap((sentence, index) =>
    readSentence(oneLine(sentence.slice(0, 600)), () => sentences.slice(index + 1, index + 60).join("\n")),
  );
  const mentions = new Set(rulesNumberedIn(oneLine(operative)).flatMap(({ rule }) => rule ?? []));
  return {
    instructions: instructions.slice(0, MOST_INSTRUCTIONS),
    mentions: [...mentions],
    mayChangeRules: mayChangeRules(operative),
    changesPower: CHANGES_POWER.test(oneLine(operative)),
    words: distinctWordsIn(text).join(" "),
  };
}
