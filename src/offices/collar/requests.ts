// What a player can ask the bot for.
import type { Person } from "../../agora/directory.js";
import type { Message } from "../../language/message.js";
import { type Letter, renderLetter } from "../../lib/templates.js";
import { tryOut } from "../../record/replay.js";
import { precedesRestore } from "../../runtime/backlog.js";
import { checksOf } from "../../runtime/checks.js";
import type { Context } from "../../runtime/context.js";
import type { Office } from "../../runtime/office.js";
import { gridLines } from "./bingo/board.js";
import { summariseState } from "./bingo/summary.js";
import { boardLetter, plaintextOf } from "./boards.js";
import { BINGO } from "./law.js";

async function board(context: Context, person: Person | undefined): Promise<Letter> {
  const selection = person && (await context.replay(BINGO)).at(context.now).selections.get(person);
  const plaintext = selection && (await plaintextOf(context, selection));
  if (selection && plaintext) return boardLetter(context, selection, plaintext);
  return renderLetter("offices/collar/mail/no-board", {
    person,
    selection,
    draw: selection?.published ?? selection?.drawn,
    restored: selection && (await precedesRestore(context, selection.at)),
  });
}

async function check(context: Context, person: Person | undefined, message: Message): Promise<Letter> {
  const call = message.wouldAnnounce.find(({ kind }) => kind === "call-bingo");
  const line = person && call && tryOut(await context.replay(BINGO), person.nickname, call, context.now);
  const doubts = line?.checks.filter(({ name, verdict }) => verdict !== "pass" && name !== "satisfied");
  return renderLetter("offices/collar/mail/check", {
    person,
    line,
    sound: doubts?.length === 0,
    grid: line?.call?.squares && gridLines(line.call.squares),
    ...(line ? checksOf(line) : {}),
  });
}

export const REQUESTS: Office["requests"] = {
  help: {
    answer: async ({ settings }, _, { wouldAnnounce }) =>
      renderLetter("offices/collar/mail/help", {
        forum: settings.forums.public[0],
        misplaced: wouldAnnounce.length > 0,
      }),
  },
  status: {
    answer: async ({ replay, now }) =>
      renderLetter("offices/collar/mail/status", { state: summariseState((await replay(BINGO)).at(now)) }),
  },
  board: { secret: true, answer: board },
  check: { secret: true, answer: check },
};
