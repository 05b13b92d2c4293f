// A win is shown when the Herald confirms it and a message dates it. The Herald's word comes late and often has no
// date, and an announcement alone can fail, so neither is enough without the other.
import { DAY, isoDay } from "../../../../lib/time.js";
import type { Deed, ReportedWin } from "../../../../reports/facts.js";
import type { Cited, KnownFacts } from "../../../../reports/known-facts.js";
import { quoteOfChampion } from "../../../../reports/quotes.js";
import { type Detector, type Finding, finding, type Inquiry, isThePlayer, mayBeThePlayer } from "../finding.js";
import { done, isByPlayer, leadsFromDeeds, spanOf } from "./announced.js";

/** The Scroll is monthly, and can be a month late. */
const CONFIRMED_WITHIN = 62 * DAY;
/** A win in one of these ways is never announced in the words of another. */
const DISTINCT_WAYS = ["apath", "bingo", "proposal", "tournament"];

/** The Herald's word that somebody has won. */
interface Confirmation extends Cited<ReportedWin> {
  /**
   * The Herald confirms a single win up to three times, once in each of these forms. So two confirmations are of
   * different wins only if they have the same form.
   */
  form: "news" | "list" | "award";
}

/** Each name that the Scroll's list of champions has gained since the last Scroll. */
function newChampions(facts: KnownFacts): Confirmation[] {
  const lists = facts.of("champions").filter(({ official }) => official);
  return lists.flatMap((cited, place) => {
    const before = lists[place - 1]?.fact.wins;
    const count = (wins: typeof before = [], way: string, person?: string): number =>
      wins.reduce(
        (sum, win) => sum + (win[0] === way && (!person || facts.names.same(win[1], person)) ? win[2] : 0),
        0,
      );
    const { wins, at } = cited.fact;
    // A change of name raises one person's count, but not the total.
    const grown = [...new Set(wins.map(([way]) => way))].filter((way) => count(wins, way) > count(before, way));
    return wins
      .filter(([way, person, times]) => before && grown.includes(way) && times > count(before, way, person))
      .map((win): Confirmation => {
        const [way, person] = win;
        const fact = { type: "win", at, quote: quoteOfChampion(win), person, way, dated: false } as const;
        return { ...cited, fact, form: "list" };
      });
  });
}

function awards(inquiry: Inquiry): Confirmation[] {
  const { facts } = inquiry;
  return facts.deeds("award-champion").flatMap((cited): Confirmation[] => {
    const { to: person, at, quote } = done(inquiry, cited);
    if (!person) return [];
    const byHerald =
      isByPlayer(inquiry, cited) && facts.holderOf("Herald", at) === facts.names.nicknameOf(cited.source);
    const way = DISTINCT_WAYS.some((word) => quote.toLowerCase().includes(word)) ? quote : null;
    const doubt = cited.doubt ?? (byHerald ? null : "its sender is not known to be the Herald");
    return [{ ...cited, fact: { type: "win", at, quote, person, way, dated: false }, doubt, form: "award" }];
  });
}

function confirmations(inquiry: Inquiry): Confirmation[] {
  const news = inquiry.facts.of("win").map((cited): Confirmation => ({ ...cited, form: "news" }));
  const all = [...news, ...newChampions(inquiry.facts), ...awards(inquiry)];
  return all.sort((one, other) => one.source.time - other.source.time);
}

/** Whether an announcement could be of a win in the way that the Herald names. */
function fitsWay({ quote }: Deed, way: string | null): boolean {
  if (way === null) return true;
  const said = quote.toLowerCase();
  const confirmed = way.toLowerCase();
  if (DISTINCT_WAYS.some((word) => said.includes(word) !== confirmed.includes(word))) return false;
  const named = /\bwins?(?: the game)? (?:by|via) (?!announcement|the|an?\b|\w+ing\b)(\w+)/.exec(said)?.[1];
  return !named || confirmed.includes(named);
}

