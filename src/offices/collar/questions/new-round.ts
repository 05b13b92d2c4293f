// Between rounds: mending the regulations, and opening the next round.
import { pendingIn } from "../../../agora/game.js";
import type { AgendaItem, Choice } from "../../../runtime/agenda-item.js";
import type { Context } from "../../../runtime/office.js";
import { draftsIn } from "../../../store/drafts.js";
import { editionAt } from "../bingo/edition.js";
import { type Bingo, lastCall } from "../bingo/state.js";
import { deadEvents } from "../tabling/dead-squares.js";
import { AMENDMENT_INTENT } from "../tabling/drafts.js";
import { amendmentStandings } from "../tabling/standing.js";

const UNPAUSE: Choice = {
  command: "draft unpause",
  does: "drafts the opening of a new round",
  words: ["unpause", "new round", "open it", "open one", "open a round"],
  draft: { office: "collar", kind: "unpause" },
};

/** The Collar SHOULD unpause, unless a call is in doubt or the regulations are being worked on (R2702). */
export async function newRoundItems(context: Context, game: Bingo): Promise<AgendaItem[]> {
  const edition = editionAt(game, game.at);
  const isBusy = amendmentStandings(game).length > 0 || pendingIn(game).some(({ call }) => call);
  if (game.bingoState !== "paused" || isBusy || !edition) return [];
  const drafted = (await draftsIn(context.sql, ["waiting", "approved"])).map(({ kind }) => kind);
  if (drafted.includes(AMENDMENT_INTENT)) return [];
  const item = { kind: "new-round", leavesReport: true };

  const dead = await deadEvents(context, edition);
  if (dead.length > 0) {
    const mending = dead.some(({ listed }) => listed) ? "repeal what cannot happen and draw" : "draw";
    return [
      {
        ...item,
        key: `dead-squares:${game.flips.length}:${dead.map(({ number }) => number)}`,
        title: `Before a new round: some squares could never be daubed. ${dead.map(({ why }) => why).join(" ")} Draft an intent to ${mending} fresh tables? To open a round as things are, say "unpause".`,
        choices: [
          { command: "amend tables", does: "drafts that intent", answer: "yes", words: ["tables", "amend"] },
          UNPAUSE,
        ],
      },
    ];
  }
  const ended = lastCall(game.rounds.at(-1));
  if (!ended || drafted.includes("unpause")) return [];
  const title = "Bingo should be unpaused, unless you are working on the regulations (Rule 2702). Open a new round?";
  return [{ ...item, key: `new-round:${ended.id}`, title, choices: [{ ...UNPAUSE, answer: "yes" }] }];
}
