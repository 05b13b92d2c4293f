// The plaintexts of Collar-draws boards: secret until their players call.
import type { Sql } from "../../../store/database.js";

export async function storeBoard(sql: Sql, selection: number, plaintext: string): Promise<void> {
  await sql("boards").insert({ selection, plaintext });
}

export async function findBoard(sql: Sql, selection: number): Promise<string | undefined> {
  return (await sql<{ selection: number; plaintext: string }>("boards").where({ selection }).first())?.plaintext;
}
