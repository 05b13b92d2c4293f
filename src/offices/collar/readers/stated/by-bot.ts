// The bot's own report, of any release. Sections and lines that are not known here are passed over.
import { oneLine } from "../../../../lib/layout.js";
import type { Instant, Timed } from "../../../../lib/time.js";
import { timesIn } from "../../../../lib/written-times.js";
import { hashesIn } from "../../../../mime/text/hashes.js";
import { DEEDS } from "../../bingo/wording.js";
import type { Deed, ReportedBingo, StatedSelection } from "./stated.js";

export const BOTS_TITLE = /^THE COLLAR'S WEEKLY REPORT/;
const HEADING = /^[A-Z][A-Z ,'-]*$/;
const RULE = /^[-=]{8,}\s*$/;
const NAME = /"([^"]+)"/;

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
    // A history line that is too long runs on at the margin.
    const runsOn = section === "RECENT HISTORY" && !/^(?:\d{4}-|\()/.test(line);
    if (from > 0 && HEADING.test(line.trimEnd()) && RULE.test(lines[from + 1] ?? "")) section = line.trimEnd();
    else if (RULE.test(line) || !line.trim()) continue;
    else if (last?.section === section && (/^\s/.test(line) || runsOn)) last.lines.push(line);
    else items.push({ section, lines: [line], from });
  }
  return items;
}

function selectionIn({ lines, from }: Item, timeIn: (text: string) => Timed | null): StatedSelection[] {
  const player = /^Player: "([^"]+)"\s*$/.exec(lines[0] ?? "")?.[1];
  if (!player) return [];
  const fields = lines
    .slice(1)
    .join("\n")
    .split(/\n(?=\s*[A-Z][A-Za-z ]*:)/);
  const field = (name: string): string => fields.find((text) => text.trimStart().startsWith(`${name}:`)) ?? "";
  const [, x, y] = /X=(\d+),\s+Y=(\d+)/.exec(field("Draw")) ?? [];
  const [hash] = hashesIn(field("Fingerprint"));
  const time = timeIn(field("Method"));
  return [
    {
      player,
      method: /collar/i.test(field("Method")) ? "collar-draws" : "secret-draw",
      ...(time && { time }),
      ...(hash && { fingerprint: hash.hex }),
      ...(x && y && { x: Number(x), y: Number(y) }),
      lines: [from, from + lines.length - 1],
    },
  ];
}

function deedIn({ section, lines }: Item, timeIn: (text: string) => Timed | null): Deed[] {
  const text = oneLine(lines.join(" "));
  const [player = null, time] = [NAME.exec(text)?.[1], timeIn(text)];
  if (!time) return [];
  if (section === "PENDING CALLS") return [{ kind: "call-bingo", player, time, outcome: "pending" }];
  if (/REJECTED|FAILED/.test(section) && /CALL/.test(section)) {
    const reason = /(?:Rejected by the Collar:|\b(?:rejected|failed)[^.:]*[.:]) (.+)/.exec(text)?.[1];
    return [{ kind: "call-bingo", player, time, outcome: "ineffective", ...(reason && { reason }) }];
  }
  const [, deed, flag, reason = ""] = /^[^,]+, ([^"]+) by "[^"]+" ?(FAILED|PENDING)?\.? ?(.*)$/.exec(text) ?? [];
  const kind =
    section === "RECENT HISTORY" && Object.keys(DEEDS).find((name) => DEEDS[name] === deed?.replace("possible ", ""));
  const outcome = flag === "FAILED" ? "ineffective" : flag ? "pending" : "effective";
  return kind ? [{ kind, player, time, outcome, reason }] : [];
}

/** Null if these lines, which begin at its title, are not the bot's. */
export function statedByBot(lines: string[], sent: Instant): ReportedBingo | null {
  const items = BOTS_TITLE.test(lines[0] ?? "") ? itemsIn(lines) : [];
  const under = (heading: string): Item[] => items.filter(({ section }) => section === heading);
  const top = under("").map((item) => oneLine(item.lines.join(" ")));
  if (under("SELECTIONS").length === 0 || !top.some((line) => /^Collar: (?:"|vacant)/.test(line))) return null;
  // A name may look like a date.
  const timeIn = (text: string): Timed | null => timesIn(oneLine(text).replace(/"[^"]*"/g, ""), sent)[0]?.time ?? null;
  const state = top.find((line) => line.startsWith("Bingo state:")) ?? "";
  return {
    byBot: true,
    state: state ? (state.includes("unpaused") ? "unpaused" : "paused") : null,
    since: timeIn(state),
    selections: under("SELECTIONS").flatMap((item) => selectionIn(item, timeIn)),
    wins: under("PAST WINNERS").flatMap((item) => {
      const text = oneLine(item.lines.join(" "));
      const player = text.startsWith("- ") && NAME.exec(text)?.[1];
      return player ? [{ player, time: timeIn(text) }] : [];
    }),
    deeds: items.flatMap((item) => deedIn(item, timeIn)),
    unread: [],
  };
}
