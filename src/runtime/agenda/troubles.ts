// What has gone wrong with the mail, the servers or the clock.
import { digest } from "../../lib/hash.js";
import { DAY, MINUTE, stamp, WEEK } from "../../lib/time.js";
import { draftsIn } from "../../store/drafts.js";
import { setAside } from "../../store/inbox.js";
import { findMail, isUnsolicited, queuedMailIn } from "../../store/outbox.js";
import { leakedTokens } from "../../store/tokens.js";
import { listTroubles, type Trouble } from "../../store/troubles.js";
import { isRefusedLogin } from "../../transport/mail/server.js";
import type { AgendaItem } from "../agenda-item.js";
import { isAhead } from "../clock.js";
import type { Context } from "../office.js";
import { replyLeftUndone } from "../restored.js";
import { unsettledByArchive } from "./list-archives.js";
import { listsNeverVouchedFor } from "./unvouched.js";

export async function troubledMail(context: Context): Promise<AgendaItem[]> {
  const { sql, now, replay } = context;
  const troubled = (await queuedMailIn(sql, "unknown", "failed")).filter(
    (mail) => !isUnsolicited(mail) || now - mail.changed_at.getTime() < WEEK,
  );
  for (const draft of await draftsIn(sql, ["approved"])) {
    const mail = await findMail(sql, { draft: draft.id, state: "sent" });
    if (mail && now - mail.changed_at.getTime() > DAY / 4) troubled.push(mail);
  }
  const undelivered = troubled.map((mail): AgendaItem => {
    // The subject may hold a token, so it is shown without its last bracket.
    const values = {
      mail,
      subject: mail.subject.replace(/\s*\[[^\]]*[0-9a-f]{32}.*/, ""),
      at: mail.changed_at.getTime(),
    };
    return {
      key: `mail:${mail.id}:${mail.state}:${mail.attempts}`,
      kind: "undelivered",
      title: `Mail M${mail.id} to ${mail.recipient} ${mail.state === "failed" ? "was not delivered" : "is in doubt"}. ${mail.audience === "public" ? "Look at the list before you answer." : "Send it again?"}`,
      leavesReport: mail.audience !== "public",
      choices: [
        {
          command: `resend M${mail.id}`,
          // A second copy of a public mail could not be taken back, and the first may have reached the list.
          ...(mail.audience === "public" ? {} : { answer: "yes" as const }),
          words: ["resend", "send again", "send it again", "try again", "retry"],
          does: `sends it again${mail.audience === "player" ? "; add --to ADDRESS if the roster has changed" : ""}`,
        },
        {
          command: `dismiss M${mail.id}`,
          does: "lets it go",
          words: ["dismiss", "let it go", "on the list", "it arrived"],
          ...(mail.audience === "public" ? {} : { answer: "no" as const }),
        },
      ],
      urgent: mail.audience === "public" ? "now" : mail.reply ? undefined : "daily",
      quiet: mail.audience === "officer" || isUnsolicited(mail),
      values,
    };
  });
  const { directory } = (await replay()).record;
  const neverVouchedFor = await listsNeverVouchedFor(context);
  const aside = await setAside(sql);
  const unsettled = await unsettledByArchive(context, aside);
  const held = aside.map((mail): AgendaItem => {
    const values = { mail, subject: mail.subject?.replace(/[0-9a-f]{32}/gi, "..."), at: mail.received_at.getTime() };
    const bulk = { of: "held", id: mail.id, from: mail.sender } as const;
    return {
      key: `inbox:${mail.id}:${mail.state}`,
      kind: "set-aside",
      title: `Message H${mail.id} is ${mail.state}. Say "admit" if the bot should read it.`,
      choices: [
        { command: `dismiss H${mail.id}`, does: `lets it lie; "collar show H${mail.id}" prints it`, answer: "no" },
        {
          command: `admit H${mail.id}`,
          does: mail.state === "held" ? "takes it as genuine" : "tries it again",
          words: ["admit", "genuine"],
        },
      ],
      // A player's held mail may be a selection or a call. If all of a list's posts are held, one notice covers them.
      urgent:
        mail.sender && directory.ownerOf(mail.sender, now) && !neverVouchedFor.includes(mail.list ?? "")
          ? "daily"
          : undefined,
      quiet: mail.imported || !unsettled.includes(mail),
      bulk,
      values,
    };
  });
  return [...undelivered, ...held];
}

const PASSING_FAULT = 5 * MINUTE;

/** A server that hiccups is not worth a mail. A refused login, or what a list has said, will not mend itself. */
const mayPass = ({ part, message }: Trouble): boolean =>
  part === "smtp" || (!part.startsWith("list ") && !isRefusedLogin(message));

export async function troubleItems({ sql, now, wakeAt }: Context): Promise<AgendaItem[]> {
  const troubles = await listTroubles(sql);
  for (const { since } of troubles) wakeAt(since + PASSING_FAULT);
  return troubles.map((trouble) => ({
    key: `trouble:${trouble.part}:${trouble.since}`,
    kind: "trouble",
    title: `Something is failing: ${trouble.part}.`,
    subject: `Something is failing: ${trouble.part}`,
    urgent: "now",
    quiet: now - trouble.since < PASSING_FAULT && mayPass(trouble),
    values: trouble,
  }));
}

/** Mail dated ahead of the clock has not happened yet, as the bot sees it, so nothing else would speak of it. */
export async function mailFromTheFuture({ replay, now }: Context): Promise<AgendaItem[]> {
  const lines = (await replay()).whole.history.filter(({ source, at }) => source?.live && isAhead(at, now));
  const [line] = lines;
  const values = { line, now, more: lines.length - 1 };
  const title = "This machine's clock may be slow.";
  return line ? [{ key: `clock:${line.id}`, kind: "clock", title, urgent: "now", values }] : [];
}

/** The officer may have replied to a list by mistake, and believe that the drafts have gone. */
export async function leaks({ sql, now }: Context): Promise<AgendaItem[]> {
  const waiting = (await draftsIn(sql, ["waiting"])).map(({ id }) => id);
  return (await leakedTokens(sql, now))
    .filter(({ grants }) => grants.to === "brief" && grants.brief.drafts.some((id) => waiting.includes(id)))
    .map(({ token }) => ({
      key: `leak:${digest(token)}`,
      kind: "leak",
      title:
        "A brief's token has appeared on a list, so replies to that brief do nothing. Answer this one, to the bot.",
      news: true,
      urgent: "now",
    }));
}

export async function repliesLeftUndone(context: Context): Promise<AgendaItem[]> {
  const restored = await replyLeftUndone(context);
  if (restored === undefined) return [];
  const title = `The record was restored from a backup at ${stamp(restored)}. What you wrote to the bot after that backup has not been carried out again. Any ruling that was lost is asked for afresh.`;
  return [{ key: `restored:${restored}`, kind: "restored", title, news: true, urgent: "now" }];
}
