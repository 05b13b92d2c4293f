import sortBy from "lodash/sortBy.js";
import { playersOf } from "../../agora/game.js";
import { wrap } from "../../lib/layout.js";
import { renderText } from "../../lib/templates.js";
import { iso } from "../../lib/time.js";
import { draftsIn } from "../../store/drafts.js";
import { runningBot } from "../../store/leases.js";
import { isUnsolicited, queuedMailIn } from "../../store/outbox.js";
import { listTroubles } from "../../store/troubles.js";
import type { AgendaItem } from "../agenda-item.js";
import { draftName } from "../drafts/lifecycle.js";
import type { Context } from "../office.js";
import { describeDue, isDeadline } from "./deadlines.js";
import { agendaOf } from "./items.js";
import { nextBrief } from "./scheduler.js";
import { condense, describeAgendaItem } from "./summaries.js";

/**
 * The state, what awaits the officer and what is due. No token or board is in it.
 * `unwritable` is the one fault that the database cannot record.
 */
export async function statusOf(
  context: Context,
  unwritable: string | null = null,
): Promise<{ json: object; text: string }> {
  const { sql, now } = context;
  const [first] = context.offices;
  const game = (await context.replay()).at(now);
  const held = await Promise.all(
    context.offices.map(async (office) => ({ office, game: (await context.replay(office.law)).at(now) })),
  );
  const items: AgendaItem[] = await agendaOf(context);
  const values = { part: "database", message: unwritable };
  if (unwritable) items.unshift({ key: "database", kind: "trouble", title: unwritable, urgent: "now", values });
  const awaiting = items.filter((item) => !item.draft && !isDeadline(item));
  const added = first.status?.(game);
  const briefAt = await nextBrief(context);
  const json = {
    state: first.summarise(game),
    offices: Object.fromEntries(held.map(({ office, game }) => [game.office.id, office.summarise(game)])),
    running: (await runningBot(sql)) !== undefined,
    players: playersOf(game).length,
    ...added?.fields,
    drafts: (await draftsIn(sql, ["waiting", "approved"])).map((draft) => ({
      id: draftName(draft),
      kind: draft.kind,
      state: draft.state,
      subject: draft.subject,
    })),
    queued: (await queuedMailIn(sql, "queued", "sending")).length,
    awaiting: awaiting.map((item) => ({
      kind: item.kind,
      id: item.entry ? String(item.entry) : null,
      text: describeAgendaItem(item),
    })),
    due: sortBy(
      items.filter(({ due }) => due),
      "due",
    ).map((item) => ({
      kind: item.kind,
      at: iso(item.due ?? now),
      text: wrap(describeDue(item, now), "- "),
    })),
    nextBrief: iso(briefAt),
    agenda: items.map(({ kind, title, due, draft, urgent }) => ({
      kind,
      title,
      due: iso(due ?? draft?.expires_at.getTime() ?? (urgent ? now : briefAt)),
    })),
  };
  return {
    json,
    text: renderText("runtime/agenda/status", {
      ...json,
      state: held.map(({ office, game }) => office.describe(game)).join("\n"),
      holdsOffice: held.some(({ office }) => !office.isAudited),
      officesLine: added?.line,
      awaiting: condense(awaiting).map(describeAgendaItem),
    }),
  };
}

export interface Health {
  ok: boolean;
  running: boolean;
  /** The names of failing parts. The route is public, so causes and addresses are left to `collar status`. */
  failing: string[];
  /** Mail that was refused, bounced or is of unknown fate. */
  undelivered: number;
}

export async function healthOf({ sql }: Context): Promise<Health> {
  const failing = (await listTroubles(sql)).map(({ part }) => part);
  const undelivered = (await queuedMailIn(sql, "failed", "unknown")).filter((mail) => !isUnsolicited(mail)).length;
  return {
    ok: failing.length === 0 && undelivered === 0,
    running: (await runningBot(sql)) !== undefined,
    failing,
    undelivered,
  };
}
