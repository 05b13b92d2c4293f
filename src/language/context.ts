import type { Action, Announcement, Kind } from "../agora/announcement.js";
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import type { Judge } from "../agora/judgement.js";
import type { Sentence } from "../mime/text/blocks.js";
import type { AuthorText } from "./author-text.js";
import type { Clause, Facts, Lexicon, Token, Topic } from "./grammar/index.js";
import type { Message } from "./message.js";
import type { ReportFinder } from "./reports.js";

/** All that a sentence may lean on for its meaning. */
export interface SentenceContext {
  language: Language;
  body: AuthorText;
  sentence: Sentence;
  /** Its place among the text's sentences. */
  index: number;
  tokens: Token[];
  /** What the subject line is about. It never acts, but it can tell what a reply refers to. */
  subjectTopics: () => ReadonlySet<Topic>;
  /** The body in each form that could hold a plaintext. */
  sources: string[];
  author: Message["sender"] | undefined;
}

/** An attempt, with the reason if it must be referred. */
export type Attempt = Action & { doubt?: string | undefined };

/** Makes sense of one kind of clause. Nothing, if it is not the office's business after all. */
export type Reader = (clause: Clause, context: SentenceContext) => Attempt[];

/** Words for a player to post. They are exact, unless `blanks` says what e must put for their capitals. */
export interface PlainWords {
  words: string;
  blanks?: string;
}

/** The ways to say an unclear item plainly. They may hold nothing that its sender has not made public. */
export type SuggestWords = (item: HistoryItem, language: Language) => PlainWords[];

export const inTheseWords =
  (words: string): SuggestWords =>
  () => [{ words }];

export interface Wording {
  read: Reader;
  suggest?: SuggestWords;
  /** The sender's own attempt at this deed when someone has spoken of it, as "I do the same" needs. */
  again?: Reader;
  /** It is a move in a game, so even a bare "Doing it now." is worth a referral. */
  move?: boolean;
  /** It is the officer's to do, and so a deputy may do it. */
  byOfficer?: boolean;
}

/** An office's own actions, each with its reader and its judge. */
export type OfficeActions<G extends Game> = { [K in Kind]?: Wording & { judge: Judge<K, G> } };

/** An office's action that needs an intent first (R1728). Without one, objections are not that office's business. */
export interface Tabled {
  action: Kind;
  intent: Kind;
  /** As it ends "the intent to" and "an objection to". */
  infinitive: string;
  gerund: string;
  /** Its verb, and anything that could allude to it, as they show in raw text. */
  verb: RegExp;
  allusion: RegExp;
  touches(words: readonly Token[]): boolean;
}

/** All that an office hands over so that its business can be read. A message is read once for each office. */
export interface Language {
  /** The office's id, which its announcements carry as `office`. */
  id: string;
  /** The office's name, and that of what it tracks, as reasons for a referral give them. */
  office: string;
  business: string;
  lexicon: Lexicon;
  /** Plain sentences to show someone how to word an action. */
  examples: string[];
  /** By the `kind` that the grammar gives. A kind that is not here is someone else's business. */
  actions: Partial<Record<NonNullable<Facts["kind"]>, Wording>>;
  tabled?: Tabled | undefined;
  /** For an office that keeps regulations: how a message whose author writes a `cue` is read again, for amendments. */
  amending?: Pick<Language, "lexicon" | "actions" | "fallback"> & {
    cue: RegExp;
    /** What shows that a reply with no keyword could still concern them. */
    anywhere: RegExp;
  };
  /** Why "I register for" its business is referred. */
  mistakenForRegistering?: string;
  /** `line` is one that only this report has; `figures` could be a part of it. */
  report: {
    find: ReportFinder;
    line: RegExp;
    figures: RegExp;
  };
  /** For a sentence that gave nothing: what to refer, given what the grammar's hints found. */
  fallback?(context: SentenceContext, live: Token[], hints: Attempt[], understood: ReadonlySet<Token>): Attempt[];
  /** Which of the fallback's findings the rest of the message leaves unexplained. By default, the first of each new kind. */
  unexplained?: ((read: readonly Announcement[], caught: readonly Announcement[]) => Announcement[]) | undefined;
}

export function attempt(kind: Kind, doubt?: string): Attempt {
  return { kind, doubt } as Attempt;
}

/** A deed with no particulars. */
export const readWithoutParticulars: Reader = ({ facts }) => [attempt(facts.kind as Kind)];

export const UNCLEAR_ENDING = "The words that follow it may change its meaning.";
