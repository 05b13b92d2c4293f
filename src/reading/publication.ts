import { findDate, readInstant } from "../agora/time.js";
import type { Publication } from "./message.js";
import type { Line } from "./text/quoting.js";

/** A report in the author's own text: the lines [start, end) perform nothing. */
export interface Report {
  /** Null for another office's. */
  publication: Publication | null;
  start: number;
  end: number;
}

const DATED = String.raw`(?:[ ,:(\[-]+(?:for |of |as of |week |revised|revision|corrected|\d|w\d|rev\b)[^.?!]{0,50})?`;
const PERIOD = "(?:(?:revised|corrected|first|weekly|monthly) ){0,3}";
const OURS = new RegExp(
  String.raw`^(?:the )?(?:agoran )?(?:\[collar\] (?:bingo )?|(?:collar(?:['’]s)?|bingo) )${PERIOD}report${DATED}$|^${PERIOD}report of the collar${DATED}$`,
  "i",
);
const PUBLISHES_OURS =
  /\b(?:publish|here is|here's|below is|following is)\b.{0,40}\b(?:collar['’]s|as collar)\b.{0,30}report\b[^.?]{0,30}[:{]$|^as (?:the )?collar, i (?:hereby )?publish .{0,40}report[^.?]{0,20}[:{.]$/i;
const OTHERS = new RegExp(
  String.raw`^(?:the )?(?:\w+ )?\w+(?:['’]s ${PERIOD}| weekly | monthly )report${DATED}$|^the (?:short|full) logical ruleset$`,
  "i",
);
const ENDS = /^\W*end of (?:the )?(?:\S+ ){0,2}report\W*$|^\}+$/i;
const STATE = /^\W*(?:the )?(?:current )?(?:bingo[ -])?state(?: is|:)(?: currently)? +"?(paused|unpaused)\b/i;
const REVISION = /\brevis(?:ion|ed)\b|\bcorrected\b/i;
const PLAYER_TABLE = /^\W?a? *Player +Regist\w+ +.*Contact/i;

function heading({ text }: Line): string {
  return text.length > 160 ? "" : text.replace(/^[\s=*#_~|-]+|[\s=*#_~|-]+$/g, "").replace(/\s+/g, " ");
}

function statedTime(lines: readonly Line[]): number | null {
  const dated =
    lines
      .slice(0, 20)
      .find(({ text }) => /^\W*(?:date(?: of this report)?:|as of\b)/i.test(text.slice(0, 60)))
      ?.text.slice(0, 200) ?? "";
  return readInstant(dated.slice(dated.indexOf(":") + 1)) ?? findDate(dated);
}

function collarsReport(own: readonly Line[], subject: string): Report | undefined {
  const bySubject =
    /^(?:(?:OFF|BUS): *)*\[collar\].*\breport\b/i.test(subject) &&
    own.some(({ text }) => STATE.test(text.slice(0, 80)));
  const headed = own.findIndex(
    (line) =>
      /report/i.test(line.text) && (OURS.test(heading(line).replace(/:$/, "")) || PUBLISHES_OURS.test(heading(line))),
  );
  const stated = bySubject ? own.findIndex(({ text }) => STATE.test(text.slice(0, 80))) : -1;
  const first = headed < 0 ? stated : headed + (OURS.test(heading(own[headed] as Line).replace(/:$/, "")) ? 0 : 1);
  if (first < 0 || first >= own.length) return undefined;
  const rest = own.slice(first);
  // The bot's own report has no end mark, and a player's words in it must not be able to supply one.
  const close = /^THE COLLAR'S WEEKLY REPORT/.test(rest[0]?.text ?? "")
    ? -1
    : rest.findIndex((line) => ENDS.test(heading(line)));
  const lines = close < 0 ? rest : rest.slice(0, close);
  const bingoState = lines.map(({ text }) => STATE.exec(text.slice(0, 80))?.[1]?.toLowerCase()).find(Boolean);
  if (!bingoState && !lines.slice(1).some(({ text }) => /paused|selections?\b/i.test(text))) return undefined;
  const asOf = statedTime(lines);
  const publication: Publication = {
    kind: "collar-report",
    revision: REVISION.test(subject) || REVISION.test(own[headed]?.text ?? ""),
    ...(asOf === null ? {} : { asOf }),
    ...(bingoState === "paused" || bingoState === "unpaused" ? { bingoState } : {}),
  };
  return { publication, start: rest[0]?.start ?? 0, end: lines.at(-1)?.end ?? 0 };
}

export function reportIn(lines: readonly Line[], ownText: string, subject: string): Report | undefined {
  if (!/report|regist|regulation|ruleset/i.test(ownText) && !/report/i.test(subject)) return undefined;
  const own = lines.filter(({ voice }) => voice === "own");
  const from = (at: number, publication: Publication | null): Report => ({
    publication,
    start: own[at]?.start ?? 0,
    end: own.at(-1)?.end ?? 0,
  });
  const ours = /collar|bingo/i.test(subject) || /collar|bingo/i.test(ownText) ? collarsReport(own, subject) : undefined;
  if (ours) return ours;
  const registrar = own.findIndex(({ text }) =>
    /^\W*Registrar: |Agoran Directory|^\W*(?:the )?Registrar['’]s (?:weekly )?report/i.test(text.slice(0, 100)),
  );
  if (registrar >= 0 && own.some(({ text }) => PLAYER_TABLE.test(text.trim().slice(0, 200))))
    return from(registrar, { kind: "registrar-report" });
  const regulation = (id: number): number =>
    own.findIndex(({ text }) => new RegExp(`^ {0,8}Regulation CR${id}/\\d`).test(text));
  if (ownText.includes("Regulation CR") && [1, 2, 3].every((id) => regulation(id) >= 0)) {
    const title = own.findIndex(({ text }) =>
      /^\W*(?:the )?(?:agora nomic )?code of regulations|^ {0,8}Regulation [A-Z]+\d/i.test(text.slice(0, 100)),
    );
    return from(title, { kind: "regulations" });
  }
  const other = own.findIndex((line) => /report|ruleset/i.test(line.text) && OTHERS.test(heading(line)));
  return other < 0 ? undefined : from(other, null);
}
