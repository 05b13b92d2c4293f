// The player's tool at a command line. The call goes to standard output, and all else to standard error.
import { existsSync } from "node:fs";
import { type Command, InvalidArgumentError } from "commander";
import { readSentences } from "../../../language/announcements.js";
import { decodeText, NOT_UTF8 } from "../../../lib/decode.js";
import { Refusal, WrongCall } from "../../../lib/errors.js";
import { oneLine } from "../../../lib/layout.js";
import { nameKey } from "../../../lib/people.js";
import { renderText } from "../../../lib/templates.js";
import { nobodyCalled } from "../../../runtime/nobody-called.js";
import { readDocument } from "../../../terminal/documents.js";
import { type Format, withJson } from "../../../terminal/formats.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { eventsIn, eventsOn } from "../bingo/board.js";
import { eventOf } from "../bingo/edition.js";
import type { Pattern } from "../bingo/patterns.js";
import { readPatternWords } from "../bingo/regulations/patterns.js";
import { readEdition } from "../bingo/regulations/read.js";
import { asTableNumber } from "../commands.js";
import { COLLAR_LANGUAGE } from "../language.js";
import { BINGO } from "../law.js";
import { type Choices, Daubs } from "../play/daubs.js";
import { daubedGrid } from "../play/grid.js";
import { noticesOf } from "../play/notices.js";
import { open, squaresFrom } from "../play/opening.js";
import { factsFromEdition, type PublicFacts, publicFacts } from "../play/public-facts.js";
import { asSite, factsFromSite } from "./site-facts.js";

const REMEDIES = { sayWho: "Give --player", refresh: "Try again in a few minutes", giveDraw: "Give --x and --y" };

interface CallOptions extends Format {
  x?: number;
  y?: number;
  site?: URL;
  regulations?: string;
  player?: string;
  daub?: number[];
  clear?: number[];
}

function asPattern(text: string): Pattern {
  const [read] = readSentences(`I call bingo with ${text}.`, [COLLAR_LANGUAGE]);
  const pattern =
    readPatternWords(text)?.find((_, __, all) => all.length === 1) ??
    (read?.kind === "call-bingo" ? read.pattern : undefined);
  if (pattern) return pattern;
  throw new InvalidArgumentError(
    'Give row-1 (the top) to row-5, column-1 (the left) to column-5, diagonal-down, diagonal-up, four-corners, x, full-card, or squares such as "B1, I2, G4".',
  );
}

function asEvents(text: string, earlier: number[] = []): number[] {
  if (!/^[\s,;]*\d[\d\s,;]*$/.test(text)) throw new InvalidArgumentError("Give events by number, such as 10,12.");
  return [...earlier, ...(text.match(/\d+/g) ?? []).map(Number)];
}

/** With the regulations in a file, the record is opened only if X and Y must come from it. */
async function factsFor(
  terminal: Terminal,
  given: string,
  options: CallOptions,
): Promise<{ facts: PublicFacts; player: string }> {
  if (options.site) {
    const facts = await factsFromSite(options.site);
    const player = options.player ? facts.players.find((name) => nameKey(name) === nameKey(options.player ?? "")) : "";
    if (player !== undefined) return { facts, player };
    throw new WrongCall(`The site lists no player called ${options.player}. It lists: ${facts.players.join(", ")}.`);
  }
  const apart = options.regulations
    ? factsFromEdition(await readDocument(terminal, options.regulations, readEdition))
    : undefined;
  if (apart && squaresFrom(given, apart, options) !== "undrawn") return { facts: apart, player: "" };
  return terminal.withContext(async (context) => {
    const game = (await context.replay(BINGO)).at(context.now);
    const player = options.player ? game.directory.named(options.player)?.nickname : "";
    if (player === undefined) throw new WrongCall(nobodyCalled(game.directory, options.player ?? ""));
    const facts = await publicFacts(context, game);
    return { facts: apart ? { ...apart, selections: facts.selections, idle: facts.idle } : facts, player };
  });
}

