import { randomBytes } from "node:crypto";
import pg from "pg";

/** Set by CI to run the same tests on a Postgres server. */
export const SERVER = process.env.TEST_DATABASE_URL;

async function onServer(statement: string) {
  const client = new pg.Client(SERVER);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** A new database on that server, as a copy of another. */
export async function createOnServer(template = "template1") {
  const name = `collar_${randomBytes(6).toString("hex")}`;
  await onServer(`CREATE DATABASE ${name} TEMPLATE ${template}`);
  return { name, url: new URL(`/${name}`, SERVER).href, drop: () => onServer(`DROP DATABASE ${name} WITH (FORCE)`) };
}
