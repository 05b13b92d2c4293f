// Writes one mail to the officer, and remembers what it showed, so that the reply can be read against that.
import uniqBy from "lodash/uniqBy.js";
import { randomHex } from "../../lib/random.js";
import { renderLetter } from "../../lib/templates.js";
import { DAY, type Instant, WEEK } from "../../lib/time.js";
import type { Draft } from "../../store/drafts.js";
import { readNote } from "../../store/notes.js";
import { issueToken, type OfferedQuestion } from "../../store/tokens.js";
import type { AgendaItem } from "../agenda-item.js";
import { isWeekly } from "../drafts/compose.js";
import { draftName, titleOf } from "../drafts/lifecycle.js";
import type { Context } from "../office.js";
import { restoredAt } from "../restored.js";
import { mailOfficer, TOKEN_LIFE, withToken } from "../tokens.js";
import { briefAsHtml } from "./brief-html.js";
import { describeDue, isDeadline } from "./deadlines.js";
import { answersShown, offer } from "./offers.js";
import { condense, detailOf } from "./summaries.js";

const MOST_QUESTIONS = 40;
const MOST_NEWS = 10;
/** Longer detail goes below the questions, so that they can all be seen together. */
const MOST_LINES_IN_PLACE = 8;

export interface Occasion {
  /** The weekly brief, which also says what has happened. */
  isFull?: boolean;
  isReminder?: boolean;
  /** What made it go now. */
  cause?: AgendaItem | undefined;
  /** Drafts that an earlier mail showed, and that "approve" publishes too. They are only named. */
  stillWaiting?: Draft[];
  /** Drafts that an earlier mail showed, and that are published only by name. */
  named?: Draft[];
  /** The results of the officer's own mail. Its `questions` keep their numbers, and are not printed again. */
  answer?: { text: string; inReplyTo: string; questions?: OfferedQuestion[] | undefined } | undefined;
  /** What will come of the drafts if the officer does nothing. */
  otherwise?: string[];
  told: string[];
}

async function whatHappened({ sql, now, offices, replay }: Context): Promise<string[]> {
  const since = Math.min((await readNote<Instant>(sql, "last-brief")) ?? now - WEEK, now);
  return Promise.all(offices.map(async ({ law, happened }) => happened((await replay(law)).at(now), since)));
}

function printed(item: AgendaItem, question: OfferedQuestion, number: number, isOnly: boolean, now: Instant): object {
  const detail = detailOf(item);
  const isInPlace = isOnly || detail.split("\n").length <= MOST_LINES_IN_PLACE;
  const drafting = question.choices.filter(({ draft }) => draft?.body);
  return {
    ...item,
    number,
    isUnchanged: question.choices.some(({ draft }) => draft?.repeats),
    isMissed: item.due !== undefined && item.due < now,
    entry: item.title.includes(`entry ${item.entry}`) ? undefined : item.entry,
    answers: answersShown(question),
    [isInPlace ? "detail" : "more"]: detail,
    previews: uniqBy(drafting, ({ draft }) => draft?.body).map(({ answer, words, command, draft }) => ({
      answer: answer ?? words?.[0] ?? command.split(" ")[0],
      body: draft?.body,
    })),
  };
}

/** Announcements come first, and a monthly report, which can run to a thousand lines, comes last. */
const lengthRank = ({ request }: Draft): number => (request.kind === "monthly" ? 2 : Number(isWeekly(request)));

function subjectOf(context: Context, drafts: Draft[], { cause, isFull, answer }: Occasion): string | undefined {
  const reports = drafts.filter(({ request }) => isWeekly(request));
  if (reports.length > 0) return `Draft: ${reports.map((draft) => titleOf(context, draft)).join(", and ")}`;
  return cause?.subject ?? (answer && !isFull ? "The result of your mail" : undefined);
}

/** Returns the key of the mail. */
export async function sendBrief(context: Context, items: AgendaItem[], occasion: Occasion): Promise<string> {
  const { sql, now, settings } = context;
  const { cause, isFull, answer, stillWaiting = [], named = [], told } = occasion;
  const drafts = items.flatMap(({ draft }) => draft ?? []).sort((one, other) => lengthRank(one) - lengthRank(other));
  const open = condense(items.filter((item) => !item.draft && !isDeadline(item))).sort(
    (one, other) => Number(other === cause) - Number(one === cause) || Number(!one.urgent) - Number(!other.urgent),
  );
  const allQuestions = open.filter(({ choices, news }) => choices && !news);
  const allNews = open.filter((item) => !allQuestions.includes(item));
  const offered = [...(answer?.questions ?? [])];
  const questions: object[] = [];
  for (const item of allQuestions.slice(0, MOST_QUESTIONS)) {
    const question = await offer(context, item);
    questions.push(printed(item, question, offered.push(question), allQuestions.length === 1 && !isFull, now));
  }
  const news = allNews.slice(0, MOST_NEWS);
  const restored = await restoredAt(context);
  const described = (draft: Draft): object => ({
    ...draft.request.origin,
    name: draftName(draft),
    title: titleOf(context, draft),
    body: draft.body,
    isReport: isWeekly(draft.request),
  });
  const values = {
    subject: subjectOf(context, drafts, occasion),
    isReminder: occasion.isReminder,
    answer: answer?.text,
    happened: isFull ? await whatHappened(context) : [],
    news: news.map((item) => ({ title: item.title, quote: item.quote, detail: detailOf(item) })),
    questions,
    more: allQuestions.length - questions.length + allNews.length - news.length,
    // A mail that shows drafts leaves out the deadlines until they are near, since approving the drafts would meet
    // them.
    due: items
      .filter((item) => isDeadline(item) && ((item.due ?? 0) - now < 4 * DAY || drafts.length === 0))
      .map((item) => describeDue(item, now)),
    drafts: drafts.map(described),
    stillWaiting: stillWaiting.map(described),
    named: named.map(described),
    otherwise: occasion.otherwise,
    to: settings.reportTo,
    restored: drafts.length > 0 && restored !== undefined && now - restored < WEEK ? restored : null,
  };
  const idsOf = (some: Draft[]): number[] => some.map(({ id }) => id);
  const brief = { drafts: idsOf([...drafts, ...stillWaiting]), named: idsOf(named), questions: offered, told };
  const { subject: topic, body } = renderLetter("runtime/mail/brief", values);
  const subject = withToken(topic, await issueToken(sql, { to: "brief", brief }, now + TOKEN_LIFE));
  const html = briefAsHtml({ subject, body }, brief, settings.get("COLLAR_ADDRESS"));
  const key = `brief:${randomHex()}`;
  await mailOfficer(context, key, { subject, body }, { html, ...(answer ? { inReplyTo: answer.inReplyTo } : {}) });
  return key;
}
