// Banners and disclaimers, which a mail system adds and the officer did not write. They are known by their subject:
// they speak of the mail itself, in the words of lawyers and virus scanners, and never of the game.
import { anyOf } from "./phrasing.js";

const THIS_MAIL = `(?:this|these|the information (?:contained )?in this) (?:electronic )?(?:e-?mails?|messages?|communications?|transmissions?)`;

/** An officer would hardly use one of these about a report. */
const TELLING = anyOf(
  THIS_MAIL,
  String.raw`confidential\w*|privileged|addressee|intended (?:recipient|solely|only)|unauthori[sz]ed|disclaimer|liability`,
  String.raw`virus\w*|malware|phishing|click (?:on )?(?:any )?links|open (?:any )?attachments|before printing`,
  String.raw`external (?:e-?mail|sender|source|message)|outside (?:of )?(?:the|your|our) \w+|often get e-?mail`,
  "registered (?:in|office|charity|company|number)|(?:views|opinions) (?:expressed|are)|working hours|excuse (?:any |my )?(?:typos|brevity)",
  String.raw`vertraulich\w*|confidentiel\w*|confidencial\w*|destinataire|destinatario|empfänger`,
);
const SUPPORTING = anyOf(
  "e-?mails?|messages?|attachments?|sender|recipients?|in error|by mistake|prohibited|caution|warning|external",
  String.raw`scanned|notify|delete|disclos\w+|private|environment|monitored|company|charity|responsibility|england|employer|own|phone|please|nachricht`,
);
const OF_THE_GAME = /\b(?:approve|publish|bingo|draft|(?:the|this) report|q\d+)\b|^(?:note:|wait|hold|but|actually)/i;

const hitsIn = (text: string, pattern: string): number =>
  new Set(text.toLowerCase().match(new RegExp(String.raw`(?<![\p{L}])${pattern}(?![\p{L}])`, "gu"))).size;

/** Whether a line opens small print that runs on through `rest`, the remainder of its paragraph. */
function opens(line: string, rest: string, followsSmallPrint: boolean): boolean {
  if (!/^[^\p{Ll}]/u.test(line) || OF_THE_GAME.test(line) || /^\W*\d+[.):]/.test(line)) return false;
  if (hitsIn(line, anyOf(TELLING, SUPPORTING)) === 0) return false;
  const telling = hitsIn(rest, TELLING);
  const supporting = hitsIn(rest, SUPPORTING);
  return (telling > 0 || followsSmallPrint) && telling + supporting > 1;
}

const GLUED = /(?<=\S)\s+(?=This (?:e-?mail|message|communication) (?:is|and|may|contains|has been)\b)/;
const TAG = /^\s*\[(?:external|ext)\b[^\]]{0,30}\]:?/i;
const LONGEST_PARAGRAPH = 40;

/** The same number of lines, with the small print blanked. */
export function withoutSmallPrint(lines: readonly string[]): string[] {
  let state: "none yet" | "within" | "after" = "none yet";
  return lines.map((tagged, at) => {
    const line = tagged.replace(TAG, "").trim();
    if (line === "" && state === "within") state = "after";
    if (state === "within" && !OF_THE_GAME.test(line) && !/^\W*\d+[.):]|^\w+\W*$/.test(line)) return "";
    // The last word of a wrapped sentence can stand alone on its line, and so can the officer's answer.
    if (state === "within" && !OF_THE_GAME.test(line) && !/[.!\]]$/.test(lines[at - 1] ?? "")) return "";
    if (line === "") return "";
    const following = lines.slice(at + 1, at + LONGEST_PARAGRAPH);
    const below = following.slice(0, [...following, ""].indexOf("")).join(" ");
    if (opens(line, `${line} ${below}`, state === "after")) {
      state = "within";
      return "";
    }
    const [own = "", ...glued] = line.split(GLUED);
    const tail = glued.join(" ");
    state = tail && opens(tail, `${tail} ${below}`, false) ? "within" : "none yet";
    return state === "within" ? own : line;
  });
}
