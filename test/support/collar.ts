// The command, as its users call it: in this process where that will do, and otherwise in one of its own.
import { spawn } from "node:child_process";
import { readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PassThrough, Readable } from "node:stream";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { onTestFinished } from "vitest";
import { runCommand } from "../../src/cli/program.js";
import { packagePath } from "../../src/lib/paths.js";
import { scratchFolder } from "./database.js";

/** Most tests have no mail provider. One that has sets COLLAR_RECEIVING_SERVER to "", and uses `throughProvider`. */
export const OFFICE = {
  COLLAR_OFFICER: "Wren <wren@example.org>",
  COLLAR_ADDRESS: "collar-bot@example.org",
  COLLAR_RECEIVING_SERVER: "none",
};

/** The settings that put the command's clock forward, or back. */
export const clockShift = (milliseconds: number | string) => ({
  NODE_OPTIONS: `--require ${JSON.stringify(packagePath("test/faults/shift-clock.cjs"))}`,
  TEST_CLOCK_SHIFT: `${milliseconds}`,
});

/** A clock that the test can put forward under a running bot. */
export function movableClock(start = Date.now()) {
  const file = join(scratchFolder(), "shift");
  let shift = 0;
  const pass = (milliseconds: number) => {
    shift += milliseconds;
    writeFileSync(`${file}.new`, `${shift}`);
    renameSync(`${file}.new`, file);
  };
  pass(start - Date.now());
  return { settings: clockShift(file), now: () => Date.now() + shift, pass };
}

/** Starts the built `collar` in a process, with these settings and no others. It is killed, if need be, when the test ends. */
export function startCollar(settings: Record<string, string>, ...words: string[]) {
  const env = { PATH: process.env.PATH, COLLAR_HTTP: "off", ...settings };
  const child = spawn(process.execPath, [packagePath("dist/src/cli/main.js"), ...words], { env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      output[name] += text;
    });
  }
  child.stdin.on("error", () => {});
  const ended = new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on("close", (status) => resolve({ status, ...output })),
  );
  const stop = (signal: NodeJS.Signals = "SIGTERM") => {
    child.kill(signal);
    return ended;
  };
  onTestFinished(async () => void (await stop("SIGKILL")));
  return { child, output, ended, stop };
}

/** Runs the built `collar` to its end, for a test of the process itself. */
export function collarProcess(settings: Record<string, string>, ...words: string[]) {
  const { child, ended } = startCollar(settings, ...words);
  child.stdin.end();
  return ended;
}

/** The clock that `clockShift` would give a process. */
function clockIn({ TEST_CLOCK_SHIFT: shift = "0" }: Record<string, string>) {
  return () => Date.now() + Number(Number.isNaN(Number(shift)) ? readFileSync(shift, "utf8") : shift);
}

/** Starts `collar` in this process, which saves the second that it takes to start another. */
export const startHere = (settings: Record<string, string>, ...words: string[]) => startWithInput(settings, words, "");

export function startWithInput(settings: Record<string, string>, words: string[], input: string) {
  const output = { stdout: "", stderr: "" };
  const into = (name: string) =>
    new PassThrough({ encoding: "utf8" }).on("data", (text) => {
      output[name] += text;
    });
  const stopping = new AbortController();
  const ended = runCommand(words, {
    environment: { COLLAR_HTTP: "off", ...settings },
    clock: clockIn(settings),
    stdin: Readable.from([input]),
    stdout: into("stdout"),
    stderr: into("stderr"),
    stopSignal: () => stopping.signal,
  }).then(async (status) => {
    await nextTurn();
    return { status, ...output };
  });
  const stop = () => {
    stopping.abort();
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  return { output, ended, stop };
}

export const collar = (settings: Record<string, string>, ...words: string[]) => startHere(settings, ...words).ended;

/** Runs a command that must succeed, and returns what it printed. */
export async function collarOk(settings: Record<string, string>, ...words: string[]) {
  const { status, stdout, stderr } = await collar(settings, ...words);
  if (status !== 0) throw new Error(`collar ${words.join(" ")} exited with ${status}: ${stderr}`);
  return stdout;
}

/** The same with --json: one object a line. */
export async function collarJson(settings: Record<string, string>, ...words: string[]) {
  const lines = (await collarOk(settings, ...words, "--json")).split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Waits for something to be so. The limit only catches hangs. */
export async function until<T>(what: string, look: () => T | Promise<T>, seconds = 90): Promise<NonNullable<T>> {
  for (const end = Date.now() + seconds * 1000; Date.now() < end; await sleep(15)) {
    const found = await look();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

async function onceWatching(bot) {
  let hasEnded = false;
  bot.ended.then(() => {
    hasEnded = true;
  });
  await until("the bot to start", () => {
    if (hasEnded) throw new Error(`collar run ended: ${bot.output.stderr}`);
    return bot.output.stderr.includes("Watching the mailbox");
  });
  return bot;
}

export const runningCollar = (settings: Record<string, string>) => onceWatching(startHere(settings, "run"));

/** The bot in a process of its own, which a test can kill. */
export const runningProcess = (settings: Record<string, string>) => onceWatching(startCollar(settings, "run"));
