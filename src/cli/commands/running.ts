import { existsSync } from "node:fs";
import { Argument, type Command } from "commander";
import { DEMOS, type DemoName, demoFor, USUAL_DEMO } from "../../demo/list.js";
import { WrongCall } from "../../lib/errors.js";
import { CATALOGUE } from "../../settings/catalogue.js";
import { writeSettings } from "../../settings/writing.js";
import type { Terminal } from "../../terminal/terminal.js";

type Manner = { once?: boolean; verbose?: boolean };

async function run(terminal: Terminal, { once = false }: Manner): Promise<void> {
  const signal = terminal.stopSignal();
  const { runBot, runBotOnce } = await import("../../bot/bot.js");
  await (once ? runBotOnce : runBot)(terminal, signal);
}

async function serve(terminal: Terminal): Promise<void> {
  const signal = terminal.stopSignal();
  const { settings } = terminal;
  if (settings.get("COLLAR_HTTP") === "off")
    throw new WrongCall('COLLAR_HTTP is "off". Set it to a host:port, such as 127.0.0.1:2702, or unset it.');
  const { serveSite } = await import("../../web/server.js");
  const log = terminal.openLog();
  await terminal.withApp((app) => serveSite({ app, log }, signal, (url) => terminal.print(url)));
}

async function demo(terminal: Terminal, game: DemoName, { once = false, verbose = false }: Manner): Promise<void> {
  const signal = terminal.stopSignal();
  const { runDemo } = await DEMOS[game]();
  await runDemo({ once, verbose, signal, terminal });
}

async function setup(terminal: Terminal, { yes = false }: { yes?: boolean }): Promise<void> {
  const signal = terminal.stopSignal();
  await (await import("../../setup/setup.js")).runSetup(terminal, yes, signal);
}

const AFTER_INIT =
  'Then "collar setup --yes" subscribes the bot and takes over. To do that by hand, use "collar import", "collar takeover" and "collar doctor".';

/** Values that the environment already holds are filled in. */
function init(terminal: Terminal): void {
  const { settings, surroundings } = terminal;
  if (existsSync(settings.file)) {
    terminal.print(`${settings.file} exists already, and is left as it is. You can edit it.\n${AFTER_INIT}`);
    return;
  }
  settings.checkAll();
  const given = Object.keys(CATALOGUE).map((name) => [name, surroundings.environment[name]?.trim()]);
  writeSettings(settings, Object.fromEntries(given));
  terminal.print(
    `Wrote ${settings.file}\nFill in the officer, the bot's address, its mailbox and SMTP.\n${AFTER_INIT}`,
  );
}

export function runningCommands(program: Command, terminal: Terminal): void {
  program
    .command("start")
    .description("run the bot if it is set up, and otherwise the demo")
    .option("--once", "as for run, or for the demo")
    .option("--verbose", "as for the demo")
    .action((options: Manner) => {
      const { settings } = terminal;
      if (settings.hasMailbox || settings.hasSlack) return run(terminal, options);
      terminal.tell('No mailbox is configured, so this runs "collar demo". "collar setup" sets up a real office.\n');
      return demo(terminal, demoFor(terminal.offices[0]), options);
    });
  program
    .command("demo")
    .addArgument(new Argument("[game]", "which game to play").choices(Object.keys(DEMOS)).default(USUAL_DEMO))
    .description("play a sample round through the real pipeline, in a scratch home")
    .option("--once", "exit after printing the report, rather than serve the site")
    .option("--verbose", "print every mail whole")
    .action(terminal.runs(demo));
  program
    .command("setup")
    .description("ask for what is needed, subscribe to the lists, fetch their archives and take over")
    .option("--yes", "use the settings as they are, and ask nothing")
    .action(terminal.runs(setup));
  program.command("init").description("write the settings file, with comments").action(terminal.runs(init));
  program
    .command("run")
    .description("watch the mailbox, do the duties and serve the site")
    .option("--once", "read the mail, do all that is due, send it and exit")
    .action(terminal.runs(run));
  program.command("serve").description("serve the site only").action(terminal.runs(serve));
}
