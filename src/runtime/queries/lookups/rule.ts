// A rule, as the last ruleset up to some time prints it, with its history from the full ruleset.
import * as z from "zod";
import { NotFound } from "../../../lib/errors.js";
import { type Instant, iso, isoDay } from "../../../lib/time.js";
import type { ListedRule, Ruleset } from "../../../reports/facts.js";
import type { Cited, KnownFacts } from "../../../reports/known-facts.js";
import { tidied } from "../../../reports/reader.js";
import { dateOfEntry, historyEntries } from "../../../reports/readers/rule-histories.js";
import { type PrintedRule, readRules } from "../../../reports/readers/ruleset.js";
import { resolutions, takesAccountOf } from "../../../reports/resolutions.js";
import { ownTextOf } from "../../../store/facts.js";
import { knownFacts } from "../../known-facts.js";
import type { Context } from "../../office.js";
import * as shape from "../shapes.js";
import { basisOf, basisShape, numberIn, officialIfAny } from "./basis.js";

const change = z.object({
  text: z.string(),
  date: shape.time.nullable(),
  proposal: shape.whole.nullable(),
  messageId: z.string().describe("The full ruleset that records it."),
});
const edition = z.object({ revision: shape.whole, time: shape.time, messageId: z.string() });

export const result = z.object({
  rule: shape.whole,
  revision: shape.whole,
  title: z.string(),
  power: z.number(),
  text: z.string(),
  history: z.array(change).describe("Oldest first. Empty if the archive has no full ruleset with this rule."),
  editions: z.array(edition).describe("Each ruleset in the archive that was the first with a new version of it."),
  ...basisShape.shape,
});

type RuleChange = z.infer<typeof change>;

const listedIn = ({ fact }: Cited<Ruleset>, rule: number): ListedRule | undefined =>
  fact.rules.find(([number]) => number === rule);

async function printedIn({ sql }: Context, { source }: Cited<Ruleset>, rule: number): Promise<PrintedRule | undefined> {
  return readRules(tidied(await ownTextOf(sql, source.arrival))).find(({ number }) => number === rule);
}

function withoutIndent(text: string): string {
  const indent = Math.min(...[...text.matchAll(/^ *(?=\S)/gm)].map(([spaces]) => spaces.length));
  const lines = text.split("\n").map((line) => line.slice(indent).trimEnd());
  return lines.join("\n").replace(/^\n+|\n+$/g, "");
}

async function historyOf(context: Context, having: Cited<Ruleset>[], rule: number, at: Instant): Promise<RuleChange[]> {
  const full = having.findLast(({ source }) => source.report?.kind === "full ruleset");
  if (!full) return [];
  const entries = historyEntries((await printedIn(context, full, rule))?.rest ?? "");
  const firstLater = entries.findIndex((text) => (dateOfEntry(text) ?? 0) > at);
  return entries.slice(0, firstLater < 0 ? undefined : firstLater).map((text) => {
    const date = dateOfEntry(text);
    const proposal = /\bby (?:P|Proposal )(\d+)/.exec(text)?.[1];
    const { messageId } = full.source;
    return { text, date: date === null ? null : iso(date), proposal: proposal ? Number(proposal) : null, messageId };
  });
}

function editionsOf(having: Cited<Ruleset>[], rule: number): z.infer<typeof edition>[] {
  const version = (ruleset?: Cited<Ruleset>): string => (ruleset && listedIn(ruleset, rule)?.slice(1, 4).join()) ?? "";
  return having
    .filter((ruleset, place) => version(ruleset) !== version(having[place - 1]))
    .map((ruleset) => ({
      revision: listedIn(ruleset, rule)?.[3] ?? 0,
      time: iso(ruleset.source.time),
      messageId: ruleset.source.messageId,
    }));
}

/** Why the rule may not have stood as the ruleset prints it. */
function changeSince(
  facts: KnownFacts,
  ruleset: Ruleset,
  rule: number,
  history: RuleChange[],
  at: Instant,
): string | null {
  const recorded = history.find(({ date }) => date !== null && Date.parse(date) > (ruleset.until ?? ruleset.at));
  if (recorded) return `the archive has no ruleset from after this change: ${recorded.text}`;
  const title = ruleset.rules.find(([number]) => number === rule)?.[2].toLowerCase();
  const ordered = resolutions(facts).find(
    ({ fact, official }) =>
      official &&
      fact.at <= at &&
      !takesAccountOf(ruleset, fact) &&
      fact.text?.instructions.some((order) =>
        order.rule ? order.rule === rule : order.title?.toLowerCase() === title,
      ),
  );
  return ordered ? `proposal ${ordered.fact.proposal} has passed since that ruleset, and may have changed it` : null;
}

export async function find(context: Context, key: string, at: Instant): Promise<z.infer<typeof result>> {
  const rule = numberIn(key, "rule 2683");
  const facts = await knownFacts(context, Math.max(at, context.now));
  const all = facts.of("ruleset").toSorted((one, other) => one.fact.at - other.fact.at);
  const upToThen = officialIfAny(all.filter(({ fact }) => fact.at <= at));
  // A ruleset that was cut short says nothing of the rules that it lacks.
  const ruleset = upToThen.findLast((each) => listedIn(each, rule) || !each.fact.unsure);
  if (!ruleset) throw new NotFound(`The archive has no ruleset up to ${isoDay(at)}.`);
  const having = officialIfAny(all.filter((each) => listedIn(each, rule)));
  const printed = listedIn(ruleset, rule) && (await printedIn(context, ruleset, rule));
  if (!printed) {
    const nearest = having.findLast(({ fact }) => fact.at <= at) ?? having[0];
    const elsewhere = nearest ? ` It is in that of ${isoDay(nearest.fact.at)}.` : "";
    throw new NotFound(`Rule ${rule} is not in the ruleset of ${isoDay(ruleset.fact.at)}.${elsewhere}`);
  }
  const { revision, title, power, text } = printed;
  const history = await historyOf(context, having, rule, at);
  return {
    rule,
    revision,
    title,
    power,
    text: withoutIndent(text),
    history,
    editions: editionsOf(having, rule),
    ...basisOf(ruleset, changeSince(facts, ruleset.fact, rule, history, at)),
  };
}
