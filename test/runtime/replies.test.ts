// The reader of the officer's replies, by itself. test/runtime/answers.test.ts sends such replies by mail.
import { describe, expect, test } from "vitest";
import { Refusal } from "../../src/lib/errors.js";
import { passagesOf } from "../../src/mime/text/lines.js";
import { readLines } from "../../src/mime/text/quoting.js";
import { OFFICES } from "../../src/offices/list.js";
import { readCommand, verbsOf } from "../../src/runtime/private-mail/commands.js";
import { readOfficersReply } from "../../src/runtime/replies/reply.js";

const rejection = (id: number) => ({ command: `reject ${id} REASON`, answer: "no", reason: "It was unclear." });
const drafted = { request: {}, body: null };
const SELECTION = {
  title: "Tansy seems to want a Collar-draws board. Count it?",
  choices: [
    { command: "accept 21", answer: "yes", words: ["collar draws"] },
    rejection(21),
    { command: "meant 21 SENTENCE" },
    { command: "meant 21 secret", words: ["secret draw"] },
  ],
};
const OBJECTION = {
  title: 'Quill seems to mean "I object." Count it?',
  choices: [
    { command: "accept 22", answer: "yes" },
    { ...rejection(22), words: ["nothing"] },
  ],
};
const STRANGER = {
  title: "Who is m@work.example? That address is not on the roster.",
  choices: [
    { command: "who m@work.example NICKNAME" },
    { command: "who m@work.example nobody", words: ["nobody", "spam"] },
    { command: "roster add NICKNAME m@work.example", words: ["new player", "add"] },
  ],
};
const CLAIM = {
  title: "Marlo claims an error in the report of 2026-08-03. Is e right?",
  choices: [
    { command: "revise 24", answer: "yes", draft: drafted },
    { command: "deny 24 REASON", answer: "no", reason: "It was correct.", words: ["report was right"], draft: drafted },
    { command: "move 24 TIME" },
  ],
};
const PETITION = {
  title: "J. petitions you. What is your answer?",
  choices: [{ command: "respond 25 TEXT", answer: "yes", reason: "I have read it.", draft: drafted }],
};
const DRAW = {
  title: "7even selected. If there was a draw, what are X and Y?",
  choices: [{ command: "enter draw 7even --x N --y N" }, { command: "draw 26 --confirm", words: ["draw now"] }],
};
const CALL = {
  title: "A call by Quill passes every check. Did its events happen?",
  wins: true,
  choices: [
    { command: "accept 30", answer: "yes", words: ["pure", "no blots"], draft: { request: {}, body: "Won." } },
    rejection(30),
    { command: "ask 30", words: ["more evidence"] },
    { command: "no-winner 30", words: ["no winner", "impure", "has a blot", "had a blot"] },
  ],
};
const BUSY = [SELECTION, OBJECTION, STRANGER, CLAIM, PETITION, DRAW];

/** What a reply would do, in short: its commands, notes, and word on the drafts. "?" is a line that is queried. */
function read(text: string, questions = [], showsDrafts = true): string[] {
  const reply = readOfficersReply(
    { text, passages: passagesOf(readLines(text), true) },
    {
      now: Date.parse("2026-08-10"),
      officer: "Wren",
      nicknames: ["Wren", "Quill", "Marlo", "Tansy", "J.", "7even", "Ode Hollis"],
      questions,
      showsDrafts,
      verbs: verbsOf(OFFICES),
      isCommand: (line) => !(readCommand(OFFICES, line) instanceof Refusal),
      isInHistory: (entry) => entry > 10,
    },
  );
  const isHeld = reply.misread.length + reply.reservations.length > 0 || reply.mustBeShown;
  const approves = reply.approves ?? reply.orders.some(({ publishes }) => publishes);
  return [
    ...reply.orders.map(({ command }) => command),
    ...reply.notes.map(({ text }) => `note: ${text}`),
    ...reply.misread.map(() => "?"),
    ...(reply.rejects ? ["reject"] : []),
    ...(reply.confirms ? ["confirm"] : []),
    ...(approves ? [isHeld ? "held" : "approve"] : []),
  ];
}

