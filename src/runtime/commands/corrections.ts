// The officer says what was meant, or what was missed, in the same plain words that players use.
import type { Announcement } from "../../agora/announcement.js";
import { readSentences } from "../../language/announcements.js";
import { Refusal } from "../../lib/errors.js";
import { hashesIn } from "../../mime/text/hashes.js";
import type { NewEntry } from "../../record/entries.js";
import { findMessage } from "../../store/messages.js";
import { readInThread } from "../intake/parents.js";
import type { Context, DefineCommands } from "../office.js";
import { languagesOf } from "../office.js";
import { asId, asNickname, type Grounds, needItem, needPerson, withGrounds } from "./arguments.js";
import { enter } from "./enter.js";

export function clearAnnouncements({ offices }: Context, text: string): Announcement[] {
  const read = readSentences(text, languagesOf(offices));
  const doubt = read.find(({ certainty }) => certainty !== "clear");
  if (read.length > 0 && !doubt) return read.map(({ span: _span, ...announcement }) => announcement);
  throw new Refusal(
    `${doubt?.reason ?? "That announces nothing that the bot knows."} Write it plainly, in the first person, such as "${offices.flatMap(({ language }) => language.examples).join('" or "')}".`,
  );
}

/** Nobody should retype a hash. If the player's message has just one, it goes with the officer's words where they can take it. */
function announcementsMeant(context: Context, text: string, playersWords = ""): Announcement[] {
  const [hash, another] = new Set(hashesIn(playersWords).map(({ hex }) => hex));
  if (hash && !another && hashesIn(text).length === 0) {
    const withHash = `${text.replace(/\.?$/, ".")} My fingerprint is ${hash}.`;
    const read = readSentences(withHash, languagesOf(context.offices));
    const takesIt = read.some((said) => Object.values(said).includes(hash));
    if (takesIt && read.every(({ certainty }) => certainty === "clear")) return clearAnnouncements(context, withHash);
  }
  return clearAnnouncements(context, text);
}

async function meant(
  context: Context,
  id: number,
  text: string,
  options: Grounds & { player?: string },
): Promise<string> {
  const { whole } = await context.replay();
  const line = await needItem(context, id);
  if (!line.announcement && line.kind !== "unknown")
    throw new Refusal(`Entry ${id} is not an announcement. Accept or reject it.`);
  const nickname = options.player && needPerson(whole, options.player);
  const stored = line.source && (await findMessage(context.sql, line.source.arrival));
  const message = stored && (await readInThread(context, stored));
  const original = line.announcement && "sources" in line.announcement ? line.announcement.sources : undefined;
  // The plaintext must have been published by the caller: the officer's words cannot supply it.
  const reveal = message ? { sources: original ?? [message.text], evidence: message.ownText } : {};
  const said = /^nothing\.?$/i.test(text) ? [] : announcementsMeant(context, text, message?.ownText);
  const [first = null, ...rest] = said.map((one) => ("sources" in one ? { ...one, ...reveal } : one));
  // The officer supplies the meaning. The words stay the player's own, since the bot quotes them as eirs.
  const { text: written, span } = line.announcement ?? {};
  const asWritten = { ...(written ? { text: written } : {}), ...(span ? { span } : {}) };
  const speaker = nickname ?? line.player?.nickname;
  if (rest.length > 0 && !speaker) throw new Refusal(`Say whose these are: meant ${id} --player NICKNAME SENTENCES.`);
  const entries: NewEntry[] = [
    {
      at: context.now,
      body: {
        type: "meaning",
        target: id,
        announcement: first && { ...first, ...asWritten },
        ...(nickname ? { nickname } : {}),
      },
    },
    ...rest.map(
      (announcement): NewEntry => ({ at: line.at, body: { type: "entered", nickname: speaker ?? null, announcement } }),
    ),
  ];
  return (await enter(context, entries, options)).join("\n");
}

export const correctionCommands: DefineCommands = (program, give) => {
  withGrounds(program.command("meant"))
    .description("say in plain words what an unclear message announces")
    .argument("<id>", "an entry of the history", asId)
    .argument("<sentence...>", 'in the first person, as the player might have put it; or "nothing"')
    .option("--player <nickname>", "whose action it is, if not the sender's", asNickname)
    .action((id: number, words: string[], options: Grounds & { player?: string }) =>
      give((context) => meant(context, id, words.join(" "), options)),
    );
};
