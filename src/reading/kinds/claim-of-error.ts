import type { Clause } from "../grammar/clauses.js";
import { has, isElsewhere, isOurs, topicsOf } from "../grammar/topics.js";
import { type Attempt, quotedVoice, type Reader, type Scene } from "./scene.js";

const CLEAR: Attempt[] = [{ kind: "claim-of-error" }];
const DOUBTFUL: Attempt[] = [{ kind: "claim-of-error", doubt: "It does not say which report it doubts." }];
const ANSWERS = ["accepted", "denied", "admitted", "rejected", "withdrawn", "upheld", "is", "was", "are", "noted"];
/** Lines that only a Collar's report has. */
const REPORT_LINE =
  /^\W{0,8}(?:(?:the )?bingo state(?::| is)|method: .{0,20}draw|draw: +(?:X ?=|not yet))|\((?:secret|collar)[- ]draws?\)/im;

export function quotesOurReport(scene: Scene): boolean {
  const quoted = quotedVoice(scene);
  if (!quoted || quoted.topics().has("other-report")) return false;
  return quoted.topics().has("our-report") || REPORT_LINE.test(quoted.own().slice(0, 20_000));
}

/** The words that say what is doubted, before the colon that begins the grounds. */
function headingOf({ lead, words, tail }: Clause): Clause["words"] {
  const colon = tail.findIndex(({ text }) => text === ":");
  return [...lead, ...words, ...(colon < 0 ? tail : tail.slice(0, colon))];
}

/** Its target is the report that it names, or else quotes, or else replies to. Its grounds are only a hint. */
export const readClaimOfError: Reader = (clause, scene) => {
  const { voice, index, tokens } = scene;
  if (clause.facts.label && has(clause.tail.slice(0, 2), ...ANSWERS) && clause.tail[0]?.text !== ":") return [];
  if (clause.facts.label && has(clause.tail.slice(0, 2), "accepted", "denied")) return [];
  const heading = topicsOf(headingOf(clause));
  if (heading.has("our-report")) return CLEAR;
  if (heading.has("other-report")) return [];
  const sequel = voice.sentences().slice(index + 1, index + 3);
  const grounds = topicsOf([...tokens, ...sequel.flatMap((each) => voice.tokens(each))]);
  const quoted = quotedVoice(scene);
  const answers = new Set([...(quoted?.topics() ?? []), ...scene.subjectTopics()]);
  if (quotesOurReport(scene)) return CLEAR;
  if (answers.has("other-report")) return answers.has("our-report") && !quoted ? DOUBTFUL : [];
  if (grounds.has("our-report") || answers.has("our-report")) return grounds.has("other-report") ? DOUBTFUL : CLEAR;
  if (grounds.has("other-report")) return [];
  if (isOurs(grounds) || isOurs(answers) || grounds.has("board") || answers.has("board")) return DOUBTFUL;
  if (/\b[XY] ?=|[0-9a-f]{32}/.test(quoted?.text.slice(0, 20_000) ?? "")) return DOUBTFUL;
  return quoted || isElsewhere(grounds) || isElsewhere(answers) ? [] : DOUBTFUL;
};
