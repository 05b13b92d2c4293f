// The brief's HTML part. It has the words of the plain part, and its answers are links that fill in the reply.
import escapeHtml from "lodash/escape.js";
import type { Letter } from "../../lib/templates.js";
import type { Brief, OfferedQuestion } from "../../store/tokens.js";
import { answersShown } from "./offers.js";

const BUTTON =
  "display:inline-block;margin:6px 6px 6px 0;padding:10px 16px;border-radius:6px;background:#1d4ed8;color:#fff;text-decoration:none";
const PROSE = "margin:0 0 14px;font:16px/1.45 system-ui,sans-serif;overflow-wrap:anywhere";
const QUOTE = "display:block;margin:6px 0;padding-left:10px;border-left:3px solid #9ca3af";
const FIXED =
  "margin:0 0 14px;font:13px/1.35 ui-monospace,Menlo,Consolas,monospace;white-space:pre-wrap;overflow-wrap:anywhere";
/** All from the first such rule on is a public text, whose columns must line up. */
const FIRST_DRAFT = /^~{20,}$/m;

/** A report's rules are cut to a phone's width, so that each stays on one line. */
const LONG_RULE = /^([-=]{40})[-=]+$/gm;

type Link = (label: string, reply: string) => string;

/** A win is announced in the same reply. Any other answer leaves the drafts for an "approve" of their own. */
function answerLinks(question: OfferedQuestion, number: number, brief: Brief, link: Link): string {
  const links = answersShown(question).map(({ label, words }) => {
    const drafts = question.choices.some(({ answer, draft }) => answer === words && draft?.body);
    return link(label, `Q${number} ${words}${drafts && brief.drafts.length === 0 ? "\r\napprove" : ""}`);
  });
  return links.join("");
}

/** Undoes the wrapping for a phone's width. Quotes, list items and the answers to a question keep their own lines. */
function asProse(paragraph: string, brief: Brief, link: Link): string {
  const number = Number(/^Q(\d+)\. /.exec(paragraph)?.[1]);
  const question = brief.questions[number - 1];
  const pieces = paragraph.split(
    /\n(?= *(?:- |Answer: |Due by|MISSED|Q\d))|(?<=^ *> .*)\n(?! *> )|(?<!^ *> .*)\n(?= *> )/m,
  );
  const lines = pieces.map((piece) => {
    const text = escapeHtml(piece.replace(/^ *> /gm, "").replace(/\s+/g, " ").trim());
    if (/^ *> /.test(piece)) return `<span style="${QUOTE}">${text}</span>`;
    const answers = question && /^ *Answer: [^(]*(.*)/.exec(text);
    if (answers) return `${answerLinks(question, number, brief, link)}${answers[1]}<br>`;
    const approves = /^(Reply )&quot;(approve(?: D\d+)?)&quot;/;
    const linked = text.replace(approves, (_, reply: string, words: string) => `${reply}${link(words, words)}`);
    return `${linked.replace(/^Q\d+\./, "<b>$&</b>")}<br>`;
  });
  return `<div style="${PROSE}">${lines.join("\n")}</div>`;
}

export function briefAsHtml({ subject, body }: Letter, brief: Brief, bot: string | undefined): string | undefined {
  if (!bot) return undefined;
  const link: Link = (label, reply) => {
    const fields = `subject=${encodeURIComponent(`Re: ${subject}`)}&body=${encodeURIComponent(reply)}`;
    const href = `mailto:${encodeURIComponent(bot).replace("%40", "@")}?${fields}`;
    return `<a href="${escapeHtml(href)}" style="${BUTTON}">${escapeHtml(label)}</a> `;
  };
  const draftsStart = FIRST_DRAFT.exec(body)?.index ?? body.length;
  const fixed = (text: string): string => `<pre style="${FIXED}">${escapeHtml(text.replace(LONG_RULE, "$1"))}</pre>`;
  const paragraphs = body
    .slice(0, draftsStart)
    .split("\n\n")
    .filter((paragraph) => paragraph.trim())
    .map((paragraph) =>
      /\S {2,}\S|^\[ \]/m.test(paragraph) && !/^Q\d+\. /.test(paragraph)
        ? fixed(paragraph)
        : asProse(paragraph, brief, link),
    );
  const drafts = draftsStart < body.length ? [fixed(body.slice(draftsStart))] : [];
  const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  return `<!doctype html><html lang="en"><head>${head}</head><body>\n${[...paragraphs, ...drafts].join("\n")}\n</body></html>`;
}
