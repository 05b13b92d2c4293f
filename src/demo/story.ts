// What a demo prints: a few sentences of narration, and the mail that matters.
import { wrap } from "../lib/layout.js";
import { renderText } from "../lib/templates.js";
import { stamp } from "../lib/time.js";
import type { Seen } from "./stage.js";

export class Story {
  private readonly paragraphs: string[] = [];

  /** A verbose story has every mail whole, in place of the quotations. */
  constructor(private readonly isVerbose: boolean) {}

  tell(sentences: string): void {
    this.paragraphs.push(wrap(sentences));
  }

  quote(text: string): void {
    if (!this.isVerbose) this.paragraphs.push(text.trimEnd().replace(/^/gm, "  | ").replace(/ +$/gm, ""));
  }

  /** Text that stands as it is, such as a report. */
  show(text: string): void {
    if (!this.isVerbose) this.paragraphs.push(text.trimEnd());
  }

  /** Is told of every mail that passes. */
  readonly overhear = (mail: Seen): void => {
    if (this.isVerbose) this.paragraphs.push(wholeMail(mail));
  };

  get text(): string {
    return this.paragraphs.join("\n\n");
  }
}

export const wholeMail = (mail: Seen): string =>
  renderText("cli/demo-mail", { ...mail, date: stamp(mail.at) }).trimEnd();

/** The paragraphs of a mail that match. */
export function paragraphsOf({ body }: Seen, wanted: RegExp): string {
  return body
    .split(/\n{2,}/)
    .filter((paragraph) => wanted.test(paragraph))
    .join("\n\n");
}
