// The evidence for a call, for the officer who must rule on it.
import type { HistoryItem } from "../../../agora/history.js";
import { Refusal } from "../../../lib/errors.js";
import { digest } from "../../../lib/hash.js";
import { oneLine } from "../../../lib/layout.js";
import { renderLetter } from "../../../lib/templates.js";
import { asId, needItem } from "../../../runtime/commands/arguments.js";
import { knownFacts } from "../../../runtime/known-facts.js";
import type { Context, DefineCommands } from "../../../runtime/office.js";
import { queueMail } from "../../../store/outbox.js";
import { type CheckedCitation, checkCitations } from "./citations.js";
import { evidenceFor } from "./evidence.js";
import type { EvidenceRow, FindingRow } from "./rows.js";

export interface CallEvidence {
  /** In each, what the caller cites comes first among findings that are as certain. */
  rows: EvidenceRow[];
  /** What the caller cites, besides the first finding of each event. */
  citations: CheckedCitation[];
  /** Whether e cites any of those first findings. */
  citesFindings: boolean;
  site: string | undefined;
}

/** Null unless the call awaits a ruling on its events. Reports since the call can show what happened before it. */
export async function callEvidence(context: Context, item: HistoryItem): Promise<CallEvidence | null> {
  const { call, player, announcement: said, at } = item;
  if (!call || !player || item.outcome !== "pending") return null;
  const { results } = await evidenceFor(context, {
    at,
    since: Math.min(call.since ?? at, at),
    hindsight: true,
    player: player.nickname,
    events: call.events.flatMap(({ number, text }) => (text === null ? [] : { number, text })),
  });
  const words = said?.kind === "call-bingo" ? (said.evidence ?? "") : "";
  const citations = await checkCitations(context, await knownFacts(context, context.now), words, results);
  const rank = ({ certainty, subject, messageId }: FindingRow): number =>
    (certainty === "shown" ? 0 : 4) +
    (citations.some(({ cited }) => cited === subject) ? 0 : 2) +
    (citations.some((each) => each.messageId === messageId) ? 0 : 1);
  const rows = results.map((row) => ({
    ...row,
    findings: row.findings.toSorted((one, other) => rank(one) - rank(other)),
  }));
  const firsts = rows.flatMap(({ findings }) => findings.slice(0, 1));
  const others = citations.filter(
    ({ cited, messageId }) =>
      !firsts.some((first) => (messageId ? first.messageId === messageId : first.subject === cited)),
  );
  const citesFindings = others.length < citations.length;
  return { rows, citations: others, citesFindings, site: context.settings.officersSite };
}

async function askCaller(context: Context, id: number, question: string): Promise<string> {
  const item = await needItem(context, id);
  const evidence = await callEvidence(context, item);
  if (!evidence)
    throw new Refusal(`Entry ${id} is not a player's call that awaits a ruling. "collar status" lists those.`);
  const { nickname, contact } = item.player ?? {};
  if (!contact) throw new Refusal(`The bot has no address for ${nickname}. Give one with "roster add".`);
  const unshown = evidence.rows.filter(({ status }) => status !== "shown");
  if (unshown.length === 0 && !question)
    throw new Refusal(`Reports show every event of that call. Say what you want to know: ask ${id} QUESTION.`);
  const forum = context.settings.forums.public[0];
  const letter = renderLetter("offices/collar/evidence/ask", { item, question, unshown, forum });
  const mail = { key: `ask:${id}:${digest(question)}`, audience: "player", to: contact, ...letter } as const;
  if (!(await queueMail(context.sql, mail, context.now))) return `${nickname} has been asked that already.`;
  return `${nickname} is asked for more evidence, by private mail. The call stays pending.`;
}

export const askCommand: DefineCommands = (program, give) => {
  program
    .command("ask")
    .description("ask a caller for more evidence; by default, for the events that no report shows")
    .argument("<id>", "the call's entry", asId)
    .argument("[question...]", "in your own words")
    .action((id: number, words: string[]) => give((context) => askCaller(context, id, oneLine(words.join(" ")))));
};
