// What an entry is judged with, and the checks that several kinds share. A judge changes nothing.
import { DAY, type Instant, type Precision } from "../lib/time.js";
import type { Announcement, AnnouncementOf, Kind, Source } from "./announcement.js";
import type { Person } from "./directory.js";
import { type Game, holderOf, isPlayer } from "./game.js";
import type { Check, Findings } from "./history.js";

export interface JudgeContext<G extends Game = Game> {
  id: number;
  at: Instant;
  precision?: Precision;
  /** Who acts. An unknown sender is played by a stand-in who is no player. */
  actor: Person;
  source: Source | null;
  /** The officer entered it as a past act of the office, so who held the office then is not checked. */
  onTrust: boolean;
  game: G;
}

export type Attempt<K extends Kind, G extends Game = Game> = JudgeContext<G> & { said: AnnouncementOf<K> };

export interface Judgement<G extends Game = Game> {
  checks: Check[];
  /**
   * The names of the checks that might pass if unclear words were read another way. If one of these fails, the officer
   * is asked. If any other check fails, the action fails however its words are read.
   */
  readingMayAlter?: string[];
  /** The parts of the state that differ if it is effective. Absent if it says too little to do anything. */
  next?: (() => Partial<G>) | undefined;
  /** The parts that differ just for its having been tried. */
  regardless?: Partial<G>;
  /** The reason and rule given when it is effective. */
  success: string;
  rule: string | null;
  findings?: Findings;
  /** If it simply works, it needs no item in the history. */
  quiet?: boolean;
}

/** Null means that it is none of this office's business. */
export type Judge<K extends Kind, G extends Game = Game> = (attempt: Attempt<K, G>) => Judgement<G> | null;
export type Judges<G extends Game = Game> = { [K in Kind]?: { judge: Judge<K, G> } };

export function check(name: string, rule: string | null, passed: boolean, ifSo: string, ifNot: string): Check {
  return { name, rule, verdict: passed ? "pass" : "fail", detail: passed ? ifSo : ifNot };
}

export function refer(name: string, rule: string | null, detail: string, more?: string): Check {
  return { name, rule, verdict: "refer", detail, ...(more ? { more } : {}) };
}

/** A referral for want of plain words. */
export function unclear(name: string, rule: string | null, detail: string, more?: string): Check {
  return { ...refer(name, rule, detail, more), unclear: true };
}

export function actsAsOfficer({ game, actor, source, onTrust }: JudgeContext): boolean {
  return onTrust || holderOf(game) === actor || game.deputyMessages.includes(source?.messageId ?? "");
}

/** A vacation lasts 30 days, and can begin up to 14 days after it is first spoken of. */
export const VACATION_SIGN_LASTS = 44 * DAY;

/** Who is a Delegate, and who is On Vacation, is in the ADoP's records, so a Delegate's act is referred. */
export function byOfficer(context: JudgeContext, rule: string): Check {
  const { game, at, actor, source } = context;
  const { id, title } = game.office;
  const actsAsDelegate = game.delegate === actor || (source?.speaksOfDelegate && isPlayer(game, actor));
  const mayBeOnVacation = game.vacationMentioned !== undefined && at < game.vacationMentioned + VACATION_SIGN_LASTS;
  if ((actsAsDelegate || (mayBeOnVacation && isPlayer(game, actor))) && !actsAsOfficer(context)) {
    // Under the office's own name for the check, a takeover can still take the act for a sign of who held the office.
    const name = actsAsDelegate ? "delegate" : id;
    const detail = `E was not the ${title}, but may have acted as eir Delegate, which works while the ${title} is On Vacation.`;
    return refer(name, "R2689", detail, "The ADoP's report lists the Delegates, and who is On Vacation.");
  }
  return check(id, rule, actsAsOfficer(context), `E acted as the ${title}.`, `E was not the ${title}.`);
}

export function forEmself({ onBehalfOf }: Announcement, rule: string): Check {
  return check("own-behalf", rule, !onBehalfOf, "E acted for emself.", "Nobody can do that for another.");
}

export function byPlayer({ game, actor }: JudgeContext, rule: string): Check {
  return check("player", rule, isPlayer(game, actor), "E was a player.", "E was not a player.");
}
