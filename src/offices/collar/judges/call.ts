// Calling bingo (R2702). The bot checks all that it can, and always leaves the officer to rule on the events.

import type { AnnouncementOf } from "../../../agora/announcement.js";
import type { RevealSearch } from "../../../agora/fingerprint.js";
import type { Check } from "../../../agora/history.js";
import { type Attempt, byPlayer, check, type Judge, refer, unclear } from "../../../agora/judgement.js";
import { asName } from "../../../lib/layout.js";
import { when } from "../../../lib/time.js";
import { editionAt } from "../bingo/edition.js";
import type { Pattern } from "../bingo/patterns.js";
import { type Bingo, lastCall } from "../bingo/state.js";
import { type CallFacts, checkBoard, described } from "./called-board.js";
import { afterImpureCall, judgeWin, whileBingoIs } from "./flip.js";

declare module "../../../agora/announcement.js" {
  interface Actions {
    "call-bingo": {
      pattern?: Pattern;
      /** As written, without the free square. */
      events?: number[];
      /** Why the pattern or events, though given, could not be read: in words, say, or two ways at once. */
      unread?: string;
      /** The caller's own words. */
      evidence?: string;
      /** The body in each form that could hold the plaintext: as read, and before format=flowed was undone. */
      sources?: string[];
      /** They are from an archive that garbles some characters, so that no match proves nothing. */
      lossy?: boolean;
      /** Only in a public copy of the record: the match that was found before an address in the plaintext was masked. */
      maskedMatch?: RevealSearch["match"];
    };
  }
}

declare module "../../../agora/history.js" {
  interface Findings {
    call?: CallFacts;
  }
}

/** What a call must say, whatever its board. */
function checkSpecified({ pattern, events, unread }: AnnouncementOf<"call-bingo">): Check {
  if (unread) return unclear("specified", "R2702", "Its pattern or events cannot be read with certainty.", unread);
  if (!pattern && events?.length) return unclear("specified", "R2702", "It lists events, but names no pattern.");
  const missing = pattern ? "It did not list the events in its pattern." : "It named neither a pattern nor its events.";
  return check("specified", "R2702", Boolean(pattern && events?.length), "It named a pattern and its events.", missing);
}

/** A caller who was beaten is told so, and not merely that bingo was paused and eir board void. */
function checkState(attempt: Attempt<"call-bingo", Bingo>): Check {
  const { game } = attempt;
  const state = whileBingoIs("unpaused", attempt);
  const round = game.rounds.at(-1);
  const first = lastCall(round);
  if (state.verdict === "pass" || !first) return state;
  const did = round?.win ? "won" : "called bingo";
  if (first.player === attempt.actor)
    return { ...state, detail: `E had ${did} already, at ${when(first)}, which paused bingo.` };
  return {
    ...state,
    detail: `${asName(first.player.nickname)} had ${did} first, at ${when(first)}, which paused bingo.`,
  };
}

export const judgeCall: Judge<"call-bingo", Bingo> = (attempt) => {
  const { game, id, at, actor, said } = attempt;
  // While bingo is paused, the call is still checked against the board that e held when the round ended.
  const held = game.bingoState === "paused" ? game.rounds.at(-1)?.selections : undefined;
  const selection = game.selections.get(actor) ?? held?.find(({ player }) => player === actor);
  const since = game.rounds.at(-1)?.began ?? null;
  const call: CallFacts = { events: described(said.events ?? [], editionAt(game, at)), since };
  const isImpure = game.impureCalls.has(id);
  return {
    checks: [
      checkState(attempt),
      byPlayer(attempt, "R2702"),
      check("selection", "R2702", !!selection, "E had selected a board.", "E had not selected a board this round."),
      checkSpecified(said),
      ...(selection ? checkBoard(attempt, selection, call) : []),
      refer("satisfied", "R2702", "Whether the events happened is for the Collar to rule."),
    ],
    readingMayAlter: ["specified"],
    success: isImpure
      ? "E called bingo, but had a blot and could not win. Bingo was paused, with no winner."
      : "E called bingo and won the game, and bingo was paused.",
    rule: isImpure ? "R2556" : "R2702",
    findings: {
      call,
      whenAccepted: `The win's announcement awaits your approval. If e had a blot, give "no-winner ${id}" instead. "draft unpause" starts a new round.`,
    },
    next: isImpure ? () => afterImpureCall(attempt) : judgeWin(attempt).next,
  };
};
