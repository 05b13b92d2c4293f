// The edition of Agora's rules that the bot applies. The brief says when the Rulekeepor publishes another.

/** The revision of each rule, by its number. */
export type Revisions = Record<number, number>;

/** The date of the ruleset that every revision here, and each office's, is taken from. */
export const RULESET_DATE = Date.parse("2026-07-26");

/** The rules that every office rests on. An office lists its own in its law. */
export const AGORAN_RULES: Revisions = {
  478: 43, // Fora
  869: 57, // How to Join and Leave Agora
  1006: 51, // Offices
  1023: 46, // Agoran Time
  1551: 24, // Ratification
  1728: 46, // Tabled Actions
  2124: 32, // Performing Tabled Actions
  2143: 40, // Reports and Duties
  2160: 29, // Deputisation
  2201: 16, // Self-Ratification
  2379: 0, // No News Is Some News
  2466: 3, // Acting on Behalf
  2480: 10, // Festivals
  2481: 9, // Festival Restrictions
  2518: 2, // Determinacy
  2579: 6, // Fee-based Actions
  2681: 1, // Acting on Commitment
  2689: 3, // Vacations & Delegation
  2698: 0, // Recordkeepors
  2716: 1, // Scheduled Actions
};
