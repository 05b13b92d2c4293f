import type { Instant } from "../lib/time.js";
import { askOnce } from "./ask-once.js";
import type { Sql } from "./database.js";

/** What a draft was asked to say, so that it can be written afresh. */
export interface DraftRequest {
  /** `report`, `revision`, `denial`, `response`, or one of the office's own. */
  kind: string;
  /** The office's id. */
  office: string;
  /** The officer's own words: a report's note, or a denial's reason. */
  note?: string;
  reason?: string;
  /** The changes that an intent to amend sets out. */
  wording?: string;
  /** The entries that it answers. */
  claim?: number;
  selections?: number[];
  claims?: number[];
  /** The win, the petition or the report that it is about. */
  entry?: number;
}

/** How a draft came to be written. */
export interface Origin {
  /** The record's last entry at the time. */
  lastEntry: number;
  /** The officer is waiting for it. */
  asked?: boolean;
  /** Asked for without a token, so perhaps by a forger. */
  unproven: boolean;
  why?: string;
  /** Why the shipped template was used in place of the officer's own. */
  templateFault?: string | undefined;
  /** The key of the brief that first showed it, and whether the officer has answered a mail that did. */
  shownIn?: string;
  answered?: boolean;
  /** It was written before an upgrade that changed how drafts are worded. */
  fromEarlierRelease?: boolean;
}

/** An `approved` draft is in the outbox, and becomes `published` when the list sends it back. */
type DraftState = "waiting" | "approved" | "published" | "rejected" | "replaced";

export interface Draft {
  id: number;
  kind: DraftRequest["kind"];
  state: DraftState;
  created_at: Date;
  expires_at: Date;
  /** Fixed before sending, so that the list's copy can be known. */
  message_id: string;
  subject: string;
  body: string;
  in_reply_to: string | null;
  request: DraftRequest & { origin: Origin };
}

export async function insertDraft(sql: Sql, draft: Omit<Draft, "id">): Promise<Draft> {
  const [{ id }] = await sql("drafts")
    .insert({ ...draft, request: JSON.stringify(draft.request) })
    .returning("id");
  return { ...draft, id };
}

export function draftsIn(sql: Sql, states: DraftState[], since: Instant = 0): Promise<Draft[]> {
  return askOnce(sql, "drafts", `${states} since ${since}`, () =>
    sql<Draft>("drafts").whereIn("state", states).where("created_at", ">=", new Date(since)).orderBy("id"),
  );
}

export function findDraft(sql: Sql, where: Pick<Draft, "id">): Promise<Draft | undefined> {
  return askOnce(sql, "drafts", `${where.id}`, () => sql<Draft>("drafts").where(where).first());
}

export async function moveDraft(sql: Sql, id: number, state: DraftState): Promise<void> {
  await sql("drafts").where({ id }).update({ state });
}

export async function storeRewritten(sql: Sql, { id, request, ...draft }: Draft): Promise<void> {
  await sql("drafts")
    .where({ id })
    .update({ ...draft, request: JSON.stringify(request) });
}
