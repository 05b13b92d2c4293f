import { EMOJI } from "../../generated/emoji.js";

interface Known {
  /** The fully qualified sequence. */
  emoji: string;
  name: string;
  toned: Record<string, string>;
}

/** Slack numbers the five tones, U+1F3FB to U+1F3FF, from 2. */
const TONE_ZERO = 0x1f3f9;
const TONES = ["light", "medium-light", "medium", "medium-dark", "dark"];

/** Variation selectors choose only how an emoji is drawn. */
const bare = (emoji: string): string => emoji.replace(/\ufe0e|\ufe0f/g, "");

const bySequence = new Map<string, Known>();
const byShortcode = new Map<string, Known>();
for (const [emoji, name, shortcodes, toned] of EMOJI) {
  const known = { emoji, name, toned };
  bySequence.set(bare(emoji), known);
  for (const shortcode of shortcodes) byShortcode.set(`:${shortcode}:`, known);
  for (const [tones, variant] of Object.entries(toned)) {
    const shades = [...new Set(tones.split("-"))].map((tone) => TONES[Number(tone) - 2]);
    bySequence.set(bare(variant), { emoji: variant, name: `${name} with ${shades.join(" and ")} skin`, toned: {} });
  }
}

/** The one spelling of an emoji or a shortcode, with its skin tones. A custom emoji stays a shortcode. */
export function canonical(written: string): string {
  const [, base = "", suffix = ""] = /^(:[^:]+:|[^:]+)(.*)$/s.exec(written.toLowerCase()) ?? [];
  // Lower case would turn Ⓜ into another character.
  const sequence = bare(written.slice(0, base.length));
  const known = byShortcode.get(base) ?? bySequence.get(sequence);
  if (!known && base.startsWith(":")) return base + suffix;
  const tones = (suffix.match(/\d|\p{Emoji_Modifier}/gu) ?? []).map(
    (tone) => Number(tone) || Number(tone.codePointAt(0)) - TONE_ZERO,
  );
  const modifiers = tones.map((tone) => String.fromCodePoint(TONE_ZERO + tone)).join("");
  const plain = known?.emoji ?? sequence;
  if (tones.length === 0) return plain;
  const spellings = [tones, [...new Set(tones)], [...tones, ...tones]].map((each) => known?.toned[each.join("-")]);
  return spellings.find(Boolean) ?? bare(plain) + modifiers;
}

export function isCustom(emoji: string): boolean {
  return emoji.startsWith(":");
}

export function nameOf(emoji: string): string {
  if (isCustom(emoji)) return emoji.split(":")[1] ?? emoji;
  const points = [...emoji].map((character) => `U+${character.codePointAt(0)?.toString(16).toUpperCase()}`);
  return bySequence.get(bare(emoji))?.name ?? points.join(" ");
}

/** True for a thumb up and false for a thumb down, in any tone or alias; null for anything else. */
export function thumbOf(written: string): boolean | null {
  const emoji = canonical(written);
  if (/[👍🖒]|^:thumbs?[-_]?up/u.test(emoji)) return true;
  return /[👎🖓]|^:thumbs?[-_]?down/u.test(emoji) ? false : null;
}
