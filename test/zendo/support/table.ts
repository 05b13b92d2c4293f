import { readCommands } from "../../../src/zendo/commands/read.js";
import { laidPattern, stonesOf } from "../../../src/zendo/game.js";
import { MoveBatch } from "../../../src/zendo/host/move-batch.js";
import { play, playerOf } from "../../../src/zendo/host/play.js";
import { readPattern } from "../../../src/zendo/patterns/read.js";

export const patternFrom = (text) => readPattern(text, { customEmoji: false }).pattern;

/** A game with no database, whose Master is "mo". Each line of a script is "who: what e writes". */
export function table(mode, ...script: string[]) {
  const batch = MoveBatch.start(playerOf("mo", "Mo"), mode, null);
  const self = {
    batch,
    /** Why each line that was not played was not. */
    say(line: string) {
      const [, who, text] = /^(\w+): (.*)$/s.exec(line);
      const commands = readCommands(text, { customEmoji: false, isMaster: who === "mo" });
      if (commands.length === 0) throw new Error(`No command in ${line}`);
      return play(batch, playerOf(who, who), commands).map(
        (slip) => slip.refused?.reason ?? slip.fault?.kind ?? "held",
      );
    },
    /** Plays lines that must all be accepted. */
    play(...lines: string[]) {
      for (const line of lines) {
        const reasons = self.say(line);
        if (reasons.length > 0) throw new Error(`${line} was refused: ${reasons}`);
      }
      return self;
    },
    move: (who, move) => batch.move(playerOf(who, who), move)?.reason,
    pattern: (number) => laidPattern(batch.game, number),
    get game() {
      return batch.game;
    },
    get stones() {
      return stonesOf(batch.game);
    },
    get turn() {
      return batch.game.turn?.student;
    },
  };
  return self.play(...script);
}

const SET_UP = ["mo: rule: two yellow things", "mo: 👍 🍌🌻🐘", "mo: 👎 🍌🐘"];
export const friendly = (...script) => table("friendly", ...SET_UP, ...script);
export const competitive = (...script) =>
  table("competitive", ...SET_UP, "ann: join", "bob: join", "cy: join", ...script);
