// A sample game of Zendo by mail, with invented players.
import type { Contact } from "../lib/people.js";
import { renderText } from "../lib/templates.js";
import { HOUR } from "../lib/time.js";
import { showGame } from "../zendo/host/public.js";
import { type DemoOptions, onScratchStage } from "./scratch.js";
import type { Stage } from "./stage.js";
import { wholeMail } from "./story.js";

const BOT = "collar-bot@example.org";
const MASTER: Contact = { nickname: "Wren", address: "wren@example.org" };
const QUILL: Contact = { nickname: "Quill", address: "quill@example.org" };
const MARLO: Contact = { nickname: "Marlo", address: "marlo@example.org" };

const START = "zendo start competitive\nrule: exactly two yellow things\n👍 🍌🌻🐘\n👎 🍌🐘";
const REPLIES: [Contact, string][] = [
  [QUILL, "🍋 🍋 and 🐍?"],
  [QUILL, "2x :lemon: 🐍?\nstudents"],
  [MARLO, "no"],
  [QUILL, "yes"],
  [MASTER, "yes"],
  [QUILL, "guess: there is a fruit in it"],
  [MASTER, "contradicted by 2"],
  [QUILL, "guess: it has three things"],
  [MASTER, "👎 🐘🐍🌻"],
  [QUILL, "pass"],
  [MARLO, "⭐⭐?"],
  [MASTER, "👍"],
  [MARLO, "guess: just two of the emoji are yellow"],
  [MASTER, "correct"],
];

export async function playSampleGame(stage: Stage): Promise<void> {
  await stage.write(MASTER, BOT, "A game", START);
  for (const student of [QUILL, MARLO]) await stage.write(student, BOT, "Count me in", "zendo join 1");
  for (const [player, text] of REPLIES) await stage.reply(player, stage.latest(player.address), text);
}

export async function runDemo(options: DemoOptions): Promise<void> {
  await onScratchStage({ COLLAR_ADDRESS: BOT }, options.terminal.clock() - HOUR, options, async (stage) => {
    // Everyone is sent much the same news, so one student's mail tells the story.
    stage.onMail = (mail) => {
      if (options.verbose || [BOT, QUILL.address].includes(mail.to)) options.terminal.print(`${wholeMail(mail)}\n\n`);
    };
    options.terminal.print(renderText("zendo/demo", { reader: QUILL.nickname }));
    await playSampleGame(stage);
    const game = await stage.app.database.read((sql) => showGame(sql, 1));
    options.terminal.print(renderText("zendo/demo", { game }));
  });
}
