// CFJs about an office's business. They are derived from the archive, and change nothing in the record.

import escapeRegExp from "lodash/escapeRegExp.js";
import type { Game } from "../../agora/game.js";
import { reportAbove, reportMeant } from "../../agora/which-report.js";
import { inTurn } from "../../lib/in-turn.js";
import { inQuotes, oneLine, shorten, wrap } from "../../lib/layout.js";
import { DAY, HOUR, type Instant, stamp, WEEK } from "../../lib/time.js";
import type { Deed } from "../../reports/facts.js";
import type { Cited, KnownFacts } from "../../reports/known-facts.js";
import { messagesWithIds } from "../../store/messages.js";
import type { AgendaItem } from "../agenda-item.js";
import { backlogEnds } from "../backlog.js";
import { knownFacts } from "../known-facts.js";
import type { Context, Office } from "../office.js";

export interface Case {
  messageId: string;
  at: Instant;
  caller: string;
  statement: string;
  /** The attempt to win, or the report, that it is about. */
  about: { id: number; what: string } | null;
  number: number | null;
  /** `confirmed`: the Arbitor has published it, and not only the judge. */
  judgement: { verdict: string; at: Instant; messageId: string; confirmed: boolean } | null;
}

const mentions = (text: string, word: string): boolean =>
  new RegExp(`(?<!\\w)${escapeRegExp(word)}(?!\\w)`, "i").test(text);

function subjectOf(game: Game, at: Instant, words: string, thread: string[]): Case["about"] {
  const attempts = game.history.filter((item) => item.whenAccepted && item.at <= at && at - item.at < 8 * WEEK);
  const above = attempts.findLast(({ source }) => thread.includes(source?.messageId ?? ""));
  const source = { parentId: null, thread };
  const earlier = { ...game, reports: game.reports.filter((report) => report.at <= at) };
  const ofWinning = /\b(?:call(?:ed|s|ing)?|won|wins?)\b/i.test(words.replace(/call for judge?ment|call a cfj/gi, ""));
  const named = attempts.findLast(({ player }) => ofWinning && player && mentions(words, player.nickname));
  const attempt = named ?? above ?? (ofWinning && attempts.length === 1 ? attempts[0] : undefined);
  if (attempt) return { id: attempt.id, what: `the call by ${attempt.player?.nickname} at ${stamp(attempt.at)}` };
  const meant = /\breport/i.test(words) ? reportMeant(earlier, at, { words }, source) : null;
  const report = meant && !meant.doubt ? meant.report : reportAbove(earlier, source);
  return report ? { id: report.id, what: `the report of ${stamp(report.at)}` } : null;
}

/** The Arbitor's case file gives the caller and the time. If that fits two cases, the number stays unknown. */
function numberOf(facts: KnownFacts, game: Game, caller: string, at: Instant): number | null {
  const same = (name: string): boolean => (game.directory.named(name)?.nickname ?? name) === caller;
  const called = facts.of("case").filter(({ fact, official }) => official && same(fact.caller));
  const within = (span: number): number[] => [
    ...new Set(called.filter(({ fact }) => Math.abs(fact.at - at) < span).map(({ fact }) => fact.cfj)),
  ];
  return [within(HOUR / 30), within(DAY)].find(({ length }) => length === 1)?.[0] ?? null;
}

function judgementOf(facts: KnownFacts, number: number | null): Case["judgement"] {
  const reopened =
    facts.of("case-reopened").findLast(({ fact, official }) => official && fact.cfj === number)?.fact.at ?? 0;
  const stands = ({ fact }: Cited): boolean => fact.at >= reopened;
  const published = facts.of("judgement").findLast((one) => !one.doubt && one.fact.cfj === number && stands(one));
  const announced = facts.deeds("judge").findLast((one) => one.fact.number === number && stands(one));
  const [verdict, from] = published ? [published.fact.verdict, published] : [announced?.fact.what, announced];
  return verdict && from
    ? { verdict, at: from.fact.at, messageId: from.source.messageId, confirmed: !!published }
    : null;
}

export async function casesOf(context: Context, { law, language }: Office, since: Instant = 0): Promise<Case[]> {
  const facts = await knownFacts(context, context.now);
  const calls: Cited<Deed>[] = facts.deeds("call-cfj").filter(({ source }) => source.time >= since);
  if (calls.length === 0) return [];
  const game = (await context.replay(law)).at(context.now);
  const rows = await messagesWithIds(
    context.sql,
    calls.map(({ source }) => source.messageId),
  );
  return calls.flatMap(({ fact, source: { messageId, time: at, subject, sender } }): Case[] => {
    const statement = oneLine(fact.what ?? fact.quote);
    const row = rows.find(({ message_id }) => message_id === messageId);
    const thread = row?.parent_id ? [row.root_id, row.parent_id] : [];
    const ours = [language.office, language.business].some((word) => mentions(`${subject} ${statement}`, word));
    const about = subjectOf(game, at, ours ? statement : "", thread);
    if (!ours && !about) return [];
    const caller =
      game.directory.ownerOf(sender.address ?? "", at)?.nickname ?? sender.name?.split("@")[0] ?? "someone";
    const number = numberOf(facts, game, caller, at);
    return [{ messageId, at, caller, statement, about, number, judgement: judgementOf(facts, number) }];
  });
}

function describeCase({ number, caller, about, judgement }: Case): string {
  const name = `${number ? `CFJ ${number}` : "A CFJ"} by ${caller}${about ? `, on ${about.what} (entry ${about.id}),` : ""}`;
  if (!judgement) return `${name} awaits judgement.`;
  return `${name} was judged ${judgement.verdict}${judgement.confirmed ? "" : ", though the Arbitor has yet to say so"}.`;
}

export async function describeCases(context: Context): Promise<string> {
  const cases = (await inTurn(context.offices, (office) => casesOf(context, office))).flat();
  const texts = cases.map(
    (one) => `${wrap(`${stamp(one.at)}: ${describeCase(one)}`)}\n${wrap(one.statement, "> ", "> ")}`,
  );
  return texts.join("\n\n") || "The archive has no CFJ about this office's business.";
}

/** The officer hears once of the calling, and once of each verdict. */
export async function caseItems(context: Context, office: Office): Promise<AgendaItem[]> {
  const since = await backlogEnds(context);
  return (await casesOf(context, office, context.now - 26 * WEEK))
    .filter(({ at, judgement }) => (judgement?.at ?? at) >= since)
    .map((one) => ({
      key: `cfj:${one.messageId}:${one.statement.slice(0, 80)}:${one.judgement?.verdict}`,
      kind: "cfj",
      title: `${describeCase(one)} ${inQuotes(shorten(one.statement, 100))}`,
      news: true,
    }));
}
