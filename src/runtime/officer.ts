// The officer in the settings, against the holder in the record.
import type { Directory, Person } from "../agora/directory.js";
import { holderOf } from "../agora/game.js";
import { FOREVER } from "../record/conflicts.js";
import type { Law } from "../record/law.js";
import type { Settings } from "../settings/settings.js";
import type { Context } from "./office.js";

export function officerIn(directory: Directory, settings: Settings): Person | undefined {
  const officer = settings.get("COLLAR_OFFICER");
  return officer && (directory.named(officer.nickname) ?? directory.ownerOf(officer.address, FOREVER) ?? undefined);
}

/** Why the bot may not draw or draft, or null if it may. */
export async function outOfOffice({ settings, offices, replay, now }: Context, law: Law): Promise<string | null> {
  const office = offices.find((each) => each.law === law);
  if (office?.isIdle)
    return `COLLAR_OFFICES is not set, and the record does not show that you keep the ${law.office.title}'s office, so nothing is drawn or drafted. If you do keep it, set COLLAR_OFFICES=${law.office.id}.`;
  if (office?.isAudited)
    return `You only audit the ${law.office.title}, so nothing is drawn or drafted for that office.`;
  const officer = settings.get("COLLAR_OFFICER");
  if (!officer) return "COLLAR_OFFICER is not set, so nothing is drawn or drafted.";
  const game = (await replay(law)).at(now);
  const holder = holderOf(game);
  if (holder && holder === officerIn(game.directory, settings)) return null;
  const fact = holder
    ? `The record shows ${holder.nickname} as the ${law.office.title}`
    : "The record shows the office as vacant";
  return `${fact}, but COLLAR_OFFICER is ${officer.nickname}, so nothing is drawn or drafted. If you have taken the office over, "collar takeover" works out when, or "collar enter holder NICKNAME --since TIME --office ${law.office.id}" records it. If not, change the setting.`;
}

export async function isOfficersAddress({ settings, replay, now }: Context, address: string | null): Promise<boolean> {
  const officer = settings.get("COLLAR_OFFICER");
  if (!officer || !address) return false;
  if (address === officer.address) return true;
  const { directory } = (await replay()).record;
  const person = officerIn(directory, settings);
  return address !== settings.get("COLLAR_ADDRESS") && !!person && directory.ownerOf(address, now) === person;
}
