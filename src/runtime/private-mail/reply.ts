// Finds the officer's commands among the words of a mail.

import { Refusal } from "../../lib/errors.js";
import { oneLine } from "../../lib/layout.js";
import { LIMITS } from "../../lib/limits.js";
import type { Offices } from "../office.js";
import { queryWordsOf } from "../queries/by-mail.js";
import { readCommand, verbsOf } from "./commands.js";
import { isCourtesy, isReservation, plainAnswer } from "./plain-words.js";

export interface OfficersReply {
  commands: string[];
  /** Lines that were not understood, and the yes that was left undone because of them. */
  unclear: { lines: string[]; answer?: string };
}

const ALONE = /^(approve|accept|reject|confirm|status|help)[.!]?$/i;
const YES = /^(approve([, ]+(and )?d\d+)*\.?|accept|confirm)$/i;
/** Those that end in free text, which a mail program may have wrapped. */
const PROSE = /^(note|accept|reject|undo|deny|respond|meant|enter|ask|amend)\b/i;
const WITH_ID = /^([a-z]+ #?[dhm]?|q)\d/i;
/** An id, alone or before a reason that opens as a sentence does. */
const PLAINLY_NEW = /^[A-Za-z]+ #?[DHMdhm]?\d[\dHh,-]*[:.]?($| [A-Z"“-])/;
/** Words that seldom end a sentence. */
const UNFINISHED = /\b(can|cannot|to|must|should|would|will|I|we|the|a|an|and|or|of|my)$/;
const NEGATED = /(\bnot|\bnever|n['’]t)$/;
/** What a phone adds, sometimes with no line break before it. */
const PHONE =
  /(?:^|(?<=[a-z.!] ?))(?:Sent (?:from (?:my|Yahoo|Outlook|Mail|Proton)|with Proton)|Get Outlook for) ?[\w .'-]{0,40}$/gm;
const SMALL_PRINT = /\b(intended (recipient|solely|only)|confidential|before printing)\b/i;

const verbOf = (line: string): string => /^[a-z]+(?= |$)/i.exec(line)?.[0].toLowerCase() ?? "";

/** The officer's name, and the commands of eir offices. */
interface Writer {
  name: string;
  verbs: string[];
  lookups: string[];
  isSound(command: string): boolean;
}

function commandIn(line: string, { name, verbs, lookups, isSound }: Writer): string | undefined {
  if (ALONE.test(line)) return line.toLowerCase().replace(/[.!]$/, "");
  const plain = plainAnswer(line, name);
  if (plain) return plain;
  const reason = /^reject(?:ed)?(?:[:,.]| [-—–]) (?!(?:but )?(?:only )?(?:if|unless) )([^?]+)$/i.exec(line)?.[1];
  if (reason) return `reject: ${reason}`;
  // "Evidence looks good" is a remark, and no mistyped command.
  if (lookups.includes(verbOf(line)) && !isSound(line)) return undefined;
  return /^(note:|q\d+ )/i.test(line) || (verbOf(line) !== "note" && verbs.includes(verbOf(line))) ? line : undefined;
}

interface Piece {
  text: string;
  command: string | undefined;
}

/** Whether a line goes on from the one above it, which ends `last`. */
function runsOn(last: Piece, above: string, { text, command }: Piece, { name, isSound }: Writer): boolean {
  const full = above.length + (text.split(" ")[0]?.length ?? 0) >= 68;
  const broken = full && above.length <= 80 && !/[.!?]$/.test(above);
  if (last.command && !PROSE.test(last.command)) return false;
  if (command && isSound(command)) {
    if (!broken || PLAINLY_NEW.test(text) || verbOf(text) === verbOf(last.text) || /^note:/i.test(text)) return false;
    return UNFINISHED.test(above) || (!WITH_ID.test(text) && (NEGATED.test(above) || /^[a-z]+\.$/.test(text)));
  }
  if (!last.command || (isCourtesy(text, name) && !broken)) return false;
  return full || /^note:/i.test(last.command);
}

function piecesOf(ownText: string, writer: Writer): Piece[] {
  const pieces: Piece[] = [];
  let above = "";
  let commands = 0;
  for (const written of ownText.replace(PHONE, "").split("\n")) {
    const text = oneLine(written).replace(/^collar (?=[a-z])/, "");
    const piece = { text, command: commandIn(text, writer) };
    const last = pieces.at(-1);
    if (last && above && text && runsOn(last, above, piece, writer)) {
      last.text += ` ${text}`;
      last.command &&= `${last.command} ${text}`;
    } else if (text) pieces.push(piece);
    if (piece.command && ++commands > 2 * LIMITS.commandsPerMessage) break;
    above = text;
  }
  return pieces;
}

/**
 * `name` is the officer's. The bare word for a yes stands unless a reservation is beside it.
 * A yes in other words stands only among courtesies, down to the officer's signature.
 */
export function readReply(offices: Offices, ownText: string, name = ""): OfficersReply {
  const paragraphs = ownText.split(/\n\s*\n/);
  const smallPrint = paragraphs
    .filter((paragraph) => SMALL_PRINT.test(paragraph))
    .flatMap((paragraph) => paragraph.split("\n").map(oneLine));
  const isSound = (command: string): boolean =>
    ALONE.test(command) || WITH_ID.test(command) || !(readCommand(offices, command) instanceof Refusal);
  const pieces = piecesOf(ownText, { name, verbs: verbsOf(offices), lookups: queryWordsOf(offices), isSound });
  const commands = pieces.flatMap(({ command }) => command ?? []);
  const remarks = pieces.filter(({ text, command }) => !command && !isCourtesy(text, name));
  const yes = pieces.find(({ command }) => YES.test(command ?? ""));
  if (!yes?.command) return { commands, unclear: { lines: remarks.map(({ text }) => text) } };

  const signed = pieces.findIndex(
    ({ text }, index) => name && index > pieces.indexOf(yes) && isCourtesy(text, name) && text.includes(name),
  );
  const doubts = pieces.filter((piece, index) => {
    const { text, command } = piece;
    if (command) return !isSound(command);
    if (!remarks.includes(piece)) return false;
    if (smallPrint.includes(text) && !smallPrint.includes(yes.text)) return false;
    return isReservation(text) || (!ALONE.test(yes.text) && (signed < 0 || index < signed || /^p\.?s\b/i.test(text)));
  });
  if (doubts.length === 0) return { commands, unclear: { lines: [] } };
  return {
    commands: pieces.flatMap((piece) =>
      piece.command && !YES.test(piece.command) && !doubts.includes(piece) ? piece.command : [],
    ),
    unclear: { lines: doubts.map(({ text }) => text), answer: yes.command },
  };
}
