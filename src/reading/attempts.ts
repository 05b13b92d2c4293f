import type { Announcement } from "../bingo/announcement.js";
import { oneLine, shorten } from "../text/layout.js";
import type { Clause } from "./grammar/clauses.js";
import { phraseAt, phrasesIn } from "./grammar/phrases.js";
import { qualifiersIn } from "./grammar/qualifiers.js";
import { withoutAsides } from "./grammar/tokens.js";
import { has } from "./grammar/topics.js";
import { READERS } from "./kinds/readers.js";
import type { Attempt, Scene } from "./kinds/scene.js";
import { introduces, type Standing } from "./standing.js";
import { doubted } from "./verdicts.js";

const LONGEST_TEXT = 1000;
const UNSETTLED = "It depends on a condition that the record cannot settle.";
const ON_BEHALF = "It is done on someone else's behalf, and the record does not show the authority (R2466).";
const NO_SUBJECT = "It does not say that the sender does this.";

export function announced({ doubt, ...action }: Attempt, { sentence }: Scene): Announcement {
  const text = shorten(oneLine(sentence.text), LONGEST_TEXT);
  return doubted({ ...action, certainty: "clear", text, span: [sentence.start, sentence.end] }, doubt);
}

/** The sentence's clauses, with any remark such as "TTttPF" that stands for one. */
export function clausesIn({ voice, sentence, tokens }: Scene): Clause[] {
  const words = withoutAsides(tokens);
  const remarks = phrasesIn("remark", words).filter(({ from, to, facts }) => {
    const rest = [...words.slice(0, from), ...words.slice(to)];
    if (facts.whole) return rest.every(({ type, text }) => (type === "mark" && text !== "?") || text === "please");
    return (
      !has(rest, "?", "not", "you", "your", "should", "need", "needs", "will", "means", "if", "say", "must") &&
      tokens[from]?.type !== "quoted"
    );
  });
  const stated = remarks.slice(0, 1).map(
    ({ from, to, facts }): Clause => ({
      facts,
      mood: "done",
      lead: [],
      words: words.slice(from, to),
      tail: [],
      runsOn: false,
      qualifiers: qualifiersIn([]),
    }),
  );
  return stated[0]?.facts.whole ? stated : [...stated, ...voice.clauses(sentence)];
}

/** What a label before a colon makes of the words after it: "For example:", or "Marlo:" in a log. */
function labelOf({ lead }: Clause): "text" | "speaker" | "actions" | undefined {
  const label = lead.slice(0, lead.findLastIndex(({ text }) => text === ":") + 1);
  if (!label.length) return undefined;
  const kind = introduces(label);
  if (kind) return kind === "actions" ? kind : "text";
  if (label[0]?.type === "opaque" || label[0]?.type === "number") return "text";
  const common =
    /^(?:ps|p|also|anyway|action|actions|note|edit|update|ok|okay|finally|first|second|next|oh|well|right|now|coe|correction|again|oops|meanwhile|separately|unrelated|lastly|agora|announcement|officially|ttttpf|collar)$/;
  return label.length === 2 && phraseAt("draw_label", label, 0) && !common.test(label[0]?.text ?? "")
    ? "speaker"
    : undefined;
}

/** Whether a clause with no subject is an attempt, and if so why it may be in doubt. Null if it is none. */
function withoutSubject(clause: Clause, standing: Standing, scene: Scene): { doubt?: string } | null {
  const { facts, words, lead, tail, runsOn } = clause;
  if (facts.label)
    return (!has(lead, "your", "the", "a", "this", "that", "re", "to") &&
      words[0]?.inflection !== "s" &&
      !has(tail.slice(-1), "?")) ||
      has(tail, ":")
      ? {}
      : null;
  if (facts.kind === "deputise" && has(words, "deputisation")) return {};
  const inflection = words.find((word) => word.inflection)?.inflection;
  if ((standing.listed || labelOf(clause) === "actions") && words[0]?.inflection !== "s") return {};
  const ours =
    ["select", "call-bingo", "unpause", "pause", "intend-pause"].includes(facts.kind ?? "") &&
    !facts.vague &&
    !facts.commits;
  const statement =
    runsOn ||
    has(
      tail,
      "is",
      "are",
      "was",
      "would",
      "will",
      "can",
      "should",
      "requires",
      "seems",
      "means",
      "you",
      "your",
      "?",
      "does",
      "has",
    );
  if (statement || lead.length > 2 || scene.sentence.block || has(lead, "please", "or") || has(tail, "please"))
    return null;
  const gerund = inflection === "ing" && words.slice(0, 2).some((word) => word.inflection === "ing");
  if (gerund) return ours || ["object", "register", "resign"].includes(facts.kind ?? "") ? { doubt: NO_SUBJECT } : null;
  return ours && scene.voice.sentences().length <= 2 ? { doubt: NO_SUBJECT } : null;
}

