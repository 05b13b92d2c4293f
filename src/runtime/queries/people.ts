// Who is on record, and who held the office when.
import type * as z from "zod";
import type { Person } from "../../agora/directory.js";
import { type Game, holderOf, isPlayer } from "../../agora/game.js";
import { NotFound } from "../../lib/errors.js";
import { BEGINNING, type Instant, iso, type Precision, precisionOf } from "../../lib/time.js";
import { nobodyCalled } from "../nobody-called.js";
import type { Office } from "../office.js";
import { AT, asText, gameAt, gameShown, OFFICE, officeAsked } from "./parameters.js";
import type { Asked, Query } from "./query.js";
import { flag, precision, text, time, titledShape } from "./shapes.js";

/** Under each office's id it says whether e holds that office. An office may add fields of its own. */
interface PlayerSummary {
  nickname: string;
  registered: boolean;
  /** When e last registered or deregistered, if the record knows. */
  since: string | null;
  precision?: Precision;
}

const known = (at: Instant | undefined): string | null => (at === undefined || at === BEGINNING ? null : iso(at));

/** A nickname may itself be an address, and then the site's own links know it only masked. */
export function personNamed({ directory }: Game, { mask }: Asked, name: string): Person | undefined {
  return directory.named(name) ?? directory.people.find(({ nickname }) => mask.text(nickname) === name);
}

/** Everyone whom the record knows, by nickname. */
async function players(asked: Asked): Promise<PlayerSummary[]> {
  const common = await gameAt(asked);
  const rows = common.directory.people.map((person): PlayerSummary => {
    const { since, how } = common.citizenship.get(person) ?? {};
    const row = { nickname: person.nickname, registered: isPlayer(common, person), since: known(since) };
    return how === "report" ? { ...row, precision: "day" } : row;
  });
  for (const { law, aboutPlayer } of asked.context.offices) {
    const game = await gameAt(asked, law);
    for (const row of rows) {
      const person = game.directory.named(row.nickname);
      if (person) Object.assign(row, { [law.office.id]: holderOf(game) === person }, aboutPlayer?.fields(game, person));
    }
  }
  return rows.sort((one, other) => one.nickname.localeCompare(other.nickname, "en"));
}

const playerShape = (offices: Office[]): z.ZodRawShape =>
  Object.assign(
    { nickname: text, registered: flag, since: time.nullable() },
    ...offices.map(({ law, aboutPlayer }) => ({ [law.office.id]: flag, ...aboutPlayer?.shape() })),
    { precision },
  );

export const PLAYERS: Query<PlayerSummary[]> = {
  summary: "everyone whom the record knows, by nickname",
  route: "/players",
  parameters: [AT],
  result: (offices) => titledShape("Player", playerShape(offices)),
  list: "whole",
  answer: players,
  columns: ({ context }) => Object.keys(playerShape(context.offices)),
};

export async function playerAsked(asked: Asked): Promise<PlayerSummary> {
  const game = await gameAt(asked);
  const name = asked.given.nickname ?? "";
  const person = personNamed(game, asked, name);
  const row = (await players(asked)).find(({ nickname }) => nickname === person?.nickname);
  if (row) return row;
  throw new NotFound(nobodyCalled(game.directory, name));
}

export const ONE_PLAYER: Query<PlayerSummary> = {
  summary: "one player",
  route: "/players/{nickname}",
  keys: [asText("nickname", "nickname", "eir nickname")],
  parameters: [AT],
  result: (offices) => titledShape("Player", playerShape(offices)),
  answer: playerAsked,
};

export const ROSTER: Query<object[]> = {
  summary: "everyone on record, with eir addresses",
  command: "roster list",
  parameters: [AT],
  list: "whole",
  async answer(asked) {
    const game = await gameAt(asked);
    return game.directory.people.map((person) => ({ ...person, player: isPlayer(game, person) }));
  },
  notes: async (rows) => (rows.length === 0 ? ['Nobody is on record. Use "collar roster import FILE".'] : []),
  columns: ["nickname", "player", "contact", "addresses"],
};

export async function holdersAsked(asked: Asked): Promise<object[]> {
  const { holders, office } = await gameShown(asked);
  return holders.map((term) => {
    const holder = term.person?.nickname ?? null;
    return { since: known(term.since), entry: String(term.id), [office.id]: holder, holder, ...precisionOf(term) };
  });
}

export const HOLDERS: Query<object[]> = {
  summary: "who held the office when, oldest first",
  route: "/holders",
  command: "holders",
  parameters: [AT, OFFICE],
  result: (offices) =>
    titledShape("Holder", {
      since: time.nullable().describe("Null: from before the record began."),
      entry: text,
      holder: text.nullable().describe("Also given under the office's own name."),
      precision,
      ...Object.fromEntries(offices.map(({ law }) => [law.office.id, text.nullable().optional()])),
    }),
  list: "whole",
  answer: holdersAsked,
  notes: async (rows) => (rows.length === 0 ? ["No holder is on record."] : []),
  columns: (asked) => ["since", "entry", officeAsked(asked).law.office.id, "precision"],
};
