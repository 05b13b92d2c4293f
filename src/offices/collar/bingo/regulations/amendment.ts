// Reads what an amendment changes. Every word of it must be accounted for, or it is refused.
import { Refusal } from "../../../../lib/errors.js";
import { inQuotes, oneLine, shorten } from "../../../../lib/layout.js";
import { linesOf } from "../../../../lib/lines.js";
import { REGULATION_NAMES, type RegulationChange, type RegulationId, regulationsIn } from "../amendment.js";
import { difficultyNamed, readEvents, readEventWords } from "./events.js";
import { type Outline, outlineOf } from "./outline.js";
import { readPatternWords } from "./patterns.js";
import { readRegulations } from "./read.js";

const PARTS: Record<string, string> = {
  OWNER:
    "(?:(?:the|my|our|own|office['’]s|collar['’]s|collar|agoran|bingo|administrative|following|new|revised|current) )*",
  REG: String.raw`(?:<OWNER>(?:regulation )?CR ?[1-3](?:/\d+)?(?: \((?: ?⟦\d+⟧|[a-z ]{1,30})\)|,? ⟦\d+⟧,?(?= by| as))?|<OWNER>(?:regulations?|regs)(?: (?:of|for) (?:the office of )?(?:the )?(?:collar|(?:agoran )?bingo))?)`,
  IN: "(?:,? (?:in|of|to|from) (?:(?:the )?(?:end of |list of events in |events in ))?<REG>| (?:to|from) (?:the end of )?the (?:list(?: of events)?|events?(?: list)?))?",
  EVENT: String.raw`(?:the (?:text|wording) of )?(?:bingo )?event (?:#|no\.? |number )?(?<number>\d{1,3})\b(?: \( ?(?:currently )?⟦\d+⟧\))?<IN>`,
  LEVEL: "(?:(?:very )?(?:easy|difficult)|medium|V[ED]|[EMD])\\b",
  FOLLOWING:
    "(?:,? (?:the following(?: new)?(?: event| text)?|a new event|this(?: one)?|as follows|in full|the text|reading|that reads))*",
  TEXT: String.raw` ⟦(?<text>\d+)⟧`,
  RATED: String.raw`(?:,? \(?(?:(?:with|at|of) (?:a )?)?(?:difficulty:? (?:of )?|rated |tagged |(?<=\())(?<level>(?:very )?[a-z]+)\)?)?`,
  WINNING: "(?:(?:the|a|an|following|new|additional|winning|bingo) )*",
};

function form(source: string): RegExp {
  const expand = (text: string): string => text.replace(/<([A-Z]+)>/g, (_, name) => expand(PARTS[name] ?? ""));
  return new RegExp(`^(?:${expand(source)})`, "i");
}

interface Match {
  groups: Record<string, string | undefined>;
  /** The text that a group of the match stands for. */
  given(group: string): Outline["texts"][number];
  /** Those named so far. */
  regulation: RegulationId | undefined;
}

const unsure = (words: string): Refusal => new Refusal(`The bot could not follow ${inQuotes(shorten(words, 120))}.`);

function shortText({ text, marked }: Outline["texts"][number]): string {
  const words = oneLine(text);
  // It may run on into a remark, a sign-off or a second change.
  if ((!marked && /[.!?;] /.test(words.slice(4))) || /\n\s*(?:\n\s*\S|[*•-] |\d+[.)]? +V?[EMD] )/.test(text.trim()))
    throw unsure(words);
  return marked ? words : words.replace(/\.$/, "");
}

function eventIn(match: Match, adding: boolean): RegulationChange[] {
  const { number: named, level = match.groups.adjective ?? match.groups.rating } = match.groups;
  const words = shortText(match.given("text"));
  const { number = named ? Number(named) : undefined, difficulty: stated, text } = readEventWords(words, named);
  const difficulty = level ? difficultyNamed(level) : stated;
  if ((named && number !== Number(named)) || (level && !difficulty) || (stated && stated !== difficulty))
    throw unsure(words);
  if (!adding && number) return [{ does: "change-event", number, difficulty, text }];
  if (!difficulty) throw new Refusal("It does not give the new event's difficulty.");
  return [{ does: "add-event", number, difficulty, text }];
}

