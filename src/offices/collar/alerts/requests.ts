// "alerts on", "alerts off", and a player's own word on the squares of eir board.
import type { Person } from "../../../agora/directory.js";
import type { Message } from "../../../language/message.js";
import { type Letter, renderLetter } from "../../../lib/templates.js";
import type { Context, PlayersRequest } from "../../../runtime/office.js";
import { queueMail } from "../../../store/outbox.js";
import { eventsOn } from "../bingo/board.js";
import { BINGO } from "../law.js";
import { alertsRows, saveAlertsRow } from "../store/alerts.js";
import { standingLetter } from "./letters.js";
import { alertsRowOf, newsFor, playersStandingOf, rowAfter } from "./standing.js";

const ALERTS = /\balerts?\b|\bnotif(?:y|ications?)\b|\bunsubscribe\b|^\W*stop\W*$/im;
const PLAINLY = /(?<!(?:not|n['’]t) (?:\w+ )?)\balerts?:? +(on|off)\b/i;
const OFF =
  /\b(?:off|stop|unsubscribe|disable|cancel|mute|enough|no (?:more|alerts|thanks))\b|(?:n['’]t|\bnot|no longer) (?:want|need|send|notify)/i;
const ON = /\b(?:on|start|enable|subscribe|yes|please|want|like|love|sign|send|get|notify)\b/i;
/** "Why am I not getting alerts?" must not turn them off. */
const ASKS_ABOUT = /^\W*(?:why|what|how|are|is|am|do|did|when)\b.*\?/i;
const NOT = String.raw`(?:n['’]t|\b(?:not|cannot|dont|never))\b`;
const NOT_OFF = new RegExp(String.raw`${NOT} (?:\w+ ){0,4}(?:off|stop|unsubscribe|disable|cancel|mute)\b`, "i");
const NOT_ON = new RegExp(String.raw`${NOT} (?:\w+ ){0,4}(?:on|start|enable|subscribe)\b`, "i");
/** Such as "don't stop my alerts", or "don't turn alerts on". */
const asksForNoChange = (words: string): boolean => NOT_OFF.test(words) || (NOT_ON.test(words) && !OFF.test(words));

/** Undefined if e only asks about them. */
function wishIn({ ownText, subject }: Message): boolean | undefined {
  const sentences = [...ownText.split(/(?<=[.!?])\s+|\n/), subject].filter((words) => ALERTS.test(words));
  const wishes = sentences.filter((words) => !ASKS_ABOUT.test(words) && !asksForNoChange(words));
  const plain = wishes.map((words) => PLAINLY.exec(words)?.[1]).find(Boolean);
  if (plain) return plain.toLowerCase() === "on";
  // The subject of a reply, such as "Re: Your bingo alerts are off", is the bot's own.
  const [words = ""] = wishes.filter((each) => !/\[Collar\]/.test(each));
  return OFF.test(words) ? false : ON.test(words) || undefined;
}

async function answerAlerts(context: Context, person: Person | undefined, message: Message): Promise<Letter> {
  if (!person) return renderLetter("offices/collar/mail/no-board", {});
  const { sql, now } = context;
  const before = await alertsRowOf(context, person);
  const row = { ...before, wanted: wishIn(message) ?? before.wanted };
  const selection = (await context.replay(BINGO)).at(now).selections.get(person);
  if (!row.wanted || !selection) {
    await saveAlertsRow(sql, row);
    return renderLetter("offices/collar/mail/alerts", { alertsOn: row.wanted });
  }
  // The answer says how things stand, so that alerts need only say what changes.
  const standing = await playersStandingOf(context, selection, row);
  await saveAlertsRow(sql, rowAfter(standing, newsFor(standing, now), now));
  const found = standing.evidence.filter(({ findings }) => findings.length > 0);
  const letter = standingLetter(context, "alerts", standing, { found });
  return { ...letter, unsubscribe: `alerts off ${row.stop_code}` };
}

async function unsubscribe({ sql, now, replay }: Context, subject: string): Promise<boolean> {
  const code = /\balerts off ([0-9a-f]{20})\b/i.exec(subject)?.[1]?.toLowerCase();
  const [row] = code ? await alertsRows(sql, { stop_code: code }) : [];
  if (!row?.wanted) return row !== undefined;
  await saveAlertsRow(sql, { ...row, wanted: false });
  const to = (await replay()).record.directory.named(row.player)?.contact;
  const letter = renderLetter("offices/collar/mail/alerts", { alertsOn: false });
  if (to) await queueMail(sql, { key: `alert:off:${row.player}:${now}`, audience: "player", to, ...letter }, now);
  return true;
}

const EVENT_LIST = String.raw`:? +(?:the +)?(?:(?:squares?|events?|leads?)(?: +for)? +)?(#?\d+(?:(?:[ ,&]|and\b)+#?\d+)*)`;
const CLEARS = "clear|undaub|unmark|reject|ignore";
const CHOICE = new RegExp(String.raw`\b(?:(${CLEARS})|daub|accept|count|mark)${EVENT_LIST}`, "gi");

/** "Should I accept 10?" chooses nothing, but "could you daub 10?" does. */
const WONDERS = /\b(?:(?:should|can|could|may|shall|do) I|if I|whether|why)\b/i;
const NEGATED = new RegExp(NOT, "i");

/** Each choice is read with the words that lead up to it, so "I can't accept 10" clears that square. */
function choicesIn({ ownText, subject }: Message): [event: number, daubed: boolean][] {
  const text = ownText.search(CHOICE) >= 0 ? ownText : subject;
  return [...text.matchAll(CHOICE)].flatMap(({ 1: clears, 2: list = "", index }) => {
    const clauses = text.slice(Math.max(0, index - 80), index).split(/[.,;:!?\n]|\b(?:and|but|so)\b/i);
    const leadIn = clauses.at(-1) ?? "";
    const isNegated = NEGATED.test(leadIn);
    if (WONDERS.test(leadIn) || (isNegated && clears)) return [];
    return (list.match(/\d+/g) ?? []).map((event): [number, boolean] => [Number(event), !clears && !isNegated]);
  });
}

async function answerDaubs(context: Context, person: Person | undefined, message: Message): Promise<Letter> {
  const selection = person && (await context.replay(BINGO)).at(context.now).selections.get(person);
  if (!person || !selection) return renderLetter("offices/collar/mail/no-board", { person });
  const standing = await playersStandingOf(context, selection, await alertsRowOf(context, person));
  if (!standing.daubs) return standingLetter(context, "daubs", standing);
  const onBoard = eventsOn(standing.daubs.board.squares);
  const choices = choicesIn(message);
  for (const [event, daubed] of choices) if (onBoard.includes(event)) standing.notes.choices[event] = daubed;
  await saveAlertsRow(context.sql, { ...standing.row, board: standing.notes });
  const events = (test: (daubed: boolean, isOn: boolean) => boolean): number[] =>
    choices.filter(([event, daubed]) => test(daubed, onBoard.includes(event))).map(([event]) => event);
  return standingLetter(context, "daubs", standing, {
    daubed: events((daubed, isOn) => daubed && isOn),
    cleared: events((daubed, isOn) => !daubed && isOn),
    strays: events((_, isOn) => !isOn),
  });
}

export const ALERT_REQUESTS: Record<string, PlayersRequest> = {
  daub: {
    secret: true,
    // "accept 10" is a ruling when the officer writes it, so it is taken only as a player's own words.
    line: new RegExp(`^\\W*(?:daub|undaub|clear)${EVENT_LIST}`, "i"),
    inOwnWords: new RegExp(CHOICE.source, "i"),
    answer: answerDaubs,
  },
  alerts: { secret: true, line: /^\W*alerts?:? +o(?:n|ff)\b/i, inOwnWords: ALERTS, answer: answerAlerts, unsubscribe },
};
