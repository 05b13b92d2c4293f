// The officer's word on the drafts in a brief: approve, reject, or a note.
// What goes out is a text that the brief showed, changed by nothing but the officer's own answers and notes.
import sortBy from "lodash/sortBy.js";
import uniqBy from "lodash/uniqBy.js";
import { Refusal } from "../../lib/errors.js";
import { inTurn } from "../../lib/in-turn.js";
import { WEEK } from "../../lib/time.js";
import { type Draft, draftsIn, findDraft } from "../../store/drafts.js";
import { notDone } from "../../store/duties.js";
import type { Brief, OfferedChoice } from "../../store/tokens.js";
import { draftKey } from "../agenda/items.js";
import { underSavepoint } from "../commands/all.js";
import { rejectDraft } from "../commands/drafts.js";
import { officeWithId } from "../context.js";
import { composeIfPossible, isReport, isWeekly } from "../drafts/compose.js";
import { approve, covers, draftName, isUnproven, rewrite, writeDraft } from "../drafts/lifecycle.js";
import { STALE, whyNotPublishable } from "../drafts/staleness.js";
import type { Context } from "../office.js";
import { Unfinished } from "../office.js";
import { outOfOffice } from "../officer.js";
import type { OfficersReply, Order } from "../replies/officers-reply.js";
import type { Authority } from "./authority.js";
import { type Exchange, exchange, Outdated, refused, run } from "./exchange.js";

const isWaiting = ({ state }: Draft): boolean => state === "waiting";

async function draftsWithIds({ sql }: Context, ids: number[]): Promise<Draft[]> {
  return (await inTurn([...new Set(ids)], (id) => findDraft(sql, { id }))).flatMap((draft) => draft ?? []);
}

/**
 * The reports in a brief that are still true, before the officer's answers are carried out. If one of them then
 * changes, the answers changed it, so it can be written again and published without being shown to em again.
 */
export async function soundReports(context: Context, { drafts, named }: Brief): Promise<number[]> {
  const reports = (await draftsWithIds(context, [...drafts, ...named])).filter(
    (one) => isWaiting(one) && isReport(one),
  );
  const flaws = await inTurn(reports, (report) => whyNotPublishable(context, report));
  return reports.filter((_, index) => !flaws[index]).map(({ id }) => id);
}

export async function workAnswersIn(context: Context, reports: number[]): Promise<void> {
  for (const report of (await draftsWithIds(context, reports)).filter(isWaiting)) {
    // If it can no longer be written, it stays as it is, and approving it says why.
    if ((await whyNotPublishable(context, report))?.startsWith(STALE))
      await underSavepoint(context, () => rewrite(context, report));
  }
}

interface Drafted {
  draft: Draft;
  /** Why the officer must see it before it goes. */
  unseen?: string | undefined;
  /** Its answer said to publish it. */
  isApproved?: boolean | undefined;
}

/**
 * The draft that an answer offered in a brief would make, if the officer gave that answer in this reply or an earlier
 * one.
 */
async function draftOfChoice(context: Context, { draft: offered }: OfferedChoice, order?: Order): Promise<Drafted[]> {
  if (!offered) return [];
  const { request, body } = offered;
  const recent = await draftsIn(context.sql, ["waiting", "approved", "published"], context.now - 2 * WEEK);
  const found = recent.findLast(
    (one) => !isUnproven(one) && covers(request, one.request) && (isWaiting(one) || one.body === body),
  );
  if (!order) {
    const wasShown =
      found && (found.body === body || (await notDone(context.sql, [{ key: draftKey(found) }])).length === 0);
    return found && wasShown && isWaiting(found) ? [{ draft: found }] : [];
  }
  const draft = found ?? (await underSavepoint(context, () => writeDraft(context, request, { asked: true })));
  if (draft instanceof Refusal) return [];
  const name = draftName(draft);
  const repeats = body === null && isWaiting(draft) && (await composeIfPossible(context, draft.request))?.repeats;
  const unseen =
    (repeats &&
      `${name} would only repeat the report, since the record of that time has not changed. Mend the record first, or approve it as it is.`) ||
    (body !== null && draft.body !== body && `${name} is not the text that you were shown.`);
  return [{ draft, unseen: unseen || undefined, isApproved: order.publishes }];
}

