// A draw cannot be taken back, and no reader knows every way to announce one. So where a person may have drawn
// already, the officer is shown what was written about that player, and is asked.

import escapeRegExp from "lodash/escapeRegExp.js";
import uniqBy from "lodash/uniqBy.js";
import { oneLine, shorten } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import { timesIn } from "../../lib/written-times.js";
import { hashesIn } from "../../mime/text/hashes.js";
import type { Context } from "../../runtime/office.js";
import { publicPostsFrom } from "../../store/posts.js";
import type { Bingo, Selection } from "./bingo/state.js";

interface OfficersPost {
  at: Instant;
  messageId: string;
  parentId: string | null;
  address: string | null;
  text: string;
}

/** What a holder of the office wrote about a player. */
export interface OfficersLines {
  at: Instant;
  messageId: string;
  by: string;
  lines: string[];
}

const MOST_LINES = 6;
const MOST_EXCERPTS = 3;

/** Finds a nickname, or its first word, as in "Ode" for "Ode Hollis". */
function naming(nicknames: string[]): RegExp {
  const spellings = nicknames.flatMap((name) => [name, name.split(" ")[0] ?? name]).map(escapeRegExp);
  return new RegExp(String.raw`(?<![\p{L}\d])(?:${spellings.join("|") || "(?!)"})(?![\p{L}\d])`, "iu");
}

/** Each line that names the player or eir fingerprint, and those after it, up to a gap or another player's name. */
function passagesAbout(game: Bingo, { player, commitment }: Selection, text: string): string[][] {
  const own = naming([player.nickname]);
  const others = naming(game.directory.people.filter((one) => one !== player).map(({ nickname }) => nickname));
  const passages: string[][] = [];
  let open: string[] | undefined;
  for (const line of text.split("\n")) {
    const isAbout = own.test(line) || (commitment !== null && line.toLowerCase().includes(commitment.slice(0, 16)));
    if (!line.trim() || (!isAbout && others.test(line))) open = undefined;
    else if (open) open.push(line);
    else if (isAbout) {
      open = [line];
      passages.push(open);
    }
  }
  return passages;
}

const boardHashesIn = (lines: string[]): string[] => hashesIn(lines.join("\n")).map(({ hex }) => hex);

/** Whether the lines hold what could be this selection's draw: a hash, or two numbers from 1 to 100. */
export function givesFigures({ method, at }: Selection, lines: string[]): boolean {
  if (method === "collar-draws") return boardHashesIn(lines).length > 0;
  const text = lines.join(" ");
  const words = timesIn(text, at).reduce((rest, { start, end }) => rest.replace(text.slice(start, end), ""), text);
  return (words.match(/(?<![\p{L}\d])[xy]?(?:100|\d\d?)(?![\p{L}\d])/giu) ?? []).length >= 2;
}

/** The one hash in the excerpts, if they have just one. */
export function soleHashIn(excerpts: OfficersLines[]): string | undefined {
  const [hash, another] = new Set(excerpts.flatMap(({ lines }) => boardHashesIn(lines)));
  return another ? undefined : hash;
}

/** `posts` are by holders of the office, oldest first. Excerpts that give figures are preferred, and none repeats. */
export function excerptsAbout(game: Bingo, selection: Selection, posts: OfficersPost[]): OfficersLines[] {
  const since = selection.precision ? (game.rounds.at(-1)?.began ?? 0) : selection.at;
  const all = posts
    .filter(({ at, messageId }) => at >= since && messageId !== selection.source?.messageId)
    .flatMap(({ at, messageId, parentId, address, text }) => {
      const isReply = parentId !== null && parentId === selection.source?.messageId;
      const passages = isReply
        ? [text.split("\n").filter((line) => line.trim())]
        : passagesAbout(game, selection, text);
      const by = game.directory.ownerOf(address ?? "", at)?.nickname ?? "The Collar";
      const tidied = (lines: string[]): string[] =>
        lines.slice(0, MOST_LINES).map((line) => shorten(oneLine(line), 200));
      return passages.map((lines) => ({ at, messageId, by, lines: tidied(lines) }));
    });
  const distinct = uniqBy(all, ({ lines }) => lines.join("\n"));
  const withFigures = distinct.filter(({ lines }) => givesFigures(selection, lines));
  return withFigures.length > 0 ? withFigures.slice(0, MOST_EXCERPTS) : distinct.slice(-MOST_EXCERPTS);
}

/** What the holders of the office have posted in this round. */
export async function officersPosts({ sql }: Context, game: Bingo): Promise<OfficersPost[]> {
  const officers = [...game.holders.map(({ person }) => person), ...game.reports.map(({ by }) => by)];
  const addresses = [...new Set(officers.flatMap((person) => person?.addresses ?? []))];
  const rows = await publicPostsFrom(sql, addresses, game.rounds.at(-1)?.began ?? 0);
  return rows.map((row) => ({
    at: row.time.getTime(),
    messageId: row.message_id,
    parentId: row.parent_id,
    address: row.sender_address,
    text: row.own_text,
  }));
}
