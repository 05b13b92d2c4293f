// What the brief says of intents, and of the amendments that follow them.

import { holderOf, pendingIn } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import { questionsAbout } from "../../../agora/tabled/judges.js";
import { unsettledResponses } from "../../../agora/tabled/responses.js";
import { type IntentStanding, isUsable } from "../../../agora/tabled/standing.js";
import { counted } from "../../../lib/layout.js";
import { type Instant, stamp } from "../../../lib/time.js";
import { doubtsAbout, referral } from "../../../runtime/agenda/referrals.js";
import type { AgendaItem, Choice, Deadline } from "../../../runtime/agenda-item.js";
import { backlogEnds, recentItems } from "../../../runtime/backlog.js";
import type { Context } from "../../../runtime/office.js";
import { draftsIn } from "../../../store/drafts.js";
import type { Bingo } from "../bingo/state.js";
import { PAUSE } from "../bingo/tabled.js";
import { BINGO } from "../law.js";
import { type AmendmentEffect, amendmentStandings, changesSince, pauseStandings } from "./standing.js";

const standingsIn = (game: Bingo): IntentStanding[] => [...pauseStandings(game), ...amendmentStandings(game)];
const kindOf = ({ action }: IntentStanding): string => (action === PAUSE ? "pause" : "amendment");
const nameOf = ({ action }: IntentStanding): string => `intent to ${action.infinitive}`;

const DIFFERENCE = "offices/collar/agenda/difference";

function side(names: string[], noun: string): string {
  return names.length === 0 ? `no ${noun}s` : `${counted(names.length, noun)} (${names.join(", ")})`;
}

function standingInWords(game: Bingo, standing: IntentStanding): string {
  const { supporters, objectors, from, until } = standing;
  const sides = `${supporters ? `${side(supporters, "supporter")} and ` : ""}${side(objectors, "objector")}`;
  const opening = `The ${nameOf(standing)} has ${sides}`;
  if (from > until) return `${opening}, but lapses at ${stamp(until)}, and could not be used before ${stamp(from)}.`;
  if (!standing.enough) return `${opening}, so it cannot be used as it stands.`;
  return from <= game.at
    ? `${opening}, and can be used until ${stamp(until)}.`
    : `${opening}, and can be used from ${stamp(from)}.`;
}

function intentItem(game: Bingo, standing: IntentStanding & AmendmentEffect, offered: boolean): AgendaItem {
  const { id, action, supporters, objectors, difference, problem } = standing;
  const kind = kindOf(standing);
  const draft = { office: "collar", kind, ...(action === PAUSE ? {} : { entry: id }) };
  const unsettled = unsettledResponses(game, standing).length;
  const title = [
    standingInWords(game, standing),
    unsettled > 0 && `That leaves out ${counted(unsettled, "answer")} to it that you have yet to rule on.`,
    ...questionsAbout(game, standing).map(({ detail }) => detail),
    problem && `${problem} "amend --entry ${id} CHANGE" tells it.`,
    offered && "Carry it out?",
  ];
  return {
    key: `intent:${id}:${isUsable(standing, game.at)}:${supporters?.length}:${objectors.length}`,
    kind: "intent",
    title: title.filter(Boolean).join(" "),
    leavesReport: true,
    // The officer knows what eir own intent changes, and the draft that carries it out says so again.
    ...(difference && standing.by !== holderOf(game) && { template: DIFFERENCE, values: { difference } }),
    ...(offered && {
      choices: [
        {
          command: `draft ${kind}`,
          does: "drafts the announcement",
          answer: "yes",
          words: [kind, "amend", "carry it out"],
          draft,
        },
      ],
    }),
  };
}

/** An amendment of the Collar's that failed, or that awaits a ruling. */
function amendmentItem(item: HistoryItem, now: Instant): AgendaItem {
  const { id, outcome, at, reason, checks } = item;
  const { bulk: _bulk, ...plain } = referral(item, now);
  const title =
    outcome === "pending"
      ? [`Your amendment of ${stamp(at)} is not yet in force.`, ...doubtsAbout(item, false)].join(" ")
      : `Your amendment of ${stamp(at)} failed. ${reason}`;
  if (outcome !== "pending") {
    return {
      key: plain.key,
      kind: "amendment",
      title: `${title} If the bot is wrong, "accept ${id}" puts it in force.`,
      news: true,
    };
  }
  const unread = checks.some(({ name, verdict }) => name === "changes" && verdict === "refer");
  const choices: Choice[] = [
    {
      command: `amend --entry ${id} CHANGE`,
      does: 'says what it changes, such as "event 12 M TEXT"; "collar regulations import FILE" loads a whole text',
      words: ["event", "pattern", "repeal", "repeals"],
    },
    { command: `accept ${id}`, does: "lets it count, as changing no event, pattern or table" },
    { command: `reject ${id} REASON`, does: "makes it do nothing", answer: "no", reason: "It did not work." },
  ];
  // Collar-draws boards wait for the answer.
  const asked = { ...plain, urgent: "daily" as const };
  const question = 'What does it change? Answer as in "remove event 12" or "event 12 M TEXT".';
  return unread ? { ...asked, title: `${title} ${question}`, choices } : { ...asked, title: `${title} Count it?` };
}

const isCollars = (game: Bingo, { kind, player }: HistoryItem): boolean =>
  kind === "amend" && player === holderOf(game);

export async function tabledItems(context: Context, game: Bingo): Promise<AgendaItem[]> {
  const { now } = context;
  const drafted = await draftsIn(context.sql, ["waiting", "approved"]);
  const standings = standingsIn(game);
  // "draft amendment" means the first that can be used.
  const isOffered = (standing: IntentStanding): boolean =>
    standing === standings.find((one) => one.action === standing.action && isUsable(one, now)) &&
    !drafted.some(({ kind }) => kind === kindOf(standing));
  const failed = (await recentItems(context, BINGO)).filter(
    ({ outcome, rulings }) => outcome === "ineffective" && !rulings.length,
  );
  const loaded = changesSince(game, await backlogEnds(context)).filter(({ id }) =>
    game.editions.some((one) => one.id === id && one.amendment),
  );
  return [
    ...standings.map((standing) => intentItem(game, standing, isOffered(standing))),
    ...[...pendingIn(game), ...failed].filter((item) => isCollars(game, item)).map((item) => amendmentItem(item, now)),
    ...loaded.map((change) => ({
      key: `amended:${change.id}`,
      kind: "amended",
      title: `The amendment of ${stamp(change.at)} is in force.`,
      news: true,
    })),
  ];
}

export function tabledDeadlines(game: Bingo): Deadline[] {
  return standingsIn(game)
    .filter(({ enough }) => enough)
    .map((standing) => ({
      key: `due:intent:${standing.id}`,
      kind: "intent",
      due: standing.until,
      task: `act on your ${nameOf(standing)}, with "draft ${kindOf(standing)}", or it lapses (Rule 2124).`,
    }));
}
