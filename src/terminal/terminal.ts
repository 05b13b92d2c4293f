// All that a command may use of the world outside it: settings, streams, the clock and the record.
import { once } from "node:events";
import type { Readable, Writable } from "node:stream";
import { buffer } from "node:stream/consumers";
import type { Command } from "commander";
import type { Game } from "../agora/game.js";
import { readGivenFile } from "../lib/files.js";
import { type Log, openLog } from "../lib/log.js";
import type { Instant } from "../lib/time.js";
import { App } from "../runtime/app.js";
import type { Context, Offices } from "../runtime/office.js";
import { type Environment, Settings } from "../settings/settings.js";
import type { Format } from "./formats.js";

export interface TerminalOptions {
  environment: Environment;
  stdin: Readable & { isTTY?: boolean };
  stdout: Writable & { isTTY?: boolean };
  stderr: Writable & { isTTY?: boolean };
  clock?: () => Instant;
  /** When the command was given, if that was before this call. */
  started?: Instant;
  /** Called by a command that runs for long. It ends cleanly when the signal aborts. */
  stopSignal?: () => AbortSignal;
  /** Shows a page, if there is a browser to show it in. */
  openBrowser?: (url: string) => void;
}

export type DefineTerminalCommands = (program: Command, terminal: Terminal) => void;

declare module "../runtime/office-display.js" {
  interface OfficeDisplay<G extends Game> {
    /** Its commands that only the command line takes, by their heading in the help. */
    terminalCommands?: Record<string, DefineTerminalCommands>;
  }
}

/** Mail is full of other people's text, and none of it may steer the terminal. */
export const harmless = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, "");

export class Terminal {
  /** A command sets this when it has printed its results, but something in them failed. */
  failed = false;
  readonly clock: () => Instant;
  readonly started: Instant;
  private readSettings: Settings | undefined;

  constructor(
    readonly surroundings: TerminalOptions,
    private readonly officesIn: (settings: Settings) => Offices,
  ) {
    this.clock = surroundings.clock ?? Date.now;
    this.started = surroundings.started ?? this.clock();
  }

  /** Read at the first use, so that a damaged settings file does not stop the help or the demo. */
  get settings(): Settings {
    this.readSettings ??= new Settings(this.surroundings.environment);
    return this.readSettings;
  }

  /** After the settings file has been written. */
  rereadSettings(): void {
    this.readSettings = undefined;
  }

  /** Those that the officer holds. */
  get offices(): Offices {
    return this.officesIn(this.settings);
  }

  /** Makes a command's action of a function that takes the terminal first. */
  runs<Given extends unknown[]>(
    action: (terminal: Terminal, ...given: Given) => void | Promise<void>,
  ): (...given: Given) => void | Promise<void> {
    return (...given) => action(this, ...given);
  }

  stopSignal(): AbortSignal {
    return this.surroundings.stopSignal?.() ?? new AbortController().signal;
  }

  openLog(level: string = this.settings.get("COLLAR_LOG") ?? "info"): Log {
    return openLog(level, this.surroundings.stderr);
  }

  openApp(): Promise<App> {
    return App.open(this.settings, this.offices, this.clock);
  }

  async withApp<T>(work: (app: App) => Promise<T>): Promise<T> {
    const app = await this.openApp();
    try {
      return await work(app);
    } finally {
      await app.close();
    }
  }

  withContext<T>(work: (context: Context) => Promise<T>): Promise<T> {
    return this.withApp((app) => app.read(work));
  }

  /** A file that the user named; `-` is standard input. */
  async readFile(path: string): Promise<Buffer> {
    return path === "-" ? buffer(this.surroundings.stdin) : readGivenFile(path);
  }

  /** A result, on standard output. */
  print(text: string): void {
    this.surroundings.stdout.write(`${harmless(text).replace(/\n$/, "")}\n`);
  }

  /** Progress, a warning or an error, on standard error. */
  tell(text: string): void {
    this.surroundings.stderr.write(`${harmless(text)}\n`);
  }

  async printBytes(bytes: Buffer | string): Promise<void> {
    const { stdout } = this.surroundings;
    if (!stdout.write(bytes)) await once(stdout, "drain");
  }

  printJson(value: object): void {
    this.surroundings.stdout.write(`${JSON.stringify(value)}\n`);
  }

  printResult({ json }: Format, value: object, text: () => string): void {
    if (json) this.printJson(value);
    else this.print(text());
  }
}
