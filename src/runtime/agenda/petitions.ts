// Petitions that await the officer's public answer (R2143).
import { type Game, holderOf } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import { inQuotes, shorten } from "../../lib/layout.js";
import { stamp, TIMELY, WEEK } from "../../lib/time.js";
import { isEntry } from "../../record/entries.js";
import { hasAnswered } from "../../store/messages.js";
import type { Context } from "../context.js";
import type { AgendaItem } from "./item.js";

const WORDS = "I have read it, and will consider it.";
/** One that an imported archive shows from before this was somebody else's to answer. */
const REMEMBERED = 8 * WEEK;

async function isAnswered(
  { sql, replay }: Context,
  game: Game,
  { id, at, source, player }: HistoryItem,
): Promise<boolean> {
  if ((await replay()).record.entries.some((entry) => isEntry(entry, "answer") && entry.body.target === id))
    return true;
  const words = [`petition that ${inQuotes(player?.nickname ?? "")} made at ${stamp(at)}`];
  return hasAnswered(sql, holderOf(game)?.addresses ?? [], { since: at, messageId: source?.messageId ?? "", words });
}

export async function petitionItems(context: Context, game: Game): Promise<AgendaItem[]> {
  const items: AgendaItem[] = [];
  for (const item of game.history) {
    const { id, at, kind, outcome, player, source, announcement } = item;
    if (kind !== "petition" || outcome !== "effective" || game.at - at > REMEMBERED) continue;
    if (await isAnswered(context, game, item)) continue;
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
