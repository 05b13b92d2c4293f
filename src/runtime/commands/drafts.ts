// Asking for drafts, and answering them.

import { Argument } from "commander";
import { Refusal } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { type Draft, type DraftRequest, draftsIn, findDraft } from "../../store/drafts.js";
import { remarkItems } from "../circumstances/remarks.js";
import { officeWithId } from "../context.js";
import { isReport } from "../drafts/compose.js";
import { approve, covers, draftName, isUnproven, retire, writeDraft } from "../drafts/lifecycle.js";
import type { Context, DefineCommands, Offices } from "../office.js";
import { warningLines } from "../takeover/warnings.js";
import { needOffice, type OfficeChoice, withOffice } from "./arguments.js";
import { drafting } from "./effects.js";

/** A Refusal that keeps what was done before it: here, the fresh draft that replaces a stale one. */
export class Declined extends Refusal {}

export async function needDraft({ sql }: Context, name: string | undefined): Promise<Draft> {
  const waiting = await draftsIn(sql, ["waiting"]);
  const id = Number(/^d?(\d{1,9})$/i.exec(name ?? "")?.[1]);
  const draft = name === undefined ? waiting.length === 1 && waiting[0] : id && (await findDraft(sql, { id }));
  if (draft) return draft;
  const choice = waiting.map((one) => `${draftName(one)} (${one.subject})`).join(", ");
  const cause = name === undefined ? "" : `There is no draft ${name}. `;
  throw new Refusal(
    choice
      ? `${cause}Name one of those waiting: ${choice}.`
      : `${cause}No draft is waiting. "collar draft" writes one.`,
  );
}

export async function rejectDraft(context: Context, name: string | undefined): Promise<string> {
  const draft = await needDraft(context, name);
  if (draft.state !== "waiting") throw new Refusal(`Draft ${draftName(draft)} has been ${draft.state} already.`);
  await retire(context, draft, "rejected");
  const command = { denial: "deny", response: "respond" }[draft.kind] ?? `draft ${draft.kind}`;
  return `Draft ${draftName(draft)} is dropped. "${command}" writes another from the same record.`;
}

export async function askForDraft(context: Context, request: DraftRequest): Promise<string> {
  const written = await writeDraft(context, request, { asked: true });
  const { templateFault } = written.request.origin;
  if (templateFault) throw new Refusal(templateFault);
  const queued = `Draft ${draftName(written)} is queued for ${context.settings.need("COLLAR_OFFICER").address}: ${written.subject}`;
  const remarks = (await remarkItems(context)).flatMap(({ bearsOn, title }) => (bearsOn === request.kind ? title : []));
  return [...(isReport(request) ? await warningLines(context) : []), ...remarks, queued].join("\n");
}

/**
 * Asks for a revision that answers the claims named. If none is named, it answers the claims against the report that
 * was last doubted, leaving out any that a waiting draft answers. If there is no claim, it revises the latest report.
 */
export async function revisionRequest(context: Context, office: string, named: number[] = []): Promise<DraftRequest> {
  const { reports, claims } = (await context.replay(officeWithId(context, office).law)).at(context.now);
  const drafts = (await draftsIn(context.sql, ["waiting", "approved"])).filter((draft) => !isUnproven(draft));
  const open = claims.filter(({ id, answer }) => !answer && !drafts.some(({ request }) => request.claim === id));
  const stray = named.find((id) => !open.some((claim) => claim.id === id));
  if (stray) throw new Refusal(`Entry ${stray} is not a claim of error that still lacks an answer, or a draft of one.`);
  const meant = named.length > 0 ? open.filter(({ id }) => named.includes(id)) : open;
  const entry = meant.at(-1)?.report ?? reports.findLast(({ monthly }) => !monthly)?.id;
  const answered = meant.filter(({ report }) => (report ?? entry) === entry).map(({ id }) => id);
  if (answered.length < new Set(named).size)
    throw new Refusal("Those claims doubt different reports. Revise each by itself.");
  // It replaces a waiting revision of the same report, so it takes over that one's claims.
  const earlier = drafts.flatMap(
    ({ state, request }) => (state === "waiting" && request.entry === entry && request.claims) || [],
  );
  const cited = open.map(({ id }) => id).filter((id) => answered.includes(id) || earlier.includes(id));
  return { kind: "revision", office, ...(entry ? { entry, claims: cited } : {}) };
}

/** If no kind or no note is given, the new draft keeps that of the draft that is waiting. */
export async function draftReport(
  context: Context,
  office: string,
  kind: "report" | "revision" | undefined,
  written?: string,
): Promise<string> {
  const waiting = (await draftsIn(context.sql, ["waiting"]))
    .filter((one) => !isUnproven(one))
    .map(({ request }) => request)
    .filter((one) => isReport(one) && one.office === office);
  const weekly = { kind: "report", office };
  const request = kind === "revision" ? await revisionRequest(context, office) : (!kind && waiting.at(-1)) || weekly;
  const note = written ?? waiting.find((one) => covers(request, one))?.note;
  return askForDraft(context, { ...request, ...(note ? { note: oneLine(note) } : {}) });
}

export const draftCommands =
  (offices: Offices): DefineCommands =>
  (program, give) => {
    const officeIn = (options: OfficeChoice): string => needOffice({ offices }, options).law.office.id;
    const kinds = ["report", "revision", ...offices.flatMap(({ drafts }) => Object.keys(drafts))];
    withOffice(program.command("draft"))
      .description("mail the officer a fresh draft, replacing any that is waiting")
      .addArgument(new Argument("[what]", "the weekly report, unless you say").choices(kinds).default("report"))
      .option("--note <text>", "your own words, to go in it")
      .action((kind: string, options: OfficeChoice & { note?: string }) =>
        give(
          drafting(async (context) => {
            context.settings.need("COLLAR_OFFICER");
            const office = offices.find(({ drafts }) => kind in drafts);
            const request = office?.drafts[kind]?.request((await context.replay(office.law)).at(context.now));
            return office && request
              ? askForDraft(context, {
                  ...request,
                  ...(options.note && { note: oneLine(options.note) }),
                  office: office.law.office.id,
                })
              : draftReport(context, officeIn(options), kind === "report" ? kind : "revision", options.note);
          }),
        ),
      );
    program
      .command("approve [draft]")
      .description("publish a draft, such as D3; by mail, only in reply to a brief that has it")
      .action((name: string | undefined) =>
        give(async (context) => {
          const { sent, result } = await approve(context, await needDraft(context, name));
          if (!sent) throw new Declined(result);
          return result;
        }),
      );
    withOffice(program.command("note <text...>"))
      .description("redraft the report with a note in it")
      .action((words: string[], options: OfficeChoice) =>
        give(drafting((context) => draftReport(context, officeIn(options), undefined, words.join(" ")))),
      );
  };
