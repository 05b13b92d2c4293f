// What the archive says outright about who holds an office: elections, sortitions and the ADoP's table.
import type { Directory, Person } from "../../agora/directory.js";
import { namedAsHolder, settlesContest } from "../../language/readers/elections.js";
import type { Timed } from "../../lib/time.js";
import type { Post } from "../../record/takeover-plan.js";
import { readOfficeTable } from "../../reports/readers/adop.js";

export interface Election extends Timed {
  person: Person;
  post: Post;
  /** It is the ADoP's table that says so. */
  listed?: true;
}

export function electionsIn(posts: Post[], title: string, directory: Directory): Election[] {
  return posts.flatMap((post): Election[] => {
    const table = /adop|metareport/i.test(post.subject) ? readOfficeTable(post.text) : [];
    const row = table.find(({ office }) => office.toLowerCase() === title.toLowerCase());
    const holder = row?.names.map((name) => directory.named(name)).find(Boolean);
    const day = row?.since ?? null;
    if (holder && day !== null) return [{ person: holder, at: day, precision: "day", post, listed: true }];
    if (/report|ruleset|proposal/i.test(post.subject) && !/elect|sortition/i.test(post.subject)) return [];
    const personCalled = (name: string): Person | undefined =>
      (/^(?:I|me|myself)$/i.test(name) ? directory.ownerOf(post.address ?? "", post.at) : directory.named(name)) ??
      undefined;
    const person = namedAsHolder(title.toLowerCase(), post.subject, post.text).map(personCalled).find(Boolean);
    if (!person) return [];
    // Only the message that settles it gives the time. Any other shows that it had happened by then.
    return [{ person, at: post.at, post, ...(settlesContest(post.subject, post.text) ? {} : { precision: "latest" }) }];
  });
}
