// Board holders hear privately of a change in the regulations that touches their boards.
import { renderLetter } from "../../../lib/templates.js";
import { backlogEnds } from "../../../runtime/backlog.js";
import type { Context } from "../../../runtime/office.js";
import { markDone, notDone } from "../../../store/duties.js";
import { queueMail } from "../../../store/outbox.js";
import { differenceOf, editionChangesInWords } from "../bingo/difference.js";
import { readCollarDrawsPlaintext } from "../bingo/plaintext.js";
import { plaintextOf } from "../boards.js";
import { BINGO } from "../law.js";

export async function tellBoardHolders(context: Context): Promise<void> {
  const { sql, now } = context;
  const game = (await context.replay(BINGO)).at(now);
  const selections = [...game.selections.values()].filter(({ player }) => player.contact);
  const changes = game.editions.flatMap(({ id, from, edition: after }, index) => {
    const before = game.editions[index - 1]?.edition;
    const holders = selections.filter(({ at, drawn }) => (drawn?.fingerprint ? drawn.at : at) < from && from <= now);
    return before
      ? holders.map((selection) => ({ key: `changed:${id}:${selection.id}`, selection, from, before, after }))
      : [];
  });
  if (changes.length === 0) return;
  const since = await backlogEnds(context);
  const owed = await notDone(
    sql,
    changes.filter(({ from }) => from >= since),
  );
  for (const { key, selection, from, before, after } of owed) {
    const known = readCollarDrawsPlaintext((await plaintextOf(context, selection)) ?? "");
    const secret = selection.method === "secret-draw";
    const possible = secret ? after.eventSets.flat() : before.events.map(({ number }) => number);
    const difference = editionChangesInWords(before, after, known ?? possible);
    const redrawn = secret && differenceOf(before, after).tables;
    if (difference.length === 0 && !redrawn) continue;
    const letter = renderLetter("offices/collar/mail/amended", { selection, from, difference, redrawn, known });
    await queueMail(sql, { key, audience: "player", to: selection.player.contact ?? "", ...letter }, now);
  }
  if (owed.length > 0) await markDone(sql, owed, now);
}
