// All invented, and model-labelled.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { amended, Misfit } from "../../../src/offices/collar/bingo/amendment.js";
import { differenceOf } from "../../../src/offices/collar/bingo/difference.js";
import { readEdition } from "../../../src/offices/collar/bingo/regulations/read.js";
import { agoranText, EDITION, REGULATIONS } from "../../support/game.js";
import { read } from "../../support/reading.js";

const TO = "I intend, with 1.5 Agoran consent, to";
const NEXT = EDITION.events.length + 1;
const quoted = (text: string) => `On Monday, Wren wrote:\n${text.replace(/^/gm, "> ")}\n\n`;
const TALK = "The weather has been mild, and the lists have been quiet.\n".repeat(10);
const CHAT = quoted(TALK);
const wrapped = (text: string) => text.replace(/(?=.{69})(.{1,68}) /g, "$1\n");

function inShort({ changes }) {
  const after = changes && amended(EDITION, changes, 0);
  if (!after || after instanceof Misfit) return null;
  const { events, added, removed } = differenceOf(EDITION, after);
  return [
    ...events.map(({ number, is }) => (is ? `${number} ${is.difficulty} ${is.text}` : `-${number}`)),
    ...added.map((words) => `+${words}`),
    ...[...removed, ...(after.repealed ?? [])].map((words) => `-${words}`),
  ].join("; ");
}

const RULE = "12 M a rule is repealed";
test.for([
  [`${TO} amend CR3 by replacing event 12 with "a rule is repealed".`, RULE],
  [
    `${TO} amend Regulation CR3 by replacing event #12 with:\n\n    12  E    a rule is\n               repealed\n\nWren`,
    "12 E a rule is repealed",
  ],
  [`${TO} amend CR3 by replacing event 12 with the following: a rule is repealed.\n\nIt was too hard.`, RULE],
  [
    `${TO} amend CR3 so that event 12 reads "a proposal with "oops" in its title passes" (Difficult).`,
    '12 D a proposal with "oops" in its title passes',
  ],
  [
    `With 1.5 Agoran Consent, I intend to amend the Collar's regulations as follows:\n{{{\nIn CR3, change event 12 to read “a rule is repealed”.\nRemove event 5.\n}}}`,
    `-5; ${RULE}`,
  ],
  [`I hereby announce my intent to replace event 12 in CR3 with "a rule is repealed", with 1.5 Agoran consent.`, RULE],
  [`${TO} amend my regulations by repealing events 3, 4 and 7. Please support!`, "-3; -4; -7"],
  [`${TO} amend CR3 by removing event 12 ("a proposal fails for want of quorum").`, "-12"],
  [`${TO} add the following event to CR3:\n\n  VD Agora is ossified`, `${NEXT} VD Agora is ossified`],
  [`${TO} amend CR3 ("Events") by adding a new Easy event, "it rains".`, `${NEXT} E it rains`],
  [`${TO} amend CR3 by appending:\n\n{\n  ${NEXT}  M  it rains\n}`, `${NEXT} M it rains`],
  [
    `${TO} amend CR3 by changing the difficulty of event 12 from Medium to Very Easy.`,
    "12 VE a proposal fails for want of quorum",
  ],
  [`${TO} amend CR3 by replacing "want of quorum" with "any reason".`, "12 M a proposal fails for any reason"],
  [`${TO} amend CR1 by adding the four corners as a winning pattern.`, "+the four corners"],
  [`${TO} amend CR1 by appending "* All four corner squares" to the list of winning patterns.`, "+the four corners"],
  [`${TO} amend CR1 by removing the diagonals from the winning patterns.`, "-any diagonal"],
  [
    `${TO} do the following:\n\n1. Amend CR1 by adding an X as a winning pattern.\n2. Amend CR3 by repealing event 12.\n\nWren`,
    "-12; +an X",
  ],
  [
    `${TO} make the following changes to the bingo regulations:\n\n- repeal event 5\n- make event 12 Easy\n\nThanks`,
    "-5; 12 E a proposal fails for want of quorum",
  ],
  [
    `${TO} amend CR1 to read:\n\n{\nBoards are 5x5. The winning patterns are:\n* any row\n* a full card\n}`,
    "+a full card; -any column; -any diagonal",
  ],
  [`${TO} amend CR3 by repealing event 12.\n\nEvent 12 has never happened, and I doubt that it will.`, "-12"],
  [`${TO} amend CR3 by replacing\n\n  12  M    the old text\n\nwith\n\n  12  E    it rains\n`, "12 E it rains"],
  [`${TO} amend CR3 by striking event 12 and inserting in its place "a rule is repealed".`, RULE],
  [`${TO} amend CR3 by repealing event 12 and adding a new event 31 (Medium): it rains.`, "-12; 31 M it rains"],
  [
    `${TO} amend CR3 by adding the following events:\n\n  31 M it rains\n  32 E it snows`,
    "31 M it rains; 32 E it snows",
  ],
  [`${TO} amend CR1 so that the four corners also count as a winning pattern.`, "+the four corners"],
  [`${TO} amend CR1 by adding a bullet point reading "All four corners".`, "+the four corners"],
  [`${TO} amend CR3 by removing event 12 because it never happens.`, "-12"],
  [`${TO} amend CR3 by adding an event.`, null],
  [`${TO} amend CR3 by adding the event "it rains".`, null],
  [`${TO} amend CR3 by repealing event 12 and renumbering the rest.`, null],
  [`${TO} amend CR3 by repealing event 12. Event 13 too.`, null],
  [`${TO} amend CR3 by repealing event 12. The later events move up by one.`, null],
  [`${TO} amend CR3 by repealing event 12.\n\nWhile I am at it, swap event 3 for something easier.`, null],
  [`${TO} amend CR3 by repealing events 3-7.`, null],
  [`${TO} amend CR3 by repealing event 12 or 13.`, null],
  [`${TO} amend CR3 by replacing event 12 with: a rule is repealed. Please support it.`, null],
  [`${TO} amend CR3 by replacing event 12 with {13 M a rule is repealed}.`, null],
  [`${TO} amend CR3 by replacing event 12 with "a rule is repealed", from the next round.`, null],
  [`${TO} amend CR1 by repealing event 12.`, null],
  [`${TO} amend CR2 by swapping the first two arrangements.`, null],
  [`${TO} repeal CR3.`, "-CR3"],
])("%j changes %s", async ([body, change]) => {
  for (const form of [body, wrapped(body)]) {
    const { announcements, amending } = await read(form);
    expect(announcements).toEqual([]);
    expect(
      amending.map((one) => [one.kind, inShort(one), change && one.certainty]),
      JSON.stringify(amending),
    ).toEqual([["intend-amend", change, change && "clear"]]);
  }
});

