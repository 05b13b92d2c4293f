// What the officer does by mail, over real servers. Only this knows which mails the bot sends em.
import { replyTo, WREN } from "./mail.js";

export function officerAt({ imap, next }) {
  let reportDraft = null;
  const answer = (mail, words: string) => imap.deliver(replyTo(mail, WREN, words));
  const nextReportDraft = async () => {
    reportDraft = await next(WREN.address, /Weekly report/);
    return reportDraft;
  };
  return {
    nextReportDraft,
    approveDraws: async () => answer(await next(WREN.address, /Draft: Bingo draws/), "approve"),
    /** Returns the question, which shows the announcement of the win. */
    acceptCallBy: async ({ nickname }) => {
      const question = await next(WREN.address, new RegExp(`call by ${nickname}`));
      answer(question, "yes\napprove");
      return question;
    },
    /** The draft in hand is out of date, so approving it brings a fresh one. Returns the draft that was published. */
    approveReport: async () => {
      answer(reportDraft, "approve");
      answer(await nextReportDraft(), "approve");
      return reportDraft;
    },
  };
}
