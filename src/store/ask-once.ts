import type { Sql } from "./database.js";

/** By table, and then by question. */
type Answers = Map<string, Map<string, unknown>>;

/** For a question whose answer any write can change. Every statement holds the empty name. */
export const ANY_TABLE = "";

const answersIn = new WeakMap<Sql, Answers>();

function answersFor(transaction: Sql): Answers {
  const known = answersIn.get(transaction);
  if (known) return known;
  const answers: Answers = new Map();
  transaction.on("query", ({ sql: statement }: { sql: string }) => {
    if (/^(select|savepoint)\b/i.test(statement)) return;
    const isPlainWrite = /^(insert|update|delete)\b/i.test(statement);
    for (const table of answers.keys()) if (!isPlainWrite || statement.includes(table)) answers.delete(table);
  });
  answersIn.set(transaction, answers);
  return answers;
}

/**
 * For a small question about one table, which each duty asks again. Writers take turns, so within a transaction the
 * answer can change only when that transaction writes to the table or rolls back. Outside one, the database is always
 * asked.
 */
export async function askOnce<T>(sql: Sql, table: string, question: string, ask: () => PromiseLike<T>): Promise<T> {
  if (!sql.isTransaction) return ask();
  const all = answersFor(sql);
  const answers = all.get(table) ?? new Map();
  all.set(table, answers);
  // The promise is kept, not its value, so that a write made while it is on its way forgets it too.
  const answer = answers.get(question) ?? Promise.resolve(ask());
  answers.set(question, answer);
  // Each caller gets a copy, which it is free to change.
  return structuredClone((await answer) as T);
}
