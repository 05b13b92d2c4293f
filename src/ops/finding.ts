import { wrap } from "../lib/layout.js";

export interface Diagnosis {
  part: string;
  verdict: "ok" | "warning" | "failed";
  /** For a warning or failure, it says how to mend it. */
  detail: string;
}

export const ok = (part: string, detail: string): Diagnosis => ({ part, verdict: "ok", detail });
export const warning = (part: string, detail: string): Diagnosis => ({ part, verdict: "warning", detail });
export const failed = (part: string, detail: string): Diagnosis => ({ part, verdict: "failed", detail });

export function describeFinding({ part, verdict, detail }: Diagnosis): string {
  const label = (verdict === "ok" ? "ok" : verdict.toUpperCase()).padEnd(9);
  const text = `${part}: ${detail}`;
  // A path or a setting's example must not be cut across lines.
  return /\S{60}/.test(text) ? label + text : wrap(text, label);
}