/** A note goes in the draft that it names, or else in the weekly report, or else in the only draft. */
function draftToNote(drafts: Draft[], named: number | undefined): Draft {
  const [only, another] = drafts;
  const draft = named
    ? drafts.find(({ id }) => id === named)
    : (drafts.find(({ request }) => isWeekly(request)) ?? (another ? undefined : only));
  if (draft) return draft;
  if (!only) throw new Refusal("The mail that you answered has no draft to put a note in.");
  throw new Refusal(
    `Say which draft the note is for: ${drafts.map((one) => `"note ${draftName(one)}: TEXT"`).join(" or ")}.`,
  );
}

/** Returns the drafts as they then are. Unless the same reply approves it, a draft with a new note is mailed back. */
async function addNotes(context: Context, drafts: Draft[], reply: OfficersReply): Promise<Draft[]> {
  const targets = reply.notes.map(({ draft }) => draftToNote(drafts, draft));
  return inTurn(drafts, async (draft) => {
    const note = reply.notes.flatMap(({ text }, index) => (targets[index] === draft ? text : [])).join(" ");
    if (!note || !isWaiting(draft)) return draft;
    if (reply.approves && !reply.mustBeShown && !(await whyNotPublishable(context, draft)))
      return rewrite(context, draft, note);
    await writeDraft(context, { ...draft.request, note }, { asked: true });
    return { ...draft, state: "replaced" };
  });
}

/** An announcement that would make the report mislead goes after it. */
function turnOf(context: Context, draft: Draft): number {
  if (isReport(draft)) return 1;
  return officeWithId(context, draft.request.office).drafts[draft.kind]?.afterReport ? 2 : 0;
}

async function publish(context: Context, drafts: Draft[], isRepeat: boolean): Promise<string | Unfinished> {
  const results: string[] = [];
  let fault: typeof Unfinished | undefined = isRepeat && !drafts.some(isWaiting) ? Unfinished : undefined;
  for (const draft of sortBy(drafts, (one) => turnOf(context, one))) {
    const name = `Draft ${draftName(draft)}`;
    if (isWaiting(draft)) {
      const { sent, result } = await approve(context, draft);
      results.push(result);
      if (!sent) fault ??= Unfinished;
    } else if (draft.state === "approved" || draft.state === "published") {
      results.push(`${name} was approved before, and goes out only once.`);
    } else if (!drafts.some((other) => isWaiting(other) && covers(other.request, draft.request))) {
      const barred = await outOfOffice(context, officeWithId(context, draft.request.office).law);
      results.push(`${name} was not published, because it has been ${draft.state}. ${barred ?? ""}`);
      fault = Outdated;
    }
  }
  return fault ? new fault(results.join("\n")) : results.join("\n");
}

/** If the brief showed a report among other drafts, a bare "reject" drops only the report. */
async function reject(context: Context, brief: Brief, which: "shown" | number[]): Promise<string> {
  const drafts = await draftsWithIds(context, which === "shown" ? brief.drafts : which);
  const dropped = which === "shown" && drafts.some(isReport) ? drafts.filter(isReport) : drafts;
  if (dropped.length === 0) throw new Refusal("The mail that you answered has no such draft.");
  return (await inTurn(dropped, (draft) => rejectDraft(context, draftName(draft)))).join("\n");
}

interface ReplyObeyed {
  reply: OfficersReply;
  /** The orders that were carried out. */
  given: Order[];
  isAllDone: boolean;
}

