// Answering claims of error and petitions.
import { Argument } from "commander";
import type { HistoryItem } from "../../agora/history.js";
import type { DoubtAnswer } from "../../agora/ratification.js";
import { reportsOn } from "../../agora/which-report.js";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { type Instant, stamp } from "../../lib/time.js";
import { describeCases } from "../agenda/cases.js";
import { officeWithId } from "../context.js";
import type { Context, DefineCommands } from "../office.js";
import { asId, asTime, needItem, reasonFrom } from "./arguments.js";
import { askForDraft, revisionRequest } from "./drafts.js";
import { drafting, reading } from "./effects.js";
import { enter } from "./enter.js";

const officeIn = ({ announcement }: HistoryItem): string | undefined => announcement?.office;

async function askForAnswer(
  context: Context,
  id: number,
  kind: "denial" | "response",
  reason: string,
): Promise<string> {
  const { law } = officeWithId(context, officeIn(await needItem(context, id)));
  return askForDraft(context, { kind, [kind === "denial" ? "claim" : "entry"]: id, reason, office: law.office.id });
}

async function revise(context: Context, ids: number[], note: string | undefined): Promise<string> {
  const { law } = officeWithId(context, officeIn(await needItem(context, ids[0] ?? 0)));
  const request = await revisionRequest(context, law.office.id, ids);
  return askForDraft(context, { ...request, ...(note ? { note: oneLine(note) } : {}) });
}

async function move(context: Context, id: number, written: string): Promise<string> {
  const item = await needItem(context, id);
  const { announcement: said, at } = item;
  if (said?.kind !== "claim-of-error") throw new Refusal(`Entry ${id} is not a claim of error.`);
  const { reports } = (await context.replay(officeWithId(context, officeIn(item)).law)).at(at);
  const byId = reports.filter((report) => String(report.id) === written.replace("#", ""));
  const [report, another] = /^#?\d+$/.test(written) ? byId : reportsOn(written.toLowerCase(), reports, at);
  if (!report || another) {
    const choice = reports.slice(-6).map((one) => `${one.id} (${stamp(one.at)})`);
    throw new Refusal(
      `That is not just one of the reports before the claim. Name its entry: ${choice.join(", ") || "there is none"}.`,
    );
  }
  const body = { type: "meaning", target: id, announcement: { ...said, report: report.id } } as const;
  return (await enter(context, [{ at: context.now, body }], {})).join("\n");
}

async function answered(context: Context, target: number, how: DoubtAnswer, at: Instant | undefined): Promise<string> {
  const item = await needItem(context, target);
  if (item.kind !== "petition" && (item.kind !== "claim-of-error" || item.outcome !== "effective"))
    throw new Refusal(
      `Entry ${target} is not a claim of error or a petition. "collar status" lists those that await an answer.`,
    );
  if ((how === "replied") !== (item.kind === "petition"))
    throw new Refusal('A petition is answered as "replied", and a claim of error in one of the other ways.');
  const entry = { at: Math.max(item.at, at ?? context.now), body: { type: "answer", target, how } } as const;
  return (await enter(context, [entry], {})).join("\n");
}

export const answerCommands: DefineCommands = (program, give) => {
  for (const [verb, kind, what] of [
    ["deny", "denial", "the denial of a claim of error"],
    ["respond", "response", "the answer to a petition"],
  ] as const) {
    program
      .command(verb)
      .description(`draft ${what}`)
      .argument("<id>", "its entry", asId)
      .argument("[reason...]")
      .option("--reason <text>", "your words, for the public")
      .action((id: number, words: string[], options: { reason?: string }) => {
        const reason = reasonFrom(words, options);
        if (!reason) throw new WrongCall(`A reason is needed: ${verb} ${id} --reason "TEXT".`);
        return give(drafting((context) => askForAnswer(context, id, kind, reason)));
      });
  }
  program
    .command("revise")
    .description("draft a revision that answers these claims of error")
    .argument("<id...>", "the claims' entries", (text, ids: number[] = []) => [
      ...ids,
      ...text.split(",").filter(Boolean).map(asId),
    ])
    .option("--note <text>", "a note for the revision")
    .action((ids: number[], { note }: { note?: string }) => give(drafting((context) => revise(context, ids, note))));
  program
    .command("move")
    .description("say which report a claim of error doubts")
    .argument("<id>", "the claim's entry", asId)
    .argument("<report...>", "the report's date, week or entry")
    .action((id: number, words: string[]) =>
      give((context) => move(context, id, words.join(" ").replace(/^to /i, ""))),
    );
  program
    .command("answered")
    .description("record that a claim of error or a petition was answered by hand, or withdrawn")
    .argument("<id>", "its entry", asId)
    .addArgument(new Argument("<how>").choices(["denied", "revised", "cfj", "withdrawn", "replied"]))
    .option("--at <time>", "when; by default, now", asTime)
    .action((id: number, how: DoubtAnswer, { at }: { at?: Instant }) =>
      give((context) => answered(context, id, how, at)),
    );
  program
    .command("cfjs")
    .description("list the CFJs about the office's business, with their judgements")
    .action(() => give(reading(describeCases)));
};
