import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Instant } from "../lib/time.js";
import { Settings } from "../settings/settings.js";
import type { Terminal } from "../terminal/terminal.js";
import { Stage } from "./stage.js";
import { Story } from "./story.js";

export interface DemoOptions {
  once: boolean;
  verbose: boolean;
  signal: AbortSignal;
  terminal: Terminal;
}

/** Plays in a home of its own. Of the user's settings it takes only where to serve the site. */
export async function onScratchStage(
  environment: Record<string, string>,
  start: Instant,
  { terminal }: DemoOptions,
  play: (stage: Stage) => Promise<void>,
): Promise<void> {
  const home = mkdtempSync(join(tmpdir(), "collar-demo-"));
  try {
    const { COLLAR_HTTP } = terminal.surroundings.environment;
    const stage = await Stage.open(new Settings({ ...environment, COLLAR_HOME: home, COLLAR_HTTP }), start);
    await play(stage).finally(() => stage.app.close());
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** The story is played to its end before any of it is printed, so that the site is whole once its address appears. */
export async function tellStory(
  stage: Stage,
  { once, verbose, signal, terminal }: DemoOptions,
  play: (stage: Stage, story: Story) => Promise<void>,
): Promise<void> {
  const story = new Story(verbose);
  stage.onMail = story.overhear;
  await play(stage, story);
  if (once || stage.app.settings.get("COLLAR_HTTP") === "off") return terminal.print(story.text);
  const { serveSite } = await import("../web/server.js");
  await serveSite({ app: stage.app, log: terminal.openLog("warn") }, signal, (url) => {
    const first = `You can browse all that follows at ${url}`;
    terminal.print([first, story.text, `The site is at ${url} until you press Ctrl-C.`].join("\n\n"));
  });
}
