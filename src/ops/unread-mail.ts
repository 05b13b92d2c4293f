// Looks for list mail that the mailbox has, but that the bot cannot read: in the junk folder, or in digests.
import { counted } from "../lib/layout.js";
import { forumOf } from "../mime/forum.js";
import { decoded, header, splitMessage } from "../mime/headers.js";
import { isDigest, noticeFrom } from "../mime/notice.js";
import { junkRemedy, notArchived, postsAmong } from "../runtime/intake/junk.js";
import { DIGEST_REMEDY } from "../runtime/intake/notices.js";
import type { Settings } from "../settings/settings.js";
import { openDatabase } from "../store/database.js";
import { mailboxFor } from "../transport/mail/transports.js";
import { type Diagnosis, warning } from "./finding.js";

const SAMPLE = 200;

/** The lists whose latest mail is a digest, and not a post. */
function listsSendingDigests(mails: Buffer[], { forums }: Settings): string[] {
  const lists = new Set<string>();
  for (const { headers } of mails.map(splitMessage)) {
    const { list } = forumOf(headers, { forums });
    const notifier = noticeFrom(headers, list, forums);
    if (notifier && isDigest(decoded(header(headers, "subject")))) lists.add(notifier);
    else if (list && !notifier) lists.delete(list);
  }
  return [...lists];
}

async function junkFindings(settings: Settings): Promise<Diagnosis[]> {
  const found = postsAmong(await mailboxFor(settings).junk(), settings.forums);
  if (found.length === 0) return [];
  const database = await openDatabase(settings);
  const posts = await database.read((sql) => notArchived(sql, found)).finally(database.close);
  const fact = `The junk folder holds ${counted(posts.length, "list message")} that the bot has not read.`;
  return posts[0] ? [warning("junk", `${fact} ${junkRemedy(posts[0].folder)}`)] : [];
}

export async function examineUnreadMail(settings: Settings): Promise<Diagnosis[]> {
  const digests = listsSendingDigests(await mailboxFor(settings).newest(SAMPLE), settings);
  return [
    ...(await junkFindings(settings)),
    ...digests.map((list) => warning("digest", `${list} is sending the bot digests. ${DIGEST_REMEDY}`)),
  ];
}
