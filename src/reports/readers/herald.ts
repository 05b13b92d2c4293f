// Wins in the Herald's Scroll, and radiance in the weekly report that passed from the Herald to the Illuminator.
import { oneLine } from "../../lib/layout.js";
import { findDate, type Instant, weekName } from "../../lib/time.js";
import { asOf, onDay } from "../dates.js";
import type { Champions, ReportedWin } from "../facts.js";
import { after, before, type FactsRead, quoted, type ReportReader, sections } from "../reader.js";
import { readBalances } from "./holdings.js";

const WIN =
  /^(?:\[?(\d{4}-\d\d-\d\d)\]?:? +|[-* ]*)([^\s*-].{0,80}?) (?:(?:has|have) won|won|wins?)\b( the game)?(?: (?:by|via) ([^.\n]+))?(.*)/gm;
const CHAMPIONS = /^ *CHAMPION by *\n[- ]*\n/im;

function winsIn(text: string, published: Instant): ReportedWin[] {
  return [...text.matchAll(WIN)].flatMap(([line, date = "", names = "", theGame, way, rest = ""]) => {
    // "X wins the auction" is no win of the game.
    const isOfTheGame = theGame || way || !/\w/.test(rest);
    if (!isOfTheGame || /\b(?:nobody|no one|not|never|if|whether|who|would|could|can|may|to)\b/i.test(names)) return [];
    const day = findDate(date);
    const when = day === null ? { at: published } : onDay(day, published);
    const said = { type: "win", ...when, quote: quoted(line), way: way?.trim() ?? null, dated: day !== null } as const;
    return names.split(/,? and |, /).map((person) => ({ ...said, person }));
  });
}

/** Lines such as "High Score: ais523 (x3), Levi", which wrap. */
function championsIn(text: string, published: Instant): Champions[] {
  const list = before(after(text, CHAMPIONS), /\n\s*\n/);
  const wins = sections(list, /^ *([^:\n]{1,30}):/gm).flatMap(({ head, body }) =>
    oneLine(body)
      .split(/ *, */)
      .filter(Boolean)
      .map((entry): Champions["wins"][number] => {
        const [, person = entry, times = "1"] = /^(.+) \(x(\d+)\)$/.exec(entry) ?? [];
        return [head[1] ?? "", person, Number(times)];
      }),
  );
  return wins.length > 0 ? [{ type: "champions", at: published, quote: "CHAMPION by", wins }] : [];
}

function readRadiance(text: string, published: Instant): FactsRead {
  const legend = oneLine(before(after(text, /^\[0\] /m), /\n *\n/));
  const names = new Map(legend.split(";").map((pair) => [pair.split("=")[1]?.trim(), pair.split("=")[0]?.trim()]));
  const rows = readBalances(text, "radiance", asOf(text, published));
  const holdings = rows.map((row) => ({ ...row, person: names.get(row.person) ?? row.person }));
  return {
    facts: [...holdings, ...winsIn(text, published)],
    drift: rows[0] ? undefined : "it has no table of radiance",
  };
}

export const scroll: ReportReader = {
  office: "Herald",
  kind: "Scroll",
  subject: /scroll|monthly report/i,
  heading: /^ *THE SCROLL OF AGORA *$/im,
  read: (text, published) => ({
    facts: [...winsIn(before(text, /^ *CHAMPION by/im), published), ...championsIn(text, published)],
    covers: weekName(published),
    drift: /champion/i.test(text) ? undefined : "it lists no champions",
  }),
};

export const heraldsWeekly: ReportReader = {
  office: "Herald",
  kind: "weekly report",
  subject: /radiance/i,
  heading: /^ *Radiances as of/im,
  read: readRadiance,
};

export const illuminator: ReportReader = {
  office: "Illuminator",
  kind: "weekly report",
  subject: /report|radiance/i,
  heading: /^\W*Illuminator's (?:weekly )?report/im,
  read: readRadiance,
};
