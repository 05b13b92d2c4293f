// The Registrar's monthly report, which gives the dates on which each person registered and deregistered.
import { nameKey } from "../../lib/people.js";
import { BEGINNING, type Instant, readInstant } from "../../lib/time.js";
import type { Registration } from "../facts.js";
import { quoted, type ReportReader, sections } from "../reader.js";

const STAY = /^ *\((\w)\) (.*?) ?<([^<>]*)>\s+\(([^()]*?)--([^()]*)\)/gm;
const HEADING = /^Registrar:.{0,40}Arrivals and Departures|^THE REGISTRAR'S MONTHLY REPORT/im;
/** Agora has had some 300 since 1993. */
const MOST_PEOPLE = 1500;

/** One spell as a player. */
interface Stay {
  name: string;
  address: string;
  /** Null where the date is vague, such as "< 1996-01-23". */
  registered: Instant | null;
  /** Null where the date is vague, and while the stay lasts. */
  deregistered: Instant | null;
  /** The report's letter for how it ended, such as "v" for voluntary. "s" is still registered. */
  how: string;
  /** The two dates as they are written. The second is "now" while the stay lasts. */
  written: [began: string, ended: string];
}

interface PersonsHistory {
  person: string;
  /** From a "Birthday:" line, as written. It overrides the first registration. */
  birthday: string | null;
  stays: Stay[];
  aliases: string[];
  /** The block's own lines, as they are written. */
  lines: string[];
  /** No line of the block was lost or unreadable. */
  whole: boolean;
}

/** The line at which one begins, or -1. */
export const startOfRegistrarsHistory = (lines: readonly string[]): number =>
  lines.findIndex((line) => HEADING.test(line));

function staysIn(block: string): Stay[] {
  return [...block.matchAll(STAY)].map(([, how = "", name = "", address = "", began = "", ended = ""]) => ({
    name,
    address,
    registered: readInstant(began),
    deregistered: readInstant(ended),
    how,
    written: [began, ended],
  }));
}

export function readRegistrarsHistory(text: string): PersonsHistory[] {
  return sections(text, /^={5,30} *\n(.+)/gm).map(({ head, body }) => {
    const stays = staysIn(body);
    return {
      person: (head[1] ?? "").trim(),
      birthday: /^ *Birthday: *(\S+)/m.exec(body)?.[1] ?? null,
      stays,
      lines: (body.match(/^ +\S.*/gm) ?? []).map((line) => line.trimEnd()),
      aliases: [...body.matchAll(/\bknown as ([^/,\n]+?)(?:\. |\.?$|[/,])/gm)].map(([, name = ""]) => name.trim()),
      whole: (body.match(/^ *\(\w\) /gm) ?? []).length === stays.length && /\n\s*\n/.test(body),
    };
  });
}

const lasts = ({ written }: Stay): boolean => written[1] === "now";
/** A vague date sorts by its digits. */
const sortKey = ({ written }: Stay): string => written[0].replace(/^\D+/, "");

/** One person can have a second block under an older name, with the same address. */
function allStaysOf({ stays }: PersonsHistory, everyone: PersonsHistory[]): Stay[] {
  const addresses = stays.map(({ address }) => address).filter((address) => /^(?!withheld).+@/.test(address));
  const others = everyone.filter((other) => other.stays.some(({ address }) => addresses.includes(address)));
  return [...new Set([...stays, ...others.flatMap((other) => other.stays)])];
}

function registrationOf(history: PersonsHistory, everyone: PersonsHistory[]): Registration[] {
  const { person, birthday, stays, aliases, whole } = history;
  const all = stays.some(lasts) ? allStaysOf(history, everyone) : stays;
  const [first] = all.toSorted((one, other) => sortKey(one).localeCompare(sortKey(other)));
  if (!first) return [];
  const born = birthday ? readInstant(birthday) : first.registered;
  const at = born ?? all.find(({ registered }) => registered !== null)?.registered;
  if (at === null || at === undefined) return [];
  const isOwn = stays.includes(first) || nameKey(first.name).startsWith(nameKey(person));
  const words = birthday
    ? [`Birthday: ${birthday}`]
    : [`(${first.how}) ${first.name}`, `(${first.written.join("--")})`];
  const spells = stays.flatMap((stay): Registration["stays"] =>
    stay.registered !== null && (stay.deregistered !== null || lasts(stay))
      ? [[stay.registered, stay.deregistered]]
      : [],
  );
  return [
    {
      type: "registration",
      at,
      quote: quoted(person, ...words),
      person,
      formerly: [...new Set([...all.map(({ name }) => name), ...aliases])].filter((name) => name && name !== person),
      first: born !== null && (birthday !== null || (whole && isOwn)),
      stays: spells.sort(([one], [other]) => one - other),
    },
  ];
}

/** What the next monthly report needs of one person's part in this one. */
export interface HistoryBlock {
  person: string;
  lines: string[];
  isPlayer: boolean;
  /** When e last registered, or `BEGINNING` if that is vague. */
  lastRegistered: Instant;
  /** The day from which eir birthdays count, or null if that is not certain. */
  born: Instant | null;
}

export function historyBlocks(text: string): HistoryBlock[] {
  const everyone = readRegistrarsHistory(text);
  if (everyone.length > MOST_PEOPLE || everyone.every(({ stays }) => stays.length === 0)) return [];
  return everyone.map((history) => {
    const { person, lines, stays } = history;
    const isPlayer = stays.some(lasts);
    const lastRegistered = Math.max(BEGINNING, ...stays.map(({ registered }) => registered ?? BEGINNING));
    const [first] = registrationOf(history, everyone);
    return { person, lines, isPlayer, lastRegistered, born: first?.first ? first.at : null };
  });
}

export const registrarsHistory: ReportReader = {
  office: "Registrar",
  kind: "monthly report",
  subject: /arrivals and departures|monthly report/i,
  heading: HEADING,
  read(text) {
    const everyone = readRegistrarsHistory(text);
    if (everyone.length > MOST_PEOPLE) return { facts: [], drift: `it lists more than ${MOST_PEOPLE} people` };
    return { facts: everyone.flatMap((history) => registrationOf(history, everyone)) };
  },
};
