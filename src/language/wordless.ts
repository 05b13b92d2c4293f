// Only a body acts (R478), so a post with no words of its own does nothing. Its sender may not know that.
import { readSentences } from "./announcements.js";
import type { Language } from "./context.js";

const LIST_PREFIXES = /^(?:(?:BUS|OFF|DIS): *|\[[^\]]*\] *)+/;
const ONLY_FILES = "It holds only a picture or an attachment, and those do not act. Send the words as plain text.";
const ONLY_SUBJECT = "Its body is empty, and a subject does not act. Send the words again in the body.";

/** Why a public post with no words in its body counts as unread, if it was likely meant to say something. */
export function whyUnheard(subject: string, hasFiles: boolean, languages: readonly Language[]): string | null {
  if (hasFiles) return ONLY_FILES;
  const words = subject.slice(0, 500).replace(LIST_PREFIXES, "");
  return !/^re:/i.test(words) && readSentences(words, languages).length > 0 ? ONLY_SUBJECT : null;
}
