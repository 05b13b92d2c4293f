#!/usr/bin/env node
// The only file that touches the process: its words, streams, signals and exit status.
import { setFlagsFromString } from "node:v8";
import { codeOf } from "../lib/errors.js";
import { runCommand } from "./program.js";

// Nearly every file that Collar writes holds secrets.
process.umask(0o077);
// A reader such as `head` may leave before the end.
process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : 1));
// A full disk or a closed pipe must not end the bot.
process.stderr.on("error", () => {});
// The grammar keeps its first states, which misleads V8 into making all later ones in the slow, old heap.
setFlagsFromString("--no-allocation-site-pretenuring");
// By default V8 lets the heap grow fourfold before it collects, which a small machine cannot afford.
setFlagsFromString("--heap-growing-percent=40");
// Optimising the embedded Postgres would cost V8 up to 100 MB, and more time than most commands spend running it.
for (const flag of ["--no-wasm-tier-up", "--no-wasm-dynamic-tiering"]) setFlagsFromString(flag);
// Most of Postgres is never called, and so need not be checked.
setFlagsFromString("--wasm-lazy-validation");

// Node 21 has this. Without it, pg loads the whole of fetch to find out whether it is running on Cloudflare.
Object.assign(globalThis, "navigator" in globalThis ? {} : { navigator: { userAgent: "Node.js" } });

/** Aborts on SIGTERM or Ctrl-C. A second signal ends the process at once. */
function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const name of ["SIGTERM", "SIGINT"]) process.once(name, () => stop.abort());
  return stop.signal;
}

/** With no desktop, the opener could start a text browser that nobody sees. The caller prints the address too. */
function openBrowser(url: string): void {
  const { DISPLAY, WAYLAND_DISPLAY, BROWSER } = process.env;
  if (process.platform === "linux" && !DISPLAY && !WAYLAND_DISPLAY && !BROWSER) return;
  import("open").then(({ default: open }) => open(url)).catch(() => {});
}

const { argv, env: environment, stdin, stdout, stderr } = process;
const started = Date.now() - Math.round(performance.now());
process.exitCode = await runCommand(argv.slice(2), {
  environment,
  stdin,
  stdout,
  stderr,
  started,
  stopSignal,
  openBrowser,
});
