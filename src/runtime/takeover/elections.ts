// What the archive says outright about who holds an office: elections, sortitions and the ADoP's table.
import escapeRegExp from "lodash/escapeRegExp.js";
import type { Directory, Person } from "../../agora/directory.js";
import { oneLine } from "../../lib/layout.js";
import type { Timed } from "../../lib/time.js";
import type { Post } from "../../record/takeover-plan.js";
import { readOfficeTable } from "../../reports/readers/adop.js";

export interface Election extends Timed {
  person: Person;
  post: Post;
  /** It is the ADoP's table that says so. */
  listed?: true;
}

const HEDGED = /\?|\b(?:if|unless|would|will|should|could|may|might|not|never|intend|hope|think|whether|wish)\b|n't\b/i;
const RECAP = /^\W*(?:\w{3},? )?(?:\d{4}-\d\d|\d\d? \w+ \d{4}|\w+ \d\d?,? \d{4})/;

function patternsFor(title: string, directory: Directory): { named: RegExp[]; winner: RegExp[]; contest: RegExp } {
  const names = directory.people.map(({ nickname }) => escapeRegExp(nickname)).sort((a, b) => b.length - a.length);
  const who = String.raw`"?(?<![\p{L}\d])(${[...names, "myself", "me", "I"].join("|")})(?![\p{L}\d'’])"?`;
  const office = String.raw`(?:the )?(?:new |next )?(?:office of (?:the )?)?${title}\b(?!['’]s)`;
  const contest = `(?:${title}(?:['’]s)? (?:election|sortition)|(?:election|sortition|decision|elect)\\b[^.]{0,50}?\\b${title})`;
  const is = "(?:is|am|was|has been|have been) (?:hereby |thus |therefore |duly )?";
  const all = (...sources: string[]): RegExp[] => sources.map((source) => new RegExp(source, "iu"));
  return {
    contest: new RegExp(contest, "i"),
    named: all(
      `${who},? (?:${is}(?:re-?)?(?:elected|installed|selected|appointed|chosen)(?: as| to| into)?|(?:\\w+ )?becomes?|(?:is|am) now) ${office}`,
      `${who} is the new ${title}\\b`,
      `the new ${title} is ${who}`,
      `\\b(?:appoint|install)(?:ing)? ${who} (?:as|to|into) ${office}`,
    ),
    winner: all(
      `${who},? (?:(?:has |have |thus |therefore )?(?:wins?|won)\\b|${is}(?:declared )?(?:the winner|elected|selected))`,
      `\\b(?:declare|declaring) ${who} (?:to be |as )?(?:the )?winner`,
      `\\b(?:winner|outcome|result|option selected)\\b[^.:]{0,70}?(?: is|:| was| of| being) ${who}`,
      `\\b(?:electing|won by|in favou?r of) ${who}`,
    ),
  };
}

export function electionsIn(posts: Post[], title: string, directory: Directory): Election[] {
  const { named, winner, contest } = patternsFor(title, directory);
  const other = new RegExp(
    `\\b(?!${title}|The|This|An?\\b)[A-Z]\\w+ [Ee]lection|(?:[Ee]lection|[Ss]ortition) (?:for|of) (?:the )?(?:office of )?(?!${title})[A-Z]`,
  );
  return posts.flatMap((post): Election[] => {
    const table = /adop|metareport/i.test(post.subject) ? readOfficeTable(post.text) : [];
    const row = table.find(({ office }) => office.toLowerCase() === title.toLowerCase());
    const holder = row?.names.map((name) => directory.named(name)).find(Boolean);
    const day = row?.since ?? null;
    if (holder && day !== null) return [{ person: holder, at: day, precision: "day", post, listed: true }];
    if (/report|ruleset|proposal/i.test(post.subject) && !/elect|sortition/i.test(post.subject)) return [];
    // One message may resolve several elections, so a bare "the winner is" belongs to the last one named.
    let ours = contest.test(post.subject);
    for (const sentence of post.text.split(/\n\s*\n|(?<=\w\w[.!?])\s+|\n(?=[^\n:]{1,30}:)/).map(oneLine)) {
      if (sentence.length > 400 || RECAP.test(sentence)) continue;
      if (contest.test(sentence) || sentence.replace(/\W/g, "").toLowerCase() === title.toLowerCase()) ours = true;
      else if (other.test(sentence)) ours = false;
      if (HEDGED.test(sentence)) continue;
      const written = [...named, ...(ours ? winner : [])].map((way) => way.exec(sentence)?.[1]).find(Boolean) ?? "";
      const person = /^(?:I|me|myself)$/i.test(written)
        ? directory.ownerOf(post.address ?? "", post.at)
        : directory.named(written);
      // Only the message that settles it gives the time. Any other shows that it had happened by then.
      const settles = /\b(?:resolv|resolution|declar|appoint|install|hereby)/i.test(post.subject + post.text);
      if (person) return [{ person, at: post.at, post, ...(settles ? {} : { precision: "latest" }) }];
    }
    return [];
  });
}
