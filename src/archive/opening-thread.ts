// The thread that opening.ts starts.
import { on } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { inTurn } from "../lib/in-turn.js";
import type { OpenedMail } from "../mime/open-mail.js";
import type { RawMail } from "../store/inbox.js";
import { type ListsOfArchive, openArchived } from "./opening.js";

const port = parentPort as MessagePort;
const lists = workerData as ListsOfArchive;

/** Mail that cannot be opened is left to its reader, which meets the same fault and reports it. */
function open({ raw, stamp }: RawMail): Promise<OpenedMail | undefined> {
  return openArchived({ raw: Buffer.from(raw), stamp }, lists).catch(() => undefined);
}

for await (const [group] of on(port, "message")) port.postMessage(await inTurn(group, open));
