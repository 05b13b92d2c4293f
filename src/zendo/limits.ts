/** Zendo's caps. docs/zendo.md says what happens past each. */
export const ZENDO_LIMITS = {
  items: 100,
  count: 99,
  patternCharacters: 8000,
  /** Of a rule or a guess. */
  wordingCharacters: 1000,
  waitingPerStudent: 10,
  students: 100,
  mailsUntilConfirmed: 10,
} as const;
