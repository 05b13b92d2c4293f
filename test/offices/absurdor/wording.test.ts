// All of these are invented, and model-labelled: the players' own messages were not to be had.
import { expect, test } from "vitest";
import { ABSURDOR_LANGUAGE } from "../../../src/offices/absurdor/language.js";
import { COLLAR_LANGUAGE } from "../../../src/offices/collar/language.js";
import { read } from "../../support/reading.js";

const SHORT = { "push-boulder": "push", "buy-veblen": "buy", "devalue-veblen": "devalue" };

async function reading(text: string, languages = [ABSURDOR_LANGUAGE]) {
  const [, subject = "BUS: various", body] = /^(?:Subject: (.*)\n)?([\s\S]*)$/.exec(text);
  const { announcements } = await read(`${body}\n`, { Subject: subject }, { languages });
  const brief = ({ kind, certainty, card, fee, conditions = [], office }) => {
    const name = SHORT[kind] ?? (languages.length > 1 ? `${office ?? "collar"}:${kind}` : kind);
    return certainty === "clear"
      ? [name, card, fee, ...conditions].filter((part) => part !== undefined).join(" ")
      : `${name}?`;
  };
  return announcements.map(brief).join(", ") || "none";
}

const CASES = {
  push: [
    "I push the boulder.",
    "i push the Boulder",
    "I PUSH THE BOULDER!!",
    "I hereby push the boulder, by announcement.",
    "I too push the boulder.\n\n-- \nQuill",
    "I push the boulder up the hill.",
    "I push the boulder once more. One must imagine me happy.",
    "With a heavy sigh, I push the boulder.",
    "I push the boulder with all my might",
    "I once again push the damn boulder.",
    "I give the boulder a good push.",
    "I shove the boulder.",
    "I push the boulder so it won't fall on Monday.",
    "I push the bolder.",
    "I push the bouder",
    "I push boulder",
    "Quill pushes the boulder.",
    "I'd like to push the boulder.",
    "Pushing the boulder!",
    "I, Quill, push the boulder.",
    "I'm pushing the boulder.",
    "I vote FOR 9400 and push the boulder.",
    "I push the boulder and transfer 5 spendies to Marlo.",
    "I pay 5 spendies to Marlo, and I push the boulder.",
    "I do the following:\n- vote FOR 9400\n- push the boulder",
    "The boulder looks lonely, so I push it.",
    "I push the boulder (that makes 3, I think).",
    "I push the boulder, without paying a card.",
    "I push the boulder for the 10th week in a row.",
    "I push the boulder this week.",
    "I push the boulder, because nobody else will.",
    "Marlo wrote:\n> I push the boulder.\n\nI also push the boulder.",
    "Marlo wrote:\n> I push the boulder.\n\nI do the same.",
    "Quill wrote:\n> I push the boulder.\n\nTTttPF",
    "Subject: Re: OFF: [Absurdor] The State of the Absurd\nI push the boulder.\n\n> The Boulder\n> is at 5\n> Its Slope is 2",
    "I push the boulder.\nI push the boulder.",
  ],
  "push not-already": [
    "If I haven't yet this week, I push the boulder.",
    "If I have not already done so this week, I push the boulder.",
    "I push the boulder if I haven't this week.",
    "I push the boulder (if I haven't already).",
    "I push the boulder, unless I already have.",
    "Unless I have already pushed it this week, I push the boulder.",
    "If I have not pushed the boulder this week, I do so.",
    "If I haven't pushed the boulder yet this week, I push it.",
    "In case I haven't yet, I push the boulder.",
    "If I didn't push it this week, I push the boulder.",
  ],
  "push possible": [
    "If I can, I push the boulder.",
    "If I can push the boulder, I do so.",
    "I push the boulder if possible",
  ],
  "push unpushed": [
    "If nobody has pushed it this week, I push the boulder.",
    "If the boulder has not been pushed this week, I push it.",
  ],
  "push height:0-0": ["If the boulder's height is 0, I push the boulder."],
  "push 7": [
    "I pay a 7 card to push the boulder.",
    "I pay a fee of one 7-card to push the boulder.",
    "I pay a fee of one number card of type 7 to push the boulder.",
    "I pay a fee of 1 number card (7) to push the boulder.",
    "I push the boulder by paying a 7.",
    "I push the boulder, paying a fee of one 7 number card.",
    "I push the boulder with a seven card.",
    "I push the boulder (paying a 7 card).",
    'I spend one of my "7" cards and push the boulder.',
    "Paying a type 7 card, I push the boulder.",
    "I push the boulder and pay a 7 card to do so.",
    "I pay a number 7 card in order to push the boulder.",
  ],
  "push 9": ["I pay the fee of one number card, specifically a 9, to push the boulder."],
  "push 0": ["I pay a 0 card to push the boulder."],
  "push?": [
    "I pay a number card to push the boulder.",
    "I pay a 12 card to push the boulder.",
    "I pay Marlo 5 spendies to push the boulder.",
    "I act on behalf of Marlo to push the boulder.",
    "On behalf of Marlo, I push the boulder.",
    "I cause Marlo to push the boulder.",
    "If Marlo votes FOR, I push the boulder.",
    "I push the boulder twice.",
    "I push the rock.",
    "I push the boulder down the hill.",
    "I heave the boulder ever upwards.",
    "I put my shoulder to the boulder.",
    "*pushes the boulder*",
    "Boulder pushed.",
    "Subject: BUS: boulder\nI push it.",
    "Subject: BUS: Boulder\nI push.",
    "Subject: BUS: boulder\npush",
    "Marlo wrote:\n> I push the boulder.\n\nMe too",
  ],
  "unknown?": [
    'I pay 2 spendies to create a Scheduled Action with trigger Monday 00:01 and payload "I push the boulder."',
    "I pay 1 spendy to create a Scheduled Action, triggering in one day, with this payload:\n{\nI push the boulder.\n}",
  ],
  "buy 31": [
    "I pay 31 spendies to buy the Veblen.",
    "I pay a fee of 31 spendies to take the Veblen.",
    "I pay a fee of 31 Spendies to set the Veblen cost to 32.",
    "I pay a fee of 31 spendies to transfer the Veblen to myself.",
    "I buy the Veblen for 31 spendies.",
    "I purchase the Veblen for 31.",
    "I buy the Veblen (for 31 spendies).",
    "I spend thirty-one spendies to acquire the Veblen.",
    "I pay 31 spendies for the Veblen.",
    "I pay 31 spendies and take the Veblen.",
    "I take the Veblen by paying a fee of 31 spendies.",
    "For 31 spendies, I buy the Veblen.",
    "I pay 31 spendies to set the Veblen's cost to 32, and take the Veblen.",
    "I pay 31 spendies to set the Veblen cost to 32, thereby transferring the Veblen to myself.",
    "I buy the Veblen, setting its cost to 32.",
    "I transfer 5 spendies to Marlo and buy the Veblen for 31 spendies.",
  ],
  "buy 1": ["I pay a spendy to buy the Veblen.", "I buy the Veblen for one spendie."],
  buy: [
    "I buy the Veblen.",
    "I purchase the veblen",
    "I pay the current cost to take the Veblen.",
    "I pay the Veblen cost.",
  ],
  "buy cost:-20": [
    "If the Veblen's cost is at most 20 spendies, I buy the Veblen.",
    "If it costs less than 21, I buy the Veblen.",
  ],
  "buy 31 not-owner": ["If I don't own the Veblen, I pay 31 spendies to buy it."],
  "buy?": [
    "I take the Veblen.",
    "I pay 31 spendies to set the Veblen cost to 31.",
    "I buy the Veblen with all my spendies.",
    "I pay whatever it takes to own the Veblen.",
    "I act on behalf of Marlo to buy the Veblen for 31 spendies.",
  ],
  devalue: [
    "I devalue the Veblen.",
    "I de-value the veblen, setting its cost to 16.",
    "I halve the Veblen's cost.",
    "The Veblen is hereby devalued.",
    "It has been a month, so I devalue the Veblen",
  ],
  "devalue possible": ["If I can, I devalue the Veblen.", "If the Veblen can be devalued, I do so."],
  "devalue?": ["I reduce the price of the Veblen."],
  "devalue, buy 16": [
    "I devalue the Veblen, then pay 16 spendies to buy it.",
    "I devalue the Veblen. I pay 16 spendies to take the Veblen.",
  ],
  "push, devalue": ["I push the boulder and devalue the Veblen."],
  none: [
    "Marlo wrote:\n> I push the boulder.\n\nThanks!",
    "I pushed the boulder on Tuesday.",
    "I do not push the boulder.",
    "I can't push the boulder again this week.",
    "I forgot to push the boulder.",
    "Did I push the boulder this week?",
    "Can someone push the boulder?",
    "Please push the boulder, everyone.",
    "Remember to push the boulder!",
    "We need two more people to push the boulder.",
    "Each player CAN, once a week, by announcement, push the boulder.",
    "I intend to push the boulder next week.",
    "I pledge to push the boulder every week.",
    'I CFJ: "I push the boulder" is effective.',
    "I submit the following proposal:\n{\nAmend Rule 2683 so that a player can push the boulder twice.\n}",
    "I think the boulder will fall.",
    "I love the boulder.",
    "I transfer a stamp to Marlo for pushing the boulder.",
    "I vote FOR the boulder proposal.",
    "I push for a vote on the proposal.",
    "I push the button.",
    "Subject: BUS: boulder\nI push back on that reading.",
    "I conspicuously show off my Veblen.",
    "I polish the Veblen and wear it as a hat.",
    "I own the Veblen.",
    "I might buy the Veblen next month.",
    "I bought the Veblen for 31 spendies.",
    "I buy a stamp for 5 spendies.",
    "I call bingo with row 1: events 1, 2, 3, 4, 5.",
    'I pay 1 spendy to create a Scheduled Action with payload "I vote FOR 9400."',
  ],
};

