import { type Game, holderOf, playersOf } from "../../agora/game.js";
import { archiveSpans, hasGapSince } from "../../agora/posting.js";
import type { ListedForum } from "../../agora/registrar.js";
import { DATE } from "../../agora/values.js";
import { counted, inColumns } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import { declareOffice } from "../../runtime/declared/office.js";
import type { Context } from "../../runtime/office.js";
import { BIRTHDAY_DRAFT, draftBirthdays } from "./birthdays.js";
import { everyone } from "./history.js";
import { REGISTRAR_LANGUAGE } from "./language.js";
import { active, CITIZENRY, changed, registered, SILENT_FOR } from "./law.js";

const GAP_IN_MAIL = 'In that time the archive has over a week with no mail at all, so run "collar fetch" first.';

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
  monthlyValues: (game) => ({ people: everyone(game) }),
  drafts: { birthday: BIRTHDAY_DRAFT },
  sweeps: {
    "deactivate-player": {
      who: "Silent for 30 days",
      spares: (game, person) => person === holderOf(game) || !archiveSpans(game, game.at - SILENT_FOR),
      warning: (game) => (hasGapSince(game, game.at - SILENT_FOR) ? GAP_IN_MAIL : undefined),
    },
    "deregister-player": { who: "Inactive for 60 days", tellsTarget: true },
  },
  duties: [draftBirthdays],
});
