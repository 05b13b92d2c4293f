// Which events have happened, as the command line, the API, the site and the mail all give it.

import { isDeepStrictEqual } from "node:util";
import { WrongCall } from "../../../lib/errors.js";
import { BEGINNING, type Instant, iso, stamp } from "../../../lib/time.js";
import { withArchiveUrls } from "../../../runtime/archive-urls.js";
import { knownFacts, recordedFigures } from "../../../runtime/known-facts.js";
import type { Context } from "../../../runtime/office.js";
import type { SearchOptions } from "../../../runtime/search/search.js";
import { type BingoEvent, editionAt, isRightNow } from "../bingo/edition.js";
import type { Bingo } from "../bingo/state.js";
import { BINGO } from "../law.js";
import { detect } from "./detect.js";
import type { Inquiry } from "./finding.js";
import type { EvidenceRow } from "./rows.js";
import { watchedLeads } from "./watches.js";

export interface EvidenceQuestion {
  /** By default, now. */
  at?: Instant | undefined;
  /** By default, the last unpause. With none on record, the whole archive counts. */
  since?: Instant | undefined;
  player?: string | undefined;
  /** Use mail dated after `at` too, for all but the events that say "right now". */
  hindsight?: boolean;
  /** By default, those in force at `at`. */
  events?: Pick<BingoEvent, "number" | "text">[];
  /** For the site. A search's excerpt is masked before it is cut and its lines are joined. */
  mask?: SearchOptions["mask"];
}

export interface Evidence {
  at: string;
  /** Null for the whole archive. */
  since: string | null;
  player: string | null;
  /** Why the answer may not be the one that was meant. */
  warnings: string[];
  results: EvidenceRow[];
}

export async function evidenceFor(context: Context, question: EvidenceQuestion = {}): Promise<Evidence> {
  const { at = context.now } = question;
  const { whole: game } = await context.replay(BINGO);
  const unpause = game.flips.findLast((flip) => flip.to === "unpaused" && flip.at <= at)?.at;
  const since = question.since ?? unpause ?? BEGINNING;
  if (since > at)
    throw new WrongCall(`The start, ${stamp(since)}, is later than the end, ${stamp(at)}. Give an earlier "since".`);
  const person = question.player ? game.directory.named(question.player) : undefined;
  const player = person?.nickname ?? question.player ?? null;
  const facts = await knownFacts(context, at);
  const recorded = await recordedFigures(context, at);
  const inquiry: Inquiry = { facts, recorded, since, at, player };
  const later = question.hindsight
    ? { ...inquiry, facts: await knownFacts(context, Math.max(at, context.now)) }
    : inquiry;
  const events = question.events ?? editionAt(game, at)?.events ?? [];
  const searched = await watchedLeads(context, inquiry, events, question.mask);
  const warnings = [
    question.since === undefined && unpause === undefined && "No unpause is on record, so the whole archive counts.",
    player && !person && `The roster has nobody called ${player}, so the name is matched only as it is spelt.`,
  ];
  const evidence = {
    at: iso(at),
    since: since === BEGINNING ? null : iso(since),
    player,
    warnings: warnings.filter((warning) => typeof warning === "string"),
    results: events.map((event) => {
      const found = detect(event, isRightNow(event) ? inquiry : later, searched.get(event.number));
      return { ...found, findings: found.findings.map((each) => ({ ...each, time: iso(each.time) })) };
    }),
  };
  return withArchiveUrls(context.sql, evidence, question.mask);
}

/** For each of these players, the rows that are not as they are in `common`, which was found for nobody. */
export async function evidenceByPlayer(
  context: Context,
  common: Evidence,
  players: string[],
  mask?: EvidenceQuestion["mask"],
): Promise<{ player: string; results: EvidenceRow[] }[]> {
  const window = { at: Date.parse(common.at), since: common.since ? Date.parse(common.since) : BEGINNING };
  const all = [];
  for (const player of players) {
    const { results } = await evidenceFor(context, { ...window, player, mask });
    all.push({ player, results: results.filter((row, place) => !isDeepStrictEqual(row, common.results[place])) });
  }
  return all;
}

type EventsSeen = { shown: EvidenceRow[] };

/** For the weekly report, while a round is on. It is found for nobody, and over all events, so it shows no board. */
export async function eventsSeen(context: Context, game: Bingo): Promise<EventsSeen | undefined> {
  if (game.bingoState === "paused" || context.settings.get("COLLAR_REPORT_EVIDENCE") === "off") return undefined;
  const { results } = await evidenceFor(context, { at: game.at });
  // Anyone can cause a lead, so the officer does not repeat leads in public.
  return { shown: results.filter(({ status }) => status === "shown") };
}
