// away and hold.
import { Refusal } from "../../lib/errors.js";
import { DAY, type Instant, WEEK, when } from "../../lib/time.js";
import { timesIn } from "../../lib/written-times.js";
import { endHoliday, type Holiday, holidayNow, noteHoliday } from "../away.js";
import { holdReports } from "../drafts/standing-approval.js";
import type { Context, DefineCommands } from "../office.js";
import { phrasingOf } from "../replies/phrasing.js";
import { reading } from "./effects.js";

const LONGEST_HOLIDAY = 26 * WEEK;
const USAGE =
  'Write "away until 3 September" to let routine reports go out by themselves until then. Add "tell Quill" to send that player the urgent matters.';

const describe = ({ until, standIn }: Holiday): string =>
  `You are away until the end of ${when({ at: until - DAY, precision: "day" })}. Routine reports go out 48 hours after their briefs${standIn ? `, and ${standIn} is told of urgent matters` : ""}. "away off" ends that.`;

/** A date with no year is the next such day. Returns the end of that day, and the words around the date. */
function readLastDay(text: string, now: Instant): { until: Instant; rest: string } {
  const [date, another] = timesIn(text, now + 360 * DAY);
  if (!date?.time || another || date.time.precision === "latest")
    throw new Refusal(`That is a wrong date, or could be read in two ways. ${USAGE}`);
  if (/\b(?:from|starting|after)\W*$/i.test(text.slice(0, date.start)))
    throw new Refusal(`A holiday begins at once, so give its last day. ${USAGE}`);
  const until = Math.floor(date.time.at / DAY) * DAY + DAY;
  if (until <= now || until > now + LONGEST_HOLIDAY)
    throw new Refusal("That is a wrong date: a holiday must end within the next 26 weeks.");
  return { until, rest: `${text.slice(0, date.start).replace(/^(?:until|till)\b/i, "")} ${text.slice(date.end)}` };
}

async function goAway(context: Context, text: string): Promise<string> {
  const { until, rest } = readLastDay(text, context.now);
  const { directory } = (await context.replay()).record;
  const nicknames = directory.people.map(({ nickname }) => nickname);
  const [standIn, another] = phrasingOf(rest, nicknames).names;
  if (another || (standIn && /\b(?:not|never|dont)\b|n['’]t\b/i.test(rest)))
    throw new Refusal("Name just one player to tell, or nobody.");
  if (/\p{L}/u.test(rest) && !standIn)
    throw new Refusal(`"${rest.trim()}" names nobody on the roster. Check the spelling with "collar roster list".`);
  if (standIn && !directory.named(standIn)?.contact) throw new Refusal(`The roster has no address for ${standIn}.`);
  await noteHoliday(context, { until, standIn });
  return describe({ until, standIn });
}

async function describeHoliday(context: Context): Promise<string> {
  const holiday = await holidayNow(context);
  return holiday ? describe(holiday) : `The bot does not take you to be away. ${USAGE}`;
}

export const holidayCommands: DefineCommands = (program, give) => {
  program
    .command("away")
    .description('let routine reports go out by themselves for a time: "away until DATE", or "away off"')
    .argument("[words...]", 'such as "until 3 September, tell Quill"')
    .option("--tell <nickname>", "the player to tell of urgent matters")
    .action((words: string[], { tell = "" }: { tell?: string }) => {
      const text = words.join(" ");
      if (text === "") return give(reading(describeHoliday));
      if (!/^off\W*$/i.test(text)) return give((context) => goAway(context, `${text} ${tell}`));
      return give((context) => endHoliday(context).then(() => "Welcome back. Your holiday has ended."));
    });
  program
    .command("hold")
    .description("stop this week's reports from going out on your standing approval")
    .action(() => give((context) => holdReports(context).then(() => "This week's reports wait for your approval.")));
};
