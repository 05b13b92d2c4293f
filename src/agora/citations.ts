// How the bot's answers cite a claim of error (R2201), in words that it can read back from the archive.
import { inQuotes, oneLine } from "../lib/layout.js";
import { type Instant, MINUTE, readInstant, stamp } from "../lib/time.js";
import type { Citation } from "./announcement.js";
import type { ClaimOfError, Game, Reported } from "./game.js";

const STAMP = String.raw`(\d{4}-\d\d-\d\d \d\d:\d\d) UTC`;
const CLAIM = new RegExp(
  String.raw`claim of error that "([^"]+)" made at ${STAMP}(?: \(no\. (\d+) of that minute\))?`,
  "g",
);
const REPORT = new RegExp(`This revises the report published at ${STAMP}`);

export const sameMinute = (one: Instant, other: Instant): boolean =>
  Math.floor(one / MINUTE) === Math.floor(other / MINUTE);

export function citationOf({ claims }: Game, claim: ClaimOfError): string {
  const number = claims.filter(({ at, id }) => sameMinute(at, claim.at) && id <= claim.id).length;
  const which = number > 1 ? ` (no. ${number} of that minute)` : "";
  return `claim of error that ${inQuotes(claim.by.nickname)} made at ${stamp(claim.at)}${which}`;
}

export function citationsIn(text: string): Citation[] {
  return [...oneLine(text).matchAll(CLAIM)].flatMap(([, by = "", minute = "", number = "1"]) => {
    const at = readInstant(minute);
    return at === null ? [] : { by, at, number: Number(number) };
  });
}

export function revisionCites(text: string): Pick<Reported, "answers"> {
  const report = readInstant(REPORT.exec(oneLine(text))?.[1] ?? "");
  return report === null ? {} : { answers: { report, claims: citationsIn(text) } };
}

/** The first release published citations with no number. So if the number and the name disagree, the name decides. */
export function claimCited({ claims, directory }: Game, { by, at, number }: Citation): ClaimOfError | undefined {
  const ofThatMinute = claims.filter((claim) => sameMinute(claim.at, at));
  const isBy = (claim: ClaimOfError | undefined): boolean => claim?.by === directory.named(by);
  return isBy(ofThatMinute[number - 1]) ? ofThatMinute[number - 1] : ofThatMinute.find(isBy);
}
