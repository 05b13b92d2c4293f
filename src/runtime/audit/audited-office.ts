// An office in COLLAR_AUDIT keeps its record, its commands and its pages, and loses all that speaks for the office.
import type { Context, Office, Offices } from "../office.js";

export const audited = ({ errands: _errands, onRecording: _onRecording, ...office }: Office): Office => ({
  ...office,
  isAudited: true,
  drafts: {},
  duties: [],
  requests: {},
  happened: () => "",
});

/**
 * An auditor who names no office holds none, unless the record shows that e keeps the default one. So neither a player
 * nor a sitting Collar is surprised by setting COLLAR_AUDIT.
 */
export async function withoutUnusedDefault({ settings, offices, replay }: Context): Promise<Offices> {
  const [first, second, ...others] = offices;
  if (settings.has("COLLAR_OFFICES") || !second || first.isAudited) return offices;
  return first.isSetUp?.((await replay(first.law)).whole) === false ? [second, ...others] : offices;
}
