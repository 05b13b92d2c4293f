// A few weeks of the boulder and the Veblen. The players are invented.
import { DAY, HOUR, WEEK, weekStart } from "../lib/time.js";
import type { NewEntry } from "../record/entries.js";
import { enter } from "../runtime/commands/enter.js";
import { asBody } from "../runtime/declared/entering.js";
import { BUSINESS, DEMO_SETTINGS, MARLO, QUILL, ROSTER, TANSY, WREN } from "./people.js";
import { type DemoOptions, onScratchStage, serveUnlessOnce } from "./scratch.js";
import type { Stage } from "./stage.js";

const WEEKS = [
  [
    [QUILL, "I push the boulder."],
    [MARLO, "Morning, all. If I haven't yet this week, I push the boulder."],
    [TANSY, "I pay 12 spendies to take the Veblen, and push the boulder."],
  ],
  [
    [QUILL, "I push the boulder up the hill.\n\nOne must imagine me happy."],
    [QUILL, "I push the boulder."],
    [MARLO, "I pay a 3 card to push the boulder."],
    [MARLO, "I devalue the Veblen."],
  ],
  [[TANSY, "i push the boulder. anyone else?"]],
] as const;

/** It starts on a Monday, and takes three weeks. */
async function playWeeks(stage: Stage): Promise<void> {
  const [at, office] = [stage.now, "absurdor"];
  const stood: NewEntry[] = [
    { at, body: asBody({ type: "boulder", office, figures: { height: 6, slope: 3 } }) },
    { at, body: asBody({ type: "veblen", office, figures: { owner: QUILL.nickname, cost: 8 } }) },
  ];
  await stage.app.write((context) => enter(context, [...ROSTER, ...stood], {}));
  const answerBrief = (): Promise<unknown> => {
    const brief = stage.latest(WREN.address, /Weekly report/);
    return stage.reply(WREN, brief, brief.body.includes("Q1.") ? "Q1 ok\napprove" : "approve");
  };
  await stage.settle();
  await answerBrief();
  for (const posts of WEEKS) {
    for (const [from, words] of posts) {
      await stage.wait(DAY);
      await stage.write(from, BUSINESS, "The boulder", words);
    }
    await stage.wait(weekStart(stage.now) + WEEK + 9 * HOUR - stage.now);
    await answerBrief();
  }
}

export async function runDemo(options: DemoOptions): Promise<void> {
  const monday = weekStart(options.terminal.clock() - 10 * HOUR) - WEEKS.length * WEEK + 9 * HOUR;
  await onScratchStage({ ...DEMO_SETTINGS, COLLAR_OFFICES: "absurdor" }, monday, options, async (stage) => {
    await playWeeks(stage);
    await serveUnlessOnce(stage, options, "The boulder");
  });
}
