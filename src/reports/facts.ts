// What other officers' reports and players' announcements say. All of it is plain JSON.
import type { Instant } from "../lib/time.js";

export interface DatedQuote {
  /** The time that it speaks of, or the earliest that it can mean. */
  at: Instant;
  /** The latest that it can mean, when the words give only a day or a period. */
  until?: Instant;
  quote: string;
  /** Why it may have been misread. Such a fact can suggest, and never prove. */
  unsure?: string;
}

/** What a proposal's text attempts, which is not always what it does. */
export interface Instruction {
  verb: "amend" | "enact" | "repeal";
  rule?: number;
  title?: string;
  power?: number;
  /** It speaks of several rules, and does not say how many. */
  several?: true;
  quote: string;
}

/** What an adopted proposal says, outside its comments. */
export interface ProposalText {
  instructions: Instruction[];
  /** Every rule that it names, in case an instruction was worded too freely to read. */
  mentions: number[];
  /** It has words that could change a rule, whether or not they were read as an instruction. */
  mayChangeRules: boolean;
  changesPower: boolean;
  /** Its distinct words, in lower case. */
  words: string;
}

export interface Resolution extends DatedQuote {
  type: "resolution";
  proposal: number;
  title: string | null;
  outcome: "ADOPTED" | "REJECTED" | "FAILED QUORUM" | null;
  author: string | null;
  /** How many voted each way. Null where the count could not be read. */
  votes: { for: number | null; against: number | null };
  voters: Record<"for" | "against" | "present", string[]>;
  adoptionIndex: number | null;
  /** Null unless it was adopted and its text is given. */
  text: ProposalText | null;
}

/** The rule's text runs between these lines of the message's own text, counted from 1. */
export type ListedRule = [number: number, power: number, title: string, revision: number, from: number, to: number];

export interface Ruleset extends DatedQuote {
  type: "ruleset";
  count: number;
  highestProposal: number | null;
  rules: ListedRule[];
}

/** Each word of the rules' texts, in lower case, under the first rule that has it. */
export interface RuleWords extends DatedQuote {
  type: "rule-words";
  words: [rule: number, words: string][];
}

/** A rule's power is as it stood at the change, and null where the history does not settle it. */
export type ChangedRule = [rule: number, power: number | null];

export interface ProposalsChanges extends Pick<DatedQuote, "at" | "until"> {
  proposal: number;
  amend: ChangedRule[];
  enact: ChangedRule[];
  /** For each kind of change, the entry of the most powerful rule. */
  quotes: { amend?: string; enact?: string };
}

/** What the full ruleset's histories credit to each proposal, from `from` on. */
export interface RuleHistories extends DatedQuote {
  type: "rule-histories";
  from: Instant;
  proposals: ProposalsChanges[];
  /** Every proposal that a history names since `from`, even in an entry that could not be read. */
  named: number[];
}

interface EmergencyRegulation extends DatedQuote {
  type: "emergency-regulation";
  id: string;
  by: string;
}

export interface CaseCalled extends DatedQuote {
  type: "case";
  cfj: number;
  caller: string;
  statement: string;
}

interface CaseAssigned extends DatedQuote {
  type: "case-assigned";
  cfj: number;
  judge: string;
}

export interface CaseJudged extends DatedQuote {
  type: "judgement";
  cfj: number;
  verdict: string;
  judge: string;
  /** A moot let an earlier judgement stand. */
  affirmed?: true;
  /** The opening of the statement, where the caller is not named. */
  statement?: string;
}

/** A motion to reconsider, a moot or a remand, which puts any earlier judgement in question. */
interface CaseReopened extends DatedQuote {
  type: "case-reopened";
  cfj: number;
}

export interface ReportedFigure extends DatedQuote {
  type: "figure";
  of: "veblen-cost" | "boulder-height" | "boulder-slope" | "festivity";
  value: number;
}

export interface Registration extends DatedQuote {
  type: "registration";
  person: string;
  formerly: string[];
  /** False where it may be a later registration, which makes no birthday. */
  first: boolean;
  /** Each spell as a player whose days are known, oldest first. The end is null while it lasts. */
  stays: [registered: Instant, deregistered: Instant | null][];
}

