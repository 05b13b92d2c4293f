// What can be wrong with a Postgres server, each with its own remedy.
import type { Knex } from "knex";
import { codeOf, messageOf, Refusal } from "../lib/errors.js";

function remedyFor(error: unknown): string {
  const said = messageOf(error);
  if (codeOf(error) === "42501")
    return "The user in DATABASE_URL must own the database. As its administrator, run: ALTER DATABASE name OWNER TO user;";
  if (/does not support SSL/.test(said))
    return "The server has no TLS. Collar asks for TLS beyond this machine, and wherever DATABASE_URL does. Turn on ssl there or, on a private network, end DATABASE_URL with ?sslmode=disable.";
  if (/certificate|altnames/i.test(said))
    return "Its TLS certificate cannot be verified, which even sslmode=require demands here. Add sslrootcert=FILE to DATABASE_URL, naming the provider's authority, and use the host that the certificate names.";
  if (/no encryption|SSL off|(SSL|TLS).* required|insecure/i.test(said))
    return "The server may take only TLS, which on this machine is off unless asked for. Add ?sslmode=verify-full to DATABASE_URL.";
  return "Check that the server is running, and the user, password and database name in DATABASE_URL.";
}

export function unusable(url: string, error: unknown): Refusal {
  // What stands before the last @ may be a password, and so may the options.
  const where = url.replace(/^.*(@|\/\/)/s, "").replace(/\?.*/s, "");
  // knex puts the failed statement first.
  const said = messageOf(error).replace(/^\s*(create|select)\b.* - /is, "");
  return new Refusal(`Cannot use the database at ${where}: ${said}. ${remedyFor(error)}`);
}

/** Null if the database can hold any text. SQL_ASCII keeps whatever bytes it is given. */
export async function encodingFault(sql: Knex): Promise<string | null> {
  const { encoding } = await sql.first(sql.raw("current_setting('server_encoding') AS encoding"));
  if (encoding === "UTF8" || encoding === "SQL_ASCII") return null;
  return `The database's encoding is ${encoding}, which cannot hold all mail. Make another with "createdb --encoding=UTF8 --locale=C --template=template0", and name it in DATABASE_URL. "collar backup" and "collar restore" move a record across.`;
}
