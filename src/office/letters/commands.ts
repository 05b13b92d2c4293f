// Finds the officer's commands among the words of a mail.
import { Command, CommanderError } from "commander";
import { Refusal } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { oneLine } from "../../text/layout.js";
import type { Order } from "../orders/order.js";
import { defineOrders } from "../orders/orders.js";

function program(give: (order: Order) => void): Command {
  const quiet = (): void => {};
  const root = new Command()
    .exitOverride()
    .configureOutput({ writeOut: quiet, writeErr: quiet })
    .helpOption(false)
    .helpCommand(false);
  defineOrders(root, give);
  return root;
}

const VERBS = program(() => {}).commands.map((command) => command.name());
const ALONE = /^(approve|accept|reject|confirm|status|help)[.!]?$/i;
/** Those that end in free text, which a mail program may have wrapped. */
const PROSE = /^(note|accept|reject|undo|deny|meant|enter)\b/i;

function isCommand(line: string): boolean {
  const verb = /^([a-z]+)(?: |$)/i.exec(line)?.[1]?.toLowerCase() ?? "";
  return ALONE.test(line) || /^note:/i.test(line) || (verb !== "note" && VERBS.includes(verb));
}

export function commandLines(ownText: string): string[] {
  const commands: string[] = [];
  let above = "";
  let open = false;
  for (const written of ownText.split("\n")) {
    const line = oneLine(written).replace(/^collar (?=[a-z])/, "");
    const last = commands.at(-1) ?? "";
    const wrapped = above.length + (line.split(" ")[0]?.length ?? 0) >= 68;
    const runsOn = PROSE.test(last) && (wrapped || (/^note:/i.test(last) && !isCommand(line)));
    if (open && line && runsOn && !ALONE.test(line)) commands[commands.length - 1] = `${last} ${line}`;
    else {
      open = isCommand(line);
      if (open) commands.push(ALONE.test(line) ? line.toLowerCase().replace(/[.!]$/, "") : line);
    }
    above = line;
  }
  return commands.slice(0, LIMITS.commandsPerMessage + 1);
}

/** Double quotes group words. Single ones do not, since prose is full of apostrophes. */
function wordsOf(line: string): string[] {
  if (/^note:/i.test(line)) return ["note", "--", line.slice("note:".length).trim()];
  // Mail programs turn two hyphens into a dash, and put a link after an address.
  const plain = line.replace(/(^| )[—–](?=[a-z])/g, "$1--").replace(/ ?<mailto:[^>]*>/g, "");
  const [verb = "", ...rest] = [...plain.matchAll(/["“]([^"”]*)["”]|\S+/g)].map(([word, quoted]) => quoted ?? word);
  return [
    verb.toLowerCase(),
    ...rest.map((word, index) => (index === 0 ? word.replace(/^(#?\d+)[:.,]$/, "$1") : word)),
  ];
}

export function readOrder(line: string): Order | Refusal {
  const given: Order[] = [];
  try {
    program((order) => given.push(order)).parse(wordsOf(line), { from: "user" });
  } catch (error) {
    if (error instanceof Refusal) return error;
    if (!(error instanceof CommanderError)) throw error;
    if (error.code !== "commander.help")
      return new Refusal(`Not understood: ${oneLine(error.message.replace(/^error: /, ""))}`);
  }
  return given[0] ?? new Refusal('Not understood. "help" lists the commands.');
}
