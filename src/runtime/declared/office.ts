// Builds a whole office from a declared law, its wording and its report's template.
import type { Game } from "../../agora/game.js";
import { inWordsAll } from "../../lib/layout.js";
import { renderLetter } from "../../lib/templates.js";
import type { DeclaredLaw } from "../../record/declared-law.js";
import type { AgendaItem } from "../agenda-item.js";
import { recentSince, reportValues } from "../drafts/report-values.js";
import type { Office } from "../office.js";
import { type DisplayDeclaration, displayOf, nounsOf } from "./display.js";
import { enterCommandsOf, enterUsages } from "./entering.js";
import { type FiguresDeclaration, figuresIn } from "./evidence.js";
import { type Sweeps, sweeping } from "./intents.js";
import { draftMonthlyIfDue, monthlyDeadline, monthlyDraft } from "./monthly.js";
import { type ListedAct, takeoverOf } from "./takeover.js";

interface OfficeDeclaration
  extends DisplayDeclaration,
    Pick<Office, "language">,
    Partial<Pick<Office, "drafts" | "duties">>,
    Pick<Office["report"], "gather"> {
  law: DeclaredLaw;
  /** What the report's template needs besides `state`. */
  reportValues?(game: Game): object;
  /** What the monthly report's template needs. An office that gives this owes that report. */
  monthlyValues?(game: Game): object;
  /** The tabled actions that the brief offers. */
  sweeps?: Sweeps;
  /** The acts that a predecessor's report lists. */
  actsListed?(reportsText: string): ListedAct[];
  /** The numbers that bingo's events can be about. */
  evidence?: FiguresDeclaration;
}

/** The record begins by assuming each switch's default, which is seldom right in mid-game. */
function unknownFigures(law: DeclaredLaw, game: Game): AgendaItem[] {
  return Object.entries(law.declared.entries).flatMap(([type, { required }]) => {
    const unknown = required.filter((one) => !one.declared.per && !one.isKnown(game));
    if (unknown.length === 0) return [];
    const names = inWordsAll(unknown.map(({ name }) => name));
    const title = `The record does not know ${names}. "takeover" reads that from a report, or you can give "${enterUsages(law).get(type)}".`;
    return { key: `start:${type}`, kind: "start", title, news: true };
  });
}

function requestsOf({ law, language }: OfficeDeclaration, describe: Office["describe"]): Office["requests"] {
  const { title } = law.office;
  return {
    help: {
      answer: async ({ settings }, _, { wouldAnnounce }) =>
        renderLetter("runtime/mail/player-help", {
          title,
          examples: language.examples,
          forum: settings.forums.public[0],
          misplaced: wouldAnnounce.length > 0,
        }),
    },
    status: {
      answer: async ({ replay, now }) => ({
        subject: `[${title}] The state of the game`,
        body: describe((await replay(law)).at(now)),
      }),
    },
  };
}

/** The report's template is `templates/offices/ID/report.liquid`. */
export function declareOffice(declared: OfficeDeclaration): Office {
  const { law, language, inBrief, evidence = {}, drafts = {}, duties = [], gather, monthlyValues } = declared;
  const sweeps = sweeping(law, language, declared.sweeps ?? {});
  const display = displayOf(law, declared);
  return Object.assign(display, {
    law,
    language,
    drafts: { ...(monthlyValues && { monthly: monthlyDraft(law, monthlyValues) }), ...drafts, ...sweeps.drafts },
    duties: [...duties, ...sweeps.duties, ...(monthlyValues ? [draftMonthlyIfDue(law)] : [])],
    circumstances: sweeps.circumstances,
    deadlines: monthlyValues ? monthlyDeadline : () => [],
    happened: (game) => inBrief(game).join(" "),
    report: {
      ...(gather && { gather }),
      write: (game, options) =>
        renderLetter(`offices/${law.office.id}/report`, {
          ...options,
          ...reportValues(game, nounsOf(law)),
          state: display.summarise(game),
          changes: game.changes.filter(({ at, id }) => id === undefined && at >= recentSince(game)),
          ...declared.reportValues?.(game),
        }),
      // An action since leaves it true of its own time. A figure entered since shows that it was wrong.
      overtaken: ({ at }, { changes }) => changes.some((one) => one.at > at && one.cause in law.declared.entries),
      lists: () => false,
    },
    async agenda({ replay, now }) {
      const game = (await replay(law)).at(now);
      return [...unknownFigures(law, game), ...sweeps.offers(game)];
    },
    figures: (from, at) => figuresIn(from.at(at), evidence),
    takeover: takeoverOf(law, declared.actsListed),
    commands: enterCommandsOf(law),
    help: () => [...enterUsages(law).values()].map((usage) => `  "${usage}"`).join("\n"),
    requests: requestsOf(declared, display.describe),
  } satisfies Omit<Office, keyof typeof display>);
}