/** "Quill selects a board", signed by Quill or done for em. */
function inThirdPerson({ words, qualifiers }: Clause, { tokens, author }: Scene): boolean {
  const before = tokens[tokens.indexOf(words[0] as never) - 1]?.written.toLowerCase() ?? "";
  const ownName = author?.name?.toLowerCase().split(" ").includes(before) && tokens.indexOf(words[0] as never) === 1;
  return words.some(({ inflection }) => inflection === "s") && Boolean(ownName || qualifiers.onBehalfOf !== undefined);
}

function takenBack({ voice, index }: Scene): boolean {
  const next = voice.sentences()[index + 1];
  const tokens = next ? voice.tokens(next) : [];
  return phrasesIn("afterthought", tokens).some(({ from }) => from <= 3);
}

/** What one clause announces, with all that its sentence and blocks say of it. */
export function announcementsOf(found: Clause, standing: Standing, scene: Scene): Announcement[] {
  const intended = standing.listed === "intended";
  if (intended && found.facts.kind !== "pause") return [];
  const all = [found.qualifiers, ...standing.qualifiers];
  const tabled = all.find((each) => each.tabled)?.tabled;
  const clause: Clause = {
    ...found,
    facts: intended ? { ...found.facts, kind: "intend-pause" } : found.facts,
    qualifiers: { ...found.qualifiers, ...(tabled ? { tabled } : {}) },
  };
  const { facts, mood } = clause;
  const reader = facts.kind && READERS[facts.kind];
  const label = labelOf(clause);
  if (!reader || label === "text") return [];
  const voiced =
    mood === "done"
      ? {}
      : mood === "bare"
        ? withoutSubject(clause, standing, scene)
        : inThirdPerson(clause, scene)
          ? { doubt: NO_SUBJECT }
          : null;
  const isClaim = facts.kind === "claim-of-error";
  const later = all.some((each) => each.later) && facts.kind !== "intend-pause" && !isClaim;
  const outright = has(clause.words, "hereby") || has(clause.tail, "effective");
  if (!voiced || (all.some((each) => each.supposed) && !isClaim && !outright && !has(clause.lead, "as"))) return [];
  const unsettled = all.some((each) => each.unsettled) && !(isClaim && !has(clause.lead, "if"));
  const wished = facts.subject === "wish" && facts.kind !== "register" && facts.kind !== "deregister";
  if (
    (later && !outright && (facts.subject !== "self" || !facts.kind?.match(/resign|deregister|pause|select/))) ||
    (facts.subject === "wish" && unsettled)
  )
    return [];

  const onBehalfOf = facts.onBehalfOf ?? all.find((each) => each.onBehalfOf !== undefined)?.onBehalfOf;
  const conditions = [...new Set(all.flatMap((each) => each.conditions))];
  const doubts = [
    onBehalfOf === undefined ? undefined : ON_BEHALF,
    unsettled ? UNSETTLED : undefined,
    later ? "It may be meant to take effect later, which an announcement cannot." : undefined,
    wished ? "It is worded as a wish, not as an announcement." : undefined,
    label === "speaker" ? "It may be reporting someone else's words." : undefined,
    takenBack(scene) ? "The next sentence may take it back, or make it conditional." : undefined,
    voiced.doubt,
    clause.doubt,
    facts.doubt,
    standing.doubt,
  ];
  return reader(clause, scene).map((attempt) =>
    doubted(
      {
        ...announced(attempt, scene),
        ...(onBehalfOf ? { onBehalfOf } : {}),
        ...(conditions.length ? { conditions } : {}),
      },
      doubts.find(Boolean),
    ),
  );
}
