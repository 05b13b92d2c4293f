// What a short command costs, and what the bot costs while it has nothing to do. Linux only.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { COLLAR, cpuOf, cpuSpent, inTurns, newHome, serving, timed } from "./measure.mjs";
import { homeWith } from "./races.mjs";

/** Long enough for V8 to have tidied up after the start, and then for one of the sweeps that the bot makes unasked. */
const [SETTLING, IDLING] = [120_000, 180_000];

export async function measureLightness(folder, report) {
  const small = await newHome(folder);
  await timed([...COLLAR, "roster", "import", "test/fixtures/registrar.txt"], small);
  await timed([...COLLAR, "regulations", "import", "examples/regulations.txt"], small);
  await timed([...COLLAR, "import", "test/fixtures/round.mbox"], small);
  // Ten at a time, since the kernel counts in hundredths of a second.
  const cost = (command) => () => cpuSpent(command, small, 10);
  const [bare, state] = await inTurns([cost([process.execPath, "-e", "0"]), cost([...COLLAR, "state"])], 5);
  const figure = `${state} ms against ${bare} ms, ${(state / bare).toFixed(1)} times`;
  report("embedded: collar state on a small record against bare Node, in CPU", figure);

  const settings = await homeWith(folder, undefined, true);
  const maildir = join(settings.COLLAR_HOME, "inbox");
  mkdirSync(join(maildir, "new"), { recursive: true });
  await serving("run", { ...settings, COLLAR_MAILDIR: maildir }, async (_get, pid) => {
    await sleep(SETTLING);
    const before = cpuOf(pid).own;
    await sleep(IDLING);
    report("embedded: idle collar run", `${((100 * (cpuOf(pid).own - before)) / IDLING).toFixed(2)}% of a core`);
  });
}
