// A declared office's state as JSON, as CSV, in words and on its page. All of it comes from the switches.
import set from "lodash/set.js";
import upperFirst from "lodash/upperFirst.js";
import * as z from "zod";
import type { Person } from "../../agora/directory.js";
import { type Game, holderOf, pendingIn, playersOf } from "../../agora/game.js";
import { summariseItem } from "../../agora/history.js";
import { changesTo, type Switch } from "../../agora/switches.js";
import { inColumns } from "../../lib/layout.js";
import { renderText } from "../../lib/templates.js";
import { iso } from "../../lib/time.js";
import type { DeclaredLaw } from "../../record/declared-law.js";
import type { OfficeDisplay, Series } from "../office-display.js";

export interface DisplayDeclaration {
  /** Two short sentences on how the game stands. They head the office's page, and open the brief. */
  inBrief(game: Game): [headline: string, more: string];
  /** The number that the page draws over time. */
  chart?: Switch<number>;
  /** What `state --json` has besides the switches. */
  alsoShown?(game: Game): object;
}

const pathOf = ({ declared }: Switch): string => declared.shownAs ?? "";

function valuesOf(game: Game, switches: Switch[], person: Person | null = null): object {
  const values = {};
  for (const one of switches) {
    const value = one.in(game, person);
    set(values, pathOf(one), one.values.toJson?.(value) ?? value);
  }
  return values;
}

const SHAPES = {
  number: () => z.int(),
  boolean: () => z.boolean(),
  nickname: () => z.string().nullable(),
  text: () => z.string().nullable(),
  date: () => z.iso.datetime().nullable(),
};

function shapeOf(fields: [path: string, shape: z.ZodType][]): z.ZodType {
  const tree = {};
  for (const [path, shape] of fields) set(tree, path, shape);
  const asObject = (branch: object): z.ZodType =>
    branch instanceof z.ZodType
      ? branch
      : z.looseObject(Object.fromEntries(Object.entries(branch).map(([name, part]) => [name, asObject(part)])));
  return asObject(tree);
}

function seriesOf(game: Game, charted: Switch): Series {
  const points = changesTo(game, charted).map(({ at, value }): [number, number] => [at, Number(value)]);
  return { label: upperFirst(charted.name), points };
}

/** What a report's history calls each kind of announcement. */
export function nounsOf({ declared }: DeclaredLaw): Record<string, string> {
  const nouns: Record<string, string> = {};
  for (const [kind, { noun, tabled }] of Object.entries(declared.actions)) {
    nouns[kind] = noun;
    if (tabled) nouns[tabled.intent] = `intent to ${tabled.verb}`;
  }
  return nouns;
}

export function displayOf(law: DeclaredLaw, { inBrief, chart, alsoShown }: DisplayDeclaration): OfficeDisplay<Game> {
  const shown = law.declared.switches.filter(pathOf);
  const ofGame = shown.filter(({ declared }) => !declared.per);
  const ofPlayers = shown.filter(({ declared }) => declared.per);
  const hasPlayers = ofPlayers.length > 0;
  const fieldsOf = (switches: Switch[]): [string, z.ZodType][] =>
    switches.map((one) => [pathOf(one), SHAPES[one.values.type]()]);
  const factsOf = (game: Game): [string, string][] =>
    ofGame.map((one) => [upperFirst(one.name), one.values.inWords(one.in(game))]);
  const tableOf = (game: Game): { columns: string[]; rows: string[][] } => ({
    columns: ["Player", ...ofPlayers.map(({ name }) => upperFirst(name))],
    rows: playersOf(game).map((person) => [
      person.nickname,
      ...ofPlayers.map((one) => one.values.inWords(one.in(game, person))),
    ]),
  });
  const notes = Object.entries(law.declared.entries).map(([kind, { of }]) => [kind, `note of ${of}`]);
  return {
    summarise: (game) => ({
      at: iso(game.at),
      [law.office.id]: holderOf(game)?.nickname ?? null,
      ...valuesOf(game, ofGame),
      ...(hasPlayers && {
        players: playersOf(game).map((person) => ({ player: person.nickname, ...valuesOf(game, ofPlayers, person) })),
      }),
      ...alsoShown?.(game),
      pending: pendingIn(game).map(summariseItem),
    }),
    get stateShape() {
      const players = z.array(shapeOf([["player", z.string()], ...fieldsOf(ofPlayers)]));
      return shapeOf([
        ["at", z.iso.datetime()],
        ...fieldsOf(ofGame),
        ...(hasPlayers ? [["players", players] as [string, z.ZodType]] : []),
      ]);
    },
    csv: hasPlayers
      ? { of: "players", columns: ["player", ...ofPlayers.map(pathOf)] }
      : { columns: ["at", ...ofGame.filter(({ declared }) => !declared.highestOf).map(pathOf)] },
    describe: (game) =>
      renderText("runtime/state", {
        inBrief: inBrief(game),
        facts: [...factsOf(game), [law.office.title, holderOf(game)?.nickname ?? "vacant"]],
        table: hasPlayers && inColumns([tableOf(game).columns, ...tableOf(game).rows]),
        pending: pendingIn(game).map(summariseItem),
      }),
    page(game) {
      const [headline, lede] = inBrief(game);
      const series = chart && seriesOf(game, chart);
      return {
        headline,
        lede,
        facts: factsOf(game),
        ...(series && { series }),
        ...(hasPlayers && { table: tableOf(game) }),
      };
    },
    labels: Object.fromEntries(
      [...Object.entries(nounsOf(law)), ...notes].map(([kind, noun]) => [kind, upperFirst(noun)]),
    ),
  };
}
