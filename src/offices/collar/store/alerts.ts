// Who wants alerts, and what each player has been told and has daubed. All of it is secret.
import type { Instant } from "../../../lib/time.js";
import type { Sql } from "../../../store/database.js";

/** What lasts as long as one board does. */
export interface BoardNotes {
  /** The selection's entry. */
  selection: number;
  /** When e was last told of each finding, by its key. */
  told: Record<string, Instant>;
  /** The "right now" events that held when the bot last told em all that it knew, by the same keys. */
  holding: string[];
  /** When e was sent alerts that had only leads, in the past day. */
  leadAlerts: Instant[];
  /** Eir own word on a square, by event: true for daubed, and false for cleared. */
  choices: Record<number, boolean>;
}

export interface AlertsRow {
  player: string;
  wanted: boolean;
  /** Stops eir alerts, whatever address sends it. */
  stop_code: string;
  board: BoardNotes | null;
}

export function alertsRows(sql: Sql, where: Partial<Omit<AlertsRow, "board">> = {}): Promise<AlertsRow[]> {
  return sql<AlertsRow>("alerts").where(where).orderBy("player");
}

export async function saveAlertsRow(sql: Sql, row: AlertsRow): Promise<void> {
  await sql("alerts")
    .insert({ ...row, board: row.board && JSON.stringify(row.board) })
    .onConflict("player")
    .merge();
}