test.each([
  "Approved, thanks!",
  "Looks good, approve.",
  "Approve 👍",
  "approveSent from my iPhone",
  "Approved.\n\nSent from my iPhone",
  "Yes, I approve this report. -Wren",
  "LGTM, go ahead and publish it",
  "No changes, approved",
  "Hi,\n\nThat all looks fine to me. Please send it.\n\nCheers,\nWren\nKeeper of Bees, Example Ltd",
  "approve\n\nWhat a quiet week.",
  "lgtm",
  "Looks good",
  "ugh. approve",
  "ok",
  '"approve"',
  "Good to go!",
  "With those answers included, the report may be published.",
  "I agree that Quill's call failed. Please publish the report.",
  "Sorry for the late reply. All fine, ship it.",
  "Nothing to add this week. Send it out.",
  "approve\n\nWren\nDon't panic. | 555-0100",
  "approve\n\nThis mail is confidential. If you are not the\nintended recipient, delete it.",
  "[EXTERNAL] approve",
  "approve\n\nSenior Engineer, Example Ltd\n+44 20 7946 0000",
  'approve\n\n"Not all those who wander are lost." - Tolkien',
  "You don't often get email from wren@example.org. Learn why this is important\n\napprove",
  "WARNING: external sender. Do not open attachments unless you expect them.\napprove",
  "approve\n\nThe information in this e-mail may be privileged.\n\nIf it reached you in error, please notify the sender.",
  "approve\n\nPlease consider the environment before printing.",
])("%j approves", (text) => expect(read(text)).toEqual(["approve"]));

test.each([
  "Not approved",
  "I don't approve",
  "I do not\napprove",
  "No, approve",
  "Approved?",
  "Approve...",
  "Approve 👎",
  "Approved if Quill agrees",
  "approve\nonce Quill has answered",
  "Approved, but fix the date",
  "approve\n\nPlease spell Tansy's name out.",
  "approve\nDraft has last week's date",
  "approve\n\nWren\n\nPS: can you add Marlo?",
  "approve\n\nWren\n\nActually, wait.",
  "Approved!\nQuill has two Ls.",
  "I will approve tomorrow",
  "Looks good so far, I have yet to read the end",
  "Thanks!",
  "👍",
  "disapprove",
  "The report may not be published.",
  "The report may be published on Friday.",
  "The report may be published once Quill agrees.",
  "I agree that the date is wrong. Approve.",
  "I don't agree that Quill's call failed. Approve.",
  "Could you put a line in the report saying who won? Approve.",
  "approve\nso long as nobody objects",
  "approve\n\nAs soon as the vote closes.",
  "Approve.\nOn second thought leave it",
  "approve\n\nOops, sent too soon",
  "approve\n\nWren\n\nForget that",
  "approve\n\nin two days",
  "approve\nnote: Boards close on Friday.\nBut do not send the report before Quill replies.",
  "approve\n\nWait, this message was sent by mistake.",
  "approve\n\nThis message is confidential.\n\nBut do not publish before Friday.",
  '"approve"      sends the text below, in your name',
  "reject 53 e cites a proposal which, on my reading, the Assessor did not\napprove",
])("%j does not approve", (text) => expect(read(text)).not.toContain("approve"));

const LONG = "reject 53 because the proposal that e cites did not pass in the end at all";
const FULL = "reject 17 because the proposal that e cites did not pass, and nobody can";
const NOTE = "note: Boards close on Friday.";

