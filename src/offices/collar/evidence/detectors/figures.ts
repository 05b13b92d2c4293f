// Single numbers that an officer tracks: the Veblen's cost, the boulder's height and the Festivity.
import { DAY, iso, WEEK, weekStart } from "../../../../lib/time.js";
import type { RecordedFigure, ReportedFigure } from "../../../../reports/facts.js";
import { type Cited, ofLatestReport } from "../../../../reports/known-facts.js";
import { type Detector, type Finding, finding, findingNow, type Inquiry } from "../finding.js";
import { leadsFromDeeds } from "./announced.js";

function reported({ facts }: Inquiry, of: ReportedFigure["of"]): Cited<ReportedFigure>[] {
  return facts.of("figure").filter(({ fact }) => fact.of === of);
}

/** The values that the bot's own record gives from `since` on, beginning with the one then in force. */
function recordedSince(inquiry: Inquiry, of: ReportedFigure["of"], since: number): RecordedFigure[] {
  const all = inquiry.recorded.filter((figure) => figure.of === of && figure.at <= inquiry.at);
  return all.filter((_, place) => (all[place + 1]?.at ?? Infinity) > since);
}

function fromRecord({ at, messageId, sender, quote, unsure }: RecordedFigure, since: number): Finding {
  const note = unsure ?? "by the record that this bot keeps";
  return {
    certainty: unsure ? "lead" : "shown",
    subject: null,
    time: Math.max(at, since),
    published: iso(at),
    messageId,
    sender,
    quote,
    anchor: null,
    note,
  };
}

function veblenAbove(inquiry: Inquiry, above: string): Finding[] {
  const limit = Number(above);
  return [
    ...recordedSince(inquiry, "veblen-cost", inquiry.since)
      .filter(({ value }) => value > limit)
      .map((figure) => fromRecord(figure, inquiry.since)),
    ...reported(inquiry, "veblen-cost").flatMap((cited) => (cited.fact.value > limit ? finding(inquiry, cited) : [])),
    // Paying X sets the cost to X + 1 (R2695).
    ...leadsFromDeeds(inquiry, "buy-veblen", ({ number = 0 }) => number >= limit),
  ];
}

function boulderAt(inquiry: Inquiry, height: string): Finding[] {
  const [now] = recordedSince(inquiry, "boulder-height", inquiry.at);
  if (now) return now.value === Number(height) ? [fromRecord(now, now.at)] : [];
  const [last] = ofLatestReport(reported(inquiry, "boulder-height"));
  if (!last) return [];
  const pushes = inquiry.facts.deeds("push-boulder").map(({ fact }) => fact.at);
  if (last.fact.value === Number(height) && !pushes.some((at) => at > last.fact.at)) {
    return findingNow(inquiry, last, { doubt: "any player may have pushed it since" });
  }
  // The boulder falls on Monday unless last week's pushes reached the slope (R2683). It seldom goes a day without a
  // push.
  const monday = weekStart(inquiry.at);
  const slope = reported(inquiry, "boulder-slope").find(({ source }) => source === last.source)?.fact.value ?? 0;
  const lastWeek = pushes.filter((at) => weekStart(at) === monday - WEEK).length;
  const mayHaveFallen =
    height === "0" &&
    inquiry.at - monday < DAY &&
    weekStart(last.fact.at) === monday - WEEK &&
    lastWeek < slope &&
    !pushes.some((at) => at >= monday);
  const doubt = `it may have fallen on Monday: its slope was ${slope}, and the pushes read last week were ${lastWeek}`;
  return mayHaveFallen ? findingNow(inquiry, last, { doubt }) : [];
}

export const FIGURES: Detector[] = [
  { text: /^the veblen's cost (?:exceeds|is greater than) (\d+)$/, best: "shown", find: veblenAbove },
  { text: /^right now the boulder's height is (\d+)$/, best: "lead", find: boulderAt },
  {
    text: /^agora's festivity is greater than (zero|\d+)$/,
    best: "lead",
    find(inquiry, above) {
      const limit = Number(above) || 0;
      const doubt = "no report from a Festival has been seen, so its wording may be misread";
      return [
        ...reported(inquiry, "festivity").flatMap((each) =>
          each.fact.value > limit ? finding(inquiry, each, { doubt }) : [],
        ),
        ...leadsFromDeeds(inquiry, "flip-festivity", ({ number = 0 }) => number > limit),
      ];
    },
  },
];
