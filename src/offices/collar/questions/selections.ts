// Selections that await the officer's ruling. The guess names the method, and the officer can name the other.
import { pendingIn } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import type { Instant } from "../../../lib/time.js";
import { authorOf, doubtsAbout, hasOpenCheck, referral } from "../../../runtime/agenda/referrals.js";
import type { AgendaItem, Choice } from "../../../runtime/agenda-item.js";
import type { Bingo } from "../bingo/state.js";

const METHODS = {
  "collar-draws": { name: "Collar-draws", words: ["collar draws", "collar draw", "collar drawn", "you draw"] },
  "secret-draw": { name: "secret-draw", words: ["secret draw", "secret"] },
};

/** `meant` takes a secret-draw fingerprint from the message itself. */
const meaning = (id: number, method: keyof typeof METHODS): Choice => ({
  command: `meant ${id} I select a bingo board by the ${METHODS[method].name} method.`,
  does: `counts it as ${METHODS[method].name}`,
  words: METHODS[method].words,
});

function selectionItem(item: HistoryItem, now: Instant): AgendaItem[] {
  const { id, announcement: said, complete } = item;
  if (said?.kind !== "select" || !item.player) return [];
  const plain = referral(item, now);
  const accept = plain.choices?.find(({ answer }) => answer === "yes");
  const others = plain.choices?.filter((choice) => choice !== accept) ?? [];
  // Counting it would bring a second draw for that player, which cannot be undone.
  if (hasOpenCheck(item, "after-a-draw") && accept) {
    const { answer: _answer, ...unsuggested } = accept;
    const title = plain.title.replace(/Count it\?$/, 'To count it even so, say "accept".');
    return [{ ...plain, title, choices: [unsuggested, ...others] }];
  }
  if (said.onBehalfOf || hasOpenCheck(item, "ratified")) return [];
  // Without a fingerprint, only Collar-draws could work.
  const method = said.method ?? (said.fingerprint ? "secret-draw" : "collar-draws");
  const other = meaning(id, method === "secret-draw" ? "collar-draws" : "secret-draw");
  if (method === "secret-draw" && !said.fingerprint) {
    const title = `${authorOf(item)} seems to want a secret-draw board, but the bot found no fingerprint. What should it count as?`;
    return [{ ...plain, title, choices: [other, ...others, meaning(id, method)] }];
  }
  const guess: Choice = { ...meaning(id, method), ...accept, words: METHODS[method].words, answer: "yes" };
  const doubts = complete ? doubtsAbout(item, true) : [];
  const title = [`${authorOf(item)} seems to want a ${METHODS[method].name} board.`, ...doubts, "Count it?"].join(" ");
  return [{ ...plain, title, choices: [guess, ...others, other] }];
}

export const selectionItems = (game: Bingo, now: Instant): AgendaItem[] =>
  pendingIn(game).flatMap((item) => selectionItem(item, now));