/** A record may be out of date, so any plaintext that can be read gives a board, under a warning. */
async function openBoard(terminal: Terminal, source: string, options: CallOptions, choices: Choices): Promise<Daubs> {
  const { textOfSavedMail } = await import("../play/saved-mail.js");
  const isFile = source === "-" || existsSync(source);
  const given = isFile ? await textOfSavedMail(decodeText(await terminal.readFile(source))) : source;
  if (given.includes("\ufffd")) throw new Refusal(`${source}: ${NOT_UTF8}`);
  const { facts, player } = await factsFor(terminal, given, options);
  const opening = open(given, facts, { ...options, player });
  const { plaintext, selection } = opening;
  const squares = opening.squares ?? squaresFrom(plaintext, facts, options);
  const unchecked = !options.site && facts.selections.length + facts.idle.length === 0;
  const notices = noticesOf(opening, REMEDIES)
    .filter(({ cause }) => !(unchecked && ["unmatched", "paused"].includes(cause)))
    .map(({ text, plaintext }) => (plaintext ? `${oneLine(text)}\n${plaintext}` : oneLine(text)));
  if (typeof squares === "string") {
    if (squares === "unreadable" && !isFile) notices.push("Nor is there a file of that name.");
    if (squares === "no-regulations") notices.push("Give --site with the address of the Collar's site.");
    throw new Refusal(notices.join("\n") || "That file is empty.");
  }
  if (unchecked)
    notices.push(
      "There is no record here to check this plaintext against. Give --site with the address of the Collar's site.",
    );
  else if (!opening.squares || opening.doomed)
    notices.push("WARNING: as the record stands, a call with this would fail.");
  for (const notice of notices) terminal.tell(notice);
  return new Daubs(facts, { plaintext, squares, player: selection?.player }, choices);
}

async function call(
  terminal: Terminal,
  source: string,
  named: Pattern | undefined,
  options: CallOptions,
): Promise<void> {
  const { daub = [], clear = [] } = options;
  const chosen = (event: number): boolean | undefined =>
    clear.includes(event) ? false : daub.includes(event) || undefined;
  const daubs = await openBoard(terminal, source, options, { daubed: chosen, evidence: () => undefined });
  const { squares } = daubs.board;
  const stray = [...daub, ...clear].find((event) => !eventsOn(squares).includes(event));
  if (stray !== undefined)
    throw new WrongCall(`Event ${stray} is not on this board. Give an event's number, not its place.`);
  const board = eventsOn(squares).map((event) => ({
    event,
    text: eventOf(daubs.facts.edition, event)?.text ?? null,
    status: daubs.status(event),
    daubed: daubs.isDaubed(event),
    findings: daubs.findings(event),
  }));
  const [nearest] = daubs.progress();
  const pattern = named
    ? { name: named, events: eventsIn(squares, named) }
    : nearest?.toGo.length === 0
      ? nearest
      : undefined;
  terminal.tell(
    renderText("offices/collar/call", {
      card: daubedGrid(daubs, {
        isLead: (event) => daubs.status(event) === "lead" && !daubs.isDaubed(event),
        free: "FREE",
      }),
      found: board.filter(({ event, findings }) => findings.length > 0 && (!pattern || pattern.events.includes(event))),
      unshown: pattern ? daubs.unshown(pattern.events) : [],
      losing: named && !daubs.facts.patterns.some(({ name }) => name === named),
    }),
  );
  if (!pattern)
    throw new Refusal(
      `No pattern is whole. The nearest, ${nearest?.words}, lacks ${nearest?.toGo.join(", ")}. Give --daub with the events that you know to have happened, or name a pattern.`,
    );
  const message = daubs.call(pattern);
  terminal.tell("Check or add the evidence after each event, then post this to a public forum:\n");
  terminal.printResult(options, { message, pattern: pattern.name, board }, () => message);
}

export function callCommand(program: Command, terminal: Terminal): void {
  withJson(program.command("call"))
    .description("daub your board from the evidence, and write a call that cites it")
    .argument("<plaintext>", "the plaintext, or the file that holds it")
    .argument(
      "[pattern]",
      'such as row-3, column-1, diagonal-up or "the top row"; by default, one that is whole',
      asPattern,
    )
    .option("--site <url>", "the Collar's site, whose public evidence is used; it learns nothing of your board", asSite)
    .option("--daub <events>", "count these too, such as leads that you have checked: 10,12", asEvents)
    .option("--clear <events>", "do not count these, though a report shows them", asEvents)
    .option("--player <nickname>", "who you are, to learn why a plaintext opens no board")
    .option("--x <number>", "for secret-draw, if the record here lacks it", asTableNumber)
    .option("--y <number>", "likewise", asTableNumber)
    .option("--regulations <file>", "a code of regulations, if the record here has none; no evidence is then cited")
    .action(terminal.runs(call));
}
