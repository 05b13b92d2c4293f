// What `collar doctor` and `collar verify` check of bingo.

import { sha256Hex } from "../../agora/fingerprint.js";
import { type Diagnosis, failed, ok } from "../../ops/finding.js";
import { type EntryOf, isEntry } from "../../record/entries.js";
import type { App } from "../../runtime/app.js";
import type { Context } from "../../runtime/office.js";
import type { Sql } from "../../store/database.js";
import { PUBLIC_COPY, readNote } from "../../store/notes.js";
import { beaconFaults } from "./beacon/verify.js";
import { editionAt } from "./bingo/edition.js";
import { readCollarDrawsPlaintext } from "./bingo/plaintext.js";
import { sealOf } from "./draws.js";
import { BINGO } from "./law.js";
import { findBoard } from "./store/boards.js";

export async function examineRegulations({ replay, now }: Context): Promise<Diagnosis> {
  const edition = editionAt((await replay(BINGO)).whole, now);
  const remedy = 'None are in force. Run "collar regulations import FILE" on the Rulekeepor\'s code of regulations.';
  return edition
    ? ok("regulations", `${edition.name}, with ${edition.events.length} events.`)
    : failed("regulations", remedy);
}

async function faultInDraw(sql: Sql, { body: { selection, values, seal } }: EntryOf<"drawn">): Promise<string[]> {
  const draw = `The draw for entry ${selection}`;
  if (seal !== sealOf(selection, values)) return [`${draw} does not match its hash.`];
  if (!values.fingerprint) return [];
  const plaintext = await findBoard(sql, selection);
  if (!plaintext) return (await readNote(sql, PUBLIC_COPY)) ? [] : [`${draw} has lost its plaintext.`];
  const sound = sha256Hex(plaintext) === values.fingerprint && readCollarDrawsPlaintext(plaintext);
  return sound ? [] : [`${draw} has a plaintext that does not match its fingerprint.`];
}

export async function verifyDraws(app: App): Promise<{ draws: number; faults: string[] }> {
  const { entries } = await app.read((context) => context.replay(BINGO));
  const draws = entries.filter((entry) => isEntry(entry, "drawn"));
  const faults: string[] = [];
  for (const entry of draws) faults.push(...(await app.database.read((sql) => faultInDraw(sql, entry))));
  return { draws: draws.length, faults: [...faults, ...(await beaconFaults(entries))] };
}
