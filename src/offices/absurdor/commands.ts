// The figures as they stood, for a record that begins in mid-game or has gone astray.
import type { Instant } from "../../lib/time.js";
import { asNickname, asTime, asWhole, needPerson } from "../../runtime/commands/arguments.js";
import type { DefineCommands } from "../../runtime/commands/command.js";
import { type Dated, dated, enterCommand, entering } from "../../runtime/commands/entering.js";
import type { Stated } from "./state.js";

const office = "absurdor";

export const absurdorsCommands: DefineCommands = (program, give) => {
  dated(enterCommand(program, "boulder", "the boulder as it stood"))
    .requiredOption("--height <number>", "its height", asWhole(0))
    .requiredOption("--slope <number>", "its slope", asWhole(1))
    .option("--pushes <number>", "how often it had been pushed that week, if the record lacks some", asWhole(0))
    .option("--record-height <number>", "the largest height ever reached", asWhole(0), 0)
    .option("--record-slope <number>", "the largest slope ever reached", asWhole(1), 1)
    .action((options: Dated & Required<Stated> & { pushes?: number }) => {
      const { height, slope, recordHeight, recordSlope, pushes } = options;
      const figures = { height, slope, recordHeight, recordSlope };
      return give(entering(options, () => [{ type: "boulder", office, figures, pushes }]));
    });
  dated(enterCommand(program, "veblen", "the Veblen as it stood"))
    .requiredOption("--owner <nickname>", "a player, or Agora", asNickname)
    .requiredOption("--cost <number>", "its cost", asWhole(1))
    .option("--since <time>", "when it had last been transferred or devalued", asTime)
    .action(({ cost, since: moved, ...options }: Dated & { owner: string; cost: number; since?: Instant }) =>
      give(
        entering(options, (game) => {
          const owner = /^agora$/i.test(options.owner) ? "Agora" : needPerson(game, options.owner);
          return [{ type: "veblen", office, figures: { owner, cost }, moved }];
        }),
      ),
    );
};
