// What the brief says of intents, and of the amendments that follow them.

import { holderOf, pendingIn } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import { type IntentStanding, isUsable } from "../../../agora/tabled/standing.js";
import { counted } from "../../../lib/layout.js";
import { type Instant, stamp } from "../../../lib/time.js";
import type { AgendaItem, Choice, Deadline } from "../../../runtime/agenda/item.js";
import { referral } from "../../../runtime/agenda/referrals.js";
import { backlogEnds, recentItems } from "../../../runtime/backlog.js";
import type { Context } from "../../../runtime/context.js";
import { draftsIn } from "../../../store/drafts.js";
import type { Bingo } from "../bingo/state.js";
import { PAUSE } from "../bingo/tabled.js";
import { BINGO } from "../law.js";
import { amendmentStandings, changesSince, pauseStandings } from "./standing.js";

const standingsIn = (game: Bingo): IntentStanding[] => [...pauseStandings(game), ...amendmentStandings(game)];
const kindOf = ({ action }: IntentStanding): string => (action === PAUSE ? "pause" : "amendment");
const nameOf = ({ action }: IntentStanding): string => `intent to ${action.infinitive}`;

function titleOf(standing: IntentStanding, now: Instant): string {
  const { supporters, objectors, from, until } = standing;
  const sides = `${supporters ? `${counted(supporters.length, "supporter")} and ` : ""}${counted(objectors.length, "objector")}`;
  const opening = `The ${nameOf(standing)} has ${sides}`;
  if (from > until) return `${opening}, but will lapse before it can be used.`;
  if (!standing.enough) return `${opening}, so it cannot be used as it stands.`;
  return from <= now
    ? `${opening}, and can be used until ${stamp(until)}.`
    : `${opening}, and ripens at ${stamp(from)}.`;
}

function intentItem(standing: IntentStanding, now: Instant, offered: boolean): AgendaItem {
  const { id, action, supporters, objectors } = standing;
  const kind = kindOf(standing);
  const draft = { office: "collar", kind, ...(action === PAUSE ? {} : { entry: id }) };
  return {
    key: `intent:${id}:${isUsable(standing, now)}:${supporters?.length}:${objectors.length}`,
    kind: "intent",
    title: `${titleOf(standing, now)}${offered ? " Carry it out?" : ""}`,
    leavesReport: true,
    template: "offices/collar/agenda/intent",
    values: {
      ...standing,
      name: nameOf(standing),
      ripe: standing.from <= now,
      lapsing: standing.from > standing.until,
    },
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

/** The bot has not loaded it. */
function amendmentItem(item: HistoryItem, now: Instant): AgendaItem {
  const { id, outcome, at, reason, checks } = item;
  const { bulk: _bulk, ...plain } = referral(item, now);
  const title = `The amendment of ${stamp(at)} ${outcome === "pending" ? "is not loaded" : "failed"}. ${reason}`;
  if (outcome !== "pending") {
    return {
      key: plain.key,
      kind: "amendment",
      title: `${title} If the bot is wrong, "accept ${id}" loads it.`,
      news: true,
    };
  }
  const unread = checks.some(({ name, verdict }) => name === "changes" && verdict === "refer");
  const choices: Choice[] = [
    {
      command: `amend --entry ${id} CHANGE`,
      does: 'says what it changes, such as "event 12 M TEXT"; "collar regulations import FILE" loads a whole text',
    },
    { command: `accept ${id}`, does: "lets it count, as changing no event, pattern or table" },
    { command: `reject ${id} REASON`, does: "makes it do nothing", answer: "no", reason: "It did not work." },
  ];
  return unread
    ? { ...plain, title: `${title} What does it change?`, choices, urgent: "daily" }
    : { ...plain, title: `${title} Count it?` };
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
    ...standings.map((standing) => intentItem(standing, now, isOffered(standing))),
    ...[...pendingIn(game), ...failed].filter((item) => isCollars(game, item)).map((item) => amendmentItem(item, now)),
    ...loaded.map((change) => ({
      key: `amended:${change.id}`,
      kind: "amended",
      title: `The amendment of ${stamp(change.at)} is loaded.`,
      news: true,
      template: "offices/collar/agenda/amended",
      values: change,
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
