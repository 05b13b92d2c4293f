// A player's board by mail: daubed, with its nearest lines and, once one is whole, the call.
import escapeHtml from "lodash/escape.js";
import { sha256Hex } from "../../../agora/fingerprint.js";
import { inQuotes } from "../../../lib/layout.js";
import { type Letter, renderLetter } from "../../../lib/templates.js";
import type { Context } from "../../../runtime/office.js";
import { eventsOn } from "../bingo/board.js";
import { eventOf, isRightNow } from "../bingo/edition.js";
import { PATTERNS, patternsInWords } from "../bingo/patterns.js";
import type { Daubs, PatternProgress } from "../play/daubs.js";
import { daubedGrid } from "../play/grid.js";
import type { EventNews } from "./news.js";
import type { PlayersStanding } from "./standing.js";

const NEAREST_SHOWN = 3;
/** A line that lacks more squares than this is named only if no line is nearer to whole. */
const NEAR = 2;

function progressValues(
  { notes }: PlayersStanding,
  daubs: Daubs,
): { grid: string[]; call?: string } & Record<string, unknown> {
  const isLead = (event: number): boolean => daubs.status(event) === "lead" && notes.choices[event] === undefined;
  const described = (number: number): object => ({ number, text: eventOf(daubs.facts.edition, number)?.text });
  const line = ({ words, events, toGo }: PatternProgress): object => ({
    words,
    toGo: toGo.map(described),
    leads: events.filter(isLead),
    rightNow: events.filter((event) => isRightNow(eventOf(daubs.facts.edition, event) ?? { text: "" })),
  });
  const leadsIn = ({ events }: PatternProgress): number => events.filter(isLead).length;
  const all = daubs.progress().sort((a, b) => a.toGo.length - b.toGo.length || leadsIn(a) - leadsIn(b));
  const [best] = all;
  const grid = daubedGrid(daubs, { isLead, free: "." });
  if (best?.toGo.length === 0) return { grid, whole: line(best), call: daubs.call(best) };
  const nearest = all.slice(0, NEAREST_SHOWN).filter((each) => each === best || each.toGo.length <= NEAR);
  return {
    grid,
    nearest: nearest.map(line),
    anyDaubed: eventsOn(daubs.board.squares).some((one) => daubs.isDaubed(one)),
  };
}

/** A phone shows plain text in a font that would spoil the grid, and makes a long call hard to copy. */
function withHtml({ settings }: Context, letter: Letter, call: string | undefined): Letter {
  const body = encodeURIComponent(call?.toWellFormed().replaceAll("\n", "\r\n") ?? "");
  const link = `mailto:${settings.forums.public[0]}?subject=Bingo!&body=${body}`;
  const button = call ? `<p><a href="${escapeHtml(link)}">Open this call in a new mail to the list</a></p>\n` : "";
  return { ...letter, html: `<pre style="white-space: pre-wrap">${escapeHtml(letter.body)}</pre>\n${button}` };
}

/** Any letter about how a player stands. Its template may show "offices/collar/mail/progress". */
export function standingLetter(context: Context, template: string, standing: PlayersStanding, more = {}): Letter {
  const { daubs, selection, row } = standing;
  const progress = daubs && progressValues(standing, daubs);
  const { site, forums } = context.settings;
  const values = { selection, progress, site, forum: forums.public[0], alertsOn: row.wanted, ...more };
  const letter = renderLetter(`offices/collar/mail/${template}`, values);
  return progress ? withHtml(context, letter, progress.call) : letter;
}

export function alertLetter(context: Context, standing: PlayersStanding, news: EventNews[]): Letter {
  return standingLetter(context, "alert", standing, { news });
}

export function boardLetter(context: Context, standing: PlayersStanding, daubs: Daubs): Letter {
  const { plaintext, squares } = daubs.board;
  const { edition } = daubs.facts;
  const events = eventsOn(squares).sort((one, other) => one - other);
  const [example] = daubs.progress();
  return standingLetter(context, "board", standing, {
    plaintext,
    fingerprint: sha256Hex(plaintext),
    events: events.map((number) => ({
      label: `${String(number).padStart(4)}  `,
      text: eventOf(edition, number)?.text ?? "(no longer an event)",
    })),
    found: standing.evidence.filter(({ event, findings }) => findings.length > 0 && events.includes(event)),
    patterns: [...patternsInWords(edition?.patterns ?? PATTERNS), ...(edition?.unreadPatterns ?? []).map(inQuotes)],
    example: example && daubs.call(example).split("\n\n")[0],
  });
}
