import { InvalidArgumentError, Option } from "commander";
import type { Action } from "../../agora/announcement.js";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { renderText } from "../../lib/templates.js";
import { asId, asTimed, needPerson } from "../../runtime/commands/arguments.js";
import { enter } from "../../runtime/commands/enter.js";
import { type Dated, dated, enterCommand, entering, nicknameFrom } from "../../runtime/commands/entering.js";
import type { Context, DefineCommands } from "../../runtime/office.js";
import { outOfOffice } from "../../runtime/officer.js";
import { fixRounds } from "./beacon/fixing.js";
import { retryBeaconAtOnce } from "./beacon-draws.js";
import { isTableNumber } from "./bingo/board.js";
import type { DrawValues, Method, Selection } from "./bingo/state.js";
import { byHand } from "./by-hand.js";
import { drawLocally, type OwedDraw, owedDraws } from "./draws.js";
import { excerptsAbout, givesFigures, officersPosts } from "./earlier-draws.js";
import { askCommand } from "./evidence/calls.js";
import { watchCommands } from "./evidence/watches.js";
import { noWinnerCommand } from "./impure.js";
import { BINGO } from "./law.js";
import { amendCommand } from "./tabling/commands.js";

export function asTableNumber(text: string): number {
  if (/^\d+$/.test(text) && isTableNumber(Number(text))) return Number(text);
  throw new InvalidArgumentError("Give a whole number from 1 to 100.");
}

function asFingerprint(text: string): string {
  const hex = text.replace(/\s/g, "").toLowerCase();
  if (/^[0-9a-f]{32,128}$/.test(hex)) return hex;
  throw new InvalidArgumentError("Give the whole hash, in hexadecimal.");
}

interface DrawOptions {
  local?: boolean;
  confirm?: boolean;
}

/** Refuses if a Collar has posted what could be this selection's draw. */
async function needNoEarlierDraw(context: Context, selection: Selection): Promise<void> {
  const game = (await context.replay(BINGO)).at(context.now);
  const all = excerptsAbout(game, selection, await officersPosts(context, game));
  const excerpts = all.filter(({ lines }) => givesFigures(selection, lines));
  if (excerpts.length === 0) return;
  const { id, player, method } = selection;
  const figures = method === "secret-draw" ? "--x N --y N" : "--fingerprint HEX";
  throw new Refusal(
    `${player.nickname} may have had a draw already.\n${renderText("offices/collar/agenda/draw", { excerpts })}If that is one, give "enter draw ${player.nickname} ${figures}". If not, give "draw ${id} --confirm".`,
  );
}

async function draw(context: Context, selection: number, { local, confirm }: DrawOptions): Promise<string> {
  const barred = await outOfOffice(context, BINGO);
  if (barred) throw new Refusal(barred);
  await fixRounds(context);
  const owed = async (): Promise<OwedDraw | undefined> =>
    (await owedDraws(context)).find((some) => some.selection.id === selection);
  const asked = await owed();
  if (!asked) throw new Refusal(`Entry ${selection} is not a selection that awaits a draw. A draw happens only once.`);
  if (asked.hesitation && !confirm) await needNoEarlierDraw(context, asked.selection);
  await enter(
    context,
    [{ at: context.now, body: { type: "draw-allowed", selection, ...(local ? { local } : {}) } }],
    {},
  );
  const allowed = await owed();
  if (!allowed || allowed.hesitation)
    return 'It will be drawn once the bot has regulations and the player\'s address: see "collar status".';
  const { player, method } = allowed.selection;
  if (allowed.fixed) {
    await retryBeaconAtOnce(context, allowed.selection);
    return `The bot will draw for ${player.nickname} from drand round ${allowed.fixed.round}, once a relay gives it.`;
  }
  await drawLocally(context, allowed.selection);
  return `Drawn for ${player.nickname}. The bot will ${method === "secret-draw" ? "draft the announcement" : "mail em the board"}.`;
}

export const collarsCommands: DefineCommands = (program, give) => {
  amendCommand(program, give);
  askCommand(program, give);
  noWinnerCommand(program, give);
  watchCommands(program, give);
  program
    .command("draw")
    .description("draw for a selection that the bot has asked about")
    .argument("<id>", "the selection's entry", asId)
    .option("--local", "use local dice in place of the beacon; the announcement will say so")
    .option("--confirm", "draw even though a Collar has posted figures for that player")
    .action((id: number, options: DrawOptions) => give((context) => draw(context, id, options)));
  for (const kind of ["unpause", "pause"] as const) {
    dated(enterCommand(program, kind, `the Collar ${kind}d bingo`)).action((options: Dated) =>
      give(entering(options, () => [byHand(null, { kind })])),
    );
  }
  dated(enterCommand(program, "win <player...>", "a player won")).action((words: string[], options: Dated) =>
    give(entering(options, () => [{ type: "win", nickname: nicknameFrom(words) }])),
  );
  dated(enterCommand(program, "selection <player...>", "a player selected a board"))
    .addOption(new Option("--method <method>", "how").choices(["collar-draws", "secret-draw"]).makeOptionMandatory())
    .option("--fingerprint <hex>", "eir commitment, for secret-draw", asFingerprint)
    .action((words: string[], options: Dated & { method: Method; fingerprint?: string }) => {
      const { method, fingerprint } = options;
      if ((method === "secret-draw") !== (fingerprint !== undefined)) {
        throw new WrongCall('Give --fingerprint with secret-draw only. A Collar-draws board\'s goes in "enter draw".');
      }
      const action: Action = { kind: "select", method, ...(fingerprint ? { fingerprint } : {}) };
      return give(entering(options, (game) => [byHand(needPerson(game, nicknameFrom(words)), action)]));
    });
  enterCommand(program, "draw <player...>", "the Collar drew by hand, and published the result")
    .option("--at <time>", "when; without it, the record says neither when nor by whom", asTimed)
    .option("--x <number>", "for secret-draw", asTableNumber)
    .option("--y <number>", "for secret-draw", asTableNumber)
    .option("--fingerprint <hex>", "for Collar-draws", asFingerprint)
    .action((words: string[], options: Dated & DrawValues) => {
      const { x, y, fingerprint } = options;
      const values = x && y && !fingerprint ? { x, y } : fingerprint && !x && !y && { fingerprint };
      if (!values) throw new WrongCall("Give --x and --y, or else --fingerprint.");
      return give(
        entering(options, (game) => [
          {
            ...byHand(null, { kind: "draw", player: needPerson(game, nicknameFrom(words)), ...values }),
            ...(options.at === undefined && { precision: "latest" }),
          },
        ]),
      );
    });
};
