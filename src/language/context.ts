// What an office hands over so that its business can be read, and what its readers are given.
import type { Action, Announcement, Kind } from "../agora/announcement.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import type { Judge } from "../agora/judgement.js";
import type { IntentReference, IntentResponse } from "../agora/tabled/responses.js";
import type { Place } from "./author-text.js";
import type { Clause, ClauseKind, Token } from "./grammar/index.js";
import type { JudgedMention } from "./judged.js";
import type { ReportFinder } from "./reports.js";

/** All that a sentence may lean on for its meaning, as one office reads it. */
export interface SentenceContext extends Place {
  language: Language;
  /** The subject line never acts, but it can tell what a reply refers to. */
  subject: () => readonly Token[];
  /** The message or its subject has one of the offices' keywords. */
  inContext: boolean;
  /** The body in each form that could hold a plaintext. */
  sources: string[];
}

export type ReadAction = Action & {
  /** Why it must be referred. */
  doubt?: string | undefined;
  doubtAbout?: Announcement["doubtAbout"];
  /** The doubt is only about its wording, so plainer words elsewhere in the message remove it. */
  loose?: boolean;
  /** For a mention: the message has all of the action's particulars, of a kind that nobody gives in passing. */
  whole?: boolean;
};

/** Makes sense of one kind of clause. Nothing, if it is not the office's business after all. */
export type Reader = (clause: Clause, context: SentenceContext) => ReadAction[];
export type MentionReader = (mention: JudgedMention, context: SentenceContext) => ReadAction[];

/** Words for a player to post. They are exact, unless `blanks` says what e must put for their capitals. */
export interface PlainWords {
  words: string;
  blanks?: string;
}

/** The ways to say an unclear item plainly, likeliest first. They hold nothing that its sender has not made public. */
export type SuggestWords = (item: HistoryItem, language: Language) => PlainWords[];

export const inTheseWords =
  (words: string): SuggestWords =>
  () => [{ words }];

export interface Wording {
  /** For a clause that names the action by its verb. By default, the action has no particulars. */
  read?: Reader;
  /** For a mention. By default, it is read like a clause. */
  readMention?: MentionReader;
  /** For a hint: the best guess, if it is this office's business. By default, the action has no particulars. */
  readHint?: Reader;
  /** A mention is only part of one of these, if the message announces that too, as a call gives X and Y. */
  partOf?: Kind[];
  suggest?: SuggestWords;
  /** The sender's own attempt at this deed when someone has spoken of it, as "I do the same" needs. */
  again?: Reader;
  /** It is one of the things that a player commonly does in the office's business. */
  move?: boolean;
  /** It is the officer's to do. */
  byOfficer?: boolean;
}

/** An office's own actions, each with its wording and its judge. */
export type OfficeActions<G extends Game> = { [K in Kind]?: Wording & { judge: Judge<K, G> } };

/** What an intent says besides its action. `key` is the same for an intent and for a whole quote of it. */
export interface IntentParticulars {
  key?: string;
  /** Whom it is to be done to. */
  player?: string;
  /** It is this office's only if the officer tables it. */
  unnamed?: boolean;
  doubt?: string | undefined;
}

/** How an action that needs an intent first (R1728) is spoken of. Its intents and their responses are read for it. */
export interface TabledWording {
  action: Kind;
  intent: Kind;
  /** As it ends "the intent to". */
  infinitive: string;
  /** As the grammar gives it, and as a player should write it: "without 2" and "without 2 objections". */
  method: { read: string; words: string };
  /** The kind of announcement that each response to its intent makes. */
  responses: Partial<Record<IntentResponse, Kind>>;
  /** Whether some words speak of it at all. `unnamed`: they could as well mean another office's action. */
  namedIn(words: readonly Token[]): "named" | "unnamed" | undefined;
  /** For an action with particulars: what an intent is to do, one for each action. None if it is not for this. */
  readIntent?(clause: Clause, place: Place): IntentParticulars[];
  /** What "I do so" does, given the intents that it stands under. */
  readDoSo?(intents: IntentParticulars[], clause: Clause, context: SentenceContext): ReadAction[];
  /** The fields by which a response says which intent it means, one set for each. By default, `reference` itself. */
  refer?(reference: IntentReference, words: readonly Token[], context: SentenceContext): object[];
}

export interface Language {
  /** The office's id, which its announcements carry as `office`, and the name of its folder in grammar/offices/. */
  id: string;
  /** The office's name, and that of what it tracks, as reasons for a referral give them. */
  office: string;
  business: string;
  /** Plain sentences to show someone how to word an action. */
  examples: string[];
  /** By the `kind` that the grammar gives. A kind that is not here is someone else's business. */
  actions: Partial<Record<ClauseKind, Wording>>;
  tabled: TabledWording[];
  /** The kinds by which its regulations are amended. A message lists these apart from its other announcements. */
  amending?: Kind[];
  /** The office must know who has been silent, so the record notes each public message. */
  hearsEveryPost?: true;
  /** `line` is one that only this report has; `figures` could be a part of it. */
  report: { find: ReportFinder; line: RegExp; figures: RegExp };
}

export function attempt(kind: Kind, doubt?: string): ReadAction {
  return { kind, doubt } as ReadAction;
}

export const UNCLEAR_ENDING = "The words that follow it may change its meaning.";

export const readWithoutParticulars: Reader = ({ facts, runsOn }) => [
  attempt(facts.kind as Kind, runsOn ? UNCLEAR_ENDING : undefined),
];