function patternIn({ groups, given }: Match, does: "add-pattern" | "remove-pattern"): RegulationChange[] {
  const words = (groups.text ? shortText({ ...given("text") }) : (groups.words ?? "")).replace(/^[*•-] /, "");
  const patterns = readPatternWords(words);
  if (!patterns && !(groups.text && given("text").marked)) throw unsure(words);
  return [{ does, words, patterns }];
}

function rewritten(match: Match): RegulationChange[] {
  const { text } = match.given("text");
  const headed = /^\s*(?:Regulation )?CR\d/m.test(text);
  return [
    { does: "rewrite", ...readRegulations(headed ? text : `Regulation ${match.regulation}\n${text}`, () => true) },
  ];
}

/** Either further instructions, or the regulations in full. */
function nested(match: Match): RegulationChange[] {
  const { text } = match.given("text");
  const outsideBraces = text.replace(/\{[^{}]*\}/g, "");
  const whole = /^\s*(?:Regulation )?CR\d(?:\/\d+)?\s*$|^\s*[A-Z]\. The events$/m.test(outsideBraces);
  return whole ? rewritten(match) : changesIn(outlineOf(text), match.regulation, true);
}

function added(match: Match): RegulationChange[] {
  const isPattern = readPatternWords(oneLine(match.given("text").text).replace(/^[*•-] /, ""));
  return match.regulation === "CR1" && isPattern ? patternIn(match, "add-pattern") : eventIn(match, true);
}

const REPLACE = "replac(?:e|ing)";
const CHANGE = "(?:(?:amend|reword|alter|edit|modify)(?:ing)?|(?:chang|rewrit|updat|revis)(?:e|ing)|set(?:ting)?)";
const ADD = "(?:add|append|insert)(?:ing)?";
const REMOVE = "(?:repeal(?:ing)?|(?:remov|delet|strik)(?:e|ing)(?: out)?|drop(?:ping)?)";
const READ = "(?:to (?:read|say|be)|to|so (?:that )?it (?:reads|says))";
const PATTERN = String.raw`(?:⟦(?<text>\d+)⟧|(?<words>[^⟦¶.]{1,120}?))`;
const rated = ({ groups: { number, level = "" } }: Match): RegulationChange[] => [
  { does: "change-event", number: Number(number), difficulty: difficultyNamed(level) },
];
const repealed = ({ groups }: Match): RegulationChange[] =>
  (groups.numbers?.match(/\d+/g) ?? []).map((number) => ({ does: "repeal-event", number: Number(number) }));

/** "My regulations", with none named, are all three. */
function repealedWhole({ groups: { which = "" } }: Match): RegulationChange[] {
  const named = REGULATION_NAMES.filter((id) => new RegExp(`CR ?${id[2]}`, "i").test(which));
  const isRange = /CR ?1 ?(?:to|through|-|–) ?(?:CR ?)?3/i.test(which);
  return [{ does: "repeal", regulations: named.length > 0 && !isRange ? named : [...REGULATION_NAMES] }];
}

function substituted(match: Match): RegulationChange[] {
  const { groups, given } = match;
  const from = shortText(given("from"));
  const to = shortText(given("text"));
  const line = readEventWords(from).number;
  if (line) return eventIn({ ...match, groups: { number: groups.number ?? String(line), text: groups.text } }, false);
  return [{ does: "substitute", number: groups.number ? Number(groups.number) : undefined, from, to }];
}

/** One numbered event a line, each continued by any line that has no number. */
function eventsAdded(match: Match): RegulationChange[] {
  const { text, marked } = match.given("text");
  const each = text.trim().split(/\n\s*(?=\d+[.)]? +V?[EMD] )/);
  if (each.length < 2) throw unsure(oneLine(text));
  return each.flatMap((one) => eventIn({ ...match, given: () => ({ text: one, marked }) }, true));
}

const NUMBERS = String.raw`events? (?<numbers>#?\d{1,3}\b(?:(?:,|,? and) #?\d{1,3}\b)*)(?: \( ?(?:currently )?⟦\d+⟧\))?`;
const SUBSTITUTE = String.raw`(?:${REPLACE}|${CHANGE}) (?:the (?:words?|text|phrase) )?⟦(?<from>\d+)⟧`;

