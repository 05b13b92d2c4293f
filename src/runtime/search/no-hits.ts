import type { Instant } from "../../lib/time.js";
import { findMessages } from "../../store/search.js";
import { nobodyCalled } from "../nobody-called.js";
import type { Context } from "../office.js";
import { readQuery } from "./query.js";

/** Why a query found nothing. */
export async function whyNoHits(context: Context, written: string): Promise<string> {
  const { terms, quoted } = readQuery(written);
  const wanted = terms.filter(({ excluded }) => !excluded);
  const times = (name: string): Instant[] =>
    wanted.flatMap((term) => ("at" in term && term.field === name ? term.at : []));
  if (Math.max(...times("after")) >= Math.min(...times("before")))
    return "Nothing matches, since the dates are in the wrong order: after: must be earlier than before:.";
  for (const term of wanted) {
    if (term.field !== "from" && term.field !== "list") continue;
    if ((await findMessages(context.sql, { terms: [term], quoted: false }, 1, 0)).length > 0) continue;
    if (term.field === "list") return `Nothing matches: the archive has no list with "${term.text}" in its address.`;
    const { directory } = (await context.replay()).record;
    if (!directory.named(term.text)) return `Nothing matches. ${nobodyCalled(directory, term.text)}`;
  }
  return `Nothing matches. Try fewer words${quoted ? "" : ', or add "in:all" to look in quotes and signatures too'}.`;
}
