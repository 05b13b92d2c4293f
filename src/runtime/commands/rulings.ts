// accept, reject and undo.
import { failedChecks, type HistoryItem } from "../../agora/history.js";
import { Refusal } from "../../lib/errors.js";
import { BEGINNING } from "../../lib/time.js";
import { type NewEntry, sourceOf } from "../../record/entries.js";
import { wholeHistory } from "../context.js";
import type { Context } from "../office.js";
import { type DefineCommands, Unfinished } from "../office.js";
import { asId, asNickname, type Grounds, needItem, needReason, reasonFrom, withGrounds } from "./arguments.js";
import { choose, type Sender, withSender } from "./bulk.js";
import { rejectDraft } from "./drafts.js";
import { describeItem, enter } from "./enter.js";

interface Acceptance extends Grounds, Sender {
  player?: string;
  overrule?: boolean;
}

/** Says who an unknown sender is. For an address, the answer holds for all its mail. */
function identification({ now }: Context, line: HistoryItem, { player }: Acceptance): NewEntry {
  const { announcement, source, id } = line;
  const nickname = player ?? (announcement?.kind === "register" ? announcement.nickname : undefined);
  if (!nickname)
    throw new Refusal(`The sender of entry ${id} is not on the roster. Say who it is: accept ${id} --player NICKNAME.`);
  if (!source?.address) return { at: now, body: { type: "meaning", target: id, nickname } };
  return {
    at: BEGINNING,
    body: { type: "identity", nickname: asNickname(nickname), address: source.address, use: "further" },
  };
}

async function accept(context: Context, id: number, options: Acceptance): Promise<string> {
  const { record } = await context.replay();
  const line = await needItem(context, id);
  if (line.checks.some(({ name, verdict }) => name === "sender" && verdict === "refer")) {
    // Only that question is answered: the officer has not yet seen what the checks make of the rest.
    return (await enter(context, [identification(context, line, options)], options)).join("\n");
  }
  if (line.outcome === "effective") return `Entry ${id} is effective already. Nothing was changed.`;
  if (!line.complete) {
    throw new Refusal(
      `Entry ${id} says too little to take effect. ${line.reason} Say what it announces with "meant ${id} SENTENCE", or reject it.`,
    );
  }
  const earlier = record.rulings.get(id)?.body;
  const raced = line.checks.some(({ name }) => name === "stamps");
  const overruling = options.overrule || raced || (line.outcome === "ineffective" && earlier?.verdict !== "reject");
  // The likeliest slip: accepting a second call after the first has won.
  if (overruling && !raced && !options.overrule && failedChecks(line).some((name) => name.endsWith("-state"))) {
    throw new Refusal(
      `Entry ${id} is ineffective: ${line.reason} To make it count even so, give "accept ${id} --overrule REASON".`,
    );
  }
  const overrules = overruling ? failedChecks(line) : (earlier?.overrules ?? []);
  const results = await enter(
    context,
    [{ at: context.now, body: { type: "ruling", target: id, verdict: "accept", overrules } }],
    options,
  );
  const after = await needItem(context, id);
  const hint =
    after.outcome === "effective"
      ? []
      : [`Your ruling settled the doubt, but a check fails. Accept it again to overrule that.`];
  if (after.whenAccepted && after.outcome === "effective") hint.push(after.whenAccepted);
  return [...new Set([...results, describeItem(after), ...hint])].join("\n");
}

async function reject(context: Context, ids: number[], grounds: Grounds): Promise<string> {
  for (const id of ids) await needItem(context, id);
  const rulings = ids.map(
    (id): NewEntry => ({
      at: context.now,
      body: { type: "ruling", target: id, verdict: "reject", overrules: [] },
    }),
  );
  return (await enter(context, rulings, grounds)).join("\n");
}

/** One entry, whatever its outcome, or a list such as 3,5-9 of those that await a ruling. */
function asEntries(text: string): number | string {
  return /^\d+([,-]\d+)+$/.test(text) ? text : asId(text);
}

