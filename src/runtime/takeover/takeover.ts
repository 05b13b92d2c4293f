// Works out from the archive what an inherited record lacks.
import { differenceInWords } from "../../agora/assertions.js";
import { type Game, holderOf, pendingIn } from "../../agora/game.js";
import { ratificationStatus } from "../../agora/ratification.js";
import { counted, inQuotes } from "../../lib/layout.js";
import { BEGINNING, stamp } from "../../lib/time.js";
import { isEntry, type NewEntry } from "../../record/entries.js";
import { supposing } from "../../record/replay.js";
import { Plan, type Post, type Published } from "../../record/takeover-plan.js";
import type { Sql } from "../../store/database.js";
import type { SearchTerm } from "../../store/search.js";
import { differencesFrom } from "../differences.js";
import type { Context, Office } from "../office.js";
import { officerIn } from "../officer.js";
import { allPublished, isRevised, textsOf } from "../published-reports.js";
import { electionsIn } from "./elections.js";
import { planResignations, planStandIns } from "./handovers.js";
import { holderAt, holderEntry, planHolders } from "./holders.js";
import { planImports } from "./imports.js";
import { postsWith, word } from "./mail.js";
import { actsIn, planSenders } from "./senders.js";

function planOfficer({ settings, now }: Context, plan: Plan): void {
  const { nickname, address } = settings.need("COLLAR_OFFICER");
  const game = plan.replay.at(now);
  const officer = officerIn(game.directory, settings);
  if (officer && holderOf(game) === officer) return;
  const { title } = game.office;
  const known: NewEntry[] = [
    { at: BEGINNING, body: { type: "identity", nickname, address, use: "further" } },
    { at: now, body: { type: "citizenship", nickname, player: true, precision: "latest" } },
  ];
  plan.add(
    `${inQuotes(nickname)} is the ${title} now, as COLLAR_OFFICER says.`,
    null,
    ...(officer?.contact ? [] : known),
    holderEntry(game, officer?.nickname ?? nickname, { at: now, precision: "latest" }),
  );
  plan.doubt(
    `When ${inQuotes(nickname)} became the ${title}: the archive shows no election or deputisation since the last holder's time. "enter holder ${nickname} --since TIME" records it.`,
  );
}

async function usableReports(context: Context, plan: Plan): Promise<Published[]> {
  const game = plan.replay.at(context.now);
  const standing = game.reports.map((report) => ratificationStatus(report, context.now));
  const usable = game.reports.filter(
    (report, index) => standing[index] === "ratified" || (standing[index] === "undoubted" && !isRevised(game, report)),
  );
  for (const { at, source } of game.reports.filter(
    (one) => one.at > (usable.at(-1)?.at ?? 0) && !isRevised(game, one),
  )) {
    plan.doubt(
      `Whether the report of ${stamp(at)} <${source.messageId}> is right: a claim of error doubts it, so nothing is taken from it. Answer the claim, then run "takeover" again.`,
    );
  }
  return allPublished(context, usable);
}

function noteUnread(plan: Plan, titled: Post[]): void {
  const read = new Set(plan.replay.entries.flatMap((one) => (isEntry(one, "report") ? one.body.source.messageId : [])));
  for (const { messageId, subject, at, parentId } of titled) {
    if (read.has(messageId) || parentId || /\b(?:re|fwd?):|\bCoE\b|claim of error|CFJ/i.test(subject)) continue;
    plan.doubt(
      `What ${inQuotes(subject)}, of ${stamp(at)}, says: it was not read as a report. If it is one, "enter report ${messageId}" records it; then run "takeover" again.`,
    );
  }
}

/** Works out whose the office's mail was, and who held the office when. */
export async function planPeople({ sql, settings }: Context, plan: Plan): Promise<void> {
  const { title } = plan.replay.law.office;
  const texts = await textsOf(
    sql,
    actsIn(plan.replay).filter(({ kind }) => kind === "report"),
  );
  planSenders(plan, texts);

  const ways = ["election", "winner", "sortition", "appoint", "install", "become", "new", "holder"];
  const about = await postsWith(
    sql,
    ways.map((way) => [word(title), word(way)]),
  );
  const { directory } = plan.replay.record;
  planHolders(plan, electionsIn(about, title, directory), officerIn(directory, settings)?.nickname);
  planResignations(plan, texts);
  planStandIns(plan);
}

/** What each holder of the office posted about its business during eir term, besides eir reports. */
async function holdersPosts(sql: Sql, { law, language }: Office, game: Game): Promise<Post[]> {
  const holders = new Set(game.holders.flatMap(({ person }) => person ?? []));
  const addresses = [...holders].flatMap((person) => person.addresses);
  const fromAHolder: SearchTerm = { field: "from", text: addresses[0] ?? "", addresses, excluded: false };
  const searches = [law.office.title, language.business].map((name) => [fromAHolder, word(name)]);
  return (await postsWith(sql, searches)).filter(
    ({ at, address, messageId }) =>
      game.directory.ownerOf(address ?? "", at) === holderAt(game, at) &&
      !game.reports.some(({ source }) => source.messageId === messageId),
  );
}

/** Plans what the reports show. What is planned can bring a conflict to light, so it goes on until none appears. */
function planFromReports(office: Office, plan: Plan, reports: Published[]): void {
  // An auditor must not take on trust the very reports that e is there to check, until they have ratified. Even then,
  // an office's switches need no entries, since they follow a ratified report by themselves.
  const believed = office.isAudited ? reports.filter(({ ratified }) => ratified && !office.law.switches) : reports;
  const doubtsSoFar = plan.doubts.length;
  do {
    plan.doubts.length = doubtsSoFar;
    office.takeover?.reconcile(plan, believed);
  } while (plan.findsNewConflicts());
}

/** Tells the officer of each difference that the plan leaves. A ratified report's switches can leave none. */
function noteDifferences(office: Office, plan: Plan, reports: Published[]): void {
  const { outcome, now } = plan;
  const open = reports.filter(({ asOf, ratified }) => asOf <= now && !(ratified && office.law.switches));
  for (const report of open) {
    for (const difference of differencesFrom(office, outcome, report).map(differenceInWords))
      plan.doubt(
        `Which is right, the report of ${stamp(report.at)} <${report.messageId}> or the record. ${difference}`,
      );
  }
}

async function planFor(context: Context, office: Office, plan: Plan): Promise<void> {
  const { sql, now } = context;
  planImports(context, plan);
  await planPeople(context, plan);
  if (!office.isAudited) planOfficer(context, plan);
  plan.posts = await holdersPosts(sql, office, plan.replay.whole);

  const reports = await usableReports(context, plan);
  planFromReports(office, plan, reports);
  noteDifferences(office, plan, reports);
  const names = [office.law.office.title, office.language.business];
  const subjects = names.map((name) => [word(name, "subject"), word("report", "subject")]);
  noteUnread(plan, await postsWith(sql, subjects));
  const waiting = pendingIn(plan.replay.at(now)).length;
  if (waiting > 0) plan.doubt(`How to rule on ${counted(waiting, "pending message")}. "status" puts each to you.`);
}

/** One plan for each office, each built on those before it. */
export async function planTakeover(context: Context): Promise<{ office: Office; plan: Plan }[]> {
  const plans: { office: Office; plan: Plan }[] = [];
  for (const office of context.offices) {
    const planned = plans.flatMap(({ plan }) => plan.entries);
    const replay = await context.replay(office.law);
    const plan = new Plan(planned.length > 0 ? supposing(replay, planned, context.now) : replay, context.now);
    await planFor(context, office, plan);
    plans.push({ office, plan });
  }
  return plans;
}
