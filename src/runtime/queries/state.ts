import * as z from "zod";
import { AT, gameAt, OFFICE, officeAsked } from "./parameters.js";
import type { Query } from "./query.js";
import { time } from "./shapes.js";

export const STATE: Query = {
  summary: "the state of the game, now or at any instant",
  route: "/state",
  command: "state",
  parameters: [AT, OFFICE],
  result: (offices) =>
    z.union(offices.map(({ stateShape }) => stateShape ?? z.looseObject({ at: time }))).meta({ title: "OfficeState" }),
  answer: async (asked) => officeAsked(asked).summarise(await gameAt(asked)),
  inWords: async (_, asked) => officeAsked(asked).describe(await gameAt(asked)),
  columns: (asked) => officeAsked(asked).csv.columns,
  csvRows(state, asked) {
    const { of } = officeAsked(asked).csv;
    return of ? Reflect.get(state, of) : [state];
  },
};
