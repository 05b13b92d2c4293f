// The selections that the bot will not draw for by itself.
import { when } from "../../../lib/time.js";
import type { AgendaItem, Choice } from "../../../runtime/agenda-item.js";
import type { Context } from "../../../runtime/office.js";
import type { Bingo, Selection } from "../bingo/state.js";
import { type Hesitation, owedDraws } from "../draws.js";
import { excerptsAbout, type OfficersLines, officersPosts, soleHashIn } from "../earlier-draws.js";

const REASONS: Record<Hesitation, string> = {
  "before-first-run": "That was before the bot first ran, so someone may have drawn by hand.",
  "before-term": "That was before your term, so your predecessor may have drawn.",
  "before-restore": "The record was then restored from a backup, which may lack a draw. Ask em whether e has had one.",
  unseen: "The bot did not see that arrive, so someone may have drawn by hand.",
  "drawn-before": "The bot has already drawn for that player this round, for another selection.",
  amendment: "The bot will draw once you have ruled on your amendment, which may change the events.",
  "no-regulations": 'The bot cannot draw, with no regulations in force. Run "collar regulations import FILE".',
  "no-address": 'The bot has no address to send the board to. Give it one with "roster add NICKNAME ADDRESS".',
};

/** The officer has no question to answer about these. The bot draws by itself once the record has what it lacks. */
const NOT_QUESTIONS: Hesitation[] = ["amendment", "no-regulations", "no-address"];

/** A new draw cannot be undone, so "yes" never gives one. */
function choicesFor({ id, player, method }: Selection, hash: string | undefined): Choice[] {
  const enter = `enter draw ${player.nickname}`;
  const draw = {
    command: `draw ${id} --confirm`,
    does: "draws now, if nobody has. That cannot be undone",
    words: ["draw now", "nobody drew", "nobody has drawn"],
  };
  if (method === "secret-draw") return [{ command: `${enter} --x N --y N`, does: "records the X and Y given" }, draw];
  const any = { command: `${enter} --fingerprint HEX`, does: "records the fingerprint of the board that was drawn" };
  return hash
    ? [{ command: `${enter} --fingerprint ${hash}`, does: "records it", answer: "yes" }, any, draw]
    : [any, draw];
}

function drawItem(selection: Selection, hesitation: Hesitation, excerpts: OfficersLines[]): AgendaItem {
  const { id, player, method } = selection;
  // The question about an amendment is mailed, so the draws that wait on it need not be.
  const item = {
    key: `draw:${id}:${hesitation}`,
    kind: "draw",
    urgent: hesitation === "amendment" ? undefined : ("daily" as const),
  };
  const why = `${player.nickname} selected at ${when(selection)} (entry ${id}). ${REASONS[hesitation]}`;
  if (NOT_QUESTIONS.includes(hesitation)) return { ...item, title: why };
  const hash = method === "collar-draws" ? soleHashIn(excerpts) : undefined;
  const asked = method === "secret-draw" ? "What are eir X and Y?" : "What is the fingerprint of eir board?";
  const question = `${hash ? "Is the hash below that of eir board?" : asked} If nobody has drawn, say "draw now".`;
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
