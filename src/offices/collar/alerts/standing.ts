// How one player stands: the evidence that counts for em and, if the bot drew it, eir board daubed from that.
import type { Person } from "../../../agora/directory.js";
import { randomHex } from "../../../lib/random.js";
import type { Context } from "../../../runtime/office.js";
import { eventsOn, layOut } from "../bingo/board.js";
import { editionAt } from "../bingo/edition.js";
import { readCollarDrawsPlaintext } from "../bingo/plaintext.js";
import type { Selection } from "../bingo/state.js";
import { plaintextOf } from "../boards.js";
import { evidenceFor } from "../evidence/evidence.js";
import type { EvidenceRow } from "../evidence/rows.js";
import { BINGO } from "../law.js";
import { Daubs } from "../play/daubs.js";
import { factsFromEdition } from "../play/public-facts.js";
import { type AlertsRow, alertsRows, type BoardNotes } from "../store/alerts.js";
import { afterTelling, type EventNews, newsIn } from "./news.js";

export interface PlayersStanding {
  selection: Selection;
  row: AlertsRow;
  notes: BoardNotes;
  evidence: EvidenceRow[];
  /** Undefined unless the bot drew the board. */
  daubs: Daubs | undefined;
}

/**
 * A player's row of the alerts table. It is stored under the nickname that e had then, which may since have changed.
 */
export async function alertsRowOf({ sql, replay }: Context, person: Person): Promise<AlertsRow> {
  const { directory } = (await replay()).record;
  const row = (await alertsRows(sql)).find(({ player }) => directory.named(player)?.nickname === person.nickname);
  return row ?? { player: person.nickname, wanted: false, stop_code: randomHex().slice(0, 20), board: null };
}

export async function playersStandingOf(
  context: Context,
  selection: Selection,
  row: AlertsRow,
): Promise<PlayersStanding> {
  const fresh: BoardNotes = { selection: selection.id, told: {}, holding: [], leadAlerts: [], choices: {} };
  const notes = row.board?.selection === selection.id ? row.board : fresh;
  const player = selection.player.nickname;
  const { results: evidence } = await evidenceFor(context, { player });
  const plaintext = await plaintextOf(context, selection);
  const events = plaintext && readCollarDrawsPlaintext(plaintext);
  if (!plaintext || !events) return { selection, row, notes, evidence, daubs: undefined };

  const edition = editionAt((await context.replay(BINGO)).whole, context.now);
  // By mail a lead counts until the player clears it, so that e hears of a line that is nearly eirs in time to judge.
  const isFound = (event: number): boolean => evidence.some((each) => each.event === event && each.findings.length > 0);
  const choices = { daubed: (event: number) => notes.choices[event] ?? isFound(event), evidence: () => undefined };
  const daubs = new Daubs(
    { ...factsFromEdition(edition), evidence },
    { plaintext, squares: layOut(events), player },
    choices,
  );
  return { selection, row, notes, evidence, daubs };
}

export function newsFor({ evidence, notes, daubs }: PlayersStanding, now: number): EventNews[] {
  const board = daubs && {
    events: eventsOn(daubs.board.squares),
    winning: daubs.progress().flatMap(({ toGo, events }) => (toGo.length === 0 ? events : [])),
  };
  return newsIn(evidence, notes, board, now);
}

/** The player's row of the alerts table, as it should be stored once e has been sent this news. */
export function rowAfter({ row, notes, evidence }: PlayersStanding, news: EventNews[], now: number): AlertsRow {
  return { ...row, board: { ...notes, ...afterTelling(evidence, news, notes, now) } };
}
