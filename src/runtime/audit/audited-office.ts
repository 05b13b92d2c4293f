// An office in COLLAR_AUDIT keeps its record, its commands and its pages, and loses all that speaks for the office.
import type { Context, Office, Offices } from "../office.js";
import { officerIn } from "../officer.js";

export const audited = ({ errands: _errands, onRecording: _onRecording, ...office }: Office): Office => ({
  ...office,
  isAudited: true,
  drafts: {},
  duties: [],
  requests: {},
  happened: () => "",
});

/**
 * An auditor who names no office has the default one. But e may never have meant to keep it, so it is idle while the
 * record lacks what it needs, or shows only other holders. An idle office answers questions, and mails nobody.
 */
export async function withDefaultIdle({ settings, offices, replay }: Context): Promise<Offices> {
  const [first, ...others] = offices;
  if (settings.has("COLLAR_OFFICES") || others.length === 0 || first.isAudited) return offices;
  const { whole: game } = await replay(first.law);
  const officer = officerIn(game.directory, settings);
  const isAnothers = game.holders.length > 0 && !game.holders.some(({ person }) => person === officer);
  if (first.isSetUp?.(game) !== false && !isAnothers) return offices;
  const { examine: _examine, ...idle } = audited(first);
  return [{ ...idle, isIdle: true }, ...others];
}
