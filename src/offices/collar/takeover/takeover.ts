// Bingo's part in a takeover: the state, selections, draws, wins and rulings that the Collar's reports show.

import remove from "lodash/remove.js";
import { inQuotes, shorten } from "../../../lib/layout.js";
import { stamp } from "../../../lib/time.js";
import type { Plan, Published, Takeover } from "../../../record/takeover-plan.js";
import type { Bingo } from "../bingo/state.js";
import { excerptsAbout } from "../earlier-draws.js";
import { type MatchedReport, matchReport } from "../readers/stated/matched.js";
import { planAnnounced } from "./announcements.js";
import { planRounds } from "./rounds.js";
import { planImpureCalls, planLapsedCalls, planRulings } from "./rulings.js";
import { planSelections } from "./selections.js";

function noteGaps(plan: Plan<Bingo>, reports: MatchedReport[]): void {
  const last = reports.at(-1);
  const game = plan.replay.at(plan.now);
  if (last) {
    const which = `the report of ${stamp(last.at)} <${last.messageId}>`;
    for (const words of last.unread)
      plan.doubt(`What ${which} means by ${inQuotes(shorten(words, 200))}. "enter" records it by hand.`);
    if (!last.state)
      plan.doubt(`What ${which} says of the bingo state. "enter unpause" and "enter pause" record a flip.`);
    if (!last.selections) plan.doubt(`Who has a board, by ${which}. "enter selection" records one.`);
  }
  const flip = game.flips.at(-1);
  if (flip?.precision === "latest")
    plan.doubt(`When bingo was ${flip.to}: only that it was no later than ${stamp(flip.at)}. Import earlier mail.`);
  const posts = [...plan.posts, ...reports.map((one) => ({ ...one, ...one.report.source }))].sort(
    (a, b) => a.at - b.at,
  );
  for (const selection of game.selections.values()) {
    const { player, method, drawn, published } = selection;
    const who = inQuotes(player.nickname);
    const excerpts = drawn || published ? [] : excerptsAbout(game, selection, posts);
    const written = excerpts.map(({ by, at, lines }) => ` ${by} wrote at ${stamp(at)}: ${inQuotes(lines.join(" / "))}`);
    if (!drawn && !published)
      plan.doubt(`Whether anyone drew for ${who}. The bot will ask before it draws.${written.join("")}`);
    else if (!drawn && method === "collar-draws")
      plan.doubt(
        `Which board was drawn for ${who}: only its fingerprint is public. You will have to read a call on it by eye, unless this bot drew it.`,
      );
  }
}

function reconcile(plan: Plan<Bingo>, published: Published[]): void {
  const reports = published.map((report) => matchReport(plan.replay.record.directory, report));
  // The bot's report lists every win, so it outranks any announcement before it.
  const listed = reports.findLast(({ byBot }) => byBot)?.asOf ?? 0;
  const posts = plan.posts.filter(({ at }) => at > listed);
  for (const report of reports) {
    for (const post of remove(posts, ({ at }) => at <= report.asOf)) planAnnounced(plan, post);
    planImpureCalls(plan, report);
    planRounds(plan, report);
    planRulings(plan, reports, report);
    planSelections(plan, report);
  }
  for (const post of posts) planAnnounced(plan, post);
  planLapsedCalls(plan, reports);
  noteGaps(plan, reports);
}

export const TAKEOVER: Takeover<Bingo> = { roundBeginsWith: "unpause", imports: ["regulations"], reconcile };
