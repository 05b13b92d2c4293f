// Any player can have the report as it would read now, so that a Delegate or a deputy can publish it.
import { inTurn } from "../../lib/in-turn.js";
import { wrap } from "../../lib/layout.js";
import { heldIn } from "../context.js";
import { weeklyReport } from "../drafts/compose.js";
import type { Context, PlayersRequest } from "../office.js";

export const reportsNow = (context: Context): Promise<string[]> =>
  inTurn(heldIn(context), async (office) => {
    const { subject, body } = await weeklyReport(context, office);
    return `${"~".repeat(44)}\nSubject: ${subject}\n\n${body}`;
  });

export const REPORT_REQUEST: PlayersRequest = {
  // A report may list players' addresses, so it goes only to an address on the roster.
  secret: true,
  inOwnWords: /\b(?:send|have|get|see|show|need|copy of)\b[^.?!]{0,40}\breport\b|\breport,? please\b/i,
  async answer(context, person) {
    const { title } = context.offices[0].law.office;
    if (!person)
      return {
        subject: `[${title}] That is for players only`,
        body: `${wrap("The report is sent only to addresses on the roster. Write from yours.")}\n`,
      };
    const opening =
      "This has not been published, and the officer has not approved it. It is the record as it stands now. If you publish it for the office, give it the subject that is shown above it.";
    const texts = await reportsNow(context);
    return { subject: `[${title}] The report as it would read now`, body: `${wrap(opening)}\n\n${texts.join("\n")}` };
  },
};
