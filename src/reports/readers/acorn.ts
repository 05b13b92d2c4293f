// The Emergency Regulations in the Rulekeepor's code of regulations.
import { findDate, weekName } from "../../lib/time.js";
import { onDay } from "../dates.js";
import type { Fact } from "../facts.js";
import { after, quoted, type ReportReader, sections } from "../reader.js";

export const acorn: ReportReader = {
  office: "Rulekeepor",
  kind: "code of regulations",
  subject: /\bacorn\b|code of regulations/i,
  heading: /^ *THE AGORA NOMIC CODE OF REGULATIONS/im,
  read(text, published) {
    const regulations = sections(text, /^Regulation ([A-Z]+\d+)(?:\/\d+)? *$/gm);
    if (regulations.length === 0) return { facts: [], drift: "it has no regulation's heading" };
    const facts: Fact[] = [];
    let drift: string | undefined;
    for (const { head, body } of regulations) {
      const id = head[1] ?? "";
      if (!/^ER\d/.test(id)) continue;
      const enacted = /^\s*Enacted\s+by\s+([^,]{1,80}),\s+(\d\d?\s+\w+\s+\d{4})/.exec(after(body, /^History: *$/m));
      const day = findDate(quoted(enacted?.[2] ?? ""));
      if (!enacted || day === null) drift = `it does not say when ${id} was enacted`;
      else {
        const quote = quoted(head[0], enacted[0]);
        facts.push({ type: "emergency-regulation", ...onDay(day, published), quote, id, by: quoted(enacted[1] ?? "") });
      }
    }
    return { facts, covers: weekName(published), drift };
  },
};
