// A message does each thing once, however many of its words speak of it.
import groupBy from "lodash/groupBy.js";
import { type Announcement, INCIDENTAL_FIELDS } from "../agora/announcement.js";
import type { Candidate } from "./attempts.js";
import type { Language } from "./context.js";

const isClear = ({ announcement }: Candidate): boolean => announcement.certainty === "clear";

/** Two wordings of one action, in one message, may differ in these. */
const MAY_DIFFER = [...INCIDENTAL_FIELDS, "about", "certainty", "conditions"];

function particulars(announcement: Announcement): string {
  const fields = Object.entries(announcement).filter(([name]) => !MAY_DIFFER.includes(name));
  return JSON.stringify(fields.sort());
}

/** Whether `later` only spells out `earlier`, as "I become a player" does after "I register". */
function restates({ announcement: earlier }: Candidate, { announcement: later, forAnother }: Candidate): boolean {
  const isAnotherClaim = later.kind === "claim-of-error" || later.kind === "petition" || later.kind === "deny-claim";
  if (earlier.kind !== later.kind || (isAnotherClaim && earlier.text !== later.text)) return false;
  const adds = forAnother || (earlier.certainty === "doubtful" && later.certainty === "clear");
  return particulars(earlier) === particulars(later) && !adds;
}

/** "I call bingo?? I call bingo." The doubt about how it was first worded is gone. */
function isSaidPlainlyToo({ announcement, decision }: Candidate, all: readonly Candidate[]): boolean {
  if (decision.verdict !== "doubtful" || decision.ofTerms) return false;
  return all.some((other) => isClear(other) && particulars(other.announcement) === particulars(announcement));
}

/** Of the unworded candidates for one action, the one that speaks for all. */
function best(candidates: readonly Candidate[]): Candidate | undefined {
  const whole = candidates.filter(({ footing }) => footing === "whole");
  return (
    candidates.find(({ decision, footing }) => decision.ofTerms && footing !== "whole") ??
    candidates.find((each) => each.footing === "mentioned" && isClear(each)) ??
    // Particulars count by themselves only if none of them is in doubt.
    whole.find((each) => !isClear(each)) ??
    whole[0] ??
    candidates[0]
  );
}

const actionOf = ({ announcement }: Candidate): string =>
  `${announcement.kind} ${"player" in announcement ? announcement.player : ""}`;

/** One office's announcements. Those that a clause words come first, and explain any mention of the same action. */
export function chosen(candidates: readonly Candidate[], { actions }: Language): Candidate[] {
  const worded = candidates
    .filter(({ footing }) => footing === "worded")
    .filter((each, _, all) => !isSaidPlainlyToo(each, all))
    .filter((each, at, all) => at === 0 || !restates(all[at - 1] as Candidate, each));
  const isWorded = ({ announcement: { kind } }: Candidate): boolean =>
    worded.some((each) => each.announcement.kind === kind);
  const others = Object.values(
    groupBy(
      candidates.filter((each) => !isWorded(each)),
      actionOf,
    ),
  ).flatMap((same) => best(same) ?? []);
  const kinds = [...worded, ...others].map(({ announcement }) => announcement.kind);
  const isPartOfAnother = ({ announcement: { kind, span }, footing }: Candidate): boolean => {
    if (kind === "unknown") return kinds.some((other) => other !== kind);
    if (footing !== "loose") return Boolean(actions[kind]?.partOf?.some((whole) => kinds.includes(whole)));
    // A guess at "I do so" gives way to what its own sentence plainly does.
    return [...worded, ...others].some((other) => isClear(other) && other.announcement.span?.[0] === span?.[0]);
  };
  return [...worded, ...others.filter((each) => !isPartOfAnother(each))];
}
