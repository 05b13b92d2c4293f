// From an event's text to its evidence. Numbers change between editions, so they choose nothing.
import { digest } from "../../../lib/hash.js";
import { oneLine } from "../../../lib/layout.js";
import { ANNOUNCED } from "./detectors/announced.js";
import { BIRTHDAY } from "./detectors/birthday.js";
import { DECISIONS } from "./detectors/decisions.js";
import { FIGURES } from "./detectors/figures.js";
import { HOLDINGS } from "./detectors/holdings.js";
import { JUDGEMENTS } from "./detectors/judgements.js";
import { NO_RULE_CHANGE } from "./detectors/no-rule-change.js";
import { PROCEDURE } from "./detectors/procedure.js";
import { RULE_CHANGES } from "./detectors/rule-changes.js";
import { RULESET } from "./detectors/ruleset.js";
import { STAMP_SCAMP } from "./detectors/stamp-scamp.js";
import { WINS } from "./detectors/wins.js";
import type { Detector, Finding, Inquiry } from "./finding.js";
import type { EvidenceRow, FindingRow } from "./rows.js";

const DETECTORS = [
  DECISIONS,
  RULE_CHANGES,
  NO_RULE_CHANGE,
  RULESET,
  JUDGEMENTS,
  FIGURES,
  HOLDINGS,
  BIRTHDAY,
  ANNOUNCED,
  WINS,
  STAMP_SCAMP,
  PROCEDURE,
].flat();

type EventEvidence = Omit<EvidenceRow, "findings"> & { findings: Finding[] };

/** An event's text, less what a new edition or a typist might change without changing the event. */
export function eventKey(text: string): string {
  return oneLine(text.toLowerCase().replace(/[“”]/g, '"').replace(/[‘’]/g, "'"))
    .replace(/,(?=(?:[^"]*"[^"]*")*[^"]*$)/g, "")
    .replace(/\.$/, "");
}

/** Only a match of the whole text will do: one more clause makes another event. */
export function detectorFor(text: string): Detector | undefined {
  const key = eventKey(text);
  return DETECTORS.find((detector) => detector.text.test(key));
}

const groupsIn = (text: string, detector: Detector | undefined): string[] =>
  detector?.text.exec(eventKey(text))?.slice(1) ?? [];

/** Such as a prime and a non-prime number of rules. */
export function areOpposites(one: string, other: string): boolean {
  const [first, second] = [one, other].map((text) =>
    detectorFor(text)?.answers?.(...groupsIn(text, detectorFor(text))),
  );
  return first !== undefined && second !== undefined && first[0] === second[0] && first[1] !== second[1];
}

type Identifying = Pick<FindingRow, "certainty" | "subject" | "quote"> & { time: string | number };

/** What a finding is of. Reports repeat their histories, and the Herald confirms one win several times over. */
function occurrenceOf({ certainty, subject, time, quote }: Identifying): string {
  const numbered = /^(?:P|CFJ|ER)\d+$/.exec(subject ?? "")?.[0];
  return numbered ?? `${subject} ${time} ${certainty === "shown" ? "" : quote}`;
}

/**
 * A key for a finding, which stays the same if its event is renumbered. Given only a certainty, the key stands for all
 * of the event's findings of that certainty.
 */
export function findingKey(event: { text: string }, finding: Identifying | Pick<Identifying, "certainty">): string {
  const occurrence = "time" in finding ? occurrenceOf(finding) : "";
  return digest(`${eventKey(event.text)} ${finding.certainty} ${occurrence}`).slice(0, 16);
}

/** Each occurrence is cited once, by its best finding. */
function best(findings: Finding[]): Finding[] {
  const kept = new Map<string, Finding>();
  const proofsFirst = (one: Finding, other: Finding): number => other.certainty.localeCompare(one.certainty);
  for (const each of findings.toSorted(proofsFirst)) {
    const key = occurrenceOf(each);
    if (!kept.has(key)) kept.set(key, each);
  }
  return [...kept.values()].sort((one, other) => proofsFirst(one, other) || other.time - one.time);
}

/** `searched` are the leads from the officer's searches for this event, if e has set any. */
export function detect(event: { number: number; text: string }, inquiry: Inquiry, searched?: Finding[]): EventEvidence {
  const detector = detectorFor(event.text);
  const needsPlayer = detector?.personal === true && inquiry.player === null;
  const groups = groupsIn(event.text, detector);
  const detected = detector && !needsPlayer ? detector.find(inquiry, ...groups) : undefined;
  const findings = best([...(detected ?? []), ...(searched ?? [])]);
  const status = findings[0]?.certainty ?? (detected || (searched && !needsPlayer) ? "none" : "unwatched");
  return {
    event: event.number,
    text: event.text,
    status,
    needsPlayer: needsPlayer && status === "unwatched",
    findings,
  };
}
