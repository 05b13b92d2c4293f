// What a reader may ask of the grammar.
export * from "./clauses.js";
export type { ClauseKind, Facts } from "./facts.js";
export { isMainSubject } from "./main-clauses.js";
export * from "./mentions.js";
export { isVerbLike, isWeighty } from "./parts.js";
export * from "./phrases.js";
export * from "./prefilter.js";
export * from "./qualifiers.js";
export type { Token } from "./token.js";
export * from "./tokens.js";
export * from "./topics.js";
export * from "./words.js";
