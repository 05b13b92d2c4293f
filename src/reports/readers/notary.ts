// The parties to each contract in the Notary's report.
import { oneLine } from "../../lib/layout.js";
import { asOf } from "../dates.js";
import type { Contract } from "../facts.js";
import { quoted, type Reader } from "../reader.js";

export const notary: Reader = {
  office: "Notary",
  kind: "report",
  subject: /report|contracts/i,
  heading: /^\W*NOTARY'S (?:\w+ )?REPORT/im,
  read(text, published) {
    const when = asOf(text, published);
    const boxes = text.matchAll(/^(.*)\n\|? *PARTIES: *(.*(?:(?<=,[ |]{0,72})\n.*)*)/gim);
    const facts = [...boxes].map(([, title = "", list = ""]): Contract => {
      const names = oneLine(list.replaceAll("|", " "));
      const parties = names.split(/ *, */).filter(Boolean);
      const quote = quoted(title.replaceAll("|", ""), `PARTIES: ${names}`);
      return { type: "contract", ...when, quote, parties };
    });
    return { facts, drift: facts.length > 0 ? undefined : "it lists no contract's PARTIES" };
  },
};
