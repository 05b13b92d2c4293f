// Helps the officer through a tabled action on several players: the brief offers the intent, and later the action.
import upperFirst from "lodash/upperFirst.js";
import { type ActionRule, canBeObjectedTo, tabledActionOf } from "../../agora/actions.js";
import type { Kind } from "../../agora/announcement.js";
import type { Person } from "../../agora/directory.js";
import { type Game, playersOf } from "../../agora/game.js";
import type { TabledAction } from "../../agora/intent.js";
import { type IntentStanding, isUsable, officersIntents } from "../../agora/tabled/standing.js";
import type { Language } from "../../language/context.js";
import { Refusal } from "../../lib/errors.js";
import { inWordsAll } from "../../lib/layout.js";
import { renderLetter } from "../../lib/templates.js";
import { stamp } from "../../lib/time.js";
import type { DeclaredLaw } from "../../record/declared-law.js";
import { markDone, notDone } from "../../store/duties.js";
import { queueMail } from "../../store/outbox.js";
import type { AgendaItem } from "../agenda-item.js";
import { recentItems } from "../backlog.js";
import { type Responses, replyToIntent } from "../circumstances/replies.js";
import { proofread } from "../drafts/proofread.js";
import type { Duty, Office } from "../office.js";

declare module "../../store/drafts.js" {
  interface DraftRequest {
    /** The nicknames of those whom it concerns. */
    players?: string[];
  }
}

/** A tabled action that the officer may want to take against everyone who meets its condition. */
interface Sweep {
  /** Describes them, as in "Silent for 30 days". */
  who: string;
  /** Whether to leave someone out, although e passes the action's checks. */
  spares?(game: Game, person: Person): boolean;
  /** A sentence on why that list may be wrong. */
  warning?(game: Game): string | undefined;
  /** The rule wants the intent sent to the player's own address too. */
  tellsTarget?: boolean;
}

/** By the kind of action. */
export type Sweeps = { [K in Kind]?: Sweep };

/** Either half of a sweep: tabling the intent, or doing the action. */
interface SweepStage {
  /** As `draft` takes it. */
  kind: string;
  /** The kind of announcement that the draft must read as. */
  announces: Kind;
  opening: string;
  players(game: Game): string[];
  question(names: string, game: Game): string;
}

function stagesOf({ kind, action, who, spares, warning }: Sweep & { kind: Kind; action: ActionRule }): SweepStage[] {
  if (!action.tabled) return [];
  const { intent, verb, method, checkTarget } = action.tabled;
  const targets = (game: Game): Person[] =>
    playersOf(game).filter(
      (person) =>
        !spares?.(game, person) && checkTarget(game, person, game.at).every(({ verdict }) => verdict === "pass"),
    );
  const intentsOn = (game: Game, person: Person): IntentStanding[] =>
    officersIntents(game, tabledActionOf(action) as TabledAction).filter(
      ({ key }) => game.directory.named(key) === person,
    );
  const targetsWho = (game: Game, fits: (intents: IntentStanding[]) => boolean): string[] =>
    targets(game).flatMap((person) => (fits(intentsOn(game, person)) ? person.nickname : []));
  return [
    {
      kind: intent,
      announces: intent,
      opening: `I intend, ${method.words}, to ${verb}`,
      players: (game) => targetsWho(game, (intents) => intents.length === 0),
      question: (names, game) =>
        [`${who}: ${names}.`, warning?.(game) ?? [], `Announce an intent to ${verb} them, ${method.words}?`]
          .flat()
          .join(" "),
    },
    {
      kind: verb,
      announces: kind,
      opening: `${upperFirst(method.words)}, I ${verb}`,
      players: (game) => targetsWho(game, (intents) => intents.some((one) => isUsable(one, game.at))),
      question: (names) => `Your intent to ${verb} ${names} can now be used. ${upperFirst(verb)} them?`,
    },
  ];
}

function draftFor(law: DeclaredLaw, language: Language, stage: SweepStage): Office["drafts"][string] {
  const { kind, announces, opening } = stage;
  return {
    afterReport: true,
    request: (game) => ({ kind, players: stage.players(game) }),
    compose(from, request, now) {
      const players = stage.players(from.at(now)).filter((player) => request.players?.includes(player));
      if (players.length === 0) throw new Refusal(`"${opening}" applies to nobody just now, so nothing was drafted.`);
      const subject = upperFirst(kind.replace("intend-", "intent to "));
      const letter = renderLetter("runtime/drafts/sweep", { title: law.office.title, subject, opening, players });
      return proofread(
        language,
        letter,
        (read) =>
          read.length === players.length && read.every((said) => said.kind === announces && said.certainty === "clear"),
      );
    },
  };
}

function offer({ office }: DeclaredLaw, game: Game, { kind, players, question }: SweepStage): AgendaItem[] {
  const names = players(game);
  if (names.length === 0) return [];
  const draft = { office: office.id, kind, players: names };
  const choices = [{ command: `draft ${kind}`, does: "drafts the announcement", answer: "yes" as const, draft }];
  return [
    { key: `${kind}:${names.join()}`, kind, title: question(inWordsAll(names), game), choices, leavesReport: true },
  ];
}

const tellTargets =
  (law: DeclaredLaw, { tabled }: ActionRule<never>): Duty =>
  async (context) => {
    const { sql, now } = context;
    const { directory, holders } = (await context.replay(law)).at(now);
    const letters = (await recentItems(context, law)).flatMap((item) => {
      const said = item.announcement;
      const isOfficers =
        item.kind === tabled?.intent && item.outcome === "effective" && item.player === holders.at(-1)?.person;
      const to = isOfficers && said && "player" in said && directory.named(String(said.player))?.contact;
      return to ? { key: `intent:${item.id}`, to, item } : [];
    });
    const owed = letters.length > 0 ? await notDone(sql, letters) : [];
    for (const { key, to, item } of owed) {
      const values = { title: law.office.title, ...tabled, officer: item.player?.nickname, at: stamp(item.at) };
      await queueMail(sql, { key, audience: "player", to, ...renderLetter("runtime/mail/intent", values) }, now);
    }
    if (owed.length > 0) await markDone(sql, owed, now);
  };

const RESPONSES: Responses = { object: () => ({ kind: "object" }), withdraw: () => ({ kind: "withdraw-objection" }) };

export function sweeping(
  law: DeclaredLaw,
  language: Language,
  declared: Sweeps,
): Required<Pick<Office, "drafts" | "duties" | "circumstances">> & { offers(game: Game): AgendaItem[] } {
  const sweeps = (Object.entries(law.declared.actions) as [Kind, ActionRule][]).flatMap(([kind, action]) => {
    const sweep = declared[kind];
    return sweep ? { ...sweep, kind, action } : [];
  });
  const stages = sweeps.flatMap(stagesOf);
  return {
    drafts: Object.fromEntries(stages.map((stage) => [stage.kind, draftFor(law, language, stage)])),
    duties: sweeps.flatMap(({ action, tellsTarget }) => (tellsTarget ? tellTargets(law, action) : [])),
    circumstances: sweeps
      .flatMap(({ action }) => tabledActionOf(action) ?? [])
      .filter(canBeObjectedTo)
      .map((action) => replyToIntent(action, RESPONSES)),
    offers: (game) => stages.flatMap((stage) => offer(law, game, stage)),
  };
}
