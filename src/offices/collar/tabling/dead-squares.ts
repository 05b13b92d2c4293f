// Events that can no longer happen. Each is a square that nobody can daub.
import { counted } from "../../../lib/layout.js";
import { knownFacts } from "../../../runtime/known-facts.js";
import type { Context } from "../../../runtime/office.js";
import { type Edition, eventOf } from "../bingo/edition.js";

interface DeadEvent {
  number: number;
  /** Whether CR3 still has it, so that an amendment must repeal it. */
  listed: boolean;
  /** A whole sentence. */
  why: string;
}

/** The stems of things that exist only because some rule makes them. */
const MADE_BY_RULES =
  /\b(veblen|boulder|stamp|scamp|ribbon|lime|transparent|apathy|festivity|spend(?=y|ies)|radiance|dive|blot|birthday|contract)/gi;

/** The words of the latest ruleset that the Rulekeepor has published, or undefined if the archive has none. */
async function wordsOfTheRules(context: Context): Promise<string[] | undefined> {
  const facts = await knownFacts(context, context.now);
  const latest = facts.of("rule-words").findLast(({ official, doubt }) => official && !doubt);
  return latest?.fact.words.flatMap(([, words]) => words.split(" "));
}

export async function deadEvents(context: Context, edition: Edition): Promise<DeadEvent[]> {
  const inSets = (number: number): string =>
    `${edition.eventSets.filter((set) => set.includes(number)).length} of the ${counted(edition.eventSets.length, "event set")}`;
  const repealed = [...new Set(edition.eventSets.flat())]
    .filter((number) => !eventOf(edition, number))
    .map((number) => ({
      number,
      listed: false,
      why: `Event ${number} has been repealed, but stays in ${inSets(number)}.`,
    }));
  const words = await wordsOfTheRules(context);
  const groundless = edition.events.flatMap(({ number, text }) => {
    const stems = text.replace(/"[^"]*"/g, "").match(MADE_BY_RULES) ?? [];
    const gone = words && stems.find((stem) => !words.some((word) => word.startsWith(stem.toLowerCase())));
    const why = `Event ${number} (${text}) speaks of something that the latest ruleset lacks, and is in ${inSets(number)}.`;
    return gone ? { number, listed: true, why } : [];
  });
  return [...repealed, ...groundless].sort((one, other) => one.number - other.number);
}
