// The bot's own report and announcements, of any release. Sections and lines that are not known here are passed over.
import { oneLine } from "../../../../lib/layout.js";
import type { Instant, Timed } from "../../../../lib/time.js";
import { timesIn } from "../../../../lib/written-times.js";
import { hashesIn } from "../../../../mime/text/hashes.js";
import { DEEDS } from "../../bingo/wording.js";
import type { ReportedBingo, StatedAttempt, StatedSelection, StatedWin } from "./stated.js";

export const BOTS_TITLE = /^THE COLLAR'S WEEKLY REPORT/;
const HEADING = /^[A-Z][A-Z ,'-]*$/;
const RULE = /^[-=]{8,}\s*$/;

/** A nickname is in quotation marks, unless it is only a few plain words. Earlier releases quoted every one. */
const NAME = '(?:"(?<quoted>[^"]+)"|(?<plain>[^",:]+?))';
const ROW = new RegExp(`^${NAME} (?<method>secret-draw|Collar-draws) (?<rest>.*)`);
/** Earlier releases gave each selection as a name with labelled lines beneath. */
const LABELLED = new RegExp(`^Player: ${NAME} Method: (?<method>secret-draw|Collar-draws), selected (?<rest>.*)`);
const PENDING_CALL = new RegExp(String.raw`^- (?:A call by ${NAME} at|A message of) (?<time>\d{4}-.*)`);
const HISTORY = new RegExp(
  String.raw`^(?<time>[^,]+), (?:possible )?(?<deed>[^"]+?) by ${NAME}(?::|(?<=")) ?(?<flag>FAILED|PENDING)?\.? ?(?<reason>.*)$`,
);
const WIN = new RegExp(`^- (?<time>.+?): ${NAME}(?:, on .*)?$`);

interface Item {
  section: string;
  /** Its first line, and those indented under it. */
  lines: string[];
  from: number;
}

function itemsIn(lines: string[]): Item[] {
  const items: Item[] = [];
  let section = "";
  for (const [from, line] of lines.entries()) {
    const last = items.at(-1);
    // In earlier releases, a history line that was too long ran on at the margin.
    const runsOn = section === "RECENT HISTORY" && !/^(?:\d{4}-|\()/.test(line);
    if (from > 0 && HEADING.test(line.trimEnd()) && RULE.test(lines[from + 1] ?? "")) section = line.trimEnd();
    else if (RULE.test(line) || !line.trim()) continue;
    else if (last?.section === section && (/^\s/.test(line) || runsOn)) last.lines.push(line);
    else items.push({ section, lines: [line], from });
  }
  return items;
}

/** The named groups of a pattern in an item, with `player` for its name. Undefined if it does not match. */
function partsOf({ lines }: Item, pattern: RegExp): Record<string, string | undefined> | undefined {
  const groups = pattern.exec(oneLine(lines.join(" ")))?.groups;
  return groups && { ...groups, player: groups.quoted ?? groups.plain };
}

const timeIn = (text: string | undefined, sent: Instant): Timed | null => timesIn(text ?? "", sent)[0]?.time ?? null;

function selectionIn(item: Item, sent: Instant): StatedSelection[] {
  const { player, method, rest = "" } = partsOf(item, LABELLED) ?? partsOf(item, ROW) ?? {};
  if (!player) return [];
  const { lines, from } = item;
  // A note beneath the draw may give other numbers, which do not govern.
  const [, x, y] = /X=(\d+), Y=(\d+)/.exec(rest) ?? [];
  const beneath = lines.slice(
    Math.max(
      1,
      lines.findIndex((line) => line.trim() === "Fingerprint:"),
    ),
  );
  const [hash] = hashesIn(beneath.join("\n"));
  const time = timeIn(rest, sent);
  return [
    {
      player,
      method: method === "Collar-draws" ? "collar-draws" : "secret-draw",
      ...(time && { time }),
      ...(hash && { fingerprint: hash.hex }),
      ...(x && y && { x: Number(x), y: Number(y) }),
      lines: [from, from + lines.length - 1],
    },
  ];
}

function pendingCallIn(item: Item, sent: Instant): StatedAttempt[] {
  const parts = partsOf(item, PENDING_CALL);
  const time = timeIn(parts?.time, sent);
  return time ? [{ kind: "call-bingo", player: parts?.player ?? null, time, outcome: "pending" }] : [];
}

function deedIn(item: Item, sent: Instant): StatedAttempt[] {
  const { player = null, deed, flag, reason = "", time: written } = partsOf(item, HISTORY) ?? {};
  const kind = Object.keys(DEEDS).find((name) => DEEDS[name] === deed);
  const time = timeIn(written, sent);
  const outcome = flag === "FAILED" ? "ineffective" : flag ? "pending" : "effective";
  return kind && time ? [{ kind, player, time, outcome, reason }] : [];
}

function winIn(item: Item, sent: Instant): StatedWin[] {
  const { player, time } = partsOf(item, WIN) ?? {};
  return player ? [{ player, time: timeIn(time, sent) }] : [];
}

/** Null if these lines, which begin at its title, are not the bot's. */
export function statedByBot(lines: string[], sent: Instant): ReportedBingo | null {
  const items = BOTS_TITLE.test(lines[0] ?? "") ? itemsIn(lines) : [];
  const under = (heading: string): Item[] => items.filter(({ section }) => section === heading);
  const top = under("").map((item) => oneLine(item.lines.join(" ")));
  const hasStamp = top.some((line) => /^Date of this report: \d{4}-\d\d-\d\d \d\d:\d\d(?::\d\d)? UTC$/.test(line));
  const selections = under("SELECTIONS").flatMap((item) => selectionIn(item, sent));
  const saysNone = under("SELECTIONS").some((item) => item.lines[0]?.startsWith("None"));
  if (!hasStamp || !top.some((line) => line.startsWith("Collar: ")) || (selections.length === 0 && !saysNone))
    return null;
  const state = top.find((line) => line.startsWith("Bingo state:")) ?? "";
  return {
    byBot: true,
    state: state ? (state.includes("unpaused") ? "unpaused" : "paused") : null,
    since: timeIn(state, sent),
    selections,
    wins: under("PAST WINNERS").flatMap((item) => winIn(item, sent)),
    attempts: [
      ...under("PENDING CALLS").flatMap((item) => pendingCallIn(item, sent)),
      ...under("RECENT HISTORY").flatMap((item) => deedIn(item, sent)),
    ],
    unread: [],
  };
}

const ANNOUNCED_WIN = /^Winner: "?([^"\n]+)"?\nTime: (.+)/m;
const ANNOUNCED_NO_WINNER = /with no winner\.\n+Caller: "?([^"\n]+)"?\nTime: (.+)/;

/** The successful call that one of the bot's announcements tells of. It did not win if the caller had a blot. */
export function callAnnouncedIn(text: string, sent: Instant): (StatedWin & { won: boolean }) | undefined {
  const noWinner = ANNOUNCED_NO_WINNER.exec(text);
  const [, player, time] = noWinner ?? ANNOUNCED_WIN.exec(text) ?? [];
  return player ? { player, time: timeIn(time, sent), won: !noWinner } : undefined;
}