test.each(Object.entries(CASES))("what reads as %s", async (expected, texts) => {
  const readings = await Promise.all(texts.map(async (text) => [text, await reading(text)]));
  expect(readings.filter(([, found]) => found !== expected)).toEqual([]);
});

test.each([
  [
    "I register. I push the boulder. I select a bingo board by the Collar-draws method.",
    "collar:register, push, collar:select",
  ],
  ["I resign as Absurdor.", "absurdor:resign"],
  ["I resign as Collar.", "collar:resign"],
  ["I resign all my offices.", "collar:resign, absurdor:resign"],
  ["I deputise for the Absurdor to publish eir report.", "absurdor:deputise"],
  ["CoE on the Absurdor's report: I pushed too.", "absurdor:claim-of-error"],
  ["CoE on the Collar's report: I have a board.", "collar:claim-of-error"],
  ["Subject: Re: OFF: [Absurdor] The State of the Absurd\nCoE: I pushed too.", "absurdor:claim-of-error"],
  ["Subject: Re: OFF: [Absurdor] Weekly report (2026w33)\nCoE: it is 4.\n\n> Height: 3", "absurdor:claim-of-error"],
  [
    "Subject: Re: OFF: [Collar] Weekly report (2026w33)\nCoE: it is not.\n\n> Bingo state: paused",
    "collar:claim-of-error",
  ],
  ["CoE: the boulder's height is 4.", "absurdor:claim-of-error"],
  ["I object to the intent to pause bingo.", "collar:object"],
])("with both offices, %j reads as %s", async (text, expected) => {
  expect(await reading(text, [COLLAR_LANGUAGE, ABSURDOR_LANGUAGE])).toBe(expected);
});
