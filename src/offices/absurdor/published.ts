// An Absurdor's report as the list carries it: the bot's own, "The State of the Absurd", or one written by hand.
import { byTitle, findLine } from "../../language/reports.js";
import { givesHeight, readAbsurdorsReport } from "../../reports/readers/absurdor.js";

const BANNER = /^(?:absurdor: .{1,40}|\W{0,40})The State of the Absurd\b[^?.]*$/i;
const SUBJECT = /^(?:(?:OFF|BUS): *)*\[absurdor\].*\b(?:report|absurd)\b/i;

export const findAbsurdorsReport = byTitle("Absurdor", "absurdor", {
  start(own, subject) {
    const banner = findLine(own, BANNER);
    return banner < 0 && SUBJECT.test(subject) ? own.findIndex(({ text }) => givesHeight(text.slice(0, 200))) : banner;
  },
  read(text) {
    const { figures, asOf } = readAbsurdorsReport(text);
    return figures.height === undefined ? undefined : { figures, ...(asOf && { asOf }) };
  },
});