test.each([
  ["Rejected, thanks.", ["reject"]],
  ["Reject: the date is wrong", ["reject"]],
  ["Yes, confirmed!", ["confirm"]],
  [`${LONG}\nreject 54 Backdated`, [LONG, "reject 54 Backdated"]],
  [`${FULL}\naccept 54`, [FULL, "accept 54"]],
  [`${FULL}\nundo 54 Backdated`, [FULL, "undo 54 Backdated"]],
  [`${LONG}\naccept 54\ndraft`, [LONG, "accept 54", "draft"]],
  [`${LONG}\nwho pip@example.org Pip`, [LONG, "who pip@example.org Pip"]],
  [`${LONG}\nwho was judge says so`, [`${LONG} who was judge says so`]],
  [`${LONG}.\nThanks,\nWren`, [`${LONG}.`]],
  [`${FULL}\naccept 12 as a prime\n\nstatus\nWren`, [`${FULL} accept 12 as a prime`, "status"]],
  ["accept 259-262, 264 and 269\napprove", ["accept 259-262,264,269", "approve"]],
  ["reject 53 Too late.\n12 High Street, Exampleton", ["reject 53 Too late."]],
  [
    "note: Boards close on Friday, so\nenter soon.\nSent from my iPhone",
    ["note: Boards close on Friday, so enter soon."],
  ],
  [`approve\n${NOTE}\nWren Ash\n12 High Street\n555-0100`, [NOTE, "approve"]],
  [`approve\n${NOTE}\nKind regards,\nW. Ash`, [NOTE, "approve"]],
  [`approve\n${NOTE} This email is confidential and meant only for its addressee.`, [NOTE, "approve"]],
  [
    `approve\n${NOTE}\nThe next round will have new events.`,
    [`${NOTE} The next round will have new events.`, "approve"],
  ],
  [`approve\n${NOTE}\nAsh & Sons, 12 High Street`, [`${NOTE} Ash & Sons, 12 High Street`, "held"]],
  ['Please add a note saying "Boards close on Friday." and send it', [NOTE, "approve"]],
  ['Could you put a line in the report saying "Boards close on Friday."\n\nGood to go.', [NOTE, "approve"]],
])("%j gives %j", (text, expected) => expect(read(text)).toEqual(expected));

