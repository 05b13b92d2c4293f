import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { renderText } from "../lib/templates.js";
import { type Instant, stamp } from "../lib/time.js";
import { Settings } from "../settings/settings.js";
import type { Terminal } from "../terminal/terminal.js";
import { Stage } from "./stage.js";

export interface DemoOptions {
  once: boolean;
  signal: AbortSignal;
  terminal: Terminal;
}

/** Plays in a home of its own, printing each mail. Of the user's settings it takes only where to serve the site. */
export async function onScratchStage(
  environment: Record<string, string>,
  start: Instant,
  { terminal }: DemoOptions,
  play: (stage: Stage) => Promise<void>,
): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "collar-demo-"));
  try {
    const { COLLAR_HTTP } = terminal.surroundings.environment;
    const settings = new Settings({ ...environment, COLLAR_HOME: home, COLLAR_HTTP });
    const stage = await Stage.open(settings, start);
    stage.onMail = (mail) => terminal.print(`${renderText("cli/demo-mail", { ...mail, date: stamp(mail.at) })}\n`);
    await play(stage).finally(() => stage.app.close());
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

export async function serveUnlessOnce(
  { app }: Stage,
  { once, signal, terminal }: DemoOptions,
  what: string,
): Promise<void> {
  if (once) return;
  const { serveSite } = await import("../web/server.js");
  await serveSite({ app, log: terminal.openLog("warn") }, signal, (url) =>
    terminal.print(`${what} is on the site at ${url} until you press Ctrl-C.`),
  );
}
