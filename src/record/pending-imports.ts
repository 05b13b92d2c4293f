// Anyone can post something shaped like a report, so an import that matters changes nothing until it is approved.
import type { Game } from "../agora/game.js";
import type { HistoryItem } from "../agora/history.js";
import { type JudgeContext, type Judgement, refer } from "../agora/judgement.js";
import type { EffectiveRecord } from "./effective.js";
import type { EntryOf } from "./entries.js";
import type { Law, OfficeGame } from "./law.js";
import { compareRoster } from "./published-rosters.js";

export function judgePendingImport<G extends Game>(
  law: Law<G>,
  context: JudgeContext<G>,
  { of, change, problem }: EntryOf<"proposal">["body"],
  record: EffectiveRecord,
  everyGame: OfficeGame[],
): Judgement<G> | null {
  const ruled = record.rulings.has(context.id);
  const comparison =
    of === "roster"
      ? compareRoster(context, change, everyGame, ruled || !record.registrarsOwn.has(context.id))
      : law.compare?.(context, change);
  if (!comparison) return null;
  const { superseded, history } = context.game;
  const isFromAnother = of === "roster" && !record.registrarsOwn.has(context.id);
  // Only the newest needs an answer, though the officer may still accept an older one. Nobody else's post can take
  // away a question about the Registrar's own.
  const older = history
    .filter(({ id, kind, outcome }) => kind === of && outcome === "pending" && !superseded.includes(id))
    .filter(({ id, complete }) => (change || !complete) && !(isFromAnother && record.registrarsOwn.has(id)));
  const supersedes = older.length > 0 ? { superseded: [...superseded, ...older.map(({ id }) => id)] } : {};
  const regardless = { ...comparison.harmless, ...supersedes } as Partial<G>;
  const more = change ? comparison.differences : `It cannot be read: ${problem}`;
  const same = !more && !ruled;
  const sender = context.source?.address ?? "a hidden address";
  const warning = isFromAnother ? ` It came from ${sender}, which is not known to be the Registrar's.` : "";
  const detail = `${comparison.what}, and needs the officer's approval.`;
  return {
    checks: same ? [] : [refer("approval", null, detail, more + warning)],
    success: comparison.success,
    rule: null,
    quiet: same,
    regardless,
    // The effective record has applied an accepted change already, at its own date.
    next: change ? () => ({}) : undefined,
  };
}

export function withSuperseded({ history, superseded }: Game): HistoryItem[] {
  if (superseded.length === 0) return history;
  const later = { outcome: "ineffective", reason: "A later one was published before this was approved." } as const;
  return history.map((item) => (superseded.includes(item.id) ? { ...item, ...later } : item));
}
