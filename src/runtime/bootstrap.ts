// The first entries of a record come from the settings: who the officer is, eir offices, and the bot's address.
import { inTurn } from "../lib/in-turn.js";
import { BEGINNING } from "../lib/time.js";
import type { Body, NewEntry } from "../record/entries.js";
import type { Law } from "../record/law.js";
import { appendEntries } from "../store/entries.js";
import type { Context } from "./office.js";
import { officerIn } from "./officer.js";

async function entriesFor({ settings, offices, replay, now }: Context, law: Law): Promise<NewEntry[]> {
  const officer = settings.get("COLLAR_OFFICER");
  if (!officer) return [];
  const { nickname, address } = officer;
  const { entries, record, at } = await replay(law);
  const sending = settings.get("COLLAR_FROM")?.address ?? settings.get("COLLAR_ADDRESS");
  const fromSettings = (body: Body, since = BEGINNING): NewEntry => ({
    at: since,
    body: { ...body, by: "the settings", seed: true },
  });
  const sends = (since: number): NewEntry[] =>
    sending ? [fromSettings({ type: "identity", nickname, address: sending, use: "sending" }, since)] : [];
  const person = officerIn(record.directory, settings);
  const whoTheOfficerIs = [
    fromSettings({ type: "identity", nickname, address, use: "further" }),
    fromSettings({ type: "citizenship", nickname, player: true }),
  ];
  if (offices.some((office) => office.law === law && office.isAudited)) {
    const isKnown = law !== offices[0].law || entries.some(({ body }) => body.seed);
    return isKnown ? [] : [...whoTheOfficerIs, ...sends(BEGINNING)];
  }
  const holders = entries.filter(({ body }) => body.type === "holder");
  if (!holders.some(({ body }) => body.office === law.office.id)) {
    const holding = fromSettings({ type: "holder", nickname, office: law.office.id });
    // Who the officer is was recorded with eir first office, so a further one needs only its holder.
    if (law !== offices[0].law || (holders.length > 0 && record.directory.named(nickname))) return [holding];
    return [...whoTheOfficerIs, holding, ...sends(BEGINNING)];
  }
  // The bot's address passes with the office, so that a predecessor's mail stays the predecessor's.
  const holder = at(now).holders.at(-1);
  if (!sending || !person || holder?.person !== person || record.directory.ownerOf(sending, now) === person) return [];
  const recorded = entries.some(
    ({ at: since, body }) =>
      body.type === "identity" && body.address === sending && body.nickname === nickname && since === holder.since,
  );
  return recorded ? [] : sends(holder.since);
}

export async function entriesFromSettings(context: Context): Promise<NewEntry[]> {
  return (await inTurn(context.offices, ({ law }) => entriesFor(context, law))).flat();
}

export async function bootstrap(context: Context): Promise<void> {
  await appendEntries(context.sql, await entriesFromSettings(context), context.now);
}
