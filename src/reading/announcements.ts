import type { Announcement } from "../bingo/announcement.js";
import { LIMITS } from "../limits.js";
import { announced, announcementsOf, clausesIn } from "./attempts.js";
import type { Clause } from "./grammar/clauses.js";
import { phrasesIn } from "./grammar/phrases.js";
import { VOCABULARY } from "./grammar/spelling.js";
import { tokenise } from "./grammar/tokens.js";
import { allWords, topicsOf } from "./grammar/topics.js";
import type { Scene } from "./kinds/scene.js";
import { storable } from "./mail/charset.js";
import type { Message, Publication } from "./message.js";
import { caughtInNet } from "./net/net.js";
import { type Report, reportIn } from "./publication.js";
import { drawsInReport } from "./report-draws.js";
import { republished } from "./republish.js";
import { standingOf } from "./standing.js";
import { type Line, readLines } from "./text/quoting.js";
import { doubted, notReadInFull, withoutRepeats } from "./verdicts.js";
import { once, Voice } from "./voice.js";

export interface Written {
  text: string;
  lines: readonly Line[];
  /** The text before format=flowed was undone. */
  asSent: string;
  subject: string;
  author?: Message["sender"] | undefined;
}

export interface Reading {
  announcements: Announcement[];
  publication: Publication | null;
  overLimit: string | null;
}

type Setting = Pick<Scene, "subjectTopics" | "sources" | "author">;

const DISCLAIMS = /\b(?:no|not|nothing|none|without)\b[^.]{0,80}(?:action|announcement|effect)|n't[^.]{0,80}action/i;
const COULD_BE_OURS = /\bI\s[^.]{0,100}?(?:bingo|collar|board|paus|object|regist|resign|do so)|\bCoE\b/i;
const TOO_LONG = `It has a sentence of more than ${LIMITS.sentenceTokens} words.`;
const TOO_MANY = `It has more than ${LIMITS.announcementsPerMessage} announcements.`;
const IN_REPORT = "It stands within a report, and reports perform nothing.";

/** Where "the rest of this message has no actions" takes hold, and whether it claims the whole message. */
function disclaimerIn(voice: Voice): { from: number; whole: boolean } | undefined {
  for (const sentence of voice.sentences()) {
    if (!DISCLAIMS.test(sentence.text) || standingOf(sentence, (piece) => voice.tokens(piece)).inert) continue;
    const words = allWords(voice.tokens(sentence).filter(({ type }) => type !== "quoted"));
    const [found] = phrasesIn("disclaimer", words);
    const excepts = words.some(({ text }) => ["except", "other", "besides", "if", "?"].includes(text));
    if (found && !excepts) return { from: sentence.end, whole: found.facts.disclaims === "all" };
  }
  return undefined;
}

/** Whether the grammar has the whole sense of a clause, and not merely its first words. */
function isUnderstood({ facts, runsOn }: Clause): boolean {
  const inPart = facts.vague || facts.needsTopic || facts.commits || facts.kind === "draw" || facts.kind === "other-intent";
  return facts.subject !== undefined && !inPart && !(runsOn && facts.kind !== "call-bingo");
}

function readVoice(
  voice: Voice,
  setting: Setting,
  report: Report | undefined,
  quoted: boolean,
): Omit<Reading, "publication"> {
  const read: Announcement[] = [];
  const netted: Announcement[] = [];
  const disclaimer = once(() => disclaimerIn(voice));
  let overLimit: string | null = null;
  let repeated = quoted;
  for (const [index, sentence] of voice.sentences().entries()) {
    if (!VOCABULARY.test(sentence.text)) continue;
    if (sentence.start >= (disclaimer()?.from ?? Infinity)) break;
    const reported = report !== undefined && sentence.start >= report.start && sentence.start < report.end;
    // An officer may sign off another office's report with an action, but never indents one or files it under a heading.
    const standsApart = sentence.indent === 0 && !sentence.bulleted && !sentence.block && /^I\b/.test(sentence.text);
    if (reported && (report.publication || !standsApart)) continue;
    if (voice.isTooLong(sentence) && COULD_BE_OURS.test(sentence.text)) overLimit = TOO_LONG;
    const scene: Scene = { ...setting, voice, sentence, index, tokens: voice.tokens(sentence) };
    const standing = standingOf(sentence, (piece) => voice.tokens(piece));
    if (standing.inert) continue;
    if (reported) standing.doubt ??= IN_REPORT;
    const clauses = clausesIn(scene);
    const count = read.length;
    for (const clause of clauses) {
      if (clause.facts.kind !== "republish") read.push(...announcementsOf(clause, standing, scene));
      else if (clause.mood === "done" && !repeated) {
        repeated = true;
        const found = republished(
          scene,
          (inner) =>
            readVoice(inner, { ...setting, sources: [inner.text, ...setting.sources] }, undefined, true).announcements,
        );
        read.push(
          ...found
            .slice(0, LIMITS.announcementsPerMessage + 1)
            .map((each) => doubted(each, clause.facts.doubt ?? standing.doubt)),
        );
      }
    }
    if (read.length === count && !reported && standing.listed !== "intended") {
      const understood = new Set(clauses.flatMap((clause) => (isUnderstood(clause) ? clause.words : [])));
      netted.push(...caughtInNet(scene, understood).map((attempt) => announced(attempt, scene)));
    }
    if (read.length + netted.length > LIMITS.announcementsPerMessage) return { announcements: [], overLimit: TOO_MANY };
  }
  const found = withoutRepeats(read, netted);
  const disowned = found.length && disclaimer()?.whole ? "The message says that it contains no actions." : undefined;
  return { announcements: found.map((each) => doubted(each, disowned)), overLimit };
}

/** What a body announces and publishes. */
export function readText({ text, lines, asSent, subject, author }: Written): Reading {
  const ownText = lines.flatMap((line) => (line.voice === "own" ? line.text : [])).join("\n");
  const report = reportIn(lines, ownText, subject);
  const publication = report?.publication ?? null;
  if (!VOCABULARY.test(ownText)) return { announcements: [], publication, overLimit: null };
  const subjectTopics = once(() => topicsOf(tokenise(subject.slice(0, 300).replace(/[[\]]/g, " "))));
  const sources = [...new Set([text, asSent])];
  const { announcements, overLimit } = readVoice(
    new Voice(text, lines),
    { subjectTopics, sources, author },
    report,
    false,
  );
  if (!report || publication?.kind !== "collar-report") return { announcements, publication, overLimit };
  const listed = drawsInReport(
    lines.filter(({ start, voice }) => voice === "own" && start >= report.start && start < report.end),
  );
  const all = [...announcements, ...listed].sort((a, b) => (a.span?.[0] ?? 0) - (b.span?.[0] ?? 0));
  return all.length > LIMITS.announcementsPerMessage
    ? { announcements: [], publication, overLimit: TOO_MANY }
    : { announcements: all, publication, overLimit };
}

/** What a bare body would announce in a public forum. */
export function readSentences(body: string): Announcement[] {
  const text = storable(body.replace(/\r\n?/g, "\n"));
  const { announcements, overLimit } = readText({ text, lines: readLines(text), asSent: text, subject: "" });
  return overLimit ? [...announcements, notReadInFull(overLimit)] : announcements;
}
