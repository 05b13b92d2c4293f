// Questions about what players wrote. Each puts the bot's best guess so that "yes" can answer it.
import groupBy from "lodash/groupBy.js";
import { type HistoryItem, openChecks } from "../../agora/history.js";
import type { Language } from "../../language/context.js";
import { inQuotes, shorten } from "../../lib/layout.js";
import type { Instant } from "../../lib/time.js";
import type { AgendaItem, Choice } from "../agenda-item.js";
import { plainWordsFor } from "../unclear.js";

const LONGEST_QUOTE = 240;

const bulkOf = ({ id, source }: HistoryItem): AgendaItem["bulk"] => ({
  of: "entries",
  id,
  from: source?.address ?? null,
});

export const hasOpenCheck = ({ checks }: HistoryItem, check: string): boolean =>
  openChecks(checks).some(({ name }) => name === check);

export function acceptance(item: HistoryItem, now: Instant, does: string): Choice {
  return {
    command: `accept ${item.id}${hasOpenCheck(item, "ratified") ? " --confirm" : ""}`,
    does,
    entries: [{ at: now, body: { type: "ruling", target: item.id, verdict: "accept", overrules: [] } }],
  };
}

/** Nothing is suggested for words that say too little, or that would overturn a ratified report. */
function choicesFor(item: HistoryItem, now: Instant): Choice[] {
  const { id, complete, announcement, player } = item;
  const isSuggested = !hasOpenCheck(item, "ratified") && !hasOpenCheck(item, "which-report");
  const accept: Choice = { ...acceptance(item, now, "lets it count"), ...(isSuggested && { answer: "yes" }) };
  const reason = !complete || hasOpenCheck(item, "reading") ? "It was unclear." : "It did not count.";
  const move = { command: `move ${id} TIME`, does: "says that it doubts the report of that date" };
  return [
    ...(hasOpenCheck(item, "which-report") ? [move] : []),
    ...(announcement && !player ? [{ command: `accept ${id} --player NICKNAME`, does: "says whose it is" }] : []),
    ...(complete ? [accept] : []),
    { command: `reject ${id} REASON`, does: "makes it do nothing", answer: "no", reason, words: ["nothing"] },
    ...(announcement ? [{ command: `meant ${id} SENTENCE`, does: "says, in plain words, what it announces" }] : []),
  ];
}

export const authorOf = ({ player, source }: HistoryItem): string =>
  shorten(player?.nickname ?? source?.name ?? "An unknown sender", 40);

/** Why the bot could not decide. That the words are unclear goes without saying, once it has offered a guess at them. */
export function doubtsAbout({ checks }: HistoryItem, hasGuess: boolean): string[] {
  return openChecks(checks)
    .filter(({ name, unclear }) => !(hasGuess && unclear && name === "reading"))
    .map(({ detail, more }) => (more ? `${detail} ${more}` : detail));
}

function questionAbout(item: HistoryItem): string {
  if (hasOpenCheck(item, "which-report")) return "Which date's report does it doubt?";
  if (!item.player && item.announcement) return "Whose is it?";
  if (!item.complete) return item.announcement ? 'Say what e "meant", or "no" if it does nothing.' : "";
  return hasOpenCheck(item, "ratified")
    ? 'To count it even so, say "accept".'
    : item.announcement
      ? "Count it?"
      : "Apply it?";
}

function openingFor(item: HistoryItem): string {
  const { announcement, source } = item;
  if (!announcement?.text) return `A message from ${authorOf(item)} awaits your ruling.`;
  const sender = announcement.onBehalfOf && source?.name;
  return sender
    ? `${shorten(sender, 40)} posted the words below for ${authorOf(item)}.`
    : `${authorOf(item)} posted the words below.`;
}

/** `guess` is the announcement in plain words, if its own were unclear. */
export function referral(item: HistoryItem, now: Instant, guess?: string): AgendaItem {
  const { id, outcome, announcement } = item;
  const opening = guess ? `${authorOf(item)} seems to mean ${inQuotes(guess)}` : openingFor(item);
  return {
    key: `${outcome}:${id}:${openChecks(item.checks)[0]?.name}`,
    kind: "referral",
    title: [opening, ...doubtsAbout(item, guess !== undefined), questionAbout(item)].join(" ").trim(),
    quote: announcement?.text && shorten(announcement.text, LONGEST_QUOTE),
    choices: choicesFor(item, now),
    ...(outcome === "pending" ? { entry: id } : {}),
    bulk: bulkOf(item),
  };
}

function guessAt(item: HistoryItem, language: Language): string | undefined {
  const isGuessable =
    item.complete && item.kind !== "unknown" && openChecks(item.checks).some(({ unclear }) => unclear);
  const [best] = isGuessable ? plainWordsFor(item, language) : [];
  return best && !best.blanks ? shorten(best.words, LONGEST_QUOTE) : undefined;
}

export const strangerIn = ({ checks, source }: HistoryItem): string | null =>
  (checks.some(({ name }) => name === "sender") && source?.address) || null;

/** A name in a From line proves nothing, so the bot never guesses whose an address is. */
function senderItem(address: string, lines: HistoryItem[]): AgendaItem {
  const registration = lines.find(({ kind }) => kind === "register");
  const nickname = registration?.announcement?.kind === "register" && registration.announcement.nickname;
  const name = lines[0]?.source?.name;
  const sender = `${shorten(address, 60)}${name ? ` (${inQuotes(shorten(name, 40))})` : ""}`;
  const known: Choice[] = [
    { command: `who ${address} NICKNAME`, does: "says whose address it is" },
    {
      command: `who ${address} nobody`,
      does: "ignores it from now on",
      words: ["nobody", "no one", "spam", "spammer", "junk", "ignore", "not a player"],
    },
  ];
  const choices: Choice[] = nickname
    ? [
        { command: `accept ${registration.id}`, does: `registers em as ${inQuotes(nickname)}`, answer: "yes" },
        { command: `reject ${registration.id} REASON`, does: "does not", answer: "no", reason: "E did not register." },
        ...known,
      ]
    : [...known, { command: `roster add NICKNAME ${address}`, does: "adds a player", words: ["new player", "add"] }];
  return {
    key: `sender:${address}`,
    kind: "sender",
    title: nickname
      ? `${sender} seems to want to register as ${inQuotes(nickname)}. Add em to the roster?`
      : `Who is ${sender}? That address is not on the roster.`,
    quote: shorten(lines.map(({ announcement }) => announcement?.text ?? "(a report)").join(" "), LONGEST_QUOTE),
    choices,
    // It may be a player at a new address, whose attempt to win waits on the answer.
    urgent: lines.some(({ whenAccepted }) => whenAccepted) ? "daily" : undefined,
    bulk: lines[0] && bulkOf(lines[0]),
    ...(registration ? { entry: registration.id } : {}),
  };
}

/** All that one unknown address has said is one question. */
export function referrals(pending: HistoryItem[], now: Instant, language: Language): AgendaItem[] {
  return [
    ...pending.filter((item) => !strangerIn(item)).map((item) => referral(item, now, guessAt(item, language))),
    ...Object.entries(groupBy(pending.filter(strangerIn), strangerIn)).map((group) => senderItem(...group)),
  ];
}
