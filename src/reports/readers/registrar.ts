// The Registrar's weekly report: the table of players, and the forums.

import type { ListedForum, ListedPlayer, RegistrarsReport } from "../../agora/registrar.js";
import { Refusal } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import { belowHeaders, type FileLine, faultAt, linesOf } from "../../lib/lines.js";
import { isAddress, nameKey } from "../../lib/people.js";
import { BEGINNING, dayStart, findDate, type Instant, isoDay } from "../../lib/time.js";
import { firstTimeIn } from "../dates.js";
import type { Registration } from "../facts.js";
import { type ReportReader, sections } from "../reader.js";

const DATE = '(\\d{4}-\\d\\d-\\d\\d|["“”]|unknown)';
const ROW = new RegExp(`^([+-]) (.+?) ${DATE} ${DATE} (?:unknown|<?(\\S+?)(?:@| at )(\\S+?)>?)$`);
const TABLE_HEAD = /^(a )?Player Regist\w+ .*Contact$/i;

const BANNER = /^Registrar:.{0,40}Agoran Directory/im;
/** These are too loose to begin a report, unless the players' table follows. */
const LOOSE_TITLE = /^\W{0,8}Registrar: |Agoran Directory|^\W{0,8}(?:the )?Registrar['’]s (?:weekly )?report/i;
const LOOSE_TABLE_HEAD = /^\W{0,8}a? *Player +Regist\w+ .*Contact/i;

/** The line at which the usual banner stands, or -1. */
export const startOfRegistrarsReport = (lines: readonly string[]): number =>
  lines.findIndex((line) => BANNER.test(line));

/** The line at which any report with a table of players begins, or -1. */
export function startOfRoster(lines: readonly string[]): number {
  const hasTable = lines.some((line) => LOOSE_TABLE_HEAD.test(line));
  return hasTable ? lines.findIndex((line) => LOOSE_TITLE.test(line)) : -1;
}

function readRow(line: FileLine, above: ListedPlayer[]): ListedPlayer {
  const [, activity, nickname, since = "", latest = "", user, host] = ROW.exec(line.text.slice(0, 500)) ?? [];
  // The bot's own report says "unknown" where the record lacks a date or an address.
  const address = user ? `${user}@${host}`.toLowerCase() : "";
  const dateIn = (text: string): Instant | null => (text === "unknown" ? BEGINNING : findDate(text));
  const registered = since.length === 1 ? above.at(-1)?.registered : dateIn(since);
  if (!nickname || typeof registered !== "number" || (address && !isAddress(address))) {
    throw faultAt(
      line,
      "this is not a row of the players' table. Write it like: + Wren 2019-06-02 \" wren@example.org",
    );
  }
  if (nickname.length > LIMITS.nicknameCharacters) {
    throw faultAt(line, `the name is longer than ${LIMITS.nicknameCharacters} characters. Shorten it.`);
  }
  if (above.some((player) => nameKey(player.nickname) === nameKey(nickname))) {
    throw faultAt(line, `${nickname} is listed twice. Remove one row.`);
  }
  // A ditto mark under "Latest" repeats the date to its left.
  return { nickname, address, registered, active: activity === "+", activityChanged: dateIn(latest) ?? registered };
}

/** A description keeps its paragraphs, one to a line. */
function forumsIn(lines: FileLine[]): ListedForum[] {
  const text = lines.map((line) => line.text).join("\n");
  return sections(text, /^\[(Public|Discussion|Foreign)\] (\S+)$/gim).map(({ head, body }) => {
    const paragraphs = (body.split(/^(?:[-=]{10,}|--)$/m)[0] ?? "").split("\n\n").map(oneLine);
    return { publicity: head[1] ?? "", address: head[2] ?? "", description: paragraphs.filter(Boolean).join("\n") };
  });
}

/** The player whom its heading names, as in "Registrar: Tansy". */
function registrarIn(heading: FileLine[], players: ListedPlayer[]): Pick<RegistrarsReport, "registrar"> {
  const written = heading.map(({ text }) => /^\W*Registrar: "?(.+)/i.exec(text)?.[1]).find(Boolean) ?? "";
  const names = players.map(({ nickname }) => nickname).sort((one, other) => other.length - one.length);
  const registrar = names.find((name) =>
    `${written.replace('"', "")} `.toLowerCase().startsWith(`${name.toLowerCase()} `),
  );
  return registrar ? { registrar } : {};
}

/** `published` stands in for a report that gives no date. */
export function readRegistrarsReport(document: string, published?: Instant): RegistrarsReport {
  const spaced = belowHeaders(linesOf(document)).map((line) => ({ ...line, text: oneLine(line.text) }));
  const lines = spaced.filter(({ text }) => text !== "");
  const head = lines.findIndex(({ text }) => TABLE_HEAD.test(text));
  const heading = lines[head];
  if (!heading) {
    throw new Refusal(
      'there is no table headed "Player Registration Latest Contact" in it. Give the Registrar\'s weekly report as plain text.',
    );
  }
  const players: ListedPlayer[] = [];
  for (const line of lines.slice(head + 1)) {
    if (/^[-= ]+$/.test(line.text) && players.length === 0) continue;
    if (!/^[+-] \S|\d{4}-\d\d-\d\d.*@/.test(line.text)) break;
    players.push(readRow(line, players));
  }
  if (players.length === 0) throw faultAt(heading, "the table of players is empty. Check that the report is whole.");
  const above = lines.slice(0, head);
  // A table cut short would deregister everyone below the cut.
  const total = above.findLast(({ text }) => /^Active players: ?\d+ ?\/ ?\d+$/i.test(text));
  const stated = Number(total?.text.split("/")[1]);
  const cutShort = head + players.length + 2 >= lines.length;
  if (total && stated > players.length && cutShort) {
    throw faultAt(
      total,
      `this counts ${stated} players, but the text ends after ${players.length}. Check that it is whole.`,
    );
  }
  const dated = [...above.filter(({ text }) => /Registrar|Directory|^Date of this/i.test(text)), ...above];
  const date = firstTimeIn(dated.map(({ text }) => text))?.at ?? published;
  if (date === undefined)
    throw faultAt(heading, "no date stands above this table. Add the report's date, as 2026-07-27.");
  return {
    date: dayStart(date),
    players,
    forums: forumsIn(spaced.slice(spaced.indexOf(heading))),
    ...registrarIn(above, players),
  };
}

function registrationOf({ nickname, registered }: ListedPlayer): Registration {
  return {
    type: "registration",
    at: registered,
    quote: `${nickname} ${isoDay(registered)}`,
    person: nickname,
    formerly: [],
    first: false,
    stays: [[registered, null]],
  };
}

export const registrarsDirectory: ReportReader = {
  office: "Registrar",
  kind: "weekly report",
  subject: /weekly report|directory/i,
  heading: new RegExp(`${BANNER.source}|^THE REGISTRAR'S WEEKLY REPORT`, "im"),
  read(text, published) {
    try {
      return {
        facts: readRegistrarsReport(text, published)
          .players.filter(({ registered }) => registered !== BEGINNING)
          .map(registrationOf),
      };
    } catch (error) {
      if (error instanceof Refusal) return { facts: [], drift: "its table of players is not in the usual form" };
      throw error;
    }
  },
};
