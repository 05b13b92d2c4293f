// The caps past which input is refused or referred. Bounds on one algorithm's work stand beside that algorithm.

/** docs/limits.md says what happens past each. */
export const LIMITS = {
  messageBytes: 10 * 1024 * 1024,
  /** Of the parts that make up the body, as they were sent. Decoding more could pass the bound on memory. */
  textBytes: 3 * 1024 * 1024,
  textCharacters: 3_000_000,
  /** A run of signs counts as a word. A full ruleset has about 200,000. */
  textWords: 600_000,
  htmlCharacters: 1_000_000,
  htmlElements: 25_000,
  mimeDepth: 20,
  sentenceTokens: 400,
  announcementsPerMessage: 200,
  revealCandidates: 2000,
  queryCharacters: 500,
  nicknameCharacters: 60,
  listMailPerSenderPerDay: 500,
  repliesPerAddressPerDay: 20,
  repliesToStrangersPerDay: 20,
  /** Alerts to one player that have no proof in them. */
  leadAlertsPerDay: 10,
  commandsPerMessage: 100,
  /** Of the officer's own words in one mail, not counting what e quotes. */
  replyCharacters: 20_000,
  /** Drafts written at the word of a mail with no token. More need confirming. */
  unprovenDraftsPerDay: 5,
} as const;

/** Zendo's caps. docs/zendo.md says what happens past each. */
export const ZENDO_LIMITS = {
  /** How much of a post, or of a mail's own text, is read. */
  textCharacters: 20_000,
  lines: 200,
  items: 100,
  count: 99,
  patternCharacters: 8000,
  /** Of a rule or a guess. */
  wordingCharacters: 1000,
  waitingPerStudent: 10,
  students: 100,
  startsPerAddressPerDay: 50,
  /** Past this many mails to one address in a day, answers to moves that change nothing count as capped replies. */
  mailsPerAddressPerDay: 500,
  mailsUntilConfirmed: 10,
} as const;
