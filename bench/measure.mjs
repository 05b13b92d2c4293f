// The instruments: timed commands, a served site, and homes on either database.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import pg from "pg";

export const COLLAR = [process.execPath, "dist/src/cli/main.js"];

export const median = (values) => values.toSorted((one, other) => one - other)[values.length >> 1];

/** Wall time in milliseconds and what it printed; with `usage`, CPU time and peak memory in megabytes, both sampled. */
export async function timed([command, ...words], environment, { usage = false, quiet = false } = {}) {
  const began = performance.now();
  const child = spawn(command, words, {
    env: { PATH: process.env.PATH, ...environment },
    stdio: ["ignore", "pipe", quiet ? "ignore" : "inherit"],
  });
  let [stdout, peak, cpu] = ["", 0, 0];
  child.stdout.on("data", (text) => {
    stdout += text;
  });
  const sample = () => {
    const ticks = readFileSync(`/proc/${child.pid}/stat`, "utf8").split(") ")[1].split(" ");
    cpu = 10 * (Number(ticks[11]) + Number(ticks[12]));
    peak = Math.max(
      peak,
      Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? 0) / 1024,
    );
  };
  const sampler = usage ? setInterval(sample, 100) : undefined;
  child.on("exit", () => clearInterval(sampler));
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`${command} ${words.join(" ")} failed.`);
  return { time: performance.now() - began, cpu, peak, stdout };
}

/** Settings for a record that does not exist yet. */
export async function newHome(folder, server) {
  const COLLAR_HOME = mkdtempSync(join(folder, "home-"));
  const settings = {
    COLLAR_HOME,
    COLLAR_OFFICER: "Player0 <player0@example.org>",
    COLLAR_ADDRESS: "bot@example.org",
    COLLAR_RECEIVING_SERVER: "none",
    COLLAR_BACKUPS: "0",
  };
  if (!server) return settings;
  const name = `bench_${COLLAR_HOME.slice(-6).toLowerCase()}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`CREATE DATABASE ${name}`).finally(() => client.end());
  return { ...settings, DATABASE_URL: new URL(`/${name}`, server).href };
}

/** Runs `work` beside `collar serve` or `collar run`, handing it a timed GET and the process id. */
export async function serving(command, settings, work) {
  const env = { PATH: process.env.PATH, ...settings, COLLAR_HTTP: "127.0.0.1:0" };
  const child = spawn(COLLAR[0], [COLLAR[1], command], { env });
  let said = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (text) => {
      said += text;
    });
  }
  const address = () => /http:\/\/127\.0\.0\.1:\d+/.exec(said)?.[0];
  while (!address() || (command === "run" && !said.includes("Watching"))) {
    if (child.exitCode !== null) throw new Error(said);
    await sleep(50);
  }
  const agent = new Agent({ keepAlive: true });
  const fetchTimed = async (path) => {
    const began = performance.now();
    const [reply] = await once(get(address() + path, { agent }), "response");
    const body = Buffer.concat(await reply.toArray());
    if (reply.statusCode !== 200) throw new Error(`${path}: ${body}`);
    return { time: performance.now() - began, json: JSON.parse(body) };
  };
  try {
    return await work(fetchTimed, child.pid);
  } finally {
    agent.destroy();
    child.kill();
    await once(child, "exit");
  }
}

/** The median time of some runs, after a few to warm up. */
export async function typical(run, runs = 31) {
  const times = [];
  for (let turn = 0; turn < runs + 5; turn++) times.push((await run()).time);
  return median(times.slice(5));
}

/** The median of each measure. They take turns, so that a busy spell falls on all alike. */
export async function inTurns(measures, runs) {
  const figures = measures.map(() => []);
  for (let turn = 0; turn < runs; turn++) {
    for (const [index, measure] of measures.entries()) figures[index].push(await measure());
  }
  return figures.map(median);
}

/** Milliseconds of CPU, user and system: a process's own, with its threads, and that of its finished children. */
export function cpuOf(pid) {
  const ticks = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 15).map(Number);
  return { own: 10 * (ticks[0] + ticks[1]), children: 10 * (ticks[2] + ticks[3]) };
}

/** The mean CPU time of a command. Unlike its wall time, that changes little on a busy machine. */
export async function cpuSpent(command, environment, runs = 1) {
  const before = cpuOf("self").children;
  for (let run = 0; run < runs; run++) await timed(command, environment);
  return (cpuOf("self").children - before) / runs;
}
