import type { Facts } from "./facts.js";
import { phrasesIn } from "./phrases.js";
import type { Token } from "./token.js";
import { allWords } from "./tokens.js";

/** What some words are about, as one office sees it. */
export type Topic = "business" | "related" | "office" | "our-report" | "other-report" | "elsewhere";

function topicFor(office: string, { topic, owner }: Facts): Topic[] {
  if (topic === "report") return [owner === office ? "our-report" : "other-report"];
  if (owner === office) return topic ? [topic] : [];
  return topic === "related" ? [] : ["elsewhere"];
}

export function topicsOf(tokens: readonly Token[], office: { id: string }): Set<Topic> {
  return new Set(phrasesIn("topic", allWords(tokens)).flatMap(({ facts }) => topicFor(office.id, facts)));
}

export function isOurs(topics: ReadonlySet<Topic>): boolean {
  return topics.has("business") || topics.has("office") || topics.has("our-report");
}

export function isElsewhere(topics: ReadonlySet<Topic>): boolean {
  return topics.has("elsewhere") || topics.has("other-report");
}

export function isOnlyElsewhere(topics: ReadonlySet<Topic>): boolean {
  return isElsewhere(topics) && !isOurs(topics);
}
