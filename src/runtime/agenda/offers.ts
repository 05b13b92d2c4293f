// A question as a mail puts it: what is remembered of it for reading the reply, and the answers that are shown.
import type { DraftRequest } from "../../store/drafts.js";
import type { OfferedChoice, OfferedQuestion } from "../../store/tokens.js";
import type { AgendaItem, Choice } from "../agenda-item.js";
import { supposingIn, wholeHistory } from "../context.js";
import { composeIfPossible, draftTextOf, isAnswer, isReport } from "../drafts/compose.js";
import type { Context } from "../office.js";

const MOST_ANSWERS_SHOWN = 3;

async function repeats(context: Context, request: DraftRequest): Promise<boolean> {
  return isReport(request) && (await composeIfPossible(context, request))?.repeats === true;
}

/** An answer to a claim or a petition is the officer's own words, or the report again, so it is not shown first. */
async function offerChoice(context: Context, choice: Choice): Promise<OfferedChoice> {
  const { does: _does, entries = [], draft: request, ...offered } = choice;
  if (!request) return offered;
  if (isAnswer(request))
    return { ...offered, draft: { request, body: null, repeats: await repeats(context, request) } };
  const body = await draftTextOf(entries.length > 0 ? supposingIn(context, entries) : context, request);
  return body ? { ...offered, draft: { request, body } } : offered;
}

export async function offer(context: Context, item: AgendaItem): Promise<OfferedQuestion> {
  const { key, title, entry } = item;
  const choices: OfferedChoice[] = [];
  for (const choice of item.choices ?? []) choices.push(await offerChoice(context, choice));
  if (entry === undefined) return { key, title, choices };
  const wins = (await wholeHistory(context)).some(({ id, whenAccepted }) => id === entry && whenAccepted);
  return { key, title, choices, entry, wins };
}

const BLANKS: [blank: RegExp, wanted: string][] = [
  [/ TEXT$/, "your own words"],
  [/ NICKNAME\b/, "a nickname"],
  [/ N\b/, "the numbers"],
  [/ HEX\b/, "the hash"],
  [/ TIME\b/, "a date"],
];

interface ShownAnswer {
  label: string;
  /** What to write, if that is the whole answer. */
  words: string;
}

function shownAs({ command, answer, words }: OfferedChoice): ShownAnswer[] {
  const named = answer ?? words?.[0];
  const wanted = BLANKS.find(([blank]) => blank.test(command))?.[1];
  if (command.endsWith(" SENTENCE")) return [];
  if (command.endsWith(" CHANGE")) return [{ label: command, words: "" }];
  if (wanted && (!named || command.endsWith(" TEXT"))) return [{ label: wanted, words: "" }];
  const label = named ?? command.split(" ")[0] ?? "";
  return [{ label, words: label }];
}

/** The likeliest answers to a question, with "yes" and "no" first. */
export function answersShown({ choices }: OfferedQuestion): ShownAnswer[] {
  const plain = ["yes", "no"].flatMap((word) => choices.filter(({ answer }) => answer === word));
  const shown =
    plain.length === 2 || plain[0]?.command.endsWith(" TEXT") ? plain : choices.slice(0, MOST_ANSWERS_SHOWN);
  return shown.flatMap(shownAs);
}
