// Records who held the office when, by the signs that are believed.
import type { Person } from "../../agora/directory.js";
import type { Game } from "../../agora/game.js";
import { inQuotes } from "../../lib/layout.js";
import { BEGINNING, type Instant, precisionOf, type Timed, when } from "../../lib/time.js";
import type { NewEntry } from "../../record/entries.js";
import type { Plan } from "../../record/takeover-plan.js";
import { installs } from "../../reports/holders.js";
import type { Election } from "./elections.js";

import { credibleSigns, signInWords } from "./signs.js";

/** One who resigns held the office at that instant. */
export function holderAt({ holders }: Game, at: Instant): Person | null {
  return holders.findLast(({ since, person }) => since < at || (since === at && person))?.person ?? null;
}

export function holderEntry({ office }: Game, nickname: string | null, time: Timed): NewEntry {
  return { at: time.at, body: { type: "holder", nickname, office: office.id, ...precisionOf(time) } };
}

export function planHolders(plan: Plan, elections: Election[], nickname?: string): void {
  const { whole, record } = plan.replay;
  const { title } = whole.office;
  const signs = credibleSigns(plan, elections, record.directory.named(nickname ?? ""));
  const seed = record.entries.find(({ id, body }) => id === whole.holders[0]?.id && body.seed);
  for (const sign of signs) {
    const { person, proof, at, deputisation } = sign;
    const who = inQuotes(person.nickname);
    if (!proof) continue;
    if (sign === signs[0] && installs(sign) && sign.precision !== "latest" && seed) {
      plan.add(
        `Nobody is on record as the ${title} before ${who}.`,
        proof,
        holderEntry(whole, null, { at: BEGINNING }),
      );
      plan.doubt(`Who was the ${title} before ${when(sign)}, if anyone. "enter holder" records it.`);
    }
    if (deputisation?.outcome === "pending")
      plan.rule(`${who} deputised, and became the ${title}.`, proof, deputisation);
    if (holderAt(plan.replay.whole, at)?.nickname === person.nickname) continue;
    const since = sign === signs[0] && sign.precision === "latest" ? { at: BEGINNING } : sign;
    const says = `${who} was the ${title} from ${when(since)}: e ${signInWords(sign)}.`;
    plan.add(says, proof, holderEntry(whole, person.nickname, since));
  }
}
