// The officer's holiday. It is kept out of the record, which is public.
import type { Instant } from "../lib/time.js";
import { dropNotes, readNote, writeNote } from "../store/notes.js";
import type { Context } from "./office.js";

export interface Holiday {
  /** The end of its last day. */
  until: Instant;
  /** The nickname of the player who is told of urgent matters meanwhile. */
  standIn?: string | undefined;
}

export async function holidayNow({ sql, now }: Context): Promise<Holiday | undefined> {
  const holiday = await readNote<Holiday>(sql, "away");
  return holiday && now < holiday.until ? holiday : undefined;
}

export const noteHoliday = ({ sql }: Context, holiday: Holiday): Promise<void> => writeNote(sql, "away", holiday);
export const endHoliday = ({ sql }: Context): Promise<void> => dropNotes(sql, "away");
