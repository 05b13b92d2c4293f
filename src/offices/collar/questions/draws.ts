// The selections that the bot will not draw for by itself.
import { when } from "../../../lib/time.js";
import type { AgendaItem, Choice } from "../../../runtime/agenda/item.js";
import type { Context } from "../../../runtime/context.js";
import type { Bingo, Selection } from "../bingo/state.js";
import { type Hesitation, owedDraws } from "../draws.js";
import { type Excerpt, excerptsAbout, officersPosts, soleHashIn } from "../earlier-draws.js";

/** Each completes "The bot has not drawn for Quill, because". */
const REASONS: Record<Hesitation, string> = {
  "before-first-run": "that was before it first ran, and someone may have drawn by hand",
  "before-term": "that was before you took the office, and your predecessor may have drawn",
  "before-restore": "the record was then restored from a backup, which may lack a draw. Ask em whether e has had one",
  unseen: "it did not see that selection arrive, and someone may have drawn by hand",
  "drawn-before": "it has already drawn for that player this round",
  amendment: "an amendment of yours awaits your ruling, and may change the events. It will draw once you have ruled",
  "no-regulations": 'it has no regulations in force. Run "collar regulations import FILE"',
  "no-address": 'it has no address for that player. Give it one with "roster add NICKNAME ADDRESS"',
};

/** These pass once the record is mended, so there is nothing to answer. */
const NOT_QUESTIONS: Hesitation[] = ["amendment", "no-regulations", "no-address"];

/** A new draw cannot be undone, so "yes" never gives one. */
function choicesFor({ id, player, method }: Selection, hash: string | undefined): Choice[] {
  const enter = `enter draw ${player.nickname}`;
  const draw = {
    command: `draw ${id} --confirm`,
    does: "draws now, if nobody has. That cannot be undone",
    words: ["draw now", "nobody drew", "nobody has drawn", "not drawn", "never drawn", "none", "owed"],
  };
  if (method === "secret-draw") return [{ command: `${enter} --x N --y N`, does: "records the X and Y given" }, draw];
  const any = { command: `${enter} --fingerprint HEX`, does: "records the fingerprint of the board that was drawn" };
  return hash
    ? [{ command: `${enter} --fingerprint ${hash}`, does: "records it", answer: "yes" }, any, draw]
    : [any, draw];
}

function drawItem(selection: Selection, hesitation: Hesitation, excerpts: Excerpt[]): AgendaItem {
  const { id, player, method } = selection;
  const item = { key: `draw:${id}:${hesitation}`, kind: "draw", urgent: "daily" as const };
  const why = `${player.nickname} selected at ${when(selection)} (entry ${id}). The bot has not drawn, because ${REASONS[hesitation]}.`;
  if (NOT_QUESTIONS.includes(hesitation)) return { ...item, title: why };
  const hash = method === "collar-draws" ? soleHashIn(excerpts) : undefined;
  const wanted = method === "secret-draw" ? "what are X and Y" : "what is the board's fingerprint";
  const question = hash
    ? "Is the hash below that of eir board?"
    : `If there was a draw, ${wanted}? If there was none, say "draw now".`;
  return {
    ...item,
    title: `${why} ${question}`,
    choices: choicesFor(selection, hash),
    template: "offices/collar/agenda/draw",
    values: { excerpts },
  };
}

export async function drawItems(context: Context, game: Bingo): Promise<AgendaItem[]> {
  const held = (await owedDraws(context)).filter(({ hesitation }) => hesitation);
  const posts = held.length > 0 ? await officersPosts(context, game) : [];
  return held.flatMap(({ selection, hesitation }) =>
    hesitation ? drawItem(selection, hesitation, excerptsAbout(game, selection, posts)) : [],
  );
}
