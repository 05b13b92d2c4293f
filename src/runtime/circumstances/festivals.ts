// During a Festival only Festive players can support an intent (R2481). The Tailor tracks that, so the record is told
// whenever a Festival may have begun or has ended, and the fold then refers any support.
import type { Instant } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import { appendEntries } from "../../store/entries.js";
import { wholeGamesIn } from "../context.js";
import { knownFacts } from "../known-facts.js";
import type { Context } from "../office.js";

export async function noteFestivals(context: Context): Promise<void> {
  const games = await wholeGamesIn(context);
  if (!games.some(({ intents }) => intents.some(({ supports }) => supports.length > 0)) && !games[0]?.festival) return;
  const facts = await knownFacts(context, context.now);
  // Anyone's word that a Festival has begun is worth a question, but only the Tailor's ends one.
  const signs: { at: Instant; value: number; cites: string }[] = [
    ...facts
      .of("figure")
      .filter(({ fact, official }) => fact.of === "festivity" && (official || fact.value > 0))
      .map(({ fact, source }) => ({ at: fact.at, value: fact.value, cites: source.messageId })),
    ...facts
      .deeds("flip-festivity")
      .filter(({ fact }) => fact.number)
      .map(({ fact, source }) => ({ at: fact.at, value: fact.number ?? 0, cites: source.messageId })),
  ].sort((one, other) => one.at - other.at);
  const entries = signs
    .filter(({ value }, index) => value > 0 || signs[index - 1]?.value)
    .map(
      ({ at, value, cites }): NewEntry => ({
        at,
        key: `festivity:${cites}`,
        body: { type: "festivity", value, cites },
      }),
    );
  if (entries.length > 0) await appendEntries(context.sql, entries, context.now);
}
