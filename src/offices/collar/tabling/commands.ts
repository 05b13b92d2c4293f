// `amend`: the officer changes one event, one pattern or CR2's tables.

import type { Announcement } from "../../../agora/announcement.js";
import { Refusal, WrongCall } from "../../../lib/errors.js";
import { oneLine } from "../../../lib/layout.js";
import { secureChance } from "../../../lib/random.js";
import { asId, needItem } from "../../../runtime/commands/arguments.js";
import { askForDraft } from "../../../runtime/commands/drafts.js";
import { drafting } from "../../../runtime/commands/effects.js";
import { enter } from "../../../runtime/commands/enter.js";
import { isUnproven } from "../../../runtime/drafts/lifecycle.js";
import type { Context, DefineCommands } from "../../../runtime/office.js";
import { draftsIn } from "../../../store/drafts.js";
import { REGULATION_NAMES, type RegulationChange, regulationsIn } from "../bingo/amendment.js";
import { editionChangesInWords } from "../bingo/difference.js";
import { type Edition, sameGame } from "../bingo/edition.js";
import { freshTables } from "../bingo/regulations/draft.js";
import { difficultyNamed, readEventWords } from "../bingo/regulations/events.js";
import { readPatternWords } from "../bingo/regulations/patterns.js";
import { BINGO } from "../law.js";
import { deadEvents } from "./dead-squares.js";
import { AMENDMENT_INTENT, changesOf, instructionsFor, needAmended } from "./drafts.js";

const FORMS =
  'Write "amend event 12 [DIFFICULTY] TEXT", "amend add event DIFFICULTY TEXT", "amend remove event 12", "amend add pattern WORDS", "amend remove pattern WORDS" or "amend tables". A difficulty is VE, E, M, D or VD.';

