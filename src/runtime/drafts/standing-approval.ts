// The officer can approve a kind of public mail in advance. Each use of that approval is on the record.
import { HOUR, weekName } from "../../lib/time.js";
import type { Draft } from "../../store/drafts.js";
import { markDone, notDone } from "../../store/duties.js";
import { appendEntries } from "../../store/entries.js";
import { holidayNow } from "../away.js";
import type { Context } from "../office.js";
import { approve } from "./lifecycle.js";

declare module "../../record/entries.js" {
  interface OfficeEntries {
    /** The use of one for a week's report, or for the draws of some selections. */
    "standing-approval": { draft: number; week?: string; selections?: number[] };
  }
}

export const TIME_TO_OBJECT = 48 * HOUR;

/** `what` is one of the values of COLLAR_AUTO_PUBLISH. */
export const hasStandingApproval = ({ settings }: Context, what: string): boolean =>
  settings.get("COLLAR_AUTO_PUBLISH")?.some((one) => one === what) ?? false;

export const approvesReports = async (context: Context): Promise<boolean> =>
  hasStandingApproval(context, "reports") || (await holidayNow(context)) !== undefined;

export async function approveByStanding(context: Context, draft: Draft): Promise<void> {
  const { sql, now, settings } = context;
  const { office, selections } = draft.request;
  if (!(await approve(context, draft)).sent) return;
  const about = selections ? { selections } : { week: weekName(now) };
  const by = settings.need("COLLAR_OFFICER").nickname;
  await appendEntries(
    sql,
    [{ at: now, body: { type: "standing-approval", draft: draft.id, ...about, office, by } }],
    now,
  );
}

/** "hold" applies to the week, and not to one draft, so that it still applies if the report is written afresh. */
const holdOn = ({ now }: Context): { key: string }[] => [{ key: `hold:${weekName(now)}` }];

export const holdReports = (context: Context): Promise<void> => markDone(context.sql, holdOn(context), context.now);

export const areReportsHeld = async (context: Context): Promise<boolean> =>
  (await notDone(context.sql, holdOn(context))).length === 0;
