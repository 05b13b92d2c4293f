// Whether reading takes time in proportion to size, and how soon it gives up past a limit.

import { findReveal } from "../dist/src/agora/fingerprint.js";
import { readMessage } from "../dist/src/language/read-message.js";
import { AGORAN_FORUMS } from "../dist/src/mime/forum.js";
import { COLLAR_LANGUAGE } from "../dist/src/offices/collar/language.js";
import { prepareFiling } from "../dist/src/runtime/intake/preparing.js";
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

const PLAIN =
  "The weather has been mild this month, and the lists have been rather\nquiet, which suits those with other work to finish.\n\n";

/** Each is repeated to fill a message. They are the costliest that we know for the parser and the steps before it. */
const COSTLY = {
  "subjects with no verb": `Bingo${" I".repeat(390)}\n\n`,
  "talk about bingo":
    "Whether the Collar can pause bingo is a question for the\ncourts, and I would not select a board yet.\n\n",
  "replies to intents": "> I intend, without 2 objections, to pause bingo.\n\nI do not object.\n\n",
  calls: "I call bingo with row 3: 1, 2, 3, 4.\n",
  shouts: "Bingo! ",
  hashes: "secret-draw abcdef0123456789abcdef0123456789\n",
  labels: "bingo:\n b:\n",
  "short lines": "a\n",
  "open quotation marks": 'bingo "a “b ',
};

/** The least CPU that reading a message and making it ready to file takes, in milliseconds. */
async function cpuFor(text) {
  const raw = Buffer.from(text);
  const times = [];
  for (let run = 0; run < 5; run++) {
    const before = process.cpuUsage();
    prepareFiling(
      { raw, stamp: null },
      await readMessage(raw, { forums: AGORAN_FORUMS, languages: [COLLAR_LANGUAGE] }),
      true,
    );
    const { user, system } = process.cpuUsage(before);
    times.push((user + system) / 1000);
  }
  return Math.min(...times);
}

async function measureCostliest(report, bytes) {
  const plain = await cpuFor(filled(PLAIN)(bytes));
  const costs = [];
  for (const [name, unit] of Object.entries(COSTLY)) costs.push({ name, cpu: await cpuFor(filled(unit)(bytes)) });
  const [{ name, cpu }] = costs.toSorted((one, other) => other.cpu - one.cpu);
  report(
    `The costliest message of ${bytes / 1000} KB, against plain prose`,
    `${(cpu / plain).toFixed(1)} times (${cpu.toFixed(0)} ms, ${name})`,
  );
}

const clock = (work) =>
  typical(async () => {
    const began = performance.now();
    await work();
    return { time: performance.now() - began };
  }, 3);

async function reading(text) {
  const raw = Buffer.from(text);
  const read = () => readMessage(raw, { forums: AGORAN_FORUMS, languages: [COLLAR_LANGUAGE] });
  return `${(await clock(read)).toFixed(0)} ms${(await read()).unread ? " (past a limit)" : ""}`;
}

export async function measureLimits(report) {
  for (const bytes of [20_000, 400_000, 2_000_000]) await measureCostliest(report, bytes);
  for (const [name, make] of Object.entries(SHAPES)) {
    report(`${name}, 20 and 200 KB`, `${await reading(make(20_000))}, ${await reading(make(200_000))}`);
  }
  const rule =
    "      An officer SHALL publish a report in a timely fashion, unless a\n      rule of higher power says that e NEED NOT, or the office is vacant.\n\n";
  const ruleset = filled(`${rule.repeat(100)}      If the bingo state is paused, the Collar CAN flip it.\n\n`);
  report(
    "Text like a ruleset, 1 and 2.9 MB",
    `${await reading(ruleset(1_000_000))}, ${await reading(ruleset(2_900_000))}`,
  );
  report("Talk about bingo, 10 MB", await reading(SHAPES["Talk about bingo"](10_000_000)));
  report("A message of 11 MB", await reading(ruleset(11_000_000)));
  const lines = Array.from({ length: 50_000 }, (_, index) => `line ${index}: "${index}"`).join("\n");
  report(
    "A reveal sought in 50,000 lines",
    `${(await clock(() => findReveal([lines], "0".repeat(64)))).toFixed(0)} ms`,
  );
}
