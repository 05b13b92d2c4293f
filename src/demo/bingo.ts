// A sample round. The players and the regulations are invented; the draws are real, so no two demos are alike.
import maxBy from "lodash/maxBy.js";
import { sha256Hex } from "../agora/fingerprint.js";
import type { Contact } from "../lib/people.js";
import { randomHex, secureChance } from "../lib/random.js";
import { DAY, HOUR, MINUTE, WEEK, weekStart } from "../lib/time.js";
import { eventsIn, layOut } from "../offices/collar/bingo/board.js";
import { readCollarDrawsPlaintext, secretDrawPlaintext } from "../offices/collar/bingo/plaintext.js";
import { draftRegulations } from "../offices/collar/bingo/regulations/draft.js";
import { readEdition } from "../offices/collar/bingo/regulations/read.js";
import type { NewEntry } from "../record/entries.js";
import { enter } from "../runtime/commands/enter.js";
import { DEMO_EVENTS, makeHappen, varietyOf } from "./events.js";
import { BUSINESS, DEMO_ROSTER, DEMO_SETTINGS, MARLO, QUILL, WREN } from "./people.js";
import { type DemoOptions, onScratchStage, tellStory } from "./scratch.js";
import type { Seen, Stage } from "./stage.js";
import { paragraphsOf, type Story } from "./story.js";

const DAUBED_BOARD = /^ +\[? ?\d+\]? +\[? ?\d|shown by a report|whole line/;

/** It starts on a Monday, and takes eight days. */
async function playSampleRound(stage: Stage, story: Story): Promise<void> {
  const edition = readEdition(draftRegulations(DEMO_EVENTS, secureChance, stage.now));
  const regulations: NewEntry = { at: stage.now, body: { type: "regulations", edition, effective: stage.now - WEEK } };
  await stage.app.write((context) => enter(context, [...DEMO_ROSTER, regulations], {}));
  const post = (from: Contact, subject: string, body: string, parent?: Seen): Promise<Seen> =>
    stage.write(from, BUSINESS, subject, body, parent);
  const answer = (subject: RegExp, word: string): Promise<Seen> =>
    stage.reply(WREN, stage.latest(WREN.address, subject), word);

  story.tell(
    "This is a week of Agoran Bingo, played through the real bot. The players and events are invented. Wren is the Collar, the officer who runs the game.",
  );
  const opening = await post(WREN, "A new round", "I flip the bingo state to unpaused. Good luck, all!");
  await answer(/Weekly report/, "approve");
  await stage.wait(DAY);
  const commitment = `Secret draw for me. SHA-256:\n\n${sha256Hex(secretDrawPlaintext(62, 91, randomHex()))}`;
  await post(MARLO, "Re: A new round", commitment, opening);
  await stage.wait(HOUR);
  story.tell(
    "TUESDAY. Wren has begun a round, and Marlo has a board already. Quill writes to the list, in everyday words:",
  );
  story.quote((await post(QUILL, "Re: A new round", "ooh, count me in! collar draws for me please", opening)).body);

  story.tell("The bot draws a board of 24 events, and mails it to Quill alone. Quill asks for alerts.");
  const board = stage.latest(QUILL.address, /board/);
  await stage.reply(QUILL, board, "alerts on");
  const squares = layOut(readCollarDrawsPlaintext(paragraphsOf(board, /^collar-bingo/)) ?? []);
  const lines = edition.patterns.map((pattern) => eventsIn(squares, pattern));
  const line = maxBy(lines, (events) => varietyOf(events) - events.length) ?? [];

  await stage.wait(3 * DAY);
  story.tell("FRIDAY. Other officers publish their reports. The bot reads them, and tells Quill:");
  await makeHappen(stage, line);
  await stage.wait(5 * MINUTE);
  const alert = stage.latest(QUILL.address, /New evidence/);
  story.quote(paragraphsOf(alert, DAUBED_BOARD));

  story.tell("The alert ends with the call, ready to post. It cites the report behind each square:");
  story.quote((await post(QUILL, "Bingo!", alert.body.slice(alert.body.indexOf("I call bingo")))).body);

  story.tell("The bot checks the board, the line and each citation, and asks Wren:");
  story.quote(paragraphsOf(stage.latest(WREN.address, /call by Quill/), /^Q1\./));
  story.tell('Wren replies "yes".');
  await answer(/call by Quill/, "yes");

  await stage.wait(weekStart(stage.now) + WEEK + 8 * HOUR - stage.now);
  story.tell("MONDAY. Wren gets the weekly brief, which has the report below it:");
  story.quote(stage.latest(WREN.address, /Weekly report/).body.split("\n\n")[0] ?? "");
  story.tell('Wren replies "approve", and the report goes to the list:');
  await answer(/Weekly report/, "approve");
  story.show(stage.latest(stage.app.settings.reportTo, /Weekly report/).body);
  story.tell('"collar demo --verbose" prints every mail. "collar setup" sets up a real office.');
}

export async function runDemo(options: DemoOptions): Promise<void> {
  const monday = weekStart(options.terminal.clock() - 9 * HOUR) - WEEK + 9 * HOUR;
  const settings = { ...DEMO_SETTINGS, COLLAR_AUTO_PUBLISH: "draws" };
  await onScratchStage(settings, monday, options, (stage) => tellStory(stage, options, playSampleRound));
}