test.for(["examples", "acorn-2026-07-26.txt"])("the whole text of %s can be enacted", async (name, { skip }) => {
  const whole = readFileSync(name === "examples" ? REGULATIONS : agoranText(name, skip), "utf8");
  const [text] = /^Regulation CR1[\s\S]*^Regulation CR3[\s\S]*?(?=^History:|$(?![\s\S]))/m.exec(whole);
  const message = await read(`${TO} amend the Collar's regulations to read:\n\n{\n${text}\n}\n`);
  const { patterns, events, eventSets, arrangements } = readEdition(whole);
  expect(message).toMatchObject({ announcements: [], publication: null });
  expect(message.amending).toMatchObject([
    { certainty: "clear", changes: [{ parts: { patterns, events, eventSets, arrangements } }] },
  ]);
});

const INTENT = quoted(`${TO} amend CR3 by repealing event 12.`);
const PAUSE = quoted("I intend, without 2 objections, to flip the bingo state to paused.");
const BOTH = quoted(`I intend, without 2 objections, to pause bingo.\n\n${TO} amend CR3 by repealing event 12.`);

test.for([
  [`${INTENT}I support.`, "support-amendment"],
  [`${INTENT}Support!`, "support-amendment"],
  [`${INTENT}Good idea. I support this intent.`, "support-amendment"],
  [`${INTENT}I too support, since it never happens.`, "support-amendment"],
  [`${INTENT}I become a supporter.`, "support-amendment"],
  [`${quoted(`${INTENT}I support.`)}I support as well.`, "support-amendment"],
  ["I support the Collar's intent to amend the bingo regulations.", "support-amendment"],
  ["I support Wren's intent to amend CR3.", "support-amendment"],
  ["I support all outstanding intents.", "support-amendment"],
  ["I withdraw my support for the intent to amend CR3.", "withdraw-amendment-support"],
  [`${INTENT}I withdraw my support and object.`, "withdraw-amendment-support object-amendment"],
  [`${INTENT}I object.`, "object-amendment"],
  [`${INTENT}I object to the Collar's intent.`, "object-amendment"],
  [`${INTENT}I object to this amendment.`, "object-amendment"],
  ["I object to the Collar's intent regarding the regulations.", "object-amendment"],
  ["I object to the Collar's amendment.", "object-amendment"],
  [`${INTENT}I withdraw my objection.`, "withdraw-amendment-objection"],
  [`${PAUSE}I object.`, "object"],
  [`${PAUSE}I object to the Collar's intent.`, "object"],
  [`${INTENT}I object to the intent to pause bingo.`, "object"],
  [`${PAUSE}I object to the intent to amend CR3.`, "object-amendment"],
  [`${BOTH}I object to the pause.`, "object"],
  [`${BOTH}I object to the amendment.`, "object-amendment"],
  [`${BOTH}I object to the pause, but I support the amendment.`, "object support-amendment"],
  [`${BOTH}I object to both.`, "object object-amendment"],
  [`${BOTH}I object.`, "object? object-amendment?"],
  [`${BOTH}With 1.5 Agoran consent, I do so.`, "amend"],
  [`${BOTH}Without 2 objections, I do so.`, "pause"],
  [`${INTENT}Having received the necessary consent, I do so.`, "amend"],
  [`${quoted(`${INTENT}I support.`)}I do so.`, "amend"],
  ["With 1.5 Agoran consent (Quill for, none against), I amend CR3 as described in my intent.", "amend"],
  ["Having obtained 1.5 Agoran consent, I hereby amend CR3 by repealing event 12.", "amend"],
  [`${INTENT}Supporters: Quill\nObjectors: none\n\nI do so.`, "amend"],
  [`${PAUSE}Objectors: Quill\n\nI do so.`, "pause"],
  [`${INTENT}I hereby so amend.`, "amend"],
  [`${INTENT}Done, with 1.5 consent.`, "amend?"],
  ["Intent: amend CR3 by repealing event 12, with 1.5 Agoran consent.", "intend-amend?"],
  [`${INTENT}I'll support.`, "support-amendment"],
  ["I object to the Collar's intent to change the events.", "object-amendment"],
  ["I object to both of the Collar's intents.", "object object-amendment"],
  ["I object to the bingo intent.", "object object-amendment"],
  ["By announcement, I repeal each of the Collar's regulations, as I won the election.", "amend"],
  ["I update the bingo events page on the website.", ""],
  ["I add event 12 to my list of evidence.", ""],
  [`${INTENT}Seconded.`, "support-amendment"],
  [`${INTENT}+1`, "support-amendment"],
  [`${INTENT}Support, good change`, "support-amendment"],
  [`${INTENT}You have my support.`, "support-amendment"],
  [`${INTENT}With 2 support, this should pass.`, ""],
  [`${INTENT}Support withdrawn, sorry.`, "withdraw-amendment-support"],
  [`${INTENT}I oppose this.`, "object-amendment"],
  [`${INTENT}I support if Marlo does.`, "support-amendment?"],
  ["Event 12 of CR3 is hereby repealed.", "amend?"],
  ["I intend, with Agoran consent, to amend CR3 by repealing event 12.", "intend-amend?"],
  [`${INTENT}I do not support this.`, ""],
  [`${INTENT}I would support a smaller change.`, ""],
  [`${INTENT}Should I object?`, ""],
  [`${quoted("I intend, with 2 support, to shoot the moon.")}I support.`, ""],
  [`${CHAT}I support.`, ""],
  [`${CHAT}I object to all intents.`, "object object-amendment"],
  [`${CHAT}I withdraw all my objections.`, "withdraw-objection withdraw-amendment-objection"],
  [`${CHAT}I support the amendment.`, "support-amendment?"],
  [`${quoted(`${TALK}\n${TO} replace event 12 with "a rule is repealed".`)}I support.`, "support-amendment"],
  [`${TO} amend the Herald's regulations by adding a title.`, ""],
  [`${TO} amend Regulation PR1 by deleting its last sentence.`, ""],
  ["I will amend CR3 next week.", ""],
  ["I amend Rule 2703 to mention the bingo regulations.", ""],
  ["I submit this proposal:\n\n{\nAmend CR3 by repealing event 12.\n}", ""],
])("%j reads as %j", async ([body, kinds]) => {
  const { announcements, amending } = await read(body);
  const found = [...announcements, ...amending].map(({ kind, certainty }) => kind + (certainty === "clear" ? "" : "?"));
  expect(found.join(" ")).toBe(kinds);
});
