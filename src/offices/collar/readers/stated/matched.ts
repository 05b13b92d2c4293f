// What a published report states, with its names and times matched to the record's.
import isEqual from "lodash/isEqual.js";
import type { Directory, Person } from "../../../../agora/directory.js";
import { nameKey } from "../../../../lib/people.js";
import { DAY, type Instant, MINUTE, type Timed } from "../../../../lib/time.js";
import type { Proof, Published } from "../../../../record/takeover-plan.js";
import { statedIn } from "./read.js";
import type { ReportedBingo } from "./stated.js";

/** What a report or an announcement states. */
export type CollarsStatement = Proof & ReportedBingo & { asOf: Instant };
export type MatchedReport = Published & ReportedBingo;

/** A person may write "Ode" for "Ode Hollis". */
function personCalled(directory: Directory, name: string): Person | undefined {
  const short = directory.people.filter(({ nickname }) => nameKey(nickname).startsWith(`${nameKey(name)} `));
  return directory.named(name) ?? (short.length === 1 ? short[0] : undefined);
}

const alreadyRead = new WeakMap<Published, { directory: Directory; read: MatchedReport }>();

export function matchReport(directory: Directory, published: Published): MatchedReport {
  const known = alreadyRead.get(published);
  // Reading is slow, and only the names on the roster can change its result.
  if (known && isEqual(namesIn(known.directory), namesIn(directory))) return known.read;
  const fresh = readAfresh(directory, published);
  alreadyRead.set(published, { directory, read: fresh });
  return fresh;
}

const namesIn = ({ people }: Directory): string[] => people.map(({ nickname }) => nickname);

function readAfresh(directory: Directory, published: Published): MatchedReport {
  const stated = statedIn(published.text.split("\n"), published.at, namesIn(directory));
  const nicknameFor = (name: string): string =>
    (stated.byBot ? directory.named(name) : personCalled(directory, name))?.nickname ?? name;
  const settled = <T extends { player: string | null }>(one: T): T => ({
    ...one,
    player: one.player && nicknameFor(one.player),
  });
  // A report cannot tell of the future, so a later time is a slip, or was misread.
  const past = ({ time }: { time?: Timed | null }): boolean => !time || time.at <= published.at;
  return {
    ...published,
    ...stated,
    since: stated.since && past({ time: stated.since }) ? stated.since : null,
    selections: stated.selections?.map((one) => settled(past(one) ? one : { ...one, time: undefined })) ?? null,
    wins: stated.wins.map((win) => settled(past(win) ? win : { ...win, time: null })),
    attempts: stated.attempts.filter(past).map(settled),
  };
}

/** Whether a report can mean this instant. The bot gives the minute in UTC, but a person may give eir own time zone's. */
export function canMean(
  { byBot, asOf }: Pick<MatchedReport, "byBot" | "asOf">,
  time: Timed | null | undefined,
  at: Instant,
): boolean {
  if (!time || at > asOf) return at <= asOf;
  const length = time.precision && time.at % DAY === 0 ? DAY : MINUTE;
  const slack = byBot && !time.precision ? 0 : DAY / 2;
  return at < time.at + length + slack && (time.precision === "latest" || at >= time.at - slack);
}

export const isOf = (player: Person | null, name: string | null): boolean =>
  player !== null && name !== null && nameKey(player.nickname) === nameKey(name);
