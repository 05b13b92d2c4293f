import type { Law } from "../record/law.js";
import { noteAnsweredPetitions } from "../runtime/agenda/petitions.js";
import { publishRoutineReports } from "../runtime/agenda/routine.js";
import { mailWhatIsDue } from "../runtime/agenda/scheduler.js";
import { noticeByCircumstance } from "../runtime/circumstances/noticing.js";
import { noteClock } from "../runtime/clock.js";
import { tellOfDepartures } from "../runtime/departures.js";
import { draftClaims } from "../runtime/drafts/auditing.js";
import { draftReportIfDue, noteListCopies, refreshWaiting, withdrawOvertaken } from "../runtime/drafts/drafting.js";
import type { Context, Duty, Errand, Offices } from "../runtime/office.js";
import { outOfOffice } from "../runtime/officer.js";
import { askWhatWasMeant } from "../runtime/unclear.js";

const whileInOffice =
  (law: Law, duty: Duty): Duty =>
  async (context) => {
    if (!(await outOfOffice(context, law))) await duty(context);
  };

/** A sender's clock is often a little fast. Eir mail takes effect only at its Date, so the bot must wake then. */
const awaitMailDatedAhead: Duty = async ({ replay, wakeAt }) => {
  for (const { at } of (await replay()).entries) wakeAt(at);
};

/** They run in this order. Publishing and mailing come last, since the drafts must first be up to date. */
export function dutiesOf(offices: Offices): Duty[] {
  const own = offices.flatMap((office) => {
    const { law, duties } = office;
    if (office.isIdle) return [];
    if (office.isAudited) return [refreshWaiting, (context: Context) => draftClaims(context, office)];
    const unclear: Duty = (context) => askWhatWasMeant(context, office);
    const report: Duty = (context) => draftReportIfDue(context, law);
    const departures: Duty = (context) => tellOfDepartures(context, office);
    return [departures, ...[refreshWaiting, ...duties, unclear, report].map((duty) => whileInOffice(law, duty))];
  });
  return [
    awaitMailDatedAhead,
    noteClock,
    noteListCopies,
    noticeByCircumstance,
    noteAnsweredPetitions,
    withdrawOvertaken,
    ...own,
    publishRoutineReports,
    mailWhatIsDue,
  ];
}

export async function errandsOf(context: Context): Promise<Errand[]> {
  const all: Errand[] = [];
  for (const { law, errands } of context.offices) {
    if (errands && !(await outOfOffice(context, law))) all.push(...(await errands(context)));
  }
  return all;
}
