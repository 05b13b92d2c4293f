// Facts are read as mail is filed, and read again from the whole archive when the readers change.
import { readDeeds } from "../../language/announcements.js";
import type { UndatedDeed } from "../../language/message.js";
import { BEGINNING } from "../../lib/time.js";
import type { MessageFacts } from "../../reports/facts.js";
import { READERS_VERSION, readFacts } from "../../reports/read-facts.js";
import type { Sql } from "../../store/database.js";
import { dropFacts, insertFacts, publicTextsAfter } from "../../store/facts.js";
import type { NewMessage } from "../../store/messages.js";
import { readNote, writeNote } from "../../store/notes.js";

export const FACTS_NOTE = "derived:facts";

/** `deeds` are those of the message's first reading. A stored message is read for them again. */
export function factsIn(
  row: Pick<NewMessage, "forum" | "time" | "subject" | "own_text">,
  deeds?: UndatedDeed[],
): MessageFacts | null {
  const time = row.time.getTime();
  if (row.forum !== "public" || time === BEGINNING) return null;
  const { subject, own_text: ownText } = row;
  return readFacts({ subject, ownText, time, deeds: deeds ?? readDeeds(subject, ownText) });
}

export async function factsAreStale(sql: Sql): Promise<boolean> {
  return (await readNote(sql, FACTS_NOTE)) !== READERS_VERSION;
}

export async function rebuildFacts(sql: Sql): Promise<void> {
  if (!(await factsAreStale(sql))) return;
  await dropFacts(sql);
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page = await publicTextsAfter(sql, after, 200);
    await insertFacts(
      sql,
      page.map((row) => ({ id: row.id, facts: factsIn(row) })),
    );
    after = page.at(-1)?.id;
  }
  await writeNote(sql, FACTS_NOTE, READERS_VERSION);
}
