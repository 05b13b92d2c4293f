// Writes one mail that holds all that is open, and remembers what it showed.
import { randomHex } from "../../lib/random.js";
import { renderLetter } from "../../lib/templates.js";
import { DAY, type Instant, WEEK } from "../../lib/time.js";
import type { Draft } from "../../store/drafts.js";
import { readNote } from "../../store/notes.js";
import type { Brief, OfferedChoice } from "../../store/tokens.js";
import { type Context, lastEntryIn } from "../context.js";
import { isWeekly } from "../drafts/compose.js";
import { draftName, titleOf } from "../drafts/lifecycle.js";
import { whyNotPublishable } from "../drafts/staleness.js";
import { mailOfficer } from "../tokens.js";
import { describeDue, isDeadline } from "./deadlines.js";
import type { AgendaItem } from "./item.js";
import { preview } from "./previews.js";
import { condense, describeAgendaItem } from "./summaries.js";

const MOST_QUESTIONS = 40;
const MOST_NEWS = 10;

export interface Occasion {
  /** What made it go now. */
  cause?: AgendaItem | undefined;
  /** Whether it shows the report. Otherwise a waiting report, which the officer has seen, is only named. */
  full: boolean;
  reminder?: boolean;
  /** The results of the officer's own mail, which it answers. */
  answer?: { text: string; inReplyTo: string } | undefined;
  told: string[];
}

async function whatHappened({ sql, now, offices, replay }: Context): Promise<string[]> {
  const since = Math.min((await readNote<Instant>(sql, "last-brief")) ?? now - WEEK, now);
  return Promise.all(offices.map(async ({ law, happened }) => happened((await replay(law)).at(now), since)));
}

export async function sendBrief(context: Context, items: AgendaItem[], occasion: Occasion): Promise<void> {
  const { sql, now, settings } = context;
  const { cause, full, reminder, answer, told } = occasion;
  const waiting = items.flatMap(({ draft }) => draft ?? []);
  const reports = waiting.filter(({ request }) => isWeekly(request));
  const drafts = [...waiting.filter((draft) => !reports.includes(draft)), ...(full ? reports : [])];
  const named: Draft[] = [];
  for (const report of full ? [] : reports) if (!(await whyNotPublishable(context, report))) named.push(report);
  const open = condense(items.filter((item) => !item.draft && !isDeadline(item))).sort(
    (one, other) => Number(other === cause) - Number(one === cause) || Number(!one.urgent) - Number(!other.urgent),
  );
  const allQuestions = open.filter(({ choices, news }) => choices && !news);
  const allNews = open.filter((item) => !allQuestions.includes(item));
  const questions = [];
  for (const item of allQuestions.slice(0, MOST_QUESTIONS)) {
    const choices: OfferedChoice[] = [];
    for (const choice of item.choices ?? [])
      choices.push(await preview(context, choice, full || item === cause ? reports : []));
    questions.push({ ...item, choices, detail: describeAgendaItem(item) });
  }
  const news = allNews.slice(0, MOST_NEWS);
  const restored = await readNote<Instant>(sql, "restored");
  const sole = drafts.length === 0 && questions.length === 1 ? questions[0] : undefined;
  const entry = cause?.entry && !full ? cause.entry : sole?.entry;
  const letter = renderLetter("runtime/mail/brief", {
    subject:
      full && reports.length > 0
        ? `Draft: ${reports.map((draft) => titleOf(context, draft)).join(", and ")}`
        : cause?.subject,
    reminder,
    answer: answer?.text,
    happened: full ? await whatHappened(context) : [],
    news: news.map((item) => ({ title: item.title, detail: item.values && describeAgendaItem(item) })),
    questions,
    more: allQuestions.length - questions.length + allNews.length - news.length,
    // Beside the drafts that would meet them, deadlines go without saying until they are near.
    due: items
      .filter((item) => isDeadline(item) && ((item.due ?? 0) - now < 4 * DAY || (full && waiting.length === 0)))
      .map((item) => describeDue(item, now)),
    drafts: drafts.map((draft) => ({
      ...draft,
      name: draftName(draft),
      title: titleOf(context, draft),
      ...draft.request.origin,
    })),
    named: named.map((draft) => ({ name: draftName(draft), title: titleOf(context, draft) })),
    hasReport: full && reports.length > 0,
    entry,
    previews: questions.some(({ choices }) => choices.some((choice) => choice.entries)),
    to: settings.reportTo,
    restored: drafts.length > 0 && restored !== undefined && now - restored < WEEK ? restored : null,
  });
  const brief: Brief = {
    at: now,
    lastEntry: await lastEntryIn(context),
    drafts: drafts.map(({ id }) => id),
    named: named.map(({ id }) => id),
    questions: questions.map(({ key, choices }) => ({ key, choices })),
    told,
  };
  await mailOfficer(context, `brief:${randomHex()}`, letter, {
    grant: { to: "brief", brief, ...(entry ? { entry } : {}) },
    ...(answer ? { inReplyTo: answer.inReplyTo } : {}),
  });
}
