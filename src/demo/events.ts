// The sample round's invented events, and the other officers' reports that make some of them happen.
import type { Contact } from "../lib/people.js";
import { HOUR } from "../lib/time.js";
import type { BingoEvent } from "../offices/collar/bingo/edition.js";
import {
  type InventedProposal,
  inventedAbsurdorsReport,
  inventedCaseFile,
  inventedResolution,
} from "./invented-reports.js";
import { MARLO, TANSY, WREN } from "./people.js";
import type { Stage } from "./stage.js";

/** An event, and what a report must have to show it. */
type Recipe = { text: string } & (
  | { proposal: Omit<InventedProposal, "number"> }
  | { verdict: string }
  | { cost: number }
);

const TITLE_WORDS = "oops kettle llama soup Tuesday ducks biscuit moon spoon hats tiny again sorry mango fix".split(
  " ",
);

const RECIPES: Recipe[] = [
  ...TITLE_WORDS.map((word) => ({
    text: `a proposal with "${word}" in its title is passed`,
    proposal: { title: `The ${word} act` },
  })),
  ...["TRUE", "FALSE", "DISMISS", "IRRELEVANT", "INSUFFICIENT"].map((verdict) => ({
    text: `a CFJ you neither called nor judged gets judged ${verdict}`,
    verdict,
  })),
  ...[20, 40, 60].map((cost) => ({ text: `the Veblen's cost exceeds ${cost}`, cost: cost + 1 })),
  { text: "a proposal gets no votes AGAINST", proposal: { title: "Be kind", against: [] } },
  { text: "a proposal gets no votes FOR", proposal: { title: "Be unkind", for: [], outcome: "REJECTED" } },
];

export const DEMO_EVENTS: BingoEvent[] = RECIPES.map(({ text }, at) => ({ number: at + 1, difficulty: "M", text }));

const recipesFor = (events: number[]): Recipe[] => events.flatMap((number) => RECIPES[number - 1] ?? []);

/** How many officers it takes to show these events. */
export const varietyOf = (events: number[]): number =>
  new Set(recipesFor(events).map((recipe) => Object.keys(recipe).join())).size;

/** The board is really drawn, so the story can only be told if what happens next suits it. */
export async function makeHappen(stage: Stage, events: number[]): Promise<void> {
  const recipes = recipesFor(events);
  const publish = (officer: Contact, { subject, body }: { subject: string; body: string }): Promise<unknown> =>
    stage.write(officer, stage.app.settings.reportTo, subject, body);
  const proposals = recipes.flatMap((recipe) => ("proposal" in recipe ? recipe.proposal : []));
  if (proposals.length > 0)
    await publish(MARLO, inventedResolution(proposals.map((proposal, at) => ({ number: 9001 + at, ...proposal }))));
  for (const [at, verdict] of recipes.flatMap((recipe) => ("verdict" in recipe ? recipe.verdict : [])).entries()) {
    const judged = { number: 4201 + at, caller: MARLO.nickname, judge: WREN.nickname, verdict, at: stage.now - HOUR };
    await publish(TANSY, inventedCaseFile(judged));
  }
  const costs = recipes.flatMap((recipe) => ("cost" in recipe ? recipe.cost : []));
  if (costs.length > 0)
    await publish(TANSY, inventedAbsurdorsReport({ at: stage.now, height: 3, cost: Math.max(...costs) }));
}
