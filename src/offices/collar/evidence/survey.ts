// For designing a round: whether each event can be watched, and how often the archive has shown it.
import { renderText } from "../../../lib/templates.js";
import { BEGINNING, DAY, type Instant } from "../../../lib/time.js";
import { knownFacts } from "../../../runtime/known-facts.js";
import type { Context } from "../../../runtime/office.js";
import { type BingoEvent, isRightNow } from "../bingo/edition.js";
import { detectorFor } from "./detect.js";
import { evidenceFor } from "./evidence.js";
import type { EvidenceRow } from "./rows.js";

const SAMPLES = 12;
const APART = 30 * DAY;

/** A "right now" event has no occurrences to count, so it is tried at these moments. */
function momentsIn(first: Instant, last: Instant): Instant[] {
  return Array.from({ length: SAMPLES }, (_, back) => last - back * APART).filter((at) => at >= first);
}

export async function surveyEvents(context: Context, events: BingoEvent[]): Promise<string> {
  const { span } = await knownFacts(context, context.now);
  const { results } = await evidenceFor(context, { since: BEGINNING, events });
  const samples: EvidenceRow[][] = [];
  for (const at of span ? momentsIn(span.first, span.last) : []) {
    samples.push((await evidenceFor(context, { since: BEGINNING, at, events: events.filter(isRightNow) })).results);
  }
  const rows = results.map((row, place) => {
    const event = events[place];
    const rightNow = event !== undefined && isRightNow(event);
    const answers = rightNow
      ? samples.map((sample) => sample.find((each) => each.event === row.event)?.status)
      : row.findings.map(({ certainty }) => certainty);
    const [shown, leads] = ["shown", "lead"].map((status) => answers.filter((each) => each === status).length);
    return { ...row, rightNow, best: detectorFor(row.text)?.best, shown, leads };
  });
  return renderText("offices/collar/evidence/survey", { rows, span, moments: samples.length });
}
