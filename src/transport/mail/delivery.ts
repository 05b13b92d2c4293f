// Empties the outbox. Private mail may go twice; public mail never goes again without the officer's word.
import type { Log } from "../../lib/log.js";
import { isAddress } from "../../lib/people.js";
import type { Instant } from "../../lib/time.js";
import { backoff } from "../../lib/wakeup.js";
import type { Settings } from "../../settings/settings.js";
import type { Database, Sql } from "../../store/database.js";
import { dropNotes, readNote, writeNote } from "../../store/notes.js";
import { moveMail, type QueuedMail, queuedMailIn } from "../../store/outbox.js";
import { clearTrouble, noteTrouble } from "../../store/troubles.js";
import { composeMail } from "./compose.js";
import type { Fate, MailSender } from "./sender.js";

interface Courier {
  database: Database;
  settings: Settings;
  clock: () => Instant;
  post: MailSender;
  log: Log;
  /** Whether approved mail may still go. It is asked again in the transaction that marks the mail as leaving. */
  mayPublish(sql: Sql, mail: QueuedMail): Promise<boolean>;
}

/** A server that puts off this many mails in one pass is taken to be putting off all. */
const MOST_DEFERRALS = 3;
const MOST_UNANSWERED_SENDS = 3;
const PUT_OFF = "The server is putting mail off, and the bot keeps trying";

/**
 * If the server never answers, the mail may have arrived all the same. So private mail is sent again only a few times.
 */
async function capRepeats(sql: Sql, mail: QueuedMail, fate: Fate): Promise<Fate> {
  if (fate.fate !== "unknown" || mail.audience === "public" || mail.state === "sending") return fate;
  const note = `unanswered:M${mail.id}:`;
  const sends = ((await readNote<number>(sql, note)) ?? 0) + 1;
  if (sends < MOST_UNANSWERED_SENDS) return writeNote(sql, note, sends).then(() => fate);
  await dropNotes(sql, note);
  const problem = `it was sent ${sends} times with no answer, and may have arrived (${fate.problem})`;
  return { fate: "refused", problem };
}

function afterFate(mail: QueuedMail, fate: Fate, now: Instant): Partial<QueuedMail> {
  const attempts = mail.attempts + 1;
  if (!("problem" in fate)) return { state: "sent", attempts, problem: null };
  const { problem } = fate;
  if (fate.fate === "refused") return { state: "failed", attempts, problem };
  if (fate.fate === "unknown" && mail.audience === "public") return { state: "unknown", attempts, problem };
  return { state: "queued", attempts, problem, retry_at: new Date(now + backoff(attempts)) };
}

async function attempt(courier: Courier, mail: QueuedMail): Promise<Fate> {
  const { database, settings, clock, post, mayPublish } = courier;
  const isPublic = mail.audience === "public";
  if (!isAddress(mail.recipient)) return { fate: "refused", problem: "that is not a mail address" };
  if (!isPublic && settings.lists.includes(mail.recipient)) {
    return { fate: "refused", problem: "that address is a list, where only approved drafts may go" };
  }
  if (isPublic && !(await database.read((sql) => mayPublish(sql, mail)))) return { fate: "withheld" };
  const { envelope, messageId, raw } = await composeMail(mail, settings, clock());
  const change = { state: "sending", message_id: messageId, attempts: mail.attempts + 1 } as const;
  return post.send(envelope, raw, () =>
    database.write(
      async (sql) =>
        (!isPublic || (await mayPublish(sql, mail))) && moveMail(sql, mail.id, ["queued"], change, clock()),
    ),
  );
}

/** One pass. Returns how many mails went, or null if the server is down or puts everything off. */
export async function deliver(courier: Courier, signal?: AbortSignal): Promise<number | null> {
  const { database, clock, log } = courier;
  const open = await database.read((sql) => queuedMailIn(sql, "queued", "sending"));
  // Mail that keeps being put off must not use up every pass.
  open.sort((one, other) => one.attempts - other.attempts);
  let sent = 0;
  let deferred = 0;
  for (const mail of open) {
    if (signal?.aborted) break;
    if (mail.state === "queued" && (mail.retry_at?.getTime() ?? 0) > clock()) continue;
    // Only one pass runs at a time, so mail found still sending was cut off.
    const fate: Fate =
      mail.state === "sending"
        ? { fate: "unknown", problem: "the bot stopped while sending it" }
        : await attempt(courier, mail);
    if (fate.fate === "withheld" || (fate.fate === "down" && signal?.aborted)) continue;
    await database.write(async (sql) => {
      const now = clock();
      const from: QueuedMail["state"][] =
        fate.fate === "sent" ? ["sending", "unknown", "queued"] : ["sending", "queued"];
      await moveMail(sql, mail.id, from, afterFate(mail, await capRepeats(sql, mail, fate), now), now);
      if (fate.fate === "down") await noteTrouble(sql, "smtp", fate.problem, now);
      else if (fate.fate === "deferred") await noteTrouble(sql, "smtp", `${PUT_OFF}: ${fate.problem}`, now);
      else if (!(await queuedMailIn(sql, "queued")).some(({ problem }) => problem)) await clearTrouble(sql, "smtp");
    });
    if ("problem" in fate) log.warn({ mail: `M${mail.id}`, fate: fate.fate }, fate.problem);
    else log.info({ mail: `M${mail.id}`, audience: mail.audience }, "Sent.");
    if (fate.fate === "down") return null;
    if (fate.fate === "sent") sent++;
    if (fate.fate === "deferred" && ++deferred === MOST_DEFERRALS) return sent || null;
  }
  return sent;
}
