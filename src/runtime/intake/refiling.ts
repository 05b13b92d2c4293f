// Works out afresh what an earlier release derived from stored list mail. The record is left as it stands.
import { Refusal } from "../../lib/errors.js";
import type { Forums } from "../../mime/mail.js";
import type { Sql } from "../../store/database.js";
import { makePrivate, storedLists, updateDerived } from "../../store/derived.js";
import { messagesAfter, type NewMessage } from "../../store/messages.js";
import { dropNotes, readNote } from "../../store/notes.js";
import { FACTS_NOTE } from "./facts.js";
import { prepareFiling } from "./preparing.js";
import { readStored } from "./stored.js";

export async function refileMail(sql: Sql): Promise<void> {
  if (!(await readNote(sql, "refile"))) return;
  await dropNotes(sql, "refile");
  await dropNotes(sql, FACTS_NOTE);
  const forums: Forums = { public: await storedLists(sql), discussion: [] };
  for (let after: number | undefined = 0; after !== undefined; ) {
    const page = await messagesAfter(sql, after, 100);
    const rows: (NewMessage & { id: number })[] = [];
    for (const stored of page) {
      const message = await readStored(stored, forums).catch((error: unknown) => {
        // Damaged bytes are for `collar verify` to report, and must not keep the database shut.
        if (!(error instanceof Refusal)) throw error;
      });
      if (message?.noticeFrom) await makePrivate(sql, stored);
      else if (message) {
        const { row } = prepareFiling({ raw: stored.raw, stamp: null }, message, stored.imported);
        // The Message-ID that it was stored under is its permanent address, and the record cites it.
        const alias = row.message_id === stored.message_id ? row.alias_id : row.message_id;
        rows.push({ ...row, id: stored.id, alias_id: alias, root_id: row.parent_id ? row.root_id : stored.message_id });
      }
    }
    await updateDerived(sql, rows);
    after = page.at(-1)?.id;
  }
}
