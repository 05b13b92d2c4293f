// Whether reading takes time in proportion to size, and how soon it gives up past a limit.

import { findReveal } from "../dist/src/agora/fingerprint.js";
import { LIMITS } from "../dist/src/limits.js";
import { AGORAN_FORUMS } from "../dist/src/reading/message.js";
import { readMessage } from "../dist/src/reading/read-message.js";
import { listMessage, PLAYERS } from "./archive.mjs";
import { typical } from "./measure.mjs";

const mail = (body) =>
  listMessage({ from: PLAYERS[0], list: "agora-business", subject: "a", at: 1.7e12, id: "a@example.org", body });
const filled = (unit) => (bytes) => mail(unit.repeat(bytes / unit.length));
const html = (bytes) =>
  filled("<div>Is the <b>bingo</b> board fine?</div>\n")(bytes).replace("text/plain", "text/html");

const SHAPES = {
  "Talk about bingo": filled(
    "Whether the Collar can pause bingo is a question for the\ncourts, and I would not select a board yet.\n\n",
  ),
  "Deep quoting": filled("Wren wrote:\n> > > I select a bingo board.\n> >\nFine.\n"),
  "One endless sentence": filled("I select the bingo board and "),
  HTML: html,
};

const clock = (work) =>
  typical(async () => {
    const began = performance.now();
    await work();
    return { time: performance.now() - began };
  }, 3);
const reading = (text) => {
  const raw = Buffer.from(text);
  return clock(() => readMessage(raw, { forums: AGORAN_FORUMS }));
};

export async function measureLimits(report) {
  for (const [name, make] of Object.entries(SHAPES)) {
    const [usual, tenfold] = [await reading(make(100_000)), await reading(make(1_000_000))];
    report(`${name}, 0.1 and 1 MB`, `${usual.toFixed(0)} ms, ${tenfold.toFixed(0)} ms`);
  }
  const ruleset = filled(
    "      If the bingo state is paused, the Collar CAN flip it to unpaused\n      by announcement. An officer SHALL publish a report.\n\n",
  );
  const [usual, tenfold] = [await reading(ruleset(1_000_000)), await reading(ruleset(10_000_000))];
  report("Text like a ruleset, 1 and 10 MB", `${usual.toFixed(0)} ms, ${tenfold.toFixed(0)} ms`);
  report("Past the size limit", `${(await reading(ruleset(LIMITS.messageBytes + 1000))).toFixed(0)} ms`);
  const lines = Array.from({ length: 50_000 }, (_, index) => `line ${index}: "${index}"`).join("\n");
  report(
    "A reveal sought in 50,000 lines",
    `${(await clock(() => findReveal([lines], "0".repeat(64)))).toFixed(0)} ms`,
  );
}
