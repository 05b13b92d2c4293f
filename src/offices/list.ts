// The one list of offices.
import { WrongCall } from "../lib/errors.js";
import type { Instant } from "../lib/time.js";
import { App } from "../runtime/app.js";
import { audited } from "../runtime/audit/audited-office.js";
import type { Office, Offices } from "../runtime/office.js";
import type { Settings } from "../settings/settings.js";
import { ABSURDOR } from "./absurdor/office.js";
import { COLLAR } from "./collar/office.js";
import { REGISTRAR } from "./registrar/office.js";

/** The first is the default. */
export const OFFICES: Offices = [COLLAR, ABSURDOR, REGISTRAR];

function named(settings: Settings, name: "COLLAR_OFFICES" | "COLLAR_AUDIT"): Office[] {
  const given = (settings.get(name) ?? []).filter((id) => id !== "none");
  const ids = OFFICES.map(({ law }) => law.office.id);
  const unknown = given.find((id) => !ids.includes(id));
  if (unknown) throw new WrongCall(`${name} names "${unknown}". Choose from: ${ids.join(", ")}.`);
  return OFFICES.filter(({ law }) => given.includes(law.office.id));
}

/** The offices that the officer holds, and then those that e audits. Each group is in the order of `OFFICES`. */
export function officesIn(settings: Settings): Offices {
  const checked = named(settings, "COLLAR_AUDIT");
  const byDefault = checked.includes(OFFICES[0]) ? [] : [OFFICES[0]];
  const held = settings.has("COLLAR_OFFICES") ? named(settings, "COLLAR_OFFICES") : byDefault;
  const [first, ...others] = [...held, ...checked.filter((office) => !held.includes(office)).map(audited)];
  if (!first) throw new WrongCall("COLLAR_OFFICES is none, so name an office in COLLAR_AUDIT for the bot to check.");
  return [first, ...others];
}

export const openApp = async (settings: Settings, clock?: () => Instant): Promise<App> =>
  App.open(settings, officesIn(settings), clock);
