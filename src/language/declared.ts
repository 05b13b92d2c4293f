// The language of a declared office. Its law already says which actions it has, and which of them need an intent, so
// the office adds only the words.
import { type ActionRule, canBeObjectedTo, tabledActionOf } from "../agora/actions.js";
import type { Kind } from "../agora/announcement.js";
import type { Reported } from "../agora/game.js";
import type { DeclaredLaw } from "../record/declared-law.js";
import {
  inTheseWords,
  type Language,
  type ReadAction,
  type Reader,
  type TabledWording,
  type Wording,
} from "./context.js";
import { has, phrasesIn } from "./grammar/index.js";
import { officeLanguage } from "./readers/agoran.js";
import { playersIn } from "./readers/players.js";
import { byTitle, lineOpenings, type ReportFinder, type ReportForm, reportFrom } from "./reports.js";

interface ActionWording extends Wording {
  /** What a player is told to post if eir message was unclear. Use `suggest` if that depends on the message. */
  plainWords?: string;
  /** For an action that needs an intent: the words by which an objection or an unclear intent can name it. */
  namedBy?: string[];
}

interface MonthlyForm {
  /** The line at which one begins, or -1. */
  start(lines: readonly string[]): number;
  /** Undefined if the text is no report after all. */
  read(text: string): Partial<Reported> | undefined;
}

interface DeclaredWording extends Pick<Language, "business" | "examples" | "hearsEveryPost"> {
  actions: { [K in Kind]?: ActionWording };
  report: ReportForm & Omit<Language["report"], "find">;
  monthlyReport?: MonthlyForm;
}

/** One announcement for each player who is named. */
const readEachPlayer: Reader = (clause, context) =>
  playersIn(clause, context).map((player) => ({ kind: clause.facts.kind, player }) as ReadAction);

/** An objection that names no player is to every intent that it can mean. */
const referToPlayers: TabledWording["refer"] = ({ scope }, words) => {
  const players = phrasesIn("named_intent", words).flatMap(({ facts }) => facts.players ?? []);
  return players.length > 0 ? players.map((player) => ({ player })) : [{ scope, every: true }];
};

/** There is an intent for each player, so that each can be objected to and carried out by itself. */
function tabledWording(action: Kind, rule: ActionRule, { namedBy = [] }: ActionWording = {}): TabledWording[] {
  const tabled = tabledActionOf(rule);
  if (!tabled || !rule.tabled) return [];
  const { words } = tabled.method;
  const wording: TabledWording = {
    action,
    intent: rule.tabled.intent,
    infinitive: tabled.infinitive,
    method: { read: words.replace(/ objections?$/, ""), words },
    responses: {},
    namedIn: (tokens) => (has(tokens, ...namedBy) ? "named" : undefined),
    readIntent: (clause, place) =>
      clause.facts.intended === action ? playersIn(clause, place).map((player) => ({ player })) : [],
    readDoSo: (intents) => intents.map((intent) => ({ kind: action, ...intent }) as ReadAction),
  };
  if (!canBeObjectedTo(tabled)) return [wording];
  return [
    { ...wording, responses: { object: "object", "withdraw-objection": "withdraw-objection" }, refer: referToPlayers },
  ];
}

function wordingOf({ tabled }: ActionRule, { plainWords, ...wording }: ActionWording = {}): Wording {
  if (tabled) return { read: readEachPlayer, ...wording };
  return { move: true, ...(plainWords && { suggest: inTheseWords(plainWords) }), ...wording };
}

function findMonthly(office: string, { start, read }: MonthlyForm): ReportFinder {
  return (own, subject, ownText) => {
    const at = start(lineOpenings(own));
    const found = at < 0 ? undefined : read(ownText);
    const revision = /\brevis(?:ion|ed)\b/i.test(subject);
    return found && reportFrom(own, at, { kind: `${office}-monthly`, office, monthly: true, revision, ...found });
  };
}

export function declareLanguage(
  law: DeclaredLaw,
  { actions, report, monthlyReport, ...own }: DeclaredWording,
): Language {
  const { id, title } = law.office;
  const rules = Object.entries(law.declared.actions) as [Kind, ActionRule][];
  const [weekly, monthly] = [byTitle(title, id, report), monthlyReport && findMonthly(id, monthlyReport)];
  const find: ReportFinder = (...text) => monthly?.(...text) ?? weekly(...text);
  return officeLanguage({
    ...own,
    id,
    office: title,
    actions: Object.fromEntries(rules.map(([kind, rule]) => [kind, wordingOf(rule, actions[kind])])),
    tabled: rules.flatMap(([kind, rule]) => tabledWording(kind, rule, actions[kind])),
    report: { find, line: report.line, figures: report.figures },
  });
}
