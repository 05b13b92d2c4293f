// What a predecessor's reports supply: the acts that they list, and their figures where the record cannot know better.
import type { Action } from "../../agora/announcement.js";
import { assertedInWords, compare, contradicts, unknownTo } from "../../agora/assertions.js";
import { type Game, pendingIn } from "../../agora/game.js";
import type { HistoryItem } from "../../agora/history.js";
import type { Tracked } from "../../agora/switches.js";
import { inQuotes, inWordsAll } from "../../lib/layout.js";
import { type Instant, stamp, WEEK, weekStart } from "../../lib/time.js";
import type { DeclaredLaw, EntryKind } from "../../record/declared-law.js";
import type { NewEntry } from "../../record/entries.js";
import type { Plan, Published, Takeover } from "../../record/takeover-plan.js";
import { nounsOf } from "./display.js";
import { asBody } from "./entering.js";

/** An act that a report lists. Each is one that a player can do only once a week. */
export interface ListedAct {
  at: Instant;
  nickname: string;
  action: Action;
}

function planAct(law: DeclaredLaw, plan: Plan, published: Published, { at, nickname, action }: ListedAct): void {
  const { history, directory } = plan.replay.at(weekStart(at) + WEEK - 1);
  const person = directory.named(nickname);
  const tried = history.filter(
    (item) => item.at >= weekStart(at) && item.kind === action.kind && item.player === person,
  );
  if (tried.some(({ outcome }) => outcome === "effective")) return;
  const says = `A ${nounsOf(law)[action.kind]} by ${inQuotes(nickname)} at ${stamp(at)}, as the report lists.`;
  const pending = tried.find(({ outcome }) => outcome === "pending");
  const announcement = { ...action, office: law.office.id, certainty: "clear", text: "" } as const;
  const met: NewEntry[] = person ? [] : [{ at, body: { type: "identity", nickname, address: null, use: "further" } }];
  if (pending) plan.rule(says, published, pending);
  else plan.add(says, published, ...met, { at, body: { type: "entered", nickname, announcement } });
}

/** Accepts what awaits a ruling, if it would set a switch to just what the report says and the record does not. */
function planBorneOut(law: DeclaredLaw, plan: Plan, published: Published, since: Instant): void {
  const game = plan.replay.at(published.asOf);
  const differences = compare([game], () => law.assertions(published.report, game));
  const isBorneOut = ({ flips = [] }: HistoryItem): boolean =>
    flips.some(({ switch: id, person, value, outright }) =>
      differences.some(
        (one) =>
          outright &&
          one.about.id === id &&
          one.person === person &&
          value === (one.about.values.standard?.(one.value, game.directory) ?? one.value),
      ),
    );
  const item = pendingIn(game).findLast((one) => one.at > since && one.player && one.complete && isBorneOut(one));
  if (!item) return;
  const says = `The ${nounsOf(law)[item.kind]} by ${inQuotes(item.player?.nickname ?? "")} (entry ${item.id}) worked, as the report bears out.`;
  plan.rule(says, published, item);
}

/** Whether the record can work these switches out for itself: from the players' own mail, or from a list of their acts. */
function canWorkOut(
  law: DeclaredLaw,
  game: Game,
  { required }: EntryKind,
  { ratified, messageId }: Published,
): boolean {
  const lately = game.history.filter(({ at, kind }) => at > game.at - 2 * WEEK && kind in law.declared.actions);
  const flipsOne = ({ flips = [] }: HistoryItem): boolean =>
    flips.some((flip) => required.some(({ id }) => id === flip.switch));
  return lately.some((item) => item.source || (!ratified && item.cites === messageId && flipsOne(item)));
}

function planFigures(law: DeclaredLaw, plan: Plan, published: Published, type: string, kind: EntryKind): void {
  const { report } = published;
  const game = plan.replay.at(report.asOf);
  const switches: Tracked[] = [...kind.required, ...(kind.optional ?? [])];
  const assertions = law.assertions(report, game).filter(({ about, of }) => !of && switches.includes(about));
  const main = assertions.filter(({ about }) => kind.required.some((one) => one === about));
  const differs = main.some((assertion) => contradicts([game], assertion));
  if (unknownTo(game, main).length === 0 && (!differs || canWorkOut(law, game, kind, published))) return;
  const figures = Object.fromEntries(assertions.map(({ about, value }) => [about.id, value]));
  const says = `At ${stamp(report.asOf)}, ${inWordsAll(main.map(assertedInWords))}.`;
  plan.add(says, published, { at: report.asOf, body: asBody({ type, office: law.office.id, figures }) });
}

export function takeoverOf(law: DeclaredLaw, actsListed: (text: string) => ListedAct[] = () => []): Takeover<Game> {
  const planActs = (plan: Plan, published: Published): void => {
    for (const act of actsListed(published.text)) planAct(law, plan, published, act);
  };
  return {
    planActs,
    reconcile(plan, reports) {
      for (const [place, published] of reports.entries()) {
        planActs(plan, published);
        planBorneOut(law, plan, published, reports[place - 1]?.asOf ?? 0);
        for (const [type, kind] of Object.entries(law.declared.entries)) planFigures(law, plan, published, type, kind);
      }
    },
  };
}
