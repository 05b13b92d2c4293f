// The Absurdor's rules alone, with no database.
import { readMessage } from "../../../src/language/read-message.js";
import { AGORAN_FORUMS } from "../../../src/mime/forum.js";
import { ABSURDOR_LANGUAGE } from "../../../src/offices/absurdor/language.js";
import { ABSURD } from "../../../src/offices/absurdor/law.js";
import { ABSURDOR } from "../../../src/offices/absurdor/office.js";
import { replay } from "../../../src/record/replay.js";
import { readingsOf } from "../../../src/runtime/intake/readings.js";
import { MARLO, post, QUILL, TANSY, WREN } from "../../support/mail.js";

export const PLAYERS = [WREN, QUILL, MARLO, TANSY];
export const PUSH = "I push the boulder.";
export const time = (text: string) => Date.parse(`${text}${text.length > 10 ? "" : "T12:00"}Z`);

export const stateOf = (game) => ABSURDOR.summarise(game);
export function figuresOf(game) {
  const { height, slope, veblen } = stateOf(game);
  return { height, slope, ...veblen };
}

export function newRecord(players = PLAYERS) {
  const entries = [];
  const enter = (at: number, body) => entries.push({ id: entries.length + 1, at, recordedAt: at, body });
  enter(0, { type: "holder", nickname: "Wren", office: "absurdor" });
  for (const { nickname, address } of players) {
    enter(0, { type: "identity", nickname, address, use: "further" });
    enter(0, { type: "citizenship", nickname, player: true });
  }
  const file = async (raw: string | Buffer) => {
    const message = await readMessage(Buffer.from(raw), { forums: AGORAN_FORUMS, languages: [ABSURDOR_LANGUAGE] });
    for (const { at, body } of readingsOf(message, entries.length, false)) enter(at, body);
    return entries.length;
  };
  const replayed = (now = time("2030-01-01")) => replay(ABSURD, entries, now);
  return {
    enter,
    file,
    replayed,
    /** Returns the id of the last entry that the message made. */
    say: (when: string, from, body: string, details = {}) => file(post(from, body, { at: time(when), ...details })),
    rule: (target: number, verdict = "accept") => enter(0, { type: "ruling", target, verdict, overrules: [] }),
    figures: (when: string) => figuresOf(replayed().at(time(when))),
    line: (id: number) => replayed().whole.history.find((line) => line.id === id),
  };
}