/** The players' announcements that a confirmation could be of, and any reason to think that it is of none. */
function datingOf(
  inquiry: Inquiry,
  confirmation: Confirmation,
  all: Confirmation[],
  isOfWin: (deed: Cited<Deed>) => boolean,
  deed: Deed["deed"],
): { announcements: Cited<Deed>[]; doubt: string | null } {
  const { names } = inquiry.facts;
  const { fact, source, form } = confirmation;
  const previous = all.findLast(
    (other) =>
      other.form === form &&
      !other.doubt &&
      other.source.time < source.time &&
      names.same(other.fact.person, fact.person),
  );
  const from = fact.dated ? fact.at : Math.max(source.time - CONFIRMED_WITHIN, previous?.source.time ?? 0);
  const announcements = inquiry.facts
    .deeds(deed)
    .filter((each) => each.fact.at >= from && each.fact.at <= (fact.until ?? fact.at) && each.source !== source)
    .filter((each) => isByPlayer(inquiry, each) && isOfWin(each) && fitsWay(each.fact, fact.way));
  const mayBeRepeated =
    form === "news" && !fact.dated && previous?.fact.way === fact.way && previous.source.time >= from;
  return { announcements, doubt: mayBeRepeated ? "the Herald has reported such a win before" : null };
}

/** The event counts only if its doer is another player. */
function whoMayNotCount(inquiry: Inquiry, name: string, at: number): string | false {
  if (mayBeThePlayer(inquiry, name)) return `${name} may be ${inquiry.player}`;
  return !inquiry.facts.names.wasPlayer(name, at) && `${name} is not known to have been a player then`;
}

const UNDATED = "the Herald confirms it, but no message says when it happened";

function anotherPlayerWins(inquiry: Inquiry): Finding[] {
  const { names } = inquiry.facts;
  const all = confirmations(inquiry);
  const confirmed = all.flatMap((confirmation) => {
    const { person, dated, at } = confirmation.fact;
    if (isThePlayer(inquiry, person)) return [];
    const isEirs = (cited: Cited<Deed>): boolean => names.perhapsSame(done(inquiry, cited).by ?? "", person);
    const { announcements, doubt } = datingOf(inquiry, confirmation, all, isEirs, "win");
    const when = spanOf(announcements);
    return finding(inquiry, confirmation, {
      subject: person,
      ...(when && { when, remark: `it was announced on ${isoDay(when.at)}` }),
      doubt: (!when && !dated && UNDATED) || doubt || whoMayNotCount(inquiry, person, when?.at ?? at),
    });
  });
  return [...confirmed, ...leadsFromDeeds(inquiry, "win", ({ by }) => !isThePlayer(inquiry, by))];
}

/** A declaration specifies its winners by name, as "myself", or as a group such as "all players". */
function specifies(inquiry: Inquiry, declaration: Cited<Deed>, winner: string): boolean {
  const { fact, source } = declaration;
  if (fact.quote.includes(winner) || /\b(?:all|every\w*|each)\b/i.test(fact.quote)) return true;
  const wins = inquiry.facts.deeds("win").filter((win) => win.source === source);
  return [declaration, ...wins].some((deed) => inquiry.facts.names.perhapsSame(done(inquiry, deed).by ?? "", winner));
}

/** The Herald names only the winners. Who declared apathy, and when, is in the declaration. */
function anotherPlayerDeclaresApathy(inquiry: Inquiry): Finding[] {
  const all = confirmations(inquiry).filter(({ fact }) => /apath/i.test(fact.way ?? ""));
  const confirmed = all.flatMap((confirmation) => {
    const { person } = confirmation.fact;
    const specifiesWinner = (declaration: Cited<Deed>): boolean => specifies(inquiry, declaration, person);
    const { announcements, doubt } = datingOf(inquiry, confirmation, all, specifiesWinner, "declare-apathy");
    const declarers = [...new Set(announcements.map((cited) => done(inquiry, cited).by ?? "somebody"))];
    const when = spanOf(announcements);
    if (!when) {
      const undeclared = { subject: person, doubt: "the Herald confirms the win, but no declaration was found" };
      return isThePlayer(inquiry, person) ? [] : finding(inquiry, confirmation, undeclared);
    }
    if (declarers.every((name) => isThePlayer(inquiry, name))) return [];
    return finding(inquiry, confirmation, {
      subject: declarers.length === 1 ? (declarers[0] ?? null) : null,
      when,
      doubt: doubt || declarers.map((name) => whoMayNotCount(inquiry, name, when.at)).find(Boolean),
      remark: `it was declared by ${declarers.join(" or ")} on ${isoDay(when.at)}`,
    });
  });
  return [...confirmed, ...leadsFromDeeds(inquiry, "declare-apathy", ({ by }) => !isThePlayer(inquiry, by))];
}

export const WINS: Detector[] = [
  { text: /^another player wins$/, best: "shown", find: anotherPlayerWins },
  { text: /^another player declares apathy$/, best: "shown", find: anotherPlayerDeclaresApathy },
];
