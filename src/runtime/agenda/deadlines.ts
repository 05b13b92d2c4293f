import { type Game, reportedThisWeek } from "../../agora/game.js";
import { DAY, type Instant, stamp, WEEK, weekName, weekStart } from "../../lib/time.js";
import { readNote } from "../../store/notes.js";
import type { AgendaItem, Deadline } from "../agenda-item.js";
import type { Context, Office } from "../office.js";

export const isDeadline = ({ key }: AgendaItem): boolean => key.startsWith("due:");

export function describeDue(item: AgendaItem, now: Instant): string {
  const { due = 0, title } = item;
  if (due >= now) return `By ${stamp(due)}: ${title}`;
  return isDeadline(item) ? `MISSED: by ${stamp(due)}, you were to ${title}` : `MISSED, at ${stamp(due)}: ${title}`;
}

function reportDeadline({ office, at }: Game): Deadline {
  return {
    key: `due:report:${weekName(at)}:${office.id}`,
    kind: "report",
    due: weekStart(at) + WEEK,
    task: `publish the ${office.title}'s weekly report for ${weekName(at)} (Rule 2143).`,
  };
}

export function deadlineItems(office: Office, game: Game): AgendaItem[] {
  const deadlines = [...(reportedThisWeek(game) ? [] : [reportDeadline(game)]), ...office.deadlines(game)];
  return deadlines.map(({ task, ...deadline }) => ({ ...deadline, title: task }));
}

/** A week's report cannot be made up later. So the miss is told once, if the bot kept the office all that week. */
export async function missedReport({ sql }: Context, game: Game): Promise<AgendaItem[]> {
  const began = weekStart(game.at) - WEEK;
  const wasPublished = game.reports.some(
    ({ at, asOf, revision, monthly }) => !monthly && weekStart(revision ? asOf : at) === began,
  );
  if (wasPublished || (game.holders.at(-1)?.since ?? game.at) > began) return [];
  if (((await readNote<Instant>(sql, "first-run")) ?? game.at) > began + WEEK - DAY) return [];
  const title = `MISSED: the ${game.office.title}'s report for ${weekName(began)} never appeared on the lists (Rule 2143).`;
  return [{ key: `missed:${weekName(began)}:${game.office.id}`, kind: "missed", title, news: true }];
}
