// A few weeks of the boulder and the Veblen. The players are invented.
import { oneLine } from "../lib/layout.js";
import { DAY, HOUR, WEEK, weekStart } from "../lib/time.js";
import type { NewEntry } from "../record/entries.js";
import { enter } from "../runtime/commands/enter.js";
import { asBody } from "../runtime/declared/entering.js";
import { BUSINESS, DEMO_ROSTER, DEMO_SETTINGS, MARLO, QUILL, TANSY, WREN } from "./people.js";
import { type DemoOptions, onScratchStage, tellStory } from "./scratch.js";
import type { Stage } from "./stage.js";
import type { Story } from "./story.js";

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
async function playWeeks(stage: Stage, story: Story): Promise<void> {
  const at = stage.now;
  const office = "absurdor";
  const stood: NewEntry[] = [
    { at, body: asBody({ type: "boulder", office, figures: { height: 6, slope: 3 } }) },
    { at, body: asBody({ type: "veblen", office, figures: { owner: QUILL.nickname, cost: 8 } }) },
  ];
  await stage.app.write((context) => enter(context, [...DEMO_ROSTER, ...stood], {}));
  const answerBrief = (): Promise<unknown> => {
    const brief = stage.latest(WREN.address, /Weekly report/);
    return stage.reply(WREN, brief, brief.body.includes("Q1.") ? "Q1 ok\napprove" : "approve");
  };
  story.tell(
    "These are three weeks of the boulder and the Veblen, played through the real bot. The players are invented. Wren is the Absurdor, who reports on both, and answers one brief each Monday.",
  );
  await stage.settle();
  await answerBrief();
  for (const [week, posts] of WEEKS.entries()) {
    story.tell(`WEEK ${week + 1}. The players write to the list.`);
    story.quote(posts.map(([from, words]) => `${from.nickname}: ${oneLine(words)}`).join("\n"));
    for (const [from, words] of posts) {
      await stage.wait(DAY);
      await stage.write(from, BUSINESS, "The boulder", words);
    }
    await stage.wait(weekStart(stage.now) + WEEK + 9 * HOUR - stage.now);
    await answerBrief();
  }
  story.tell("Wren approves the last week's report, and it goes to the list:");
  story.show(stage.latest(stage.app.settings.reportTo).body);
}

export async function runDemo(options: DemoOptions): Promise<void> {
  const monday = weekStart(options.terminal.clock() - 10 * HOUR) - WEEKS.length * WEEK + 9 * HOUR;
  await onScratchStage({ ...DEMO_SETTINGS, COLLAR_OFFICES: "absurdor" }, monday, options, (stage) =>
    tellStory(stage, options, playWeeks),
  );
}
