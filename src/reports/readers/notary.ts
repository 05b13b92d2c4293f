// The parties to each contract in the Notary's report: in a box above its text, or in the short list at the top.
import escapeRegExp from "lodash/escapeRegExp.js";
import { oneLine } from "../../lib/layout.js";
import { asOf } from "../dates.js";
import type { Contract } from "../facts.js";
import { after, before, quoted, type ReportReader } from "../reader.js";

type ListedContract = Pick<Contract, "parties" | "quote" | "unsure">;

const BOX = /^(.*)\n\|? *PARTIES: *(.*(?:(?<=,[ |]{0,72})\n.*)*)/gim;
const SHORT_LIST = /^ *Title +Parties *\n/im;
const ROW = /^ {0,8}\*?("[^"\n]{1,80}"|\S.{0,80}?)\*?(?:\[\d+\])?\*?(?: {2,80}|(?<=["\]]) )(\S.{0,200})$/gm;
const MOST_ROWS = 300;
/** A long row ends like this, and a footnote goes on with it. */
const CUT_OFF = /,? *\.{3} *(?:\[(\d+)\])?$/;

const namesIn = (list: string): string[] =>
  oneLine(list)
    .split(/ *, *(?:and )?/)
    .filter(Boolean);

function inBoxes(text: string): ListedContract[] {
  return [...text.matchAll(BOX)].map(([, title = "", list = ""]) => {
    const names = oneLine(list.replaceAll("|", " "));
    return { parties: namesIn(names), quote: quoted(title.replaceAll("|", ""), `PARTIES: ${names}`) };
  });
}

function inShortList(text: string): ListedContract[] {
  const rest = after(text, SHORT_LIST);
  const abbreviations = new Map(
    [...text.matchAll(/^(\S{1,10}) +\| (\S.*?) *$/gm)].map(([, short, long]) => [short, long]),
  );
  return [...before(rest, /\n *\n|^[=-]{10}/m).matchAll(ROW)].slice(0, MOST_ROWS).map(([row, title, list = ""]) => {
    const cut = CUT_OFF.exec(list.trimEnd());
    const footnote = cut?.[1]
      ? before(after(rest, new RegExp(`^${escapeRegExp(`[${cut[1]}]`)}`, "m")), /\n(?: *\n|\[)/)
      : "";
    const names = [...namesIn(list.trimEnd().replace(CUT_OFF, "")), ...namesIn(footnote.replace(/^[^:,]*:|^\W+/, ""))];
    const parties = [...new Set(names.map((name) => abbreviations.get(name) ?? name))];
    return { parties, quote: quoted(row), ...(cut && !footnote && { unsure: `the parties to ${title} are cut off` }) };
  });
}

export const notary: ReportReader = {
  office: "Notary",
  kind: "report",
  subject: /report|contracts|\bnotes\b/i,
  heading: /^\W*NOTARY'S (?:\w+ )?REPORT|^=+ SHORT LIST OF CONTRACTS/im,
  read(text, published) {
    const when = asOf(text, published);
    const boxes = inBoxes(text);
    const contracts = boxes.length > 0 ? boxes : inShortList(text);
    const facts = contracts.map((contract): Contract => ({ type: "contract", ...when, ...contract }));
    return { facts, drift: facts.length > 0 ? undefined : "it lists no contract's parties" };
  },
};
