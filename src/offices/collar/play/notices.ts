// What a player is told of a plaintext. It is code, not a template, because the browser runs it too.
import type { OpenedPlaintext, OpeningCause } from "./opening.js";

/** The steps that differ between the site and the command line, each as the start of a sentence. */
interface Remedies {
  sayWho: string;
  refresh: string;
  giveDraw: string;
}

export interface PlaintextNotice {
  cause: OpeningCause;
  tone: "good" | "note" | "problem";
  text: string;
  /** The mended plaintext, to be shown after the text. */
  plaintext: string | null;
}

const BOARD_AGAIN = `Copy your plaintext again from the Collar's mail, or mail "board" to the bot to have that sent again.`;
const NOTES = /^(mended-.*|paused|unrecorded|pending|undrawn|no-board)$/;

export function noticesOf(
  { causes, plaintext, selection, saltLength }: OpenedPlaintext,
  remedies: Remedies,
): PlaintextNotice[] {
  const player = selection?.player ?? "an unknown sender";
  const { round = 0, reason = "" } = selection && "why" in selection ? selection : {};
  const mended = `Its fingerprint shows what it must have been, and that is used here. Save it in place of yours:`;
  const texts: Record<OpeningCause, string> = {
    paused:
      "Bingo is paused: the last round is over, and no board is in play. Select a new one once the Collar has unpaused.",
    unreadable: `That is not a plaintext. It should begin "collar-bingo-v1:", or state one A and one B from 1 to 100.`,
    fingerprint: `That is a fingerprint, the public hash of a plaintext, and no board can be had from it. Your plaintext is the secret line that begins "A=", which you saved as a file, or the line of the Collar's mail that begins "collar-bingo-v1:".`,
    "salt-alone": "That is only the salt, the end of a plaintext. Copy the whole line.",
    "cut-short": `This plaintext is cut short: it should list 24 events, and end in a colon and 32 letters and digits. ${BOARD_AGAIN}`,
    altered: `This is not the board that the Collar drew: something in it has been changed, and a call with it would fail. ${BOARD_AGAIN}`,
    mismatch: `This does not match the fingerprint that ${player} posted, so a call with it would fail, and waiting will not help. It is damaged, or from another commitment: look for the file with ${selection?.fingerprint?.slice(0, 12)} in its name.`,
    "other-method":
      selection && "method" in selection && selection.method === "secret-draw"
        ? `This is a Collar-draws plaintext, but ${player} selected by secret-draw. Look for the line that begins "A=".`
        : `This is a secret-draw plaintext, but the Collar drew the board of ${player}. ${BOARD_AGAIN}`,
    unrecorded: `Your board is not yet recorded in this round. ${remedies.refresh} if you have just selected it. If that was a while ago, check that your selection went to a public forum.`,
    unmatched: `This opens no fingerprint on record: either it is damaged, or its selection has not arrived. ${remedies.sayWho} to learn which.`,
    "salt-length": `Its salt has ${saltLength} characters. If the site or "collar commit" made it, there were 32, so some have been lost or added.`,
    "mended-retyped": `Capital letters, spaces or the beginning of this plaintext were changed, as a phone or a mail program may do. ${mended}`,
    "mended-cut-short": `This plaintext was cut short: the end of its salt was lost. ${mended}`,
    "mended-salt": `One character of this plaintext's salt was lost, added or changed. ${mended}`,
    "mended-number": `A number in this plaintext was changed. ${mended}`,
    matched: `This opens the fingerprint of ${player}.`,
    "not-yours": `This is the plaintext of ${player}, not yours. Only e can call with it.`,
    ended: `This was the plaintext of ${player} in round ${round}, and that board is no longer in play: the round is over. Each round needs a new selection.`,
    pending: `This opens a selection by ${player} that awaits the Collar's ruling. ${reason}`,
    failed: `This opens a selection by ${player} that did not count. ${reason}`,
    "no-board":
      "It is in a form that only a person can read, so write your call by hand. The Collar will check it by eye.",
    undrawn: `Your board needs the X and Y that the Collar draws for you, each from 1 to 100. ${remedies.giveDraw} if you know them.`,
    "no-regulations": "No regulations are on record, so there are no tables to find your board in.",
  };
  return causes.map((cause) => ({
    cause,
    tone: cause === "matched" ? "good" : NOTES.test(cause) ? "note" : "problem",
    text: texts[cause],
    plaintext: cause.startsWith("mended-") ? plaintext : null,
  }));
}