async function entriesIn(context: Context, named: number | string, { from }: Sender): Promise<number[]> {
  if (typeof named === "number") return [named];
  const pending = (await wholeHistory(context))
    .filter(({ outcome }) => outcome === "pending")
    .map(({ id, source }) => ({
      id,
      from: source?.address ?? null,
    }));
  return choose(named, pending, "an entry that awaits a ruling", { from });
}

async function acceptEach(context: Context, named: number | string, options: Acceptance): Promise<string | Unfinished> {
  const results: string[] = [];
  const ids = await entriesIn(context, named, options);
  for (const id of ids) {
    const line = await needItem(context, id);
    if (id !== named && line.whenAccepted) throw new Refusal(`Entry ${id} could win. Accept it by itself.`);
    // An earlier ruling may have settled it, and accepting a failure would overrule that.
    results.push(id === named || line.outcome === "pending" ? await accept(context, id, options) : describeItem(line));
  }
  const text = [...results.slice(0, 20), ...(results.length > 20 ? [`And ${results.length - 20} more.`] : [])].join(
    "\n",
  );
  const short = (await wholeHistory(context)).some(({ id, outcome }) => ids.includes(id) && outcome !== "effective");
  return short ? new Unfinished(text) : text;
}

async function undo(context: Context, id: number, grounds: Grounds): Promise<string> {
  const { entries, record } = await context.replay();
  const entry = entries.find((some) => some.id === id);
  if (!entry) throw new Refusal(`There is no entry ${id}. "collar history --all" lists every entry.`);
  if (context.offices.some(({ law }) => law.drawnFor?.(entry.body) !== undefined)) {
    throw new Refusal("A draw happens once, and cannot be undone. Reject what it was drawn for instead.");
  }
  // Mail cannot be unsent. So "undo" takes back the last ruling or correction on it, and rejects it if there is none.
  const lastWord = sourceOf(entry) && (record.rulings.get(id) ?? record.corrections.get(id)?.at(-1));
  if (sourceOf(entry) && !lastWord) return reject(context, [id], grounds);
  if (!lastWord && !record.entries.some((some) => some.id === id))
    throw new Refusal(`Entry ${id} has been undone already.`);
  return (
    await enter(context, [{ at: context.now, body: { type: "undo", target: lastWord?.id ?? id } }], grounds)
  ).join("\n");
}

export const rulingCommands: DefineCommands = (program, give) => {
  withSender(withGrounds(program.command("accept")))
    .description("rule that an entry counts, or overrule its failure")
    .argument("<id>", "an entry of the history, or pending ones such as 3,5-9", asEntries)
    .argument("[reason...]")
    .option("--player <nickname>", "who its unknown sender is", asNickname)
    .option("--overrule", "waive every check that it fails")
    .action((id: number | string, words: string[], options: Acceptance) =>
      give((context) => acceptEach(context, id, { ...options, reason: reasonFrom(words, options) })),
    );
  withSender(withGrounds(program.command("reject")))
    .description("rule that an entry does nothing, or drop a draft")
    .argument("[id]", "an entry of the history, pending ones such as 3,5-9, or a draft such as D3")
    .argument("[reason...]")
    .action((id: string | undefined, words: string[], options: Grounds & Sender) => {
      if (id === undefined || /^d\d+$/i.test(id)) return give((context) => rejectDraft(context, id));
      const entry = asEntries(id);
      const grounds = needReason(words, options, `reject ${id}`);
      return give(async (context) => reject(context, await entriesIn(context, entry, options), grounds));
    });
  withGrounds(program.command("undo"))
    .description("take back a ruling or anything entered by hand")
    .argument("<id>", 'an entry, as "history --all" shows it', asId)
    .argument("[reason...]")
    .action((id: number, words: string[], options: Grounds) => {
      const grounds = needReason(words, options, `undo ${id}`);
      return give((context) => undo(context, id, grounds));
    });
};
