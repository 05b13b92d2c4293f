// How setup talks to the officer: with prompts at a terminal, or in plain lines when it is to ask nothing.
import * as prompts from "@clack/prompts";
import { Refusal } from "../lib/errors.js";
import { wrap } from "../lib/layout.js";
import { harmless, type Terminal } from "../terminal/terminal.js";

export const STOPPED = 'Setup is stopped. Run "collar setup" to go on from here.';

export interface Progress {
  /** A step begins. */
  step(text: string): void;
  tell(text: string): void;
  warn(text: string): void;
  /** A result to read, such as the takeover. */
  show(text: string): void;
  end(text: string): void;
  /** With `--yes`, the answer is yes. */
  confirm(question: string): Promise<boolean>;
}

export function plainProgress(terminal: Terminal): Progress {
  return {
    step: (text) => terminal.tell(`\n${text}`),
    tell: (text) => terminal.tell(text.replace(/^/gm, "  ")),
    warn: (text) => terminal.tell(`  WARNING: ${text}`),
    show: (text) => terminal.print(text),
    end: (text) => terminal.print(text),
    confirm: async () => true,
  };
}

export interface Question {
  message: string;
  placeholder?: string;
  initialValue?: string;
  /** Returns what is wrong with an answer, if anything is. */
  check?(answer: string): string | undefined;
  /** Takes the question away again. */
  signal?: AbortSignal;
}

function answered<T>(answer: T): Exclude<T, symbol> {
  if (prompts.isCancel(answer)) throw new Refusal(STOPPED);
  return answer as Exclude<T, symbol>;
}

export class Dialogue implements Progress {
  private readonly streams: prompts.CommonOptions;

  constructor({ surroundings }: Terminal, title: string) {
    this.streams = { input: surroundings.stdin, output: surroundings.stderr };
    prompts.intro(title, this.streams);
  }

  step(text: string): void {
    prompts.log.step(harmless(text), this.streams);
  }

  tell(text: string): void {
    prompts.log.message(harmless(text), { ...this.streams, spacing: 0 });
  }

  warn(text: string): void {
    prompts.log.warn(harmless(text.includes("\n") ? text : wrap(text)), this.streams);
  }

  show(text: string): void {
    prompts.log.message(harmless(text), this.streams);
  }

  end(text: string): void {
    prompts.outro(harmless(text).replaceAll("\n", "\n   "), this.streams);
  }

  async confirm(message: string): Promise<boolean> {
    return answered(await prompts.confirm({ message, ...this.streams }));
  }

  async ask({ check, ...question }: Question): Promise<string> {
    const validate = (answer = ""): string | undefined => (answer.trim() ? check?.(answer.trim()) : "Type an answer.");
    return answered(await prompts.text({ ...question, validate, ...this.streams })).trim();
  }

  async askSecret(message: string): Promise<string> {
    const validate = (answer = ""): string | undefined => (answer ? undefined : "Type the password.");
    return answered(await prompts.password({ message, validate, ...this.streams }));
  }

  async choose<Value extends string>(message: string, labels: Record<Value, string>): Promise<Value> {
    const options = Object.entries<string>(labels).map(([value, label]) => ({ value, label }));
    return answered(await prompts.select({ message, options, ...this.streams })) as Value;
  }
}