/** Why an approval is not carried out, if it is not. */
function whatHolds({ reply, isAllDone }: ReplyObeyed, drafted: Drafted[]): string | undefined {
  if (!isAllDone) return "Nothing was published, because not all of the rest was done.";
  if (reply.reservations.length > 0)
    return `Nothing was published, because these words may ask for something else first:\n${reply.reservations
      .slice(0, 5)
      .map((text) => `"${text.slice(0, 200)}"`)
      .join("\n")}`;
  if (reply.mustBeShown)
    return "Nothing was published yet. The bot is not sure which of your words are for the public, so read the text below first.";
  const unseen = drafted.find((one) => one.unseen)?.unseen;
  return unseen && `Nothing was published yet. ${unseen}`;
}

async function noteAndApprove(
  context: Context,
  brief: Brief,
  answered: ReplyObeyed,
  isRepeat: boolean,
): Promise<string | Unfinished> {
  const { reply, given } = answered;
  const { approves } = reply;
  const choices = brief.questions.flatMap((question) => question.choices);
  const orderFor = (choice: OfferedChoice): Order | undefined =>
    given.find(({ answers }) => answers?.choice === choice);
  const drafted = (await inTurn(choices, (choice) => draftOfChoice(context, choice, orderFor(choice)))).flat();
  const named = Array.isArray(approves) ? approves : undefined;
  const stray = named?.find((id) => ![...brief.drafts, ...brief.named].includes(id));
  if (stray) throw new Refusal(`The mail that you answered has no draft D${stray}.`);
  const shown = await draftsWithIds(context, [...brief.drafts, ...(named ?? [])]);
  const all = uniqBy([...drafted.map(({ draft }) => draft), ...shown], "id");
  const noted = await addNotes(context, all, reply);
  const isChosen = ({ id, request }: Draft): boolean =>
    approves === "all" ||
    (approves === "announcements" && !isWeekly(request)) ||
    (named?.includes(id) ?? false) ||
    drafted.some(({ draft, isApproved }) => isApproved && draft.id === id);
  const chosen = noted.filter(isChosen);
  const unnoted = reply.notes.map(({ draft }) => draftToNote(all, draft)).find((draft) => !isWaiting(draft));
  if (unnoted)
    return new Outdated(`Draft ${draftName(unnoted)} has been ${unnoted.state} already, so it took no note.`);
  const held = whatHolds(
    answered,
    drafted.filter(({ draft }) => isChosen(draft)),
  );
  if (!approves && chosen.length === 0) return reply.notes.length > 0 ? "Your note is in the draft below." : "";
  if (held) return new Unfinished(held);
  if (chosen.length > 0) return publish(context, chosen, isRepeat && given.length === 0);
  if (given.length > 0) return "There was nothing to publish.";
  throw new Refusal('The mail that you answered shows no draft that waits, and "approve" rules on nothing.');
}

export async function answerDrafts(context: Context, answered: ReplyObeyed, authority: Authority): Promise<Exchange[]> {
  const { reply, given } = answered;
  const { approves, rejects, notes } = reply;
  const { brief, fault, isAnswerable } = authority;
  const words = [
    ...notes.map(({ text }) => `note: ${text}`),
    ...(approves ? ["approve"] : []),
    ...(rejects ? ["reject"] : []),
  ];
  if (words.length === 0 && !given.some(({ publishes }) => publishes)) return [];
  const said = words.join("\n") || "publish it";
  if (!brief && !authority.predatesRestore)
    return [refused(said, "A draft is answered in a reply to it, with the subject kept.")];
  if (!brief || !isAnswerable) return [exchange(said, "outdated", `Nothing was done, because ${fault}.`)];
  if (!rejects) return [await run(context, said, () => noteAndApprove(context, brief, answered, fault !== null))];
  if (words.length === 1) return [await run(context, said, () => reject(context, brief, rejects))];
  return [refused(said, "These conflict. Answer again with just one.")];
}
