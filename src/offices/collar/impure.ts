// An impure person, who is one with a blot, cannot win (R2555, R2556). Eir valid call still pauses bingo.
import type { HistoryItem } from "../../agora/history.js";
import { Refusal } from "../../lib/errors.js";
import type { Instant } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import { asId, type Grounds, needItem, reasonFrom, withGrounds } from "../../runtime/commands/arguments.js";
import { enter } from "../../runtime/commands/enter.js";
import { knownFacts } from "../../runtime/known-facts.js";
import type { Context, DefineCommands } from "../../runtime/office.js";

/** The caller's blots, by the Referee's last report before the call or the first one after it. */
export async function blotsAtCall(
  context: Context,
  { player, at }: HistoryItem,
): Promise<{ count: number; reported: Instant } | undefined> {
  const facts = await knownFacts(context, context.now);
  const holdings = facts.of("holding").filter(({ fact }) => fact.of === "blots");
  const before = holdings.findLast(({ source, official }) => official && source.time <= at);
  const after = holdings.find(({ source, official }) => official && source.time > at);
  const nearest = before || after ? [before?.source, after?.source] : [holdings.at(-1)?.source];
  const found = holdings.find(
    ({ fact, source }) =>
      nearest.includes(source) &&
      facts.names.same(fact.person, player?.nickname ?? "") &&
      fact.amounts.some(([, count]) => count > 0),
  );
  return found && { count: found.fact.amounts[0]?.[1] ?? 1, reported: found.source.time };
}

/** Accepts a call, on the terms that its caller was impure. */
export function rulingOfNoWinner(call: number, now: Instant, overrules: string[] = []): NewEntry {
  const body = { type: "ruling" as const, target: call, verdict: "accept" as const, overrules, noWinner: true };
  return { at: now, body };
}

async function ruleNoWinner(context: Context, id: number, grounds: Grounds): Promise<string> {
  const item = await needItem(context, id);
  if (!item.call) throw new Refusal(`Entry ${id} is not a call of bingo. "collar status" lists those that await you.`);
  const earlier = (await context.replay()).record.rulings.get(id)?.body;
  if (!item.complete || (item.outcome === "ineffective" && earlier?.verdict !== "reject"))
    throw new Refusal(
      `Entry ${id} does not pause bingo as it stands. ${item.reason} To overrule that, accept it first.`,
    );
  return (await enter(context, [rulingOfNoWinner(id, context.now, earlier?.overrules)], grounds)).join("\n");
}

export const noWinnerCommand: DefineCommands = (program, give) => {
  withGrounds(program.command("no-winner"))
    .description("rule that a call is valid, but its caller had a blot: bingo is paused, with no winner")
    .argument("<id>", "the call's entry", asId)
    .argument("[reason...]")
    .action((id: number, words: string[], options: Grounds) =>
      give((context) => ruleNoWinner(context, id, { ...options, reason: reasonFrom(words, options) })),
    );
};