const FORMS: [string, (match: Match) => RegulationChange[]][] = [
  [`${CHANGE} the difficulty of <EVENT>(?: from <LEVEL>)? to (?<level><LEVEL>)`, rated],
  [`${CHANGE} <EVENT>['’]s difficulty(?: from <LEVEL>)? to (?<level><LEVEL>)`, rated],
  [`mak(?:e|ing) <EVENT> (?<level><LEVEL>)`, rated],
  [`${REPLACE} <EVENT> (?:with|by)<FOLLOWING><TEXT><RATED>`, (match) => eventIn(match, false)],
  [`${CHANGE} <EVENT>(?: from ⟦\\d+⟧)? ${READ}<FOLLOWING><TEXT><RATED>`, (match) => eventIn(match, false)],
  [
    `(?:so that )?<EVENT> (?:now |shall |will )?(?:reads?|becomes?|is replaced (?:with|by)|is amended to read)<FOLLOWING><TEXT><RATED>`,
    (match) => eventIn(match, false),
  ],
  [`(?:in|${CHANGE}) <EVENT>(?:,| by)? ${SUBSTITUTE} (?:with|by|to)<TEXT>`, substituted],
  [`${SUBSTITUTE} in <EVENT> (?:with|by|to)<TEXT>`, substituted],
  [`${SUBSTITUTE} (?:with|by|to)<TEXT>(?: in <EVENT>)?`, substituted],
  [
    `${REMOVE} <EVENT>,? and (?:${ADD} in its place|${REPLACE} it with)<FOLLOWING><TEXT><RATED>`,
    (match) => eventIn(match, false),
  ],
  [`${ADD}<IN> (?:the following|these)(?: new)? events<IN><TEXT>`, eventsAdded],
  [`${ADD} (?:a|the following) (?:new )?(?:bullet(?: point)?|item|line)<IN><FOLLOWING><TEXT>`, added],
  [
    `so that ${PATTERN} (?:also )?(?:counts? as|is|are|becomes?) (?:also )?<WINNING>patterns?`,
    (match) => patternIn(match, "add-pattern"),
  ],
  [`${REMOVE} ${NUMBERS}<IN>`, repealed],
  [`${NUMBERS}<IN> (?:is|are) (?:repealed|removed|deleted)`, repealed],
  [
    String.raw`repeal(?:ing)? (?:(?:all|each)(?: three)?(?: of)? )?(?<which>(?:<OWNER>regulations,? )?<REG>(?:(?:,? and |, | ?(?:to|through|-|–) ?)(?:CR ?)?[1-3]\b)*)(?!['’]s)(?:,? (?:in (?:full|(?:its|their) entirety)|by announcement))*`,
    repealedWhole,
  ],
  [
    String.raw`${ADD}<IN>,? (?:as )?(?:(?:a|an|the|following|new|this|one) )*(?:(?<adjective><LEVEL>) )?(?:bingo )?event(?:,? (?:#|numbered |number )?(?<number>\d{1,3})\b)?(?:,? \(?(?:(?:with )?difficulty:? )?(?<rating><LEVEL>)\)?)?<IN><FOLLOWING>,?<TEXT><RATED><IN>`,
    (match) => eventIn(match, true),
  ],
  [
    String.raw`${ADD}<TEXT> as (?:a new )?event(?: #?(?<number>\d{1,3})\b)?<RATED><IN>`,
    (match) => eventIn(match, true),
  ],
  ...(
    [
      [ADD, "add-pattern"],
      [REMOVE, "remove-pattern"],
    ] as const
  ).flatMap(([verb, does]): typeof FORMS =>
    [
      `${verb}<IN> <WINNING>pattern<IN>,?<TEXT><IN>`,
      `${verb} the following (?:as|to|from) (?:the list of )?<WINNING>patterns?<IN><TEXT>`,
      `${verb} ${PATTERN} (?:as|to|from) (?:the list of )?<WINNING>patterns?<IN>`,
    ].map((source) => [source, (match) => patternIn(match, does)]),
  ),
  [`mak(?:e|ing) ${PATTERN} <WINNING>pattern<IN>`, (match) => patternIn(match, "add-pattern")],
  [`${ADD}(?: the following)?<IN><TEXT><RATED><IN>`, added],
  [
    `${REPLACE} the (?:list of events|events?(?: list)?)<IN> with<FOLLOWING><TEXT>`,
    ({ given }) => [
      { does: "rewrite", regulations: ["CR3"], parts: { events: readEvents(linesOf(given("text").text)) } },
    ],
  ],
  [
    `(?:${REPLACE} (?:(?:the|its) (?:entire |full )?text(?: of <REG>)?|<REG>|it)(?: in full)? with|(?:in full,? )?(?:to read|so (?:that )?(?:it|they) reads?))<FOLLOWING><TEXT>`,
    rewritten,
  ],
  [`(?:(?:re-?)?enact|promulgate|adopt) <REG><FOLLOWING><TEXT>`, rewritten],
  [
    `(?:(?:make|enact|adopt|apply) the following (?:changes?|amendments?)<IN>|as follows|in the following ways?|thus|like so|by)? ?⟦(?<text>\\d+)⟧`,
    nested,
  ],
  [`(?:in|${CHANGE}) <REG>(?:(?:,|,? and) <REG>)*`, () => []],
  [String.raw`with (?:1\.5 )?(?:agoran )?consent`, () => []],
  [String.raw`\(?(?:(?:as )?per|under|pursuant to|as (?:allowed|permitted) by|using) (?:Rule |R)2630\)?`, () => []],
];
const READERS = FORMS.map(([source, read]) => ({ wording: form(source), read }));

