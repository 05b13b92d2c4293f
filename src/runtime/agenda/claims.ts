// The claims of error that still lack an answer. Whoever published a report answers for it (R2201).

import type { Person } from "../../agora/directory.js";
import type { ClaimOfError, Game } from "../../agora/game.js";
import { publisherFor } from "../../agora/judges/reports.js";
import { shorten } from "../../lib/layout.js";
import { isoDay, TIMELY } from "../../lib/time.js";
import type { AgendaItem } from "../agenda-item.js";
import type { Context } from "../office.js";
import { officerIn } from "../officer.js";

function claimItem({ office, reports }: Game, claim: ClaimOfError): AgendaItem {
  const { id, by, text, at } = claim;
  const denial = { kind: "denial", claim: id, office: office.id };
  const report = reports.find((one) => one.id === claim.report);
  const which = report ? `the report of ${isoDay(report.at)}` : "a report";
  const revision = claim.report && {
    draft: { kind: "revision", entry: claim.report, claims: [id], office: office.id },
  };
  return {
    key: `claim:${id}`,
    kind: "claim",
    title: `${by.nickname} has made a claim of error against ${which} (entry ${id}). Is e right? "Yes" publishes a revision, and "no" a denial.`,
    quote: shorten(text, 400),
    due: at + TIMELY,
    choices: [
      {
        command: `revise ${id}`,
        does: "drafts a revision that answers it; mend the record first",
        answer: "yes",
        words: ["revision", "admit", "admitted", "my mistake", "fix it"],
        ...revision,
      },
      {
        command: `deny ${id} REASON`,
        does: "drafts a denial, if the report was right",
        answer: "no",
        words: ["report is right", "report was right", "report is correct", "report was correct", "report stands"],
        reason: "The report was correct.",
        draft: denial,
      },
      { command: `move ${id} TIME`, does: "says that it doubts the report of another date", words: ["another report"] },
      { command: `answered ${id} HOW`, does: "records an answer made by hand: denied, revised, cfj or withdrawn" },
    ],
  };
}

function othersClaim({ id, by, text }: ClaimOfError, publisher: Person): AgendaItem {
  return {
    key: `others-claim:${id}`,
    kind: "others-claim",
    quote: shorten(text, 200),
    title: `${by.nickname} claims an error in a report by ${publisher.nickname} (entry ${id}). Only its publisher can answer (Rule 2201). If the claim is right, mend the record before your next report.`,
    news: true,
  };
}

export function claimItems({ settings }: Context, game: Game): AgendaItem[] {
  const officer = officerIn(game.directory, settings);
  return game.claims
    .filter(({ answer }) => !answer)
    .map((claim) => {
      const publisher = publisherFor(game, claim);
      return !publisher || publisher === officer ? claimItem(game, claim) : othersClaim(claim, publisher);
    });
}
