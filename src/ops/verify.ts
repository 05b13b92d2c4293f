// Rechecks what is stored against its hashes.
import type { Game } from "../agora/game.js";
import { allMessages } from "../archive/export.js";
import { digest } from "../lib/hash.js";
import { sourceOf } from "../record/entries.js";
import type { App } from "../runtime/app.js";
import { inPages } from "../store/database.js";
import { wasMadePrivate } from "../store/derived.js";
import { inboxAfter } from "../store/inbox.js";

declare module "../runtime/office-display.js" {
  interface OfficeDisplay<G extends Game> {
    /** Rechecks the draws that it has stored. */
    verify?(app: App): Promise<Omit<Verification, "messages">>;
  }
}

export interface Verification {
  messages: number;
  draws: number;
  faults: string[];
}

export async function verify(app: App): Promise<Verification> {
  const { database } = app;
  const { entries } = await app.read((context) => context.replay());
  const result: Verification = { messages: 0, draws: 0, faults: [] };
  const check = (name: string, { raw, sha256 }: { raw: Buffer | null; sha256: string }): void => {
    result.messages++;
    if (raw && digest(raw) !== sha256) result.faults.push(`Message ${name} does not match its hash.`);
  };
  const cited = new Map(
    entries.flatMap((entry) => sourceOf(entry) ?? []).map((source) => [source.arrival, source.messageId]),
  );
  for await (const message of allMessages(database)) {
    check(`<${message.message_id}>`, message);
    cited.delete(message.id);
  }
  for (const [arrival, messageId] of cited) {
    if (await database.read((sql) => wasMadePrivate(sql, arrival))) continue;
    result.faults.push(`Message <${messageId}>, which the record cites, is missing.`);
  }
  for await (const row of inPages(database, (sql, id) => inboxAfter(sql, id, 50))) check(`H${row.id}`, row);
  for (const office of app.offices) {
    const { draws = 0, faults = [] } = (await office.verify?.(app)) ?? {};
    result.draws += draws;
    result.faults.push(...faults);
  }
  return result;
}
