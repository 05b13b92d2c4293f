import { type Game, playersOf } from "../../agora/game.js";
import type { ListedForum } from "../../agora/registrar.js";
import { DATE } from "../../agora/values.js";
import { counted, inColumns } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import { declareOffice } from "../../runtime/declared/office.js";
import type { Context } from "../../runtime/office.js";
import { draftBirthdays, REGISTRAR_DRAFTS } from "./duties.js";
import { monthlyAssertions } from "./history.js";
import { REGISTRAR_LANGUAGE } from "./language.js";
import { active, CITIZENRY, changed, registered } from "./law.js";
import { SWEEPS } from "./sweeps.js";

const countActive = (game: Game): number => playersOf(game).filter((person) => active.in(game, person)).length;

/** In the layout that Agorans are used to: the active players first, each in order of registration. */
function table(game: Game): string {
  const day = (at: Instant | null): string => (at === null ? "unknown" : DATE.inWords(at));
  const rows = playersOf(game)
    .sort((one, other) => (registered.in(game, one) ?? 0) - (registered.in(game, other) ?? 0))
    .sort((one, other) => Number(active.in(game, other)) - Number(active.in(game, one)))
    .map((person) => [
      `${active.in(game, person) ? "+" : "-"} ${person.nickname}`,
      day(registered.in(game, person)),
      day(changed.in(game, person)),
      person.contact ?? "unknown",
    ]);
  return inColumns([["a Player", "Registration", "Latest", "Contact"], ...rows]);
}

/** The forums as the last report described them, or else the lists that the bot watches. */
async function gather({ replay, settings }: Context, game: Game): Promise<{ forums: ListedForum[] }> {
  const imported = (await replay()).record.entries.flatMap(({ body }) => (body.type === "roster" ? body.report : []));
  const rosters = [...game.reports.flatMap(({ roster }) => roster ?? []), ...imported].sort((a, b) => a.date - b.date);
  const watched = [
    ...settings.forums.public.map((address) => ({ publicity: "Public", address, description: "" })),
    ...settings.forums.discussion.map((address) => ({ publicity: "Discussion", address, description: "" })),
  ];
  const listed = rosters.findLast(({ forums, date }) => forums?.length && date <= game.at)?.forums ?? watched;
  return { forums: listed.filter(({ publicity }) => !/foreign/i.test(publicity)) };
}

export const REGISTRAR = declareOffice({
  law: CITIZENRY,
  language: REGISTRAR_LANGUAGE,
  inBrief: (game) => [
    `Agora has ${counted(playersOf(game).length, "player")}.`,
    `Active players: ${countActive(game)}.`,
  ],
  reportValues: (game) => ({ table: table(game), active: countActive(game) }),
  gather,
  assertionsIn: ({ report }, game) => [...CITIZENRY.assertions(report, game), ...monthlyAssertions(report)],
  drafts: REGISTRAR_DRAFTS,
  sweeps: SWEEPS,
  duties: [draftBirthdays],
});
