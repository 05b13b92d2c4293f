// Finds a Collar's report, or the regulations, in a message. What a report states is read in stated/.

import type { Announcement } from "../../../agora/announcement.js";
import { bare, findLine, findTitle, type ReportSpan, reportFrom, titled } from "../../../language/reports.js";
import { oneLine, shorten } from "../../../lib/layout.js";
import { LIMITS } from "../../../lib/limits.js";
import type { Instant } from "../../../lib/time.js";
import type { Line } from "../../../mime/text/lines.js";
import type { Import } from "../../../record/entries.js";
import { firstTimeIn } from "../../../reports/dates.js";
import { readEdition } from "../bingo/regulations/read.js";
import { BOTS_TITLE } from "./stated/by-bot.js";
import { statedIn } from "./stated/read.js";
import type { StatedSelection } from "./stated/stated.js";

const CODE_TITLE = /^\W{0,8}(?:the )?(?:agora nomic )?code of regulations|^ {0,8}Regulation [A-Z]+\d/i;
const COLLARS_REGULATIONS = [1, 2, 3].map((id) => new RegExp(`^ {0,8}Regulation CR${id}/\\d`));
const TITLE = titled("collar(?:['’]s)?(?: bingo)?", String.raw`\[collar\]`, "(?:agoran )?bingo");
/** Under a title of the officer's own invention. */
const SUBTITLE =
  /^\(?(?:being|this is|herewith|presenting|or|a\.?k\.?a\.?)?,? ?the collar['’]s (?:\w+ ){0,2}report\b[^.?!]{0,40}[.:)]?$/i;
const PUBLISHING =
  /\b(?:publish|here is|here's|below is|following is)\b.{0,40}\b(?:collar['’]s|as collar)\b.{0,30}report\b[^.?]{0,30}[:{]$/i;
const AS_COLLAR = /^as (?:the )?collar, i (?:hereby )?publish .{0,40}report[^.?]{0,20}[:{.]$/i;
const SUBJECT =
  /^(?:(?:OFF|BUS): *)*(?:\[collar\](?!.*\b(?:CoE|claim|CFJ|late)\b)(?!.*\?).*\breport\b|(?:the )?(?:weekly )?(?:collar(?:['’]s)?|(?:agoran )?bingo) (?:weekly |bingo )?report\b(?!.*\?))/i;
const END = /^\W*end of (?:the )?(?:\S+ ){0,2}report\W*$|^\}+$/i;
/** In the first person, and not in the past. */
const ACTS = /(?:^\W{0,4}|[.,;:!] )I (?!\w+ed\b|drew|ha[vd]|was|did|am\b|hope|will)|\bCoE\b|claim of error/i;
const DATE = /^\W{0,8}(?:date(?: of this report)?:|as of\b)/i;
const REVISION = /\brevis(?:ion|ed)\b|\bcorrected\b/i;
/** Only the state and the draws are wanted here, so it does not matter in which year the dates are read. */
const ANY_TIME: Instant = Date.UTC(2099, 11, 31);

/**
 * A report begins at its title. One with no title begins after the line that publishes it. If only the subject calls it
 * a report, it begins after any actions that its author takes first.
 */
function startOf(own: readonly Line[], subject: string): number {
  const title = findTitle(own, TITLE);
  if (title >= 0) return title;
  const subtitle = own.slice(0, 8).findIndex((line) => SUBTITLE.test(bare(line)));
  if (subtitle >= 0 && /\[collar\]/i.test(subject) && !/\bre:/i.test(subject)) return subtitle;
  const publishing = own.findIndex(
    (line) => line.text.includes("eport") && [PUBLISHING, AS_COLLAR].some((way) => way.test(bare(line))),
  );
  if (publishing >= 0) return publishing + 1;
  if (!SUBJECT.test(subject)) return -1;
  const acts = ({ text }: Line): boolean => ACTS.test(text) || /\bflip\b|\?/.test(text);
  const state = own.findIndex((line) => /paused\b/i.test(line.text) && !acts(line));
  const lastAct = own.findLastIndex((line, at) => at < state && acts(line));
  const opening = own.findIndex(({ text }, at) => at > lastAct && text.trim() && !own[at - 1]?.text.trim());
  return opening < 0 ? state : Math.min(opening, state);
}

function statedTime(lines: readonly Line[]): Instant | null {
  // A date among the selections is a selection's.
  const top = lines.filter(
    (_, at) => !lines.slice(0, at).some(({ text }) => /^\W*player:|(?:secret|collar)[- ]draw/i.test(text)),
  );
  const dated = top[findLine(top, DATE)]?.text.slice(0, 200) ?? "";
  return firstTimeIn([dated])?.at ?? null;
}

/** A report announces each draw that it lists. */
function drawListed(selection: StatedSelection, report: readonly Line[]): Announcement[] {
  const { player, method, fingerprint, x, y } = selection;
  const [first, last] = selection.lines;
  const values = method === "collar-draws" ? fingerprint && { fingerprint } : x && y && { x, y };
  if (!values || player.length > 2 * LIMITS.nicknameCharacters) return [];
  const lines = report.slice(first, last + 1);
  const text = shorten(oneLine(lines.map((line) => line.text).join(" ")), 400);
  const span: [number, number] = [lines[0]?.start ?? 0, lines.at(-1)?.end ?? 0];
  return [{ kind: "draw", player, ...values, inReport: true, certainty: "clear", text, span }];
}

/** A Collar's report, the bot's or a hand-written one. */
function collarsReport(own: readonly Line[], subject: string): ReportSpan | undefined {
  const start = startOf(own, subject);
  const first = own[start];
  if (!first) return undefined;
  // The bot's own report has no end mark, and a player's words in it must not be able to supply one.
  const end = BOTS_TITLE.test(first.text) ? -1 : own.findIndex((line, at) => at > start && END.test(bare(line)));
  const lines = own.slice(start, end < 0 ? undefined : end);
  const { state, selections } = statedIn(
    lines.map(({ text }) => text),
    ANY_TIME,
  );
  if (!state && !selections && findLine(lines, /^\W{0,8}(?:\w+ ){0,2}selections\b/i) < 0) return undefined;
  const asOf = statedTime(own.slice(Math.max(0, start - 4), start + 20));
  return {
    publication: {
      kind: "collar-report",
      office: "collar",
      revision: REVISION.test(subject) || REVISION.test(first.text),
      ...(asOf === null ? {} : { asOf }),
      ...(state ? { bingoState: state } : {}),
    },
    supplies: (selections ?? []).flatMap((selection) => drawListed(selection, lines)),
    start: first.start,
    end: lines.at(-1)?.end ?? first.end,
  };
}

/** The Collar's report, or else an edition of the Collar's regulations. */
export function findPublication(own: readonly Line[], subject: string, ownText: string): ReportSpan | undefined {
  const report = /collar|bingo/i.test(subject + ownText) ? collarsReport(own, subject) : undefined;
  if (report || !COLLARS_REGULATIONS.every((heading) => findLine(own, heading) >= 0)) return report;
  const read = (text: string): Import => ({
    type: "regulations",
    edition: readEdition(text, { repealed: () => true }),
  });
  const code = reportFrom(own, findLine(own, CODE_TITLE), {
    kind: "regulations",
    imports: { of: "regulations", read },
  });
  // The text that an amendment gives is no edition until the amendment works.
  return code && { ...code, onlyProposedBy: ["intend-amend", "amend"] };
}
