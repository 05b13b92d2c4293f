import type { Message } from "../../language/message.js";
import { renderText } from "../../lib/templates.js";
import type { Context } from "../context.js";
import { search } from "./search.js";

const MOST_HITS = 10;

/** Reading a command takes the quotation marks off a phrase. */
export const asWritten = (word: string): string =>
  /\s/.test(word) && !/["“”]/.test(word) ? word.replace(/^(-?(?:[a-z]+:)?)(.*)$/s, '$1"$2"') : word;

/** What follows "search" on a line of the body or, failing that, in the subject. */
export const queryIn = ({ ownText, subject }: Message): string =>
  /^[ \t]*search[: ]+(.+)/im.exec(`${ownText}\n${subject}`)?.[1] ?? "";

/** The newest hits, as a mail gives them. */
export async function searchInWords(context: Context, query: string, site: string | undefined): Promise<string> {
  const hits = await search(context, query, { limit: MOST_HITS + 1 });
  return renderText("runtime/mail/search", { hits: hits.slice(0, MOST_HITS), more: hits.length > MOST_HITS, site });
}