const JOINING = /^(?:[\s,;*•-]|(?:\d{1,2}|\(?[a-z])[.)] |(?:and|then|also|by|further)\b(?! ⟦))+/i;
const CHANGING =
  /\b(?:amend|repeal|replac|remov|delet|strik|drop|swap|add|append|insert|chang|becom|renumber|mov|shift|redraw|updat|adjust|reword|make|reads?\b|instead|too\W*$|as well|likewise|goes|is now)/i;
const CHANGED = /\b(?:events|event #?\d|patterns?\b|CR ?\d|tables?\b|difficult)|⟦/i;

/** Whether a later sentence may be more of the amendment. */
export const amendsFurther = (rest: string): boolean =>
  rest.startsWith("⟦") || rest.split(/[.!?]\s|¶/).some((one) => CHANGING.test(one) && CHANGED.test(one));

function changesIn({ words, texts }: Outline, named: RegulationId | undefined, enclosed: boolean): RegulationChange[] {
  const changes: RegulationChange[] = [];
  let rest = words;
  let regulation = named;
  let stopped = false;
  const restored = (text: string): string => text.replace(/⟦(\d+)⟧/g, (_, at) => `{${texts[Number(at)]?.text}}`);
  while (rest) {
    const joining = JOINING.exec(rest)?.[0] ?? /^(?:[.!¶}]|I (?:also |hereby )*)/.exec(rest)?.[0];
    if (joining) {
      stopped ||= /^[.!¶}]/.test(joining);
      rest = rest.slice(joining.length);
      continue;
    }
    const reader = READERS.find(({ wording }) => wording.test(rest));
    const found = reader?.wording.exec(rest);
    if (!reader || !found) {
      const isReason = /^(?:because|since|having|as (?:I|it|they|nobody)\b)/i.test(rest);
      if (enclosed || !(stopped || isReason) || changes.length === 0 || amendsFurther(rest))
        throw unsure(restored(rest));
      break;
    }
    const ids = [...found[0].matchAll(/\bCR ?([1-3])/gi)].map(([, id]) => `CR${id}` as RegulationId);
    if (ids.length > 0) regulation = ids.length === 1 ? ids[0] : undefined;
    const groups = found.groups ?? {};
    const given: Match["given"] = (group) => texts[Number(groups[group])] ?? { text: "", marked: false };
    const read = reader.read({ groups, given, regulation });
    const stray = reader.read !== nested && regulation && regulationsIn(read).some((id) => id !== regulation);
    if (stray) throw new Refusal(`It names ${regulation}, but what it changes is not there.`);
    changes.push(...read);
    rest = rest.slice(found[0].length);
    // A sentence may end with the text that it gives.
    stopped = found[0].endsWith("⟧") && /^ (?:[A-Z[(]|-+ ?\w+$)/.test(rest);
  }
  if (changes.length === 0) throw new Refusal("It does not say what changes.");
  return changes;
}

/** `passage` begins at the amendment's verb, and may run on into other matters. */
export function readAmendment(passage: string): RegulationChange[] {
  const lines = linesOf(passage).map(({ text }) => text);
  return changesIn(outlineOf(lines.join("\n")), undefined, false);
}
