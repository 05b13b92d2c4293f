// `collar setup`. Each step first looks at what is done already, so it can be stopped and run again at any point.
import { workOnce } from "../bot/once.js";
import { Refusal, WrongCall } from "../lib/errors.js";
import { counted } from "../lib/layout.js";
import { renderText } from "../lib/templates.js";
import { monthStart } from "../lib/time.js";
import { fetchSites, listsWithNoSite, sitesOf } from "../lists/fetching/everything.js";
import { monthName } from "../lists/fetching/months.js";
import { examine } from "../ops/doctor.js";
import { type Diagnosis, describeFinding } from "../ops/finding.js";
import type { App } from "../runtime/app.js";
import { bootstrap } from "../runtime/bootstrap.js";
import { carryOut } from "../runtime/commands/all.js";
import { heldIn } from "../runtime/context.js";
import { isWeekly } from "../runtime/drafts/compose.js";
import { readCommand } from "../runtime/private-mail/commands.js";
import { planTakeover } from "../runtime/takeover/takeover.js";
import { draftsIn } from "../store/drafts.js";
import type { Terminal } from "../terminal/terminal.js";
import { mailboxFor, senderFor } from "../transport/mail/transports.js";
import { askForAccount, checkAccount } from "./account.js";
import { Dialogue, type Progress, plainProgress, STOPPED } from "./dialogue.js";
import { howFarBack } from "./how-far-back.js";
import { isEssential, subscribeToLists } from "./subscribing.js";

const AGAIN = 'Then run "collar setup" again.';

/** What each step is given. */
interface Setup {
  terminal: Terminal;
  app: App;
  progress: Progress;
  signal: AbortSignal;
}

/** One of the officer's commands, as e would type it. */
async function order({ app }: Setup, line: string): Promise<string> {
  const command = readCommand(app.offices, line);
  const result = command instanceof Refusal ? command : await app.write((context) => carryOut(context, command));
  if (result instanceof Refusal) throw result;
  return result;
}

async function download({ app, progress, signal }: Setup): Promise<void> {
  const sites = await sitesOf(app, signal);
  const unread = listsWithNoSite(app, sites);
  if (unread.length > 0) progress.warn(renderText("setup/no-archive", { lists: unread }).trimEnd());
  if (sites.length === 0) return;
  const essential = sites.filter(({ list }) => isEssential(app, list));
  const { since, lacking } = await howFarBack(app, essential, (month) =>
    progress.tell(`Looking through ${monthName(month)}.`),
  );
  if (lacking.length > 0) progress.tell(`The recent mail has no ${lacking.join(", and no ")}.`);
  progress.tell(`The record needs the mail from ${monthName(monthStart(since))} on.`);

  const tell = (text: string): void => progress.tell(text);
  const needed = await fetchSites(app, essential, since, tell, signal);
  if (needed.failures.length > 0) throw new Refusal([...new Set(needed.failures), AGAIN].join("\n"));
  const others = sites.filter((site) => !essential.includes(site));
  const rest = await fetchSites(app, others, since, tell, signal);
  for (const failure of rest.failures) progress.warn(`${failure} "collar fetch" gets that list's mail later.`);
  progress.tell(`Stored ${counted(needed.fetched.new + rest.fetched.new, "new message")}.`);
}

async function takeOver(setup: Setup, asksFirst: boolean): Promise<void> {
  const { app, progress } = setup;
  if (asksFirst) {
    // Its last line is advice for the command line.
    progress.show((await order(setup, "takeover")).replace(/\n+Nothing was changed.*$/, ""));
    if ((await app.read(planTakeover)).every(({ plan }) => plan.entries.length === 0)) return;
    if (!(await progress.confirm("Record that?")))
      throw new Refusal(`Nothing is recorded. docs/takeover.md says how to enter the facts by hand. ${AGAIN}`);
  }
  const recorded = await order(setup, "takeover --yes");
  // The takeover may have shown that the officer keeps an office that was idle.
  await app.takeUpOffices();
  await app.write(bootstrap);
  if (asksFirst) progress.tell(recorded.slice(recorded.lastIndexOf("\n") + 1));
  else progress.show(recorded);
}

async function runDoctor({ terminal, progress }: Setup): Promise<void> {
  const findings: Diagnosis[] = [];
  for await (const finding of examine(terminal.settings, () => terminal.openApp())) findings.push(finding);
  progress.show(findings.map(describeFinding).join("\n"));
  const failed = findings.filter(({ verdict }) => verdict === "failed");
  if (failed.length > 0)
    throw new Refusal([...failed.map(({ part, detail }) => `${part}: ${detail}`), AGAIN].join("\n"));
}

/** The bot's first run. A brief goes even before the report day, or if a predecessor has reported this week. */
async function mailFirstBrief(setup: Setup): Promise<void> {
  const { terminal, app, progress, signal } = setup;
  const { settings } = app;
  const mailbox = mailboxFor(settings);
  const post = senderFor(settings, signal);
  const log = terminal.openLog("silent");
  const work = async (): Promise<void> => {
    const failures = await workOnce({ app, mailbox, post, log, started: terminal.started }, signal);
    if (failures?.length) throw new Refusal([...failures, AGAIN].join("\n"));
  };
  const hasBriefed = async (): Promise<boolean> => {
    const drafts = await app.database.read((sql) => draftsIn(sql, ["waiting", "approved", "published", "rejected"]));
    return drafts.some(({ request }) => isWeekly(request));
  };
  await work();
  if (heldIn(app).length === 0)
    return progress.tell("You hold no office, so the bot writes only when a report differs.");
  if (!(await hasBriefed())) {
    await order(setup, "draft");
    await work();
  }
  const { address } = settings.need("COLLAR_OFFICER");
  progress.tell(`The first brief has gone to ${address}.`);
}

export async function runSetup(terminal: Terminal, asksNothing: boolean, signal: AbortSignal): Promise<void> {
  if (!asksNothing && !terminal.surroundings.stdin.isTTY)
    throw new WrongCall(
      'Setup asks questions, and so needs a terminal. To run it without one, fill in the file that "collar init" writes, and add --yes.',
    );
  terminal.settings.checkAll();
  const dialogue = asksNothing
    ? null
    : new Dialogue(terminal, "Setting up Collar. Ctrl-C stops it, and it can be run again.");
  const progress = dialogue ?? plainProgress(terminal);

  const steps: [title: string, (setup: Setup) => Promise<void>][] = [
    ["The lists", ({ app }) => subscribeToLists(app, progress, signal)],
    ["The archives", download],
    ["Taking over", (setup) => takeOver(setup, !asksNothing)],
    ["Checking everything", runDoctor],
    ["The first brief", mailFirstBrief],
  ];
  const begin = (number: number, title: string): void => {
    if (signal.aborted) throw new Refusal(STOPPED);
    progress.step(`Step ${number} of ${steps.length + 1}: ${title}`);
  };
  begin(1, "You, and the bot's mailbox");
  await (dialogue ? askForAccount(terminal, dialogue, signal) : checkAccount(terminal, progress, signal));
  const { settings } = terminal;
  if (settings.need("COLLAR_OFFICER").address === settings.need("COLLAR_ADDRESS"))
    throw new WrongCall("COLLAR_ADDRESS is the officer's own address. Give the bot a mailbox of its own.");
  await terminal.withApp(async (app) => {
    for (const [at, [title, step]] of steps.entries()) {
      begin(at + 2, title);
      await step({ terminal, app, progress, signal });
    }
  });
  progress.end(renderText("setup/done", {}).trimEnd());
}
