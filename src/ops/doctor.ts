// Checks a set-up from end to end. It sends nothing.
import { statSync } from "node:fs";
import { type Game, playersOf } from "../agora/game.js";
import { causeOf, Refusal } from "../lib/errors.js";
import { counted } from "../lib/layout.js";
import type { App } from "../runtime/app.js";
import { heldIn } from "../runtime/context.js";
import type { Context } from "../runtime/office.js";
import { outOfOffice } from "../runtime/officer.js";
import type { Settings } from "../settings/settings.js";
import { encodingFault } from "../store/server-faults.js";
import { whyNotWritable } from "../store/writable.js";
import { mailboxFor, outgoingFolder, senderFor } from "../transport/mail/transports.js";
import { slackAccess } from "../transport/slack/access.js";
import { type Diagnosis, failed, ok, warning } from "./finding.js";
import { examineLists } from "./lists.js";
import { examineTrust } from "./trust.js";
import { examineUnreadMail } from "./unread-mail.js";

declare module "../runtime/office-display.js" {
  interface OfficeDisplay<G extends Game> {
    /** Checks that the record has what the office needs. */
    examine?(context: Context): Promise<Diagnosis>;
  }
}

function examineSettings(settings: Settings): Diagnosis[] {
  settings.checkAll();
  const bot = settings.slackOnly ? null : settings.need("COLLAR_ADDRESS");
  const officer = settings.get("COLLAR_OFFICER")?.address;
  const mode = statSync(settings.file, { throwIfNoEntry: false })?.mode ?? 0;
  const warnings = [
    bot &&
      !officer &&
      'COLLAR_OFFICER is not set, so the office is not run. Set it to "Nickname <address>", unless you only host Zendo.',
    officer === bot &&
      "COLLAR_OFFICER's address is the bot's own, so eir replies are ignored. Give the bot a mailbox of its own.",
    mode & 0o077 && `Other users can read your passwords. Run: chmod 600 ${settings.file}`,
    !settings.forums.public.includes(settings.reportTo) &&
      "COLLAR_REPORT_TO is not among COLLAR_PUBLIC_FORUMS, so reports will never count as published. Add it there.",
    ...settings.warnings,
  ].filter((text) => typeof text === "string");
  return warnings.length > 0
    ? warnings.map((text) => warning("settings", text))
    : [ok("settings", "They can all be read.")];
}

async function examineMailbox(settings: Settings): Promise<Diagnosis[]> {
  const messages = counted(await mailboxFor(settings).probe(), "message");
  return [ok("mailbox", `It opens, and holds ${messages}.`), ...(await examineUnreadMail(settings))];
}

async function examineSmtp(settings: Settings): Promise<Diagnosis[]> {
  const { probe } = senderFor(settings);
  if (!probe)
    return [warning("SMTP", `Mail is only written to ${outgoingFolder(settings)}. Set COLLAR_SMTP_URL to send it.`)];
  await probe();
  return [ok("SMTP", "The server answers, and accepts the bot.")];
}

async function examineRecord(context: Context): Promise<Diagnosis[]> {
  const players = playersOf((await context.replay()).at(context.now));
  const unreachable = players.filter(({ contact }) => !contact).map(({ nickname }) => nickname);
  let roster = ok("roster", `It has ${counted(players.length, "player")}.`);
  if (unreachable.length > 0)
    roster = warning(
      "roster",
      `It has no address for ${unreachable.join(", ")}. Use "collar roster add NICKNAME ADDRESS".`,
    );
  if (players.length < 2)
    roster = warning(
      "roster",
      'It has no player but the officer. Run "collar roster import FILE" on the Registrar\'s report.',
    );
  const findings: Diagnosis[] = [];
  for (const office of context.offices) if (office.examine) findings.push(await office.examine(context));
  findings.push(roster);
  for (const { law } of heldIn(context)) {
    const barred = await outOfOffice(context, law);
    findings.push(
      barred ? failed("office", barred) : ok("office", `The record shows the officer as the ${law.office.title}.`),
    );
  }
  return findings;
}

async function examineDatabase(settings: Settings, openApp: () => Promise<App>): Promise<Diagnosis[]> {
  const app = await openApp();
  try {
    const where = app.database.embedded ? `The embedded database in ${settings.home}` : "The Postgres server";
    const fault = (await whyNotWritable(app.database, settings.home)) ?? (await app.database.read(encodingFault));
    return [
      fault ? failed("database", fault) : ok("database", `${where} opens, and can be written.`),
      ...(await app.read(examineLists)),
      ...(settings.has("COLLAR_OFFICER") ? await app.read(examineRecord) : []),
    ];
  } finally {
    await app.close();
  }
}

async function examineSlack(settings: Settings): Promise<Diagnosis[]> {
  return settings.hasSlack
    ? [ok("Slack", await (await import("../transport/slack/check.js")).checkSlack(slackAccess(settings)))]
    : [];
}

type Examination = (settings: Settings) => Diagnosis[] | Promise<Diagnosis[]>;

export async function* examine(settings: Settings, openApp: () => Promise<App>): AsyncGenerator<Diagnosis> {
  const byMail: Record<string, Examination> = {
    trust: examineTrust,
    mailbox: examineMailbox,
    SMTP: examineSmtp,
  };
  const all = {
    settings: examineSettings,
    ...(settings.slackOnly ? {} : byMail),
    Slack: examineSlack,
    database: () => examineDatabase(settings, openApp),
  };
  for (const [part, examination] of Object.entries(all)) {
    try {
      yield* await examination(settings);
    } catch (error) {
      yield failed(part, error instanceof Refusal ? error.message : causeOf(error));
    }
  }
}
