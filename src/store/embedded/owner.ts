// A worker thread, because a query blocks the thread that it runs on.
import { parentPort, workerData } from "node:worker_threads";
import { standForOwner } from "./election.js";
import { startEngine } from "./engine.js";
import { SharedSession } from "./session.js";

export interface OwnerBrief {
  sockets: string;
  folder: string;
}

const { sockets, folder } = workerData as OwnerBrief;
const session = new SharedSession();
const stepDown = await standForOwner(sockets, (client) => session.admit(client));
if (stepDown) {
  session.open(await startEngine(folder));
  parentPort?.once("message", () => session.close(stepDown).then(() => process.exit()));
}
parentPort?.postMessage(stepDown !== null);