describe("a busy brief", () => {
  const MARLO = 'who m@work.example "Marlo"';
  const LATE = "deny 24 E selected after its date.";
  test.each([
    ["Q1 yes, collar draws", ["accept 21"]],
    ["Q1 collar-draws", ["accept 21"]],
    ["q1: no, she meant secret draw", ["meant 21 secret"]],
    ["Q1 no, she has a secret draw board already", ["reject 21 She has a secret draw board already."]],
    ["Q1 meant I deregister.", ["meant 21 I deregister."]],
    ["Q2 it means nothing", ["reject 22 It means nothing."]],
    ["Q2 accept", ["accept 22"]],
    ["1. yes\n2) no", ["accept 21", "reject 22 It was unclear."]],
    ["1 yes 2 no, approve", ["accept 21", "reject 22 It was unclear.", "approve"]],
    ["Yes to 1 and 2, no to 4.", ["accept 21", "accept 22", "deny 24 It was correct."]],
    ["Q1-Q2 ok", ["accept 21", "accept 22"]],
    ["accept 1 and 2", ["accept 21", "accept 22"]],
    ["22: yes", ["accept 22"]],
    ["Q2 no he was joking", ["reject 22 He was joking."]],
    ["Q2 don't count it", ["reject 22 It was unclear."]],
    ["Q2 It's a bit vague, but count it.", ["accept 22"]],
    ["Q2 yes, reject it", ["reject 22 It was unclear."]],
    ["Q3 Marlo", [MARLO]],
    ["Q3 - that's Marlo's work address", [MARLO]],
    ["Q3 M. Vance is Marlo", [MARLO]],
    ["Q3 It's just Marlo writing from work", [MARLO]],
    ["Q3 one of Marlo's addresses", [MARLO]],
    ["Q3 belongs to Marlo", [MARLO]],
    ["Q3 Oh, Marlo again", [MARLO]],
    ["Q4 No, it was correct", ["deny 24 It was correct."]],
    ["Q4 Yes, it was wrong", ["revise 24"]],
    ["Q5 skip for now, I need to think\napprove", ["approve"]],
    ["Q5 don't answer this\napprove", ["approve"]],
    ["Q5 Leave it with me.", ["respond 25 Leave it with me."]],
    ["Q6 8 for Y and 41 for X", ["enter draw 7even --x 41 --y 8"]],
    ["Q3 Ode Hollis", ['who m@work.example "Ode Hollis"']],
    ["Q3 that's me", ['who m@work.example "Wren"']],
    ["Q3 spam", ["who m@work.example nobody"]],
    ["Q3 new player called Pip", ['roster add "Pip" m@work.example']],
    ["Q3 no idea\napprove", ["approve"]],
    ["Q4 no, e selected after its date", [LATE]],
    ["Q4 deny\nE selected after its date.\napprove", [LATE, "approve"]],
    ["Q4 E selected after its date, so no.", [LATE]],
    ["Q4 the report was right", ["deny 24 The report was right."]],
    ["Q4 Marlo is right, revise it", ["revise 24"]],
    ["Q4 move 27 July", ["move 24 27 July"]],
    ["Q5 Good idea, I'll put up an intent this week.", ["respond 25 Good idea, I'll put up an intent this week."]],
    ["Q5 No, not if I can help it. Approve.", ["respond 25 No, not if I can help it.", "approve"]],
    ['Q5 tell J. "Next round."', ["respond 25 Next round."]],
    ["Q5 ok", ["respond 25 I have read it."]],
    ["Q6 41 and 8", ["enter draw 7even --x 41 --y 8"]],
    ["Q6 Y=8, X=41", ["enter draw 7even --x 41 --y 8"]],
    ["Q6 draw now", ["draw 26 --confirm"]],
    ["Count Tansy's board. That address is Marlo's. The rest looks fine, send it.", ["accept 21", MARLO, "approve"]],
    ["Deny Marlo's claim. E selected after its date.", [LATE]],
    ["Petition: Gladly.", ["respond 25 Gladly."]],
    [
      "> Q2. Quill seems to mean\n> Count it?\n\nyes\n\n> Q3. Who is\nMarlo\n\n> ~~~~~~~~~~~~~~~~~~~~~~~~\n\napprove",
      ["accept 22", MARLO, "approve"],
    ],
    ["Q2. Count it? yes", ["accept 22"]],
    ["Q1 yes\nQ2 banana\napprove", ["accept 21", "?", "held"]],
    ["Q1 yes. Quill's objection counts too.", ["accept 21", "accept 22"]],
    ["Q1 yes\nBoth boards count.\napprove", ["accept 21", "held"]],
    [
      "Q5 Gladly.\nThe report has the wrong date.\napprove",
      ["respond 25 Gladly. The report has the wrong date.", "held"],
    ],
    ["Q4 CoE denied, e selected after its date", [LATE]],
    ["Q6 41 and 8, so don't draw now", ["enter draw 7even --x 41 --y 8"]],
    ["1y 2n", ["accept 21", "reject 22 It was unclear."]],
    ["Q2 no round was over", ["reject 22 It was unclear."]],
    ["Q2 no, no authority shown", ["reject 22 No authority shown."]],
    ["Q2 no out of time", ["reject 22 Out of time."]],
    ["Q2: I'm going to say no, because it is vague.", ["reject 22 It is vague."]],
    ["Q2 is a no I'm afraid, e was joking", ["reject 22 E was joking."]],
    ["Q1 yep she did Q2 yes", ["accept 21", "accept 22"]],
    ["Yes to 1 and 2. 3 is Marlo. Happy to approve both reports.", ["accept 21", "accept 22", MARLO, "approve"]],
    ["1-2 yes, 3 spam", ["accept 21", "accept 22", "who m@work.example nobody"]],
    [
      "Yes\nNo\nMarlo\nYes\nWill do\n41 and 8\nApprove",
      [
        "accept 21",
        "reject 22 It was unclear.",
        MARLO,
        "revise 24",
        "respond 25 Will do.",
        "enter draw 7even --x 41 --y 8",
        "approve",
      ],
    ],
    ["Yes\nNo\nMarlo\nApprove", ["held"]],
    ["My first one, so bear with me!\nQ1 yes\napprove", ["accept 21", "approve"]],
    ["Do not publish before Friday.\nQ1 yes\napprove", ["accept 21", "held"]],
    ["Number one yes. Question two no he was joking. Approve", ["accept 21", "reject 22 He was joking.", "approve"]],
    ["One yes\nTwo no\nThree spam", ["accept 21", "reject 22 It was unclear.", "who m@work.example nobody"]],
    ["One more thing: thanks!", []],
    ["In answer to the first question, yes.\nKindly publish the report.", ["accept 21", "approve"]],
    ["Q6 forty-one and eight", ["enter draw 7even --x 41 --y 8"]],
    ["* entry 22: no (e should say it plainly)", ["reject 22 E should say it plainly."]],
    ["Q1 yes\n[x] Event 27\napprove", ["accept 21", "approve"]],
    ["Q5 The first one, I think.", ["respond 25 The first one, I think."]],
    ["Q5 Gladly. The first one is stamps.", ["respond 25 Gladly. The first one is stamps."]],
    ["Q5 Gladly. Go ahead and approve.", ["respond 25 Gladly.", "approve"]],
    ["Q4 no, e selected after its date, otherwise the report looks fine", [LATE, "approve"]],
    ["OK, here are my answers:\nQ1 yes", ["accept 21"]],
    ["1. Counted. E named no method.\n2. Not counted. E was joking.", ["accept 21", "reject 22 E was joking."]],
    ["Q2 Sadly not, e was joking.", ["reject 22 E was joking."]],
    ["Q2 I don't think it counts. E was joking.", ["reject 22 E was joking."]],
    ["Q2 Someone is close to a line, so that one works.", ["accept 22"]],
    ["Q2 That one doesn't work. E was joking.", ["reject 22 E was joking."]],
    ["Q4 I don't think so - e selected after its date.", [LATE]],
    ["Q4 E is not. E selected after its date.", [LATE]],
    ["I'm denying Marlo's CoE, since e selected after its date.", [LATE]],
    ["Tansy's can count too.", ["accept 21"]],
    ["Tansy's can't count. E was joking.", ["reject 21 E was joking."]],
    ["Q1 ya", ["accept 21"]],
    ["Tansy's board and Quill's objection both count.", ["accept 21", "accept 22"]],
    ["I asked Tansy and Quill and they meant it, yes to both.", ["accept 21", "accept 22"]],
    ["E was joking, so Quill's is a no. And that is spam.", ["reject 22 E was joking.", "who m@work.example nobody"]],
    ['Tell J. "Next round." The rest looks fine.', ["respond 25 Next round.", "approve"]],
    ['Q5 "Next round!" Send it.', ["respond 25 Next round!", "approve"]],
    ["> what are X and Y?\n\nX = 41, Y = 8.", ["enter draw 7even --x 41 --y 8"]],
    [
      "> Q5. J. petitions you.\n\nGladly.\nIt may take a while.\n\napprove",
      ["respond 25 Gladly. It may take a while.", "approve"],
    ],
    ["Marlo's CoE, deny", ["deny 24 It was correct."]],
    ["Q5 J - Gladly.", ["respond 25 Gladly."]],
    ["Q3 Marlo - that is eir work address", [MARLO]],
    ['no to 2. for J. say "next round"', ["reject 22 It was unclear.", "respond 25 Next round."]],
    ["Q2 no. Count Tansy's.", ["reject 22 It was unclear.", "accept 21"]],
    ["Q2 no. Tansy has a line, so it fails.", ["reject 22 Tansy has a line, so it fails."]],
    ["no to 2, yes to 1. 3 is spam", ["reject 22 It was unclear.", "accept 21", "who m@work.example nobody"]],
    ["already drew, forty-one and eight", ["enter draw 7even --x 41 --y 8"]],
    ["I rolled some dice last week.\nQ1 yes\napprove", ["accept 21", "held"]],
    ["Q3 Spam - obviously", ["who m@work.example nobody"]],
    ["Q4 Marlo is wrong - e selected after its date.", [LATE]],
    ["Tansy's is fine - e meant it.", ["accept 21"]],
    ["Q5 J. is right - I will add it.", ["respond 25 J. is right - I will add it."]],
    ["On question 1, Tansy's selection should be counted.", ["accept 21"]],
    ["Q2 The objection should not be counted. E was joking.", ["reject 22 E was joking."]],
    ["Q1 The selection fails for want of a method.", ["reject 21 For want of a method."]],
    ["Q2 no didn’t say which intent", ["reject 22 Didn’t say which intent."]],
    ["Q1 I have not heard back, so leave it pending for now\napprove", ["approve"]],
    ["My response to question 5 is as follows:\n\nNext round.\n\napprove", ["respond 25 Next round.", "approve"]],
    ["> Q5. J. petitions you.\nGladly.\n\nThat's everything, ship it :)\nw.", ["respond 25 Gladly.", "approve"]],
    ["> what are X and Y?\n> > Dice for the round so far.\n41 then 8", ["enter draw 7even --x 41 --y 8"]],
    ["Q1 thats fine", ["accept 21"]],
    ["Q1 thats not fine", ["reject 21 It was unclear."]],
    [
      "> Q4. Marlo claims\nNo, e selected after its date.\n\n> I petition the Collar.\nI go by the rules.\n\n> ~~~~~~~~~~~~~~~~~~~~~~~~",
      [LATE],
    ],
    ["Q4 E is.", ["revise 24"]],
    ["Regarding Q4, the claim fails. E selected after its date.", [LATE]],
    ["Marlo's CoE is a no, e selected after its date.", [LATE]],
    ["Marlo is wrong e selected after its date. send it", [LATE, "approve"]],
    ["Quill's I'm not counting, since e was joking.", ["reject 22 E was joking."]],
    ["tansy yes\napprove", ["accept 21", "approve"]],
    ["Tansy yes, Quill no", ["accept 21", "reject 22 It was unclear."]],
    ["Yes to Tansy but no to Quill.", ["accept 21", "reject 22 It was unclear."]],
    ["count tansys one, reject quills objection", ["accept 21", "reject 22 It was unclear."]],
    ["Count Tansy's and Quill's.", ["accept 21", "accept 22"]],
    ["Tansy named no method. Count it, please.\n\napprove", ["accept 21", "approve"]],
    ["I rolled 7even's by hand. X was 41 and Y was 8, no need to draw again.", ["enter draw 7even --x 41 --y 8"]],
    ["Q6 41 and 8, drawn on 4 August at 10:00", ["enter draw 7even --x 41 --y 8"]],
    ["For J.: Good idea! Send me some wording. Approve.", ["respond 25 Good idea! Send me some wording.", "approve"]],
    ["For J.: Gladly. But ask me first.\n\napprove", ["respond 25 Gladly. But ask me first.", "held"]],
    ['Regarding Q5, my answer is: "Next round."', ["respond 25 Next round."]],
    ["As for J.'s petition, tell em that it must wait.", ["respond 25 It must wait."]],
  ])("%j gives %j", (text, expected) => expect(read(text, BUSY)).toEqual(expected));

  test.each([
    "Q1 yes if she confirms",
    "Q1 yes\nunless she objects",
    "Q1 yes?",
    "Q1 yes, but only the first",
    "Q1 maybe",
    "Q1 yes, actually no",
    "Q1 yes\nQ1 no",
    "Q2 no doubt",
    "Q2 nothing wrong with it",
    "Q1 yes, though she usually plays secret draw",
    "Q2 reject unless e says it again",
    "Q3 yes",
    "Q3 Marlo or Quill",
    "Q3 not Marlo",
    "Q3 Marol",
    "Q6 ok",
    "Q6 41",
    "Q6 don't draw",
    "Q9 yes",
    "Q1 yes, as soon as she confirms",
    "Q1 yes on condition that she registers",
    "Q1 ok, let me check with her",
    "Q1 ok leave it for now",
    "Q1 yes. Actually no.",
    "Q1 yes\nactually scratch that",
    "Q1 I doubt she wants collar draws",
    "Q1 collar draws is wrong",
    "Q1 no, wait",
    "Q1 no, leave it for next week",
    "Q1 no (between us, she's a troll)",
    "Q2 yes it doesn't count",
    "Q2 ok, e was joking so it shouldn't count",
    "Q3 ask Marlo",
    "Q3 Marlo's brother",
    "Q3 a friend of Marlo",
    "Q3 someone pretending to be Marlo",
    "Q3 Marlo might know",
    "Q3 I doubt it's spam",
    "Q4 no, e's right",
    "Q4 it's wrong",
    "Q6 not 41 and 8",
    "Q6 Tansy rolled on 19 June at 10",
    "Q6 dont draw now",
    "Q6 ask Tansy before you draw now",
    "Q6 draw now once Tansy has answered",
    "all yes apart from 2",
    "yes to all, other than Tansy's",
    "Q1 Not counted yet",
    "Q1 Counted, if she confirms",
    "Q1 I counted, and she has two boards",
    "Q1 not rejected",
    "Q1 it should not be rejected",
    "Q1 I doubt it should be counted",
    "Q1 it should be counted once she confirms",
    "Q1 I don't think it fails",
    "Q1 I doubt that one works",
    "Q1 I'm counting on her to say it again",
    "Q1 yes, it fails",
    "Q1 E is.",
    "Q4 E is, I think, confused",
    "Q4 E is so confused",
    "Q4 E is not wrong",
    "Q4 E is not, in fact, confused",
    "Q6 I rolled at 10:30",
    "Q3 marlos brother",
  ])("%j is queried, and rules on nothing", (text) => expect(read(text, BUSY)).toEqual(["?"]));

  test.each([
    "Count Tansy's, not Quill's.",
    "Tansy's counts, Quill's I doubt.",
    "Tansy yes, Quill no if e was joking.",
    "Quill no blots",
    "I asked Tansy and Quill and only one meant it, so count that one.",
    "Tansy's other board counts.",
    "I'm not denying Marlo's claim.",
    "Tansy's can count if she confirms.",
    "Tansy named no method. Count it if she confirms.",
    "Tansy named no method. I may count it.",
    "Tansy is away. I have heard nothing.",
    "Quill's is conditional on Tansy. Tansy has a blot. Count it.",
    "I rolled 7even's by hand. It was not 41 and 8.",
    "Marlo's claim is a no-brainer.",
    "As for J.'s petition, I have no time for it.",
  ])("%j rules on nothing, and holds the report", (text) => expect(read(`${text}\n\napprove`, BUSY)).toEqual(["held"]));
});

