// The rules alone: mail is read into entries and replayed, with no database.
import { readMessage } from "../../src/language/read-message.js";
import { AGORAN_FORUMS } from "../../src/mime/forum.js";
import { COLLAR_LANGUAGE } from "../../src/offices/collar/language.js";
import { BINGO } from "../../src/offices/collar/law.js";
import { replay } from "../../src/record/replay.js";
import { readingsOf } from "../../src/runtime/intake/readings.js";
import { EDITION, MONDAY, ROSTER } from "./game.js";
import { post } from "./mail.js";

export const day = (days: number) => MONDAY + days * 86_400_000;
export const hours = (count: number) => count / 24;

export function newRecord(edition = EDITION) {
  const entries = [];
  const enter = (at: number, body) => entries.push({ id: entries.length + 1, at, recordedAt: at, body });
  enter(0, { type: "holder", office: "collar", nickname: "Wren" });
  enter(ROSTER.date, { type: "roster", report: ROSTER });
  enter(0, { type: "regulations", edition, effective: 0 });
  let arrivals = 0;
  const file = async (raw: string | Buffer, live = false) => {
    const message = await readMessage(Buffer.from(raw), { forums: AGORAN_FORUMS, languages: [COLLAR_LANGUAGE] });
    for (const { at, body } of readingsOf(message, ++arrivals, live)) enter(at, body);
    return entries.length;
  };
  const game = (now = day(400)) => replay(BINGO, entries, now).whole;
  return {
    enter,
    file,
    game,
    at: (at: number) => replay(BINGO, entries, at).at(at),
    /** Returns the id of the last entry that the message made. */
    say: (days: number, from, body: string, { live = false, ...details } = {}) =>
      file(post(from, body, { at: day(days), ...details }), live),
    rule: (target: number, verdict = "accept") =>
      enter(day(300), { type: "ruling", target, verdict, overrules: [], reason: "No." }),
    line: (id: number) => game().history.find((line) => line.id === id),
  };
}
