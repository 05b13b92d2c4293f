import type { Message } from "../../language/message.js";
import { renderLetter } from "../../lib/templates.js";
import { queueMail } from "../../store/outbox.js";
import { backlogEnds } from "../backlog.js";
import { wholeHistory } from "../context.js";
import type { Context } from "../office.js";
import { outOfOffice } from "../officer.js";

/** Replies go to the discussion list by default, so acting there by mistake is common. */
export async function nudge(context: Context, message: Message): Promise<void> {
  const { sql, now, settings } = context;
  const { sender, time, list, messageId } = message;
  // Other offices' business is not ours to point out.
  const isPlayersMove = (kind: string): boolean =>
    context.offices.some(({ language }) =>
      Object.entries(language.actions).some(([name, { move, byOfficer }]) => name === kind && move && !byOfficer),
    );
  const actions = message.wouldAnnounce.filter(
    ({ kind, certainty }) =>
      (certainty === "clear" || isPlayersMove(kind)) && kind !== "register" && kind !== "deregister",
  );
  if (actions.length === 0 || !sender.address || time === null || time < (await backlogEnds(context))) return;
  const held: string[] = [];
  for (const { law } of context.offices) if (!(await outOfOffice(context, law))) held.push(law.office.id);
  const person = (await context.replay()).record.directory.ownerOf(sender.address, time);
  const ours = actions.filter(
    (said) =>
      (!said.office || held.includes(said.office)) &&
      !("blanket" in said && said.blanket) &&
      !("inReport" in said && said.inReport),
  );
  if (!person?.contact || ours.length === 0) return;
  if ((await wholeHistory(context)).some(({ source }) => source?.messageId === messageId)) return;
  const sentences = [...new Set(ours.map(({ text }) => text))];
  const letter = renderLetter("runtime/mail/nudge", {
    person,
    list,
    at: time,
    sentences,
    forum: settings.forums.public[0],
  });
  await queueMail(
    sql,
    { key: `nudge:${messageId}`, audience: "player", to: person.contact, reply: true, ...letter },
    now,
  );
}