/** Without any quotation marks round the whole, or a difficulty's lower case. */
function eventWords(words: string): ReturnType<typeof readEventWords> {
  const unquoted = words.replace(/^(\S+ )?["“]([^"“”]*)["”]$/, "$1$2");
  return readEventWords(unquoted.replace(/^(?:v[ed]|[md]|e(?= (?:a|the|right)\b))(?= )/, (tag) => tag.toUpperCase()));
}

function changeIn(line: string): RegulationChange {
  if (/^repeal (?!event|pattern).*\b(?:CR ?[1-3]|regulations|all)\b/i.test(line)) {
    const named = REGULATION_NAMES.filter((id) => line.toUpperCase().replace(/CR /g, "CR").includes(id));
    return { does: "repeal", regulations: named.length > 0 ? named : [...REGULATION_NAMES] };
  }
  const [, verb = "", noun = "", rest = ""] =
    /^(?:(add|new|remove|repeal|delete|change|replace) )?(event|pattern)\b:? ?(.*)$/i.exec(line) ?? [];
  const adds = /add|new/i.test(verb);
  const removes = /rem|repeal|del/i.test(verb);
  if (/[{}]/.test(rest)) throw new WrongCall("Leave braces out: they mark where an amendment's text ends.");
  if (noun.toLowerCase() === "pattern" && rest && (adds || removes)) {
    const words = rest.replace(/^["“]([^"“”]*)["”]$/, "$1");
    return { does: adds ? "add-pattern" : "remove-pattern", words, patterns: readPatternWords(words) };
  }
  if (noun.toLowerCase() !== "event") throw new WrongCall(FORMS);
  if (adds) {
    const { number, difficulty, text } = eventWords(rest);
    if (difficulty) return { does: "add-event", number, difficulty, text };
    throw new WrongCall(`A new event needs a difficulty. ${FORMS}`);
  }
  const [, number, words = ""] = /^#?(\d{1,3})\b[:.]?(?: (?:to read:? |with:? )?(.*))?$/.exec(rest) ?? [];
  if (!number || removes === Boolean(words)) throw new WrongCall(FORMS);
  if (removes) return { does: "repeal-event", number: Number(number) };
  const level = difficultyNamed(words);
  return { ...(level ? { difficulty: level } : eventWords(words)), does: "change-event", number: Number(number) };
}

/** Repeals the events that can no longer happen. */
async function mendingChanges(context: Context, edition: Edition): Promise<RegulationChange[]> {
  const dead = (await deadEvents(context, edition)).filter(({ listed }) => listed);
  return dead.map(({ number }) => ({ does: "repeal-event", number }));
}

/** A draft that waits gains the change, so that several make one intent. `tables` asks for fresh ones. */
async function draftIntent(context: Context, change: RegulationChange | "tables"): Promise<string> {
  const game = (await context.replay(BINGO)).at(context.now);
  const waiting = (await draftsIn(context.sql, ["waiting"])).findLast(
    (one) => one.kind === AMENDMENT_INTENT && isUnproven(one) === Boolean(context.unproven),
  );
  if (change !== "tables" && change.does === "repeal")
    throw new Refusal("The bot drafts no repeal of a whole regulation. Post it by hand, and it will be read.");
  const earlier = waiting?.request.wording ? changesOf(waiting.request.wording) : [];
  const more = change === "tables" ? await mendingChanges(context, needAmended(game, earlier).after) : [change];
  const { before, after: changed } = needAmended(game, [...earlier, ...more]);
  // Tables are drawn from the events, so any that the draft has already are drawn again.
  const redraws = change === "tables" || earlier.some(({ does }) => does === "rewrite");
  const after = { ...changed, ...(redraws && freshTables(changed.events, changed.weights, secureChance)) };
  if (sameGame(before, after)) throw new Refusal("That would leave the regulations as they are.");
  const wording = instructionsFor(before, after);
  if (!sameGame(needAmended(game, changesOf(wording)).after, after))
    throw new Refusal("That would not read back as you wrote it. Reword it, or post it by hand.");
  const unread = more.some((one) => one.does === "add-pattern" && !one.patterns);
  return [
    ...editionChangesInWords(before, after),
    ...(unread ? ["The bot cannot read that pattern, so it will refer any call that needs it."] : []),
    await askForDraft(context, { office: "collar", kind: AMENDMENT_INTENT, wording }),
  ].join("\n");
}

/** The officer says what a message of eirs changes, where the bot could not tell. */
async function explain(context: Context, id: number, change: RegulationChange): Promise<string> {
  const { announcement: said, at, rulings } = await needItem(context, id);
  if (said?.kind !== "amend" && said?.kind !== "intend-amend")
    throw new Refusal(`Entry ${id} is neither an amendment nor an intent to amend.`);
  const explained = rulings.some(({ what }) => what === "corrected");
  const changes = [...((explained && said.changes) || []), change];
  const { before, after } = needAmended((await context.replay(BINGO)).at(at - 1), changes);
  const { unread: _unread, reason: _reason, ...rest } = said;
  const announcement = { ...rest, certainty: "clear", changes, regulations: regulationsIn(changes) } as Announcement;
  const bodies = [
    { type: "meaning", target: id, announcement },
    { type: "ruling", target: id, verdict: "accept", overrules: [] as string[] },
  ] as const;
  const results = await enter(
    context,
    bodies.map((body) => ({ at: context.now, body })),
    {},
  );
  return [...editionChangesInWords(before, after), ...results].join("\n");
}

export const amendCommand: DefineCommands = (program, give) => {
  program
    .command("amend")
    .description("draft an intent to change one event, one winning pattern or the tables, and show the difference")
    .argument(
      "<change...>",
      "event 12 M TEXT, add event M TEXT, remove event 12, add pattern WORDS, remove pattern WORDS or tables",
    )
    .option("--entry <id>", "instead, record that an amendment or an intent on the list makes this change", asId)
    .action((words: string[], { entry }: { entry?: number }) => {
      const line = oneLine(words.join(" "));
      if (!entry && /^(?:(?:the|fresh|new) )*tables\.?$/i.test(line))
        return give(drafting((context) => draftIntent(context, "tables")));
      const change = changeIn(
        line.replace(/^it /i, "").replace(/^(add|remove|repeal|delete|change|replace)s\b/i, "$1"),
      );
      return give(
        entry ? (context) => explain(context, entry, change) : drafting((context) => draftIntent(context, change)),
      );
    });
};
