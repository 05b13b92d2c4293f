// Whose an office's mail was, where its address does not say: a bot's address passes from one officer to the next.
import type { Source } from "../../agora/announcement.js";
import type { Game } from "../../agora/game.js";
import { type HistoryItem, isReadingInDoubt } from "../../agora/history.js";
import { inQuotes } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import { nameKey } from "../../lib/people.js";
import { BEGINNING, type Instant, stamp } from "../../lib/time.js";
import { spacedWords } from "../../lib/words.js";
import { isEntry } from "../../record/entries.js";
import type { Replay } from "../../record/replay.js";
import type { Plan } from "../../record/takeover-plan.js";

/** A message that does what only the officer can. */
interface Act {
  id: number;
  at: Instant;
  kind: string;
  source: Source;
}

const isForOfficer = ({ office }: Game, { checks }: HistoryItem): boolean =>
  checks.some(({ name }) => name === office.id);

/** Oldest first, whoever sent them. Those that the officer has rejected are left out. */
export function actsIn({ whole, record }: Replay): Act[] {
  const items = whole.history.filter(
    (item) => isForOfficer(whole, item) && !isReadingInDoubt(item) && item.kind !== "report",
  );
  const reports = record.entries
    .filter((entry) => isEntry(entry, "report"))
    .filter(({ body }) => body.office === whole.office.id)
    .map(({ id, at, body }) => ({ id, at, kind: "report", source: body.source }));
  return [...reports, ...items]
    .flatMap(({ id, at, kind, source }) => (source ? [{ id, at, kind, source }] : []))
    .filter(({ id }) => record.rulings.get(id)?.body.verdict !== "reject")
    .sort((one, other) => one.at - other.at);
}

/** The name that a report gives for its officer, as in `Collar: Tansy`. */
function officerNamedIn(text: string, title: string): string | undefined {
  const label = String.raw`^[\s|*=-]{0,8}(?:(?:current |the )?${title}|officer|officeholder|(?:published|prepared) by)`;
  const found = new RegExp(String.raw`${label} *: *(?:"([^"\n]+)"|(\S+(?: [^\s(<|,-]+){0,2}))`, "im").exec(text);
  const name = found?.[1] ?? found?.[2]?.replace(/[,;]$/, "");
  return name && !/^vacant|report/i.test(name) && name.length <= LIMITS.nicknameCharacters ? name : undefined;
}

/** `texts` holds reports' texts, by entry. */
export function planSenders(plan: Plan, texts: Map<number, string>): void {
  const { record, whole } = plan.replay;
  const { title } = whole.office;
  const claims = record.entries.filter((entry) => isEntry(entry, "identity")).map(({ body }) => body);
  // An address can pass to the next officer only if it is nobody's own.
  const canPass = (address: string): boolean =>
    record.directory.ownerOf(address, plan.now) === undefined ||
    claims.findLast((claim) => claim.address === address)?.use === "sending";
  const reported = [...texts.values()].map(spacedWords);
  const acts = actsIn(plan.replay);
  const reports = acts.filter(({ kind }) => kind === "report").map(({ source }) => source.address);
  // Anyone can head a post with the officer's name, so one report from a new address proves nothing beside others.
  const isStray = (address: string): boolean =>
    record.directory.ownerOf(address, plan.now) === undefined &&
    reports.filter((one) => one === address).length === 1 &&
    reports.length > 1;
  const named = new Set<string>();
  for (const { id, at, source } of acts) {
    const { address, name, messageId } = source;
    if (!address || !canPass(address) || isStray(address)) continue;
    const { directory } = plan.replay.record;
    // A display name is no nickname, unless the roster or the office's reports use it too.
    const used = name && (directory.named(name) || reported.some((text) => text.includes(spacedWords(name))));
    const shown = used && !nameKey(name).includes(nameKey(title)) && !/\bbot\b/i.test(name) ? name : undefined;
    const nickname = officerNamedIn(texts.get(id) ?? "", title) ?? (reports.includes(address) ? shown : undefined);
    if (!nickname) continue;
    const since = named.has(address) ? at : BEGINNING;
    named.add(address);
    const owner = directory.ownerOf(address, at);
    if (owner && owner === directory.named(nickname)) continue;
    plan.add(
      `Mail from ${address} is ${inQuotes(nickname)}'s, from ${stamp(since)}.`,
      { messageId, at },
      { at: since, body: { type: "identity", nickname, address, use: "sending" } },
    );
  }
  for (const { kind, source } of acts) {
    if (kind !== "report" || plan.replay.record.directory.ownerOf(source.address ?? "", plan.now) !== undefined)
      continue;
    plan.doubt(
      source.address
        ? `Who sent the reports from ${source.address}. Import the roster, or say with "who ${source.address} NICKNAME".`
        : `Who sent the report <${source.messageId}>, whose address is hidden. "status" asks.`,
    );
  }
}
