// What a message says outright about who has come to hold an office, or has left it.
import { OverLimit, withinBudget } from "../../lib/effort.js";
import { readLines } from "../../mime/text/quoting.js";
import { AuthorText } from "../author-text.js";
import { hasAny, phrasesIn, type Token, tokenise, withoutAsides } from "../grammar/index.js";
import { clausesIn } from "../judged.js";

/** A line of a history, which begins with its date. */
const RECAP = /^\W*(?:\w{3},? )?(?:\d{4}-\d\d|\d\d? \w+ \d{4}|\w+ \d\d?,? \d{4})/;
const LONGEST_SENTENCE = 400;

/** The office whose contest the words name last. A heading may be the office's title alone. */
function contestIn(tokens: readonly Token[]): string | undefined {
  const heading = tokens.filter(({ type }) => type === "word").length === 1;
  return phrasesIn(heading ? "office" : "contest", tokens).at(-1)?.facts.offices?.[0];
}

function* holdersIn(body: AuthorText, office: string, subject: string): Generator<string> {
  // One message may resolve several elections, so a bare "the winner is" belongs to the last one named.
  let contest = contestIn(tokenise(subject.slice(0, 300)));
  for (const sentence of body.sentences()) {
    if (sentence.text.length > LONGEST_SENTENCE || RECAP.test(sentence.text)) continue;
    const tokens = withoutAsides(body.tokens(sentence));
    contest = contestIn(tokens) ?? contest;
    if (hasAny(tokens, "HEDGING")) continue;
    const installed = phrasesIn("installation", tokens).filter(
      ({ facts, to }) => facts.offices?.includes(office) && tokens[to]?.text !== "'s",
    );
    for (const { facts } of [...installed, ...(contest === office ? phrasesIn("victory", tokens) : [])])
      yield* facts.players ?? [];
  }
}

/** Nothing, if the text is past a limit. */
function findIn<T>(text: string, find: (body: AuthorText) => Iterable<T>): T[] {
  try {
    return withinBudget(text, () => [...find(new AuthorText(text, readLines(text)))]);
  } catch (error) {
    if (error instanceof OverLimit) return [];
    throw error;
  }
}

/** The names, as written, of those whom a text says have won or been given the office. "I" and "myself" are names too. */
export function namedAsHolder(office: string, subject: string, text: string): string[] {
  return findIn(text, (body) => holdersIn(body, office, subject));
}

/** Whether a message itself resolves an election or makes an appointment, and does not just tell of one. */
export function settlesContest(subject: string, text: string): boolean {
  // Words in brackets or quotation marks count too, as in a subject's "[Resolution]".
  const words = `${subject}\n${text}`.replace(/[[\]()"“”]/g, " ");
  return findIn(words, () => [hasAny(tokenise(words), "SETTLING")]).includes(true);
}

/** Whether a text's writer resigns the office, even at the foot of a report, where the usual reading does not look. */
export function resignsIn(text: string, office: string): boolean {
  const clauses = findIn(text, (body) =>
    body.sentences().flatMap((sentence) => (/resign/i.test(sentence.text) ? clausesIn(body, sentence) : [])),
  );
  return clauses.some(({ facts, runsOn, decision }) => {
    // After "all my offices", those that are named are kept.
    const isCovered = Boolean(facts.offices?.includes(office)) !== (facts.target === "all");
    return facts.kind === "resign" && isCovered && !runsOn && decision.verdict === "performed";
  });
}
