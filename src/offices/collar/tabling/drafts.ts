// The Collar's intents, and the announcements that carry them out.

import type { Action, AnnouncementOf } from "../../../agora/announcement.js";
import { holderOf, pendingIn } from "../../../agora/game.js";
import type { HistoryItem } from "../../../agora/history.js";
import type { Intent } from "../../../agora/intent.js";
import { intentsTo, LAPSES_AFTER } from "../../../agora/tabled/intents.js";
import { bestIntent } from "../../../agora/tabled/judges.js";
import { unsettledResponses } from "../../../agora/tabled/responses.js";
import { type IntentStanding, isUsable } from "../../../agora/tabled/standing.js";
import { Refusal } from "../../../lib/errors.js";
import { wrap } from "../../../lib/layout.js";
import { type Letter, renderLetter } from "../../../lib/templates.js";
import { DAY, type Instant, MINUTE, stamp } from "../../../lib/time.js";
import { type Replay, tryOut } from "../../../record/replay.js";
import { proofread } from "../../../runtime/drafts/proofread.js";
import type { Office } from "../../../runtime/office.js";
import { amended, Misfit, type RegulationChange } from "../bingo/amendment.js";
import { differenceOf, editionChangesInWords } from "../bingo/difference.js";
import { type BingoEvent, type Edition, editionAt, sameGame } from "../bingo/edition.js";
import { readAmendment } from "../bingo/regulations/amendment.js";
import { textOfCr2 } from "../bingo/regulations/draft.js";
import type { Bingo } from "../bingo/state.js";
import { AMEND } from "../bingo/tabled.js";
import { winBarsPauseUntil } from "../judges/flip.js";
import { COLLAR_LANGUAGE } from "../language.js";
import { amendmentStandings, pauseStandings } from "./standing.js";

export const AMENDMENT_INTENT = "amendment-intent";

/** Refuses what would fail. */
export function tried(from: Replay<Bingo>, action: Action, now: Instant, more = ""): HistoryItem | undefined {
  const item = tryOut(
    from,
    holderOf(from.at(now))?.nickname ?? "",
    { ...action, office: "collar", certainty: "clear", text: "" },
    now,
  );
  if (item?.outcome === "ineffective") throw new Refusal(`That would fail if announced now. ${item.reason}${more}`);
  return item;
}

/** A letter that reads back as this one announcement. */
function letterOf<K extends Action["kind"]>(
  name: string,
  values: object,
  kind: K,
  fits: (said: AnnouncementOf<K>) => boolean = () => true,
): Letter {
  const letter = renderLetter(`offices/collar/public/${name}`, values);
  return proofread(COLLAR_LANGUAGE, letter, ([said, another]) =>
    Boolean(!another && said?.kind === kind && said.certainty === "clear" && fits(said as AnnouncementOf<K>)),
  );
}

function whenUsable(standings: IntentStanding[], now: Instant): string {
  const next = standings.find(({ enough, from }) => enough && from > now);
  return next ? ` As things stand, it will work from ${stamp(next.from)} until ${stamp(next.until)}.` : "";
}

/** The announcement names who took each side, so it cannot be written while that is in doubt. */
function needSidesSettled(game: Bingo, intent: Intent): void {
  const unread = pendingIn(game).filter(
    ({ kind, source }) => kind === "unknown" && intent.thread.includes(source?.parentId ?? ""),
  );
  const ids = [...unsettledResponses(game, intent), ...unread].map(({ id }) => id);
  const entries = `${ids.length > 1 ? "entries" : "entry"} ${ids.join(", ")}`;
  if (ids.length > 0) throw new Refusal(`The announcement names who took each side, so rule first on ${entries}.`);
}

function composePauseIntent(from: Replay<Bingo>, now: Instant): Letter {
  const game = from.at(now);
  if (game.bingoState === "paused") throw new Refusal("Bingo is paused already.");
  const possible = winBarsPauseUntil(game) + MINUTE;
  // The intent must still have a day to run when a pause first becomes possible.
  const useful = possible - LAPSES_AFTER + DAY;
  if (now < useful)
    throw new Refusal(
      `No pause can work before ${stamp(possible)}, 3 months after the last win (Rule 2702), and an intent lasts only 14 days. Ask again from ${stamp(useful)}.`,
    );
  return letterOf("intent", {}, "intend-pause");
}

function composePause(from: Replay<Bingo>, now: Instant): Letter {
  const game = from.at(now);
  const standings = pauseStandings(game);
  const barred = winBarsPauseUntil(game) + MINUTE;
  const when = whenUsable(standings, now) || (barred > now ? ` No pause can work before ${stamp(barred)}.` : "");
  tried(from, { kind: "pause" }, now, when);
  const intent = bestIntent(game, standings, now)?.intent;
  if (intent) needSidesSettled(game, intent);
  return letterOf("pause", { intent }, "pause");
}

