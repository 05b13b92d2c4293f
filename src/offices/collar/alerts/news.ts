// Which findings are news to one player.
import omit from "lodash/omit.js";
import { DAY, type Instant, WEEK } from "../../../lib/time.js";
import { isRightNow } from "../bingo/edition.js";
import { findingKey } from "../evidence/detect.js";
import type { EvidenceRow, FindingRow } from "../evidence/rows.js";
import type { BoardNotes } from "../store/alerts.js";

/** What the bot knows of a Collar-draws board. Of a secret-draw board it knows nothing. */
interface KnownBoard {
  events: number[];
  /** Those of the patterns that are whole. */
  winning: number[];
}

/** An event with only its new findings. It is `withdrawn` if the player was told of a proof, and it now has none. */
export type EventNews = EvidenceRow & { withdrawn: boolean };

type WhatWasTold = Pick<BoardNotes, "told" | "holding">;

/** Each new ruleset repeats a "right now" event, so all its findings of one certainty count as one. */
const keyOf = (row: EvidenceRow, finding: FindingRow): string =>
  findingKey(row, isRightNow(row) ? { certainty: finding.certainty } : finding);
const asProof = (finding: FindingRow): FindingRow => ({ ...finding, certainty: "shown" });
/** This key is in `told` from when a player hears that the event is proved, until e hears that it no longer is. */
const provedKey = (row: EvidenceRow): string => findingKey(row, { certainty: "shown" });

/** A "right now" event is expected to come and go, so its going is no news. */
const isWithdrawn = (row: EvidenceRow, { told }: WhatWasTold): boolean =>
  !isRightNow(row) && row.status !== "shown" && provedKey(row) in told;

/**
 * A "right now" event is news when it begins to hold. If it comes and goes, the player is told at most once a week, or
 * once a day if it would give em a win.
 */
function newlyHolding(row: EvidenceRow, { told, holding }: WhatWasTold, wins: boolean, now: Instant): FindingRow[] {
  const [best] = row.findings;
  if (!best) return [];
  const keys = [keyOf(row, best), keyOf(row, asProof(best))];
  const lastTold = Math.max(...keys.map((key) => told[key] ?? -Infinity));
  return keys.some((key) => holding.includes(key)) || now - lastTold < (wins ? DAY : WEEK) ? [] : [best];
}

function newlyFound(row: EvidenceRow, { told }: WhatWasTold, onKnownBoard: boolean): FindingRow[] {
  // When an event gains or loses its proof, all its findings are news, even those that the player has heard of before.
  const wasProved = provedKey(row) in told;
  if (wasProved !== (row.status === "shown")) return row.findings;
  const wasTold = (finding: FindingRow): boolean => keyOf(row, finding) in told || keyOf(row, asProof(finding)) in told;
  // Once an event is proved, further findings are no news if the bot knows the board, since the square is daubed
  // already. Nor are they if they name no subject, as when a weekly report repeats a figure.
  return row.findings.filter((finding) => !wasTold(finding) && !(wasProved && (onKnownBoard || !finding.subject)));
}

/** The rows that have news, each with only its new findings. */
export function newsIn(
  rows: EvidenceRow[],
  told: WhatWasTold,
  board: KnownBoard | undefined,
  now: Instant,
): EventNews[] {
  return rows
    .filter(({ event }) => board?.events.includes(event) ?? true)
    .map((row) => ({
      ...row,
      withdrawn: isWithdrawn(row, told),
      findings: isRightNow(row)
        ? newlyHolding(row, told, board?.winning.includes(row.event) ?? false, now)
        : newlyFound(row, told, board !== undefined),
    }))
    .filter(({ findings, withdrawn }) => withdrawn || findings.length > 0);
}

/** What e has been told, once e has been sent `news` out of these rows. */
export function afterTelling(rows: EvidenceRow[], news: EventNews[], before: WhatWasTold, now: Instant): WhatWasTold {
  const sent = news.flatMap((row) => row.findings.map((finding) => keyOf(row, finding)));
  const proved = news.filter(({ status }) => status === "shown").map(provedKey);
  const withdrawn = news.filter((row) => row.withdrawn).map(provedKey);
  // An event that was shown, and is now only a lead, has not stopped holding.
  const holdingNow = rows
    .filter(isRightNow)
    .flatMap((row) => row.findings.flatMap((finding) => [keyOf(row, finding), keyOf(row, asProof(finding))]));
  return {
    told: { ...omit(before.told, withdrawn), ...Object.fromEntries([...sent, ...proved].map((key) => [key, now])) },
    // An event that the player was not told of, because e had heard of it too lately, is not noted as holding. It then
    // counts as news again once enough time has passed.
    holding: [...new Set(holdingNow)].filter((key) => sent.includes(key) || before.holding.includes(key)),
  };
}
