// From one public message to the facts that its author states in it.
import { type Instant, isoDay, weekName } from "../lib/time.js";
import type { Deed, MessageFacts } from "./facts.js";
import { before, type ReportReader, tidied } from "./reader.js";
import { absurdor } from "./readers/absurdor.js";
import { acorn } from "./readers/acorn.js";
import { adop } from "./readers/adop.js";
import { caseFile, gazette } from "./readers/arbitor.js";
import { assessor } from "./readers/assessor.js";
import { collector } from "./readers/collector.js";
import { heraldsWeekly, illuminator, scroll } from "./readers/herald.js";
import { numerator, spendor } from "./readers/holdings.js";
import { notary } from "./readers/notary.js";
import { referee } from "./readers/referee.js";
import { registrarsDirectory } from "./readers/registrar.js";
import { registrarsHistory } from "./readers/registrar-history.js";
import { fullRuleset, shortRuleset } from "./readers/ruleset.js";
import { tailor } from "./readers/tailor.js";

/** Raise this whenever a reader would say something else of the same message, so that stored facts are rebuilt. */
export const READERS_VERSION = 8;

interface PublicMessage {
  subject: string;
  ownText: string;
  time: Instant;
  /** What its sender says that e does, as the grammar read it. */
  deeds?: Omit<Deed, "at">[];
}

const READERS: ReportReader[] = [
  assessor,
  fullRuleset,
  shortRuleset,
  acorn,
  gazette,
  caseFile,
  absurdor,
  registrarsHistory,
  registrarsDirectory,
  adop,
  collector,
  scroll,
  illuminator,
  heraldsWeekly,
  referee,
  notary,
  tailor,
  numerator,
  spendor,
];

const TOP_CHARACTERS = 1500;
const ANY_HEADING = new RegExp(READERS.map(({ heading }) => heading.source).join("|"), "im");
const REPLY = /^(?:(?:OFF|BUS|DIS): *|\[[^\]]*\] *)*(?:re|fwd?|aw):/i;
const REVISION = /\b(?:revis(?:ion|ed)|correct(?:ion|ed)|rev\.? ?\d)/i;
const DRAFT = /\b(?:draft|proto|preview|unofficial|hypothetical|not (?:a|an|the) (?:real|actual|official))\b/i;
const DISCLAIMER =
  /^\W*(?:(?:note|warning|disclaimer)\W+)?this(?: \w+)? is (?:(?:only|just|merely) )?(?:an? (?:draft|proto|preview|example|test)|not (?:an?|the) (?:\w+ )?(?:report|resolution))\b|^\W*draft\W*$/im;

function readReport(reader: ReportReader, subject: string, text: string, published: Instant): MessageFacts {
  const { office, kind } = reader;
  const reading = reader.read(text, published);
  const { facts } = reading;
  const drift = facts.length === 0 && !reading.covers ? (reading.drift ?? "nothing in it is familiar") : reading.drift;
  const amiss = drift ?? facts.find((fact) => fact.unsure)?.unsure;
  // Only words above the report's own title can be about the report. Below it they may be a proposal's title.
  const title = reader.heading.exec(text.slice(0, TOP_CHARACTERS));
  const preface = title ? text.slice(0, text.indexOf("\n", title.index + title[0].length) + 1) : before(text, /\n\n/);
  const label = `${subject}\n${preface.slice(0, TOP_CHARACTERS).replace(/^ *\d.*/gm, "")}`;
  const revision = REVISION.test(label);
  const [, year, week] = /\((\d{4})[w-](\d\d)\)/i.exec(subject) ?? [];
  const day = isoDay(published);
  return {
    report: {
      office,
      kind,
      covers: reading.covers ?? (week ? `${year}w${week}` : weekName(published)),
      revision,
      tentative:
        DRAFT.test(label) || DISCLAIMER.test(text.slice(0, TOP_CHARACTERS)) || (REPLY.test(subject) && !revision),
      drift: amiss ? `The ${office}'s ${kind} of ${day} could not be read in full: ${amiss}.` : null,
    },
    facts: drift ? facts.map((fact) => ({ ...fact, unsure: fact.unsure ?? drift })) : facts,
  };
}

/** Null for a message with nothing to store. The caller sees to it that the forum is public. */
export function readFacts({ subject, ownText, time, deeds: undated = [] }: PublicMessage): MessageFacts | null {
  const deeds = undated.map((deed) => ({ ...deed, at: time }));
  const top = ownText.slice(0, TOP_CHARACTERS);
  const tag = subject.includes("[") && !REPLY.test(subject) ? subject.toLowerCase() : "";
  const headed = ANY_HEADING.test(top) ? READERS.filter(({ heading }) => heading.test(top)) : [];
  const named = tag ? READERS.filter((each) => tagged(tag, each.office) && each.subject.test(tag)) : [];
  if (headed.length > 0 || named.length > 0) {
    const text = tidied(ownText);
    const likeliestFirst = new Set([...headed.filter((reader) => named.includes(reader)), ...named, ...headed]);
    let unread: MessageFacts | undefined;
    for (const reader of likeliestFirst) {
      const read = readReport(reader, subject, text, time);
      if (named.includes(reader)) {
        if (read.facts.length > 0) return read;
        unread ??= read;
      } else if (read.facts.length > 0) {
        // Nothing but a heading calls it a report. It may be pasted, as a judge pastes a case above eir verdict.
        return { ...read, facts: [...read.facts, ...deeds] };
      }
    }
    if (unread) return { ...unread, facts: deeds };
  }
  return deeds.length > 0 ? { report: null, facts: deeds } : null;
}

/** As in "[Assessor]" or "[Deputy Assessor]". */
function tagged(subject: string, office: string): boolean {
  return subject.includes(`${office.toLowerCase()}]`);
}
