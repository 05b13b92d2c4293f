// What a player can ask the bot for.
import type { Person } from "../../agora/directory.js";
import type { Message } from "../../language/message.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import { tryOut } from "../../record/replay.js";
import { precedesRestore } from "../../runtime/backlog.js";
import { checksOf } from "../../runtime/checks.js";
import type { Context, Office } from "../../runtime/office.js";
import { boardLetter } from "./alerts/letters.js";
import { ALERT_REQUESTS } from "./alerts/requests.js";
import { alertsRowOf, playersStandingOf } from "./alerts/standing.js";
import { gridLines } from "./bingo/board.js";
import { summariseState } from "./bingo/summary.js";
import { evidenceFor } from "./evidence/evidence.js";
import { BINGO } from "./law.js";

async function board(context: Context, person: Person | undefined): Promise<Letter> {
  const selection = person && (await context.replay(BINGO)).at(context.now).selections.get(person);
  const standing =
    selection && (await playersStandingOf(context, selection, await alertsRowOf(context, selection.player)));
  if (standing?.daubs) return boardLetter(context, standing, standing.daubs);
  return renderLetter("offices/collar/mail/no-board", {
    person,
    selection,
    site: context.settings.site,
    alertsOn: standing?.row.wanted,
    found: standing?.evidence.filter(({ findings }) => findings.length > 0),
    draw: selection?.published ?? selection?.drawn,
    restored: selection && (await precedesRestore(context, selection.at)),
  });
}

async function check(context: Context, person: Person | undefined, message: Message): Promise<Letter> {
  const call = message.wouldAnnounce.find(({ kind }) => kind === "call-bingo");
  const line = person && call && tryOut(await context.replay(BINGO), person.nickname, call, context.now);
  const doubts = line?.checks.filter(({ name, verdict }) => verdict !== "pass" && name !== "satisfied");
  const events = line?.call?.events.flatMap(({ number, text }) => (text === null ? [] : { number, text })) ?? [];
  const { results } = await evidenceFor(context, { player: person?.nickname, events });
  const having = (...statuses: string[]): number[] =>
    results.filter(({ status }) => statuses.includes(status)).map(({ event }) => event);
  const selection = person && (await context.replay(BINGO)).at(context.now).selections.get(person);
  return renderLetter("offices/collar/mail/check", {
    person,
    evidence: results,
    leads: having("lead"),
    unfound: having("none", "unwatched"),
    isSecret: selection?.method === "secret-draw",
    site: context.settings.site,
    line,
    sound: doubts?.length === 0,
    grid: line?.call?.squares && gridLines(line.call.squares),
    ...(line ? checksOf(line) : {}),
  });
}

/** "Lost my board, could you resend it?", or "how close am I to a bingo?" */
const ABOUT_THE_BOARD =
  /\b(?:board|card|grid|plaintext|squares?|daub\w*|progress)\b|\bhow (?:close|near|far|am I)\b|\b(?:am I|I['’]m) (?:any ?where )?(?:close|near)|\b(?:have I|do I have|did I|can I call)\b.{0,20}\b(?:bingo|line|won|win)\b|\bwhat do I (?:still )?need\b/i;

export const REQUESTS: Office["requests"] = {
  help: {
    answer: async ({ settings }, _, { wouldAnnounce }) =>
      renderLetter("offices/collar/mail/help", {
        forum: settings.forums.public[0],
        site: settings.site,
        misplaced: wouldAnnounce.length > 0,
      }),
  },
  status: {
    answer: async ({ replay, now }) =>
      renderLetter("offices/collar/mail/status", { state: summariseState((await replay(BINGO)).at(now)) }),
  },
  ...ALERT_REQUESTS,
  board: { secret: true, inOwnWords: ABOUT_THE_BOARD, answer: board },
  check: { secret: true, answer: check },
};
