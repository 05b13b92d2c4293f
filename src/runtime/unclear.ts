// The sender of an unclear message is told so, with the words that would settle it.
import { type HistoryItem, isUnclear, openChecks } from "../agora/history.js";
import { readSentences } from "../language/announcements.js";
import type { Language, PlainWords } from "../language/context.js";
import { renderLetter } from "../lib/templates.js";
import { weekName } from "../lib/time.js";
import { markDone, notDone } from "../store/duties.js";
import { queueMail } from "../store/outbox.js";
import { recentItems } from "./backlog.js";
import type { Context, Office } from "./office.js";
import { officerIn } from "./officer.js";

/** Exact words are offered only if they read back as that one deed, clearly. */
export function plainWordsFor(item: HistoryItem, language: Language): PlainWords[] {
  // Words that could not be read at all may have been any move that is a player's to make.
  const actions = Object.entries(language.actions).filter(([kind, { move, byOfficer }]) =>
    item.kind === "unknown" ? move && !byOfficer : kind === item.kind,
  );
  return actions.flatMap(([kind, { suggest }]) =>
    (suggest?.(item, language) ?? []).filter(({ words, blanks }) => {
      const [read, more] = readSentences(words, [language]);
      return blanks || (read?.kind === kind && read.certainty === "clear" && !more);
    }),
  );
}

export async function askWhatWasMeant(context: Context, { law, language }: Office): Promise<void> {
  const { sql, now, settings } = context;
  // The officer has the question on eir agenda already.
  const officer = officerIn((await context.replay(law)).record.directory, settings);
  const items = (await recentItems(context, law)).filter((item) => isUnclear(item) && item.player !== officer);
  const owed = await notDone(
    sql,
    items.map((item) => ({ key: `unclear:${item.id}`, item })),
  );
  const messages = new Map<number | undefined, HistoryItem[]>();
  for (const { item } of owed)
    messages.set(item.source?.arrival, [...(messages.get(item.source?.arrival) ?? []), item]);
  for (const ofOneMessage of messages.values()) {
    const [first] = ofOneMessage;
    if (!first?.player?.contact) continue;
    const { id, at, player } = first;
    const doubts = ofOneMessage.slice(0, 5).map((item) => ({
      item,
      check: openChecks(item.checks).find(({ unclear }) => unclear),
      ways: plainWordsFor(item, language),
    }));
    const values = { player, at, doubts, title: law.office.title, forum: settings.forums.public[0] };
    // A message that the bot could not read at all may have been only talk, so a player gets at most one letter a week
    // about those.
    const talk = ofOneMessage.every(({ kind }) => kind === "unknown");
    const key = talk ? `unclear:${weekName(at)}:${player.contact}` : `unclear:${id}`;
    const letter = renderLetter("runtime/mail/unclear", values);
    await queueMail(sql, { key, audience: "player", to: first.player.contact, reply: true, ...letter }, now);
  }
  if (owed.length > 0) await markDone(sql, owed, now);
}
