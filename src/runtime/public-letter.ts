import type { Letter } from "../lib/templates.js";

export interface PublicLetter extends Letter {
  /** The Message-ID of the post that it answers. */
  inReplyTo?: string | undefined;
  /** It is a revision that would only say again what the published report says. */
  repeats?: boolean;
  /** Why the officer's own template was refused, and the shipped one used. */
  templateFault?: string;
}

export interface ReportOptions {
  note?: string | undefined;
  revision?: boolean;
  /** For its template: the report revised, the claims answered, and the lines that differ. */
  revises?: object;
  gathered?: object | undefined;
}
