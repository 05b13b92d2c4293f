// Questions about what players wrote.
import groupBy from "lodash/groupBy.js";
import { type HistoryItem, openChecks } from "../../agora/history.js";
import { inQuotes, shorten } from "../../lib/layout.js";
import { BEGINNING, type Instant } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import { checksOf } from "../checks.js";
import type { AgendaItem, Choice } from "./item.js";

const bulkOf = ({ id, source }: HistoryItem): AgendaItem["bulk"] => ({
  of: "entries",
  id,
  from: source?.address ?? null,
});

const isOpen = ({ checks }: HistoryItem, check: string): boolean =>
  openChecks(checks).some(({ name }) => name === check);

export function acceptance(item: HistoryItem, now: Instant, does: string): Choice {
  return {
    command: `accept ${item.id}${isOpen(item, "ratified") ? " --confirm" : ""}`,
    does,
    entries: [{ at: now, body: { type: "ruling", target: item.id, verdict: "accept", overrules: [] } }],
  };
}

/** An action must be clear (R478), so the suggestion for one that is not is to reject it. */
function choicesFor(item: HistoryItem, now: Instant): Choice[] {
  const { id, complete, announcement, player } = item;
  const unclear = !complete || isOpen(item, "reading");
  const reject = { command: `reject ${id} ${unclear ? "It was unclear." : "REASON"}`, does: "makes it do nothing" };
  const accept = complete ? [acceptance(item, now, "lets it count")] : [];
  return [
    ...(unclear || isOpen(item, "ratified") ? [reject, ...accept] : [...accept, reject]),
    ...(isOpen(item, "which-report")
      ? [{ command: `move ${id} TIME`, does: "says that it doubts the report of that date" }]
      : []),
    ...(announcement && !player ? [{ command: `accept ${id} --player NICKNAME`, does: "says whose it is" }] : []),
    ...(announcement ? [{ command: `meant ${id} SENTENCE`, does: "says, in plain words, what it announces" }] : []),
  ];
}

export function referral(item: HistoryItem, now: Instant): AgendaItem {
  const { id, outcome, player, source, announcement, reason } = item;
  const who = shorten(player?.nickname ?? source?.name ?? "An unknown sender", 40);
  return {
    key: `${outcome}:${id}:${openChecks(item.checks)[0]?.name}`,
    kind: "referral",
    title: announcement?.text ? `${who} wrote ${inQuotes(shorten(announcement.text, 60))}` : shorten(reason, 100),
    choices: choicesFor(item, now),
    // A bare "accept" under the notice of a failure could as well mean "I agree that it failed".
    ...(outcome === "pending" ? { entry: id } : {}),
    bulk: bulkOf(item),
    values: { line: item, ...checksOf(item) },
  };
}

export const strangerIn = ({ checks, source }: HistoryItem): string | null =>
  (checks.some(({ name }) => name === "sender") && source?.address) || null;

function senderItem(address: string, lines: HistoryItem[]): AgendaItem {
  const registration = lines.find(({ kind }) => kind === "register");
  const nickname = registration?.announcement?.kind === "register" && registration.announcement.nickname;
  const entries: NewEntry[] = nickname
    ? [{ at: BEGINNING, body: { type: "identity", nickname, address, use: "further" } }]
    : [];
  return {
    key: `sender:${address}`,
    kind: "sender",
    title: `Who is ${shorten(address, 60)}?`,
    choices: [
      ...(nickname
        ? [{ command: `accept ${registration.id}`, does: `registers em as ${inQuotes(nickname)}`, entries }]
        : []),
      { command: `who ${address} NICKNAME`, does: "says whose address it is" },
      { command: `who ${address} nobody`, does: "ignores it from now on" },
      ...(registration
        ? []
        : [{ command: `roster add NICKNAME ${address}`, does: "adds a player whom the roster lacks" }]),
    ],
    // It may be a player at a new address, whose attempt to win waits on the answer.
    urgent: lines.some(({ whenAccepted }) => whenAccepted) ? "daily" : undefined,
    values: { address, lines, name: lines[0]?.source?.name },
    bulk: lines[0] && bulkOf(lines[0]),
    ...(registration ? { entry: registration.id } : {}),
  };
}

/** All that one unknown address has said is one question. */
export function referrals(pending: HistoryItem[], now: Instant): AgendaItem[] {
  return [
    ...pending.filter((item) => !strangerIn(item)).map((item) => referral(item, now)),
    ...Object.entries(groupBy(pending.filter(strangerIn), strangerIn)).map((group) => senderItem(...group)),
  ];
}
