import { type Game, reportedThisWeek } from "../../agora/game.js";
import { type Instant, stamp, WEEK, weekName, weekStart } from "../../lib/time.js";
import type { Office } from "../office.js";
import type { AgendaItem, Deadline } from "./item.js";

export const isDeadline = ({ key }: AgendaItem): boolean => key.startsWith("due:");

export const describeDue = ({ due = 0, title }: AgendaItem, now: Instant): string =>
  `${due < now ? "OVERDUE since" : "By"} ${stamp(due)}: ${title}`;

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
