// A player who says an unclear thing again, clearly, spares the officer a ruling on the first.
import { type Announcement, INCIDENTAL_FIELDS } from "../agora/announcement.js";
import type { Person } from "../agora/directory.js";
import type { Game } from "../agora/game.js";
import { type HistoryItem, isUnclear } from "../agora/history.js";
import { AGORAN_JUDGES } from "../agora/judges/announcements.js";
import { RATIFIES_AFTER } from "../agora/ratification.js";
import { DAY, stamp } from "../lib/time.js";
import type { Law, Restatement } from "./law.js";

/** If the bot could not read a message at all, only a clear move within this time can take its place. */
const SOON = 2 * DAY;

/** Only this many of a player's latest unclear items can be restated, or a flood of them would slow every fold. */
const MOST_REMEMBERED = 20;

/** What a clear restatement may drop or change. It must keep a claim's `about`, which tells one claim from another. */
const MAY_DIFFER = [
  ...INCIDENTAL_FIELDS,
  "certainty",
  "conditions",
  "unread",
  "blanket",
  "noticed",
  "quoted",
  "report",
];

/** Whether `later` has every particular that `earlier` gave. It may add those that were missing. */
function hasEveryParticular(earlier: Announcement, later: Announcement): boolean {
  const particulars = (said: Announcement): string[] =>
    Object.entries(said)
      .filter(([name, value]) => value !== undefined && !MAY_DIFFER.includes(name))
      .map(([name, value]) => JSON.stringify([name, Array.isArray(value) ? value.toSorted() : value]));
  const given = particulars(later);
  return particulars(earlier).every((one) => given.includes(one));
}

function sameSubstance({ earlier, later, between }: Restatement): boolean {
  const first = earlier.announcement;
  const second = later.announcement;
  if (!first || !second) return false;
  if (first.kind !== "unknown") return hasEveryParticular(first, second);
  // The first could not be read, so there is nothing to compare. The second counts only if it is the player's next
  // move after the bot asked what e meant. The bot does not ask about a wholly unreadable message, which has no span.
  const next = !between.some(({ player, kind }) => player === later.player && kind !== "unknown");
  const asked = earlier.source?.live === true && first.span !== undefined;
  return asked && next && !(second.kind in AGORAN_JUDGES);
}

/** Whether the earlier might have worked where the later did not. */
function faresWorse({ earlier, later }: Restatement): boolean {
  const passed = earlier.checks.filter(({ verdict }) => verdict === "pass").map(({ name }) => name);
  return later.checks.some(
    ({ name, verdict }) => verdict !== "pass" && (passed.includes(name) || name === "condition"),
  );
}

function claimsDiffer({ earlier, later }: Restatement, { reports, claims }: Game): boolean {
  const before = reports.filter(({ at }) => at <= earlier.at);
  const doubted = before.find(({ source }) => source.messageId === earlier.source?.parentId) ?? before.at(-1);
  const ratifies = (doubted?.at ?? 0) + RATIFIES_AFTER;
  const claim = claims.find(({ id }) => id === later.id);
  return claim?.report !== doubted?.id || (earlier.at < ratifies && ratifies <= later.at);
}

function timeMatters<G extends Game>(law: Law<G>, pair: Restatement, game: G): boolean {
  const { earlier, later, between } = pair;
  if (later.kind === "claim-of-error") return claimsDiffer(pair, game);
  const own = between.filter(({ player, kind }) => player === later.player && ![later.kind, "unknown"].includes(kind));
  // The time of a registration or a resignation matters if e did anything else meanwhile, or the office changed hands.
  if (later.kind in AGORAN_JUDGES)
    return (
      own.length > 0 || game.holders.some(({ since, id }) => since > earlier.at && since <= later.at && id !== later.id)
    );
  return law.timeMatters?.(pair, game) ?? true;
}

/** The history, with each unclear item that a later one settles marked so. */
export function withRestated<G extends Game>(law: Law<G>, game: G, items: HistoryItem[]): HistoryItem[] {
  const history = [...items];
  /** By sender, newest first, so that a second unclear try does not stand between the first and the clear one. */
  const unclear = new Map<Person | null, number[]>();
  for (const [end, later] of items.entries()) {
    if (isUnclear(later))
      unclear.set(later.player, [end, ...(unclear.get(later.player) ?? [])].slice(0, MOST_REMEMBERED));
    const places = unclear.get(later.player);
    if (!places || later.checks.some(({ name, unclear }) => unclear || name === "reading")) continue;
    for (const place of places) {
      const earlier = history[place];
      if (!earlier || earlier.restatedBy || earlier.source?.messageId === later.source?.messageId) continue;
      if (earlier.kind !== later.kind && (earlier.kind !== "unknown" || later.at - earlier.at > SOON)) continue;
      const pair = { earlier, later, between: history.slice(place + 1, end).filter(({ restatedBy }) => !restatedBy) };
      if (!sameSubstance(pair) || faresWorse(pair) || timeMatters(law, pair, game)) continue;
      const reason = `It was unclear, and eir clear message of ${stamp(later.at)} takes its place.`;
      history[place] = { ...earlier, outcome: "ineffective", reason, rule: null, restatedBy: later.id };
    }
  }
  return history;
}
