// A sample round. The players and the regulations are invented; the draws are real, so no two demos are alike.
import { readFileSync } from "node:fs";
import { sha256Hex } from "../agora/fingerprint.js";
import { packagePath } from "../lib/paths.js";
import type { Contact } from "../lib/people.js";
import { randomHex } from "../lib/random.js";
import { DAY, HOUR, WEEK, weekStart } from "../lib/time.js";
import { secretDrawBoard } from "../offices/collar/bingo/board.js";
import { secretDrawPlaintext } from "../offices/collar/bingo/plaintext.js";
import { readEdition } from "../offices/collar/bingo/regulations/read.js";
import { valuesOf } from "../offices/collar/bingo/state.js";
import { callMessage } from "../offices/collar/bingo/wording.js";
import { BINGO } from "../offices/collar/law.js";
import type { NewEntry } from "../record/entries.js";
import { enter } from "../runtime/commands/enter.js";
import { BUSINESS, DEMO_SETTINGS, MARLO, QUILL, ROSTER, TANSY, WREN } from "./people.js";
import { bestLine, publishReports } from "./reports.js";
import { type DemoOptions, onScratchStage, serveUnlessOnce } from "./scratch.js";
import type { Seen, Stage } from "./stage.js";

/** It starts on a Monday, and takes eight days. */
async function playSampleRound(stage: Stage): Promise<void> {
  const edition = readEdition(readFileSync(packagePath("examples/regulations.txt"), "utf8"));
  const regulations: NewEntry = { at: stage.now, body: { type: "regulations", edition, effective: stage.now - WEEK } };
  await stage.app.write((context) => enter(context, [...ROSTER, regulations], {}));
  const approve = (subject: RegExp): Promise<unknown> =>
    stage.reply(WREN, stage.latest(WREN.address, subject), "approve");
  const post = (from: Contact, subject: string, body: string, parent?: Seen): Promise<Seen> =>
    stage.write(from, BUSINESS, subject, body, parent);

  const opening = await post(WREN, "A new round", "I flip the bingo state to unpaused. Good luck, all!");
  await approve(/Weekly report/);
  await stage.wait(DAY);
  const plaintext = secretDrawPlaintext(62, 91, randomHex());
  const commitment = `I'm in. I select a board by the secret-draw method. SHA-256:\n\n${sha256Hex(plaintext)}`;
  await post(QUILL, "Re: A new round", commitment, opening);
  await stage.wait(HOUR);
  await approve(/draws/);
  await stage.wait(5 * HOUR);
  const casual =
    "Wren wrote:\n> I flip the bingo state to unpaused.\n\nsounds fun! i select a bingo board using the collar draws method";
  await stage.write(MARLO, "agora-discussion@agoranomic.org", "Re: A new round", casual, opening);
  await post(MARLO, "Re: A new round", "Oops. I select a bingo board by the Collar-draws method.", opening);
  await stage.wait(DAY);
  await post(TANSY, "Worth a try", "I call bingo with row 1: events 1, 2, 3, 4, 5.");
  await stage.wait(2 * DAY);
  await publishReports(stage, MARLO, TANSY);

  const game = await stage.app.read(async (context) => (await context.replay(BINGO)).whole);
  const [{ x, y } = { x: null, y: null }] = [...game.selections.values()].map((selection) => valuesOf(selection));
  const { squares } = secretDrawBoard(edition, { a: 62, b: 91, x: x ?? 1, y: y ?? 1 });
  const line = await bestLine(stage, QUILL.nickname, squares, edition.patterns);
  await post(QUILL, "Bingo!", callMessage({ plaintext, squares, edition, ...line }));
  await stage.reply(WREN, stage.latest(WREN.address, /call by Quill/), "accept\napprove");
  await stage.wait(weekStart(stage.now) + WEEK + 8 * HOUR - stage.now);
  await approve(/Weekly report/);
}

export async function runDemo(options: DemoOptions): Promise<void> {
  const monday = weekStart(options.terminal.clock() - 9 * HOUR) - WEEK + 9 * HOUR;
  await onScratchStage(DEMO_SETTINGS, monday, options, async (stage) => {
    await playSampleRound(stage);
    await serveUnlessOnce(stage, options, "The round");
  });
}
