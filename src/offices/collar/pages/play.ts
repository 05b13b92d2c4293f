import { iso } from "../../../lib/time.js";
import { gameAt } from "../../../runtime/queries/parameters.js";
import type { Visit } from "../../../web/site.js";
import { BINGO } from "../law.js";
import { publicFacts } from "../play/public-facts.js";

export async function playPage(visit: Visit): Promise<object> {
  const game = await gameAt(visit, BINGO);
  return {
    facts: await publicFacts(visit.context, game, visit.mask.text),
    at: iso(game.at),
    list: visit.context.settings.forums.public[0] ?? "",
  };
}