test.each([
  ["Checked them all, looks right to me. Accept and announce it please.", ["accept 30", "approve"]],
  ["Accepted, thank you", ["accept 30"]],
  ["yes\napprove", ["accept 30", "approve"]],
  ["No. Event 3 has not happened.", ["reject 30 Event 3 has not happened."]],
  ["reject the judge wasn't recused", ["reject 30 The judge wasn't recused."]],
  ["approve", ["approve"]],
  ["accept\nif the CFJ is judged TRUE", []],
  ["Accept my thanks; I will look tomorrow.", []],
  ["yes to all", ["?"]],
  ["ok, thanks", ["accept 30"]],
  ["Yes, and e has no blots", ["accept 30"]],
  ["Yes, but e has a blot", ["no-winner 30"]],
  ["No, e has a blot", ["no-winner 30"]],
  ["Yes, but no winner", ["no-winner 30"]],
  ["Ask em for more evidence", ["ask 30"]],
  ["Yes, Marlo had a blot levied on Tuesday", []],
  ["Yes for the first four", []],
  ["OK, they all happened", ["accept 30"]],
  ["ok, I'll check tonight", []],
  ["ok checking", []],
  ["The call fails. Event 3 has not happened.", ["reject 30 Event 3 has not happened."]],
  ["Quill's bingo is good", ["accept 30"]],
  ["Not confirmed", []],
  ["I'm counting them", []],
  ["Yes I got this, looking now", []],
  ["Sure, give me a day", []],
])("under a call, %j gives %j", (text, expected) => expect(read(text, [CALL], false)).toEqual(expected));

