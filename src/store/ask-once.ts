import type { Sql } from "./database.js";

const answersIn = new WeakMap<Sql, Map<string, unknown>>();

function answersFor(transaction: Sql): Map<string, unknown> {
  const known = answersIn.get(transaction);
  if (known) return known;
  const answers = new Map<string, unknown>();
  transaction.on("query", ({ sql: statement }: { sql: string }) => {
    if (!/^(select|savepoint)\b/i.test(statement)) answers.clear();
  });
  answersIn.set(transaction, answers);
  return answers;
}

/**
 * For a small question that each duty asks again. Writers take turns, so within a transaction the answer can change
 * only when that transaction writes or rolls back. Outside one, the database is always asked.
 */
export async function askOnce<T>(sql: Sql, question: string, ask: () => PromiseLike<T>): Promise<T> {
  if (!sql.isTransaction) return ask();
  const answers = answersFor(sql);
  // The promise is kept, not its value, so that a write made while it is on its way forgets it too.
  if (!answers.has(question)) answers.set(question, Promise.resolve(ask()));
  // Each caller gets a copy, which it is free to change.
  return structuredClone((await answers.get(question)) as T);
}