export interface Officeholder extends DatedQuote {
  type: "officeholder";
  office: string;
  /** As written, then as a footnote spells it out. Empty for a vacant office. */
  names: string[];
  since: Instant | null;
}

/** What one person has, by type. Only stamps and cards have types: the rest have the one type "". */
export interface Holding extends DatedQuote {
  type: "holding";
  of: "stamps" | "cards" | "spendies" | "radiance" | "blots" | "Veblen";
  person: string;
  amounts: [type: string, amount: number][];
}

interface StampTotals extends DatedQuote {
  type: "stamp-totals";
  totals: [type: string, amount: number][];
}

interface StampScamp extends DatedQuote {
  type: "stamp-scamp";
  person: string;
}

export interface Ribbons extends DatedQuote {
  type: "ribbons";
  person: string;
  letters: string;
}

export interface Contract extends DatedQuote {
  type: "contract";
  parties: string[];
}

export interface ReportedWin extends DatedQuote {
  type: "win";
  person: string;
  /** Such as "High Score". */
  way: string | null;
  /** False where the report gives no date, and `at` is when it was published. */
  dated: boolean;
}

/** The Scroll's list of everyone who has ever won. */
export interface Champions extends DatedQuote {
  type: "champions";
  wins: [way: string, person: string, times: number][];
}

/** Something that a player says e does, or that a report's history says was done. */
export interface Deed extends DatedQuote {
  type: "deed";
  deed:
    | "award-champion"
    | "award-ribbon"
    | "birthday"
    | "buy-veblen"
    | "call-cfj"
    | "claim-of-error"
    | "declare-apathy"
    | "dive"
    | "enact-emergency-regulation"
    | "flip-festivity"
    | "flip-stamp-scamp"
    | "flip-switch"
    | "judge"
    | "push-boulder"
    | "revoke-blot"
    | "set-power"
    | "take-office"
    | "win";
  /** Who does it. Absent for the sender, and null when the words do not say. */
  by?: string | null;
  /** Whom it is done to. Absent for the doer, and null when the words do not say. */
  to?: string | null;
  /** The ribbon's colour, the verdict, a switch's new value, or the words of a case or claim. */
  what?: string;
  /** The case's number, the price paid or the Festivity. */
  number?: number;
}

export type Fact =
  | Resolution
  | Ruleset
  | RuleWords
  | RuleHistories
  | EmergencyRegulation
  | CaseCalled
  | CaseAssigned
  | CaseJudged
  | CaseReopened
  | ReportedFigure
  | Registration
  | Officeholder
  | Holding
  | StampTotals
  | StampScamp
  | Ribbons
  | Contract
  | ReportedWin
  | Champions
  | Deed;

export type FactOf<Type extends Fact["type"]> = Extract<Fact, { type: Type }>;

export interface ReportIdentity {
  office: string;
  /** Such as "resolution" or "short ruleset". */
  kind: string;
  /** The week (2026w33) or day of a periodic report, or the proposals or case that it is about. */
  covers: string;
  /** It says that it is one. */
  revision: boolean;
  /** A draft, or a copy in a reply: it proves nothing and replaces nothing. */
  tentative: boolean;
  /** What could not be read, as a sentence for the officer's brief. */
  drift: string | null;
}

export interface MessageFacts {
  /** Null for a player's announcements. */
  report: ReportIdentity | null;
  facts: Fact[];
}

/** A public message and its facts. */
export interface FactSource extends MessageFacts {
  arrival: number;
  messageId: string;
  time: Instant;
  subject: string;
  sender: { address: string | null; name: string | null };
}

/**
 * A figure from the record of an office that the bot itself keeps. It holds from `at` until the next of its kind, so
 * unlike a report's it is known at every moment.
 */
export interface RecordedFigure extends ReportedFigure {
  /** The message that brought it about, or the last one that it rests on. Null for an entry made by the officer. */
  messageId: string | null;
  sender: string | null;
}
