// Petitions that await the officer's public answer (R2143).
import type { Game } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { inQuotes, shorten } from "../../lib/layout.js";
import { type Instant, stamp, TIMELY, WEEK } from "../../lib/time.js";
import { appendEntries } from "../../store/entries.js";
import { firstAnswer } from "../../store/messages.js";
import type { AgendaItem } from "../agenda-item.js";
import { replaysIn } from "../context.js";
import type { Context } from "../office.js";

const WORDS = "I have read it, and will consider it.";
/** One that an imported archive shows from before this was somebody else's to answer. */
const REMEMBERED = 8 * WEEK;

/** Anyone can make any number of petitions, and looking for the answer to one takes a query. */
const MOST_LOOKED_FOR = 50;

const unanswered = ({ history, petitionsAnswered }: Game): HistoryItem[] =>
  history.filter(
    ({ id, kind, outcome }) => kind === "petition" && outcome === "effective" && !petitionsAnswered?.has(id),
  );

/** The addresses of whoever held the office at that time, or has held it since. */
function officersSince({ holders }: Game, at: Instant): string[] {
  const first = Math.max(
    0,
    holders.findLastIndex(({ since }) => since <= at),
  );
  return holders.slice(first).flatMap(({ person }) => person?.addresses ?? []);
}

/** Any public reply of the officer's answers a petition, whatever it says. Each is recorded, with its message. */
export async function noteAnsweredPetitions(context: Context): Promise<void> {
  const { sql, now } = context;
  for (const from of await replaysIn(context)) {
    const game = from.at(now);
    for (const { id, at, source, player } of unanswered(game).slice(-MOST_LOOKED_FOR)) {
      const words = [`petition that ${inQuotes(player?.nickname ?? "")} made at ${stamp(at)}`];
      const asked = { since: at, messageId: source?.messageId ?? "", words };
      const answer = await firstAnswer(sql, officersSince(game, at), asked);
      if (!answer) continue;
      const body = { type: "answer", target: id, how: "replied", cites: answer.message_id } as const;
      await appendEntries(sql, [{ at: answer.time.getTime(), key: `answered:${id}`, body }], now);
    }
  }
}

export function petitionItems(game: Game): AgendaItem[] {
  const items: AgendaItem[] = [];
  for (const { id, at, kind, player, source, announcement } of unanswered(game)) {
    if (game.at - at > REMEMBERED) continue;
    const draft = { kind: "response", entry: id, office: game.office.id };
    items.push({
      key: `petition:${id}`,
      kind,
      title: `${player?.nickname} petitions you (entry ${id}). What is your answer? It is published as you write it.`,
      quote: shorten(announcement?.text ?? "", 400),
      leavesReport: true,
      due: at + TIMELY,
      choices: [
        { command: `respond ${id} TEXT`, does: "drafts your answer", answer: "yes", reason: WORDS, draft },
        {
          command: `answered ${id} replied`,
          does: "records an answer made by hand",
          words: ["already answered", "answered already", "already replied", "replied already"],
        },
      ],
      bulk: { of: "entries", id, from: source?.address ?? null },
    });
  }
  return items;
}