test.each([
  ["yes", ["?"]],
  ["No, don't publish yet", ["hold"]],
  ["reject", ["reject"]],
  ["No news this week.\napprove", ["held"]],
  ["Yes, approve", ["approve"]],
  ["yes\napprove", ["accept 21", "approve"]],
  ["Count it, and publish the report.", ["accept 21", "approve"]],
])("with one question and a report, %j gives %j", (text, expected) =>
  expect(read(text, [SELECTION])).toEqual(expected),
);

const NEWCOMER = {
  title: 'pip@example.org seems to want to register as "Pip". Add em to the roster?',
  choices: [{ command: "accept 12", answer: "yes" }, rejection(12)],
};

test.each([
  ["1. Add Pip.", NEWCOMER, ["accept 12"]],
  ["Add pip.\napprove", NEWCOMER, ["accept 12", "approve"]],
  ["1. Please add Pip to the roster.", NEWCOMER, ["accept 12"]],
  ["1. Do not add Pip to the roster.", NEWCOMER, ["reject 12 It was unclear."]],
  ["1. Don't add Pip.", NEWCOMER, ["reject 12 It was unclear."]],
  ["1) I don't think we can count this one, as e has no authority.", SELECTION, ["reject 21 As e has no authority."]],
  ["Q1 yes, but she said otherwise, so secret draw", SELECTION, ["meant 21 secret"]],
  ["Q1 yes, but ask her about a secret draw", SELECTION, ["?"]],
])("%j is read against its own question", (text, question, expected) =>
  expect(read(text, [question])).toEqual(expected),
);

test("a stranger's name ends the answer before it", () => {
  const stranger = { ...STRANGER, title: 'Who is m@work.example ("Deals")? That address is not on the roster.' };
  expect(read('Quill was joking, so no. "Deals" is nobody.', [OBJECTION, stranger])).toEqual([
    "reject 22 Quill was joking.",
    "who m@work.example nobody",
  ]);
  expect(read("Quill - yes\nDeals - beats me\napprove", [OBJECTION, stranger])).toEqual(["accept 22", "?", "held"]);
});

test("a heading is not published with answers that are given in order", () => {
  expect(read("Marlo's CoE - deny\nJ - Gladly.\nGood to go", [CLAIM, PETITION])).toEqual([
    "deny 24 It was correct.",
    "respond 25 Gladly.",
    "approve",
  ]);
});

test("a closing verdict approves, and is not one of the answers that are given in order", () => {
  expect(read("yes\nno\nlgtm", [SELECTION, OBJECTION])).toEqual(["accept 21", "reject 22 It was unclear.", "approve"]);
  expect(read("yes\nlgtm", [SELECTION, OBJECTION])).not.toContain("approve");
});