const eventLine = ({ number, difficulty, text }: BingoEvent): string => `{${number} ${difficulty} ${text}}`;

/** The instructions that make one edition's events, patterns and tables another's. */
export function instructionsFor(before: Edition, after: Edition): string {
  const { events, added, removed, tables } = differenceOf(before, after);
  const ofEvents = events.map(({ number, was, is }) => {
    if (!is) return `In CR3, repeal event ${number}.`;
    return `In CR3, ${was ? `replace event ${number} with` : "add the event"} ${eventLine(is)}.`;
  });
  const lines = [
    ...added.map((words) => `In CR1, add the winning pattern {${words}}.`),
    ...removed.map((words) => `In CR1, remove the winning pattern {${words}}.`),
    ...ofEvents,
  ].map((line) => wrap(line, "  ", "    "));
  return [...lines, ...(tables ? [`  Amend CR2 to read in full: {\n\n${textOfCr2(after)}\n\n  }`] : [])].join("\n\n");
}

export function needAmended(game: Bingo, changes: RegulationChange[]): { before: Edition; after: Edition } {
  const before = editionAt(game, game.at);
  if (!before) throw new Refusal('No regulations are on record. Run "collar regulations import FILE" first.');
  const after = amended(before, changes, game.at);
  if (after instanceof Misfit) throw new Refusal(after.why);
  return { before, after };
}

export const changesOf = (wording: string): RegulationChange[] => readAmendment(`as follows: {\n${wording}\n}`);

function composeAmendmentIntent(game: Bingo, wording: string | undefined): Letter {
  if (!wording) throw new Refusal('Say what to change, as in "amend event 12 M a rule is repealed".');
  const { before, after } = needAmended(game, changesOf(wording));
  if (sameGame(before, after)) throw new Refusal("That would change nothing.");
  const difference = editionChangesInWords(before, after);
  const meant = ({ changes = [] }: { changes?: RegulationChange[] }): boolean =>
    sameGame(needAmended(game, changes).after, after);
  return letterOf("amendment-intent", { wording, difference }, "intend-amend", meant);
}

function composeAmendment(from: Replay<Bingo>, entry: number | undefined, now: Instant): Letter {
  const game = from.at(now);
  const intent = amendmentStandings(game).find(({ id }) => id === entry);
  if (!intent) throw new Refusal('No intent to amend the regulations is open. "amend" drafts one.');
  const { changes, regulations, key } = intent.said;
  const action = { kind: "amend", regulations, ...(changes ? { changes } : { tabled: intent.at }) } as const;
  const item = tried(from, action, now, whenUsable([intent], now));
  needSidesSettled(game, intent);
  // A condition or a Festival is the officer's to judge, so neither stops the draft.
  const doubts = changes ? ["intent", "which-intent", "changes", "election"] : ["intent"];
  const open = item?.checks.find(({ name, verdict }) => verdict === "refer" && doubts.includes(name));
  if (open) throw new Refusal(`That might not work now. ${open.detail} ${open.more ?? ""}${whenUsable([intent], now)}`);
  // Changes to single events and patterns are spelt out again. For a whole new text, or changes that the bot could not
  // read, the announcement can only point to the intent.
  const restated = changes?.every(({ does }) => /event|pattern/.test(does)) && editionAt(game, now);
  const { before, after } = restated && changes ? needAmended(game, changes) : {};
  const wording = before && after && instructionsFor(before, after);
  const sameTime = intentsTo(game, AMEND).some(
    (other) => other.at === intent.at && other.key !== key && !other.carriedOut,
  );
  if (!wording && sameTime) throw new Refusal("Its message tabled several intents, so post this amendment by hand.");
  const meant = (said: Action & { kind: "amend" }): boolean =>
    after && wording
      ? sameGame(needAmended(game, said.changes ?? []).after, after)
      : !said.changes && !said.unread && !!said.tabled;
  return letterOf("amendment", { intent, wording }, "amend", meant);
}

export const TABLED_DRAFTS: Office<Bingo>["drafts"] = {
  intent: {
    afterReport: true,
    request: () => ({ kind: "intent" }),
    compose: (from, _, now) => composePauseIntent(from, now),
  },
  pause: { afterReport: true, request: () => ({ kind: "pause" }), compose: (from, _, now) => composePause(from, now) },
  [AMENDMENT_INTENT]: {
    request: () => ({ kind: AMENDMENT_INTENT }),
    compose: (from, { wording }, now) => composeAmendmentIntent(from.at(now), wording),
  },
  amendment: {
    request(game) {
      const standings = amendmentStandings(game);
      return {
        kind: "amendment",
        entry: (standings.find((one) => isUsable(one, game.at)) ?? standings.at(-1))?.id ?? 0,
      };
    },
    compose: (from, { entry }, now) => composeAmendment(from, entry, now),
  },
};
