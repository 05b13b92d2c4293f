// What a week costs the officer, counted at the SMTP server.
import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../src/lib/time.js";
import { callFor, commitTo, plaintextIn } from "./support/game.js";
import { liveOffice } from "./support/live-office.js";
import { COLLAR_DRAWS, MARLO, OFFICIAL, QUILL, TANSY, UNPAUSE, WREN } from "./support/mail.js";

const SEVEN = { nickname: "7even", address: "seven@example.org" };
const FAILED_CALL = "I call bingo with row 1: events 1, 2, 3, 4, 5.";

/** The first week's report is out. `week` plays seven days, one function a day, and answers the brief that ends them. */
async function underWay(settings = {}) {
  const office = await liveOffice(settings);
  office.say(WREN, UNPAUSE);
  await office.start();
  const brief = async (answer: string) => {
    office.answer(await office.next(WREN.address, /Weekly report/), answer);
    await office.next(OFFICIAL, /Weekly report/);
    await office.settle();
  };
  await brief("approve");
  const week = async (days: (() => unknown)[], answer = "approve") => {
    const [mails, replies] = [office.toOfficer().length, office.replies.length];
    for (let day = 0; day < 7; day++) {
      await days[day]?.();
      if (days[day]) await office.settle();
      await office.wait(DAY);
    }
    await brief(answer);
    return { mails: office.toOfficer().length - mails, replies: office.replies.length - replies };
  };
  return { ...office, week };
}

test("with the standing approval, a week costs one mail and one reply, and a sound call one more of each", async () => {
  const office = await underWay({ COLLAR_AUTO_PUBLISH: "draws" });
  const { say, next, week } = office;
  expect(await week([])).toEqual({ mails: 1, replies: 1 });

  const busy = [
    async () => {
      say(QUILL, commitTo("A=1 B=2 salt=x"));
      say(SEVEN, commitTo("A=3 B=4 salt=y"));
      say(MARLO, COLLAR_DRAWS);
      await office.settle();
      await office.wait(4 * MINUTE);
      expect((await next(OFFICIAL, /draws/)).body.match(/I draw/g)).toHaveLength(2);
    },
    () => say(TANSY, `If it is sunny, ${COLLAR_DRAWS}`),
    () => say(QUILL, FAILED_CALL),
    () => say(SEVEN, "Claim of error on the latest Collar's report: my board is missing."),
  ];
  const answers = "Q1 accept\nQ2 deny You selected after its date.\nnote: A busy week.\napprove";
  expect(await week(busy, answers)).toEqual({ mails: 1, replies: 1 });
  expect(office.published().at(-2).body).toContain("You selected after its date.");
  expect(office.published().at(-1).body).toMatch(/^Tansy +\S+-draw.*A busy week/ms);

  const win = async () => {
    say(MARLO, callFor(plaintextIn(await next(MARLO.address, /board/))));
    office.answer(await next(WREN.address, /call by Marlo/), "accept\napprove");
    await next(OFFICIAL, /Marlo has won/);
  };
  expect(await week([win])).toEqual({ mails: 2, replies: 2 });
  expect(office.published()).toHaveLength(7);
}, 300_000);

test("without it, each day with draws costs one more mail and one more reply", async () => {
  const office = await underWay();
  const draws =
    (...players) =>
    async () => {
      for (const player of players) office.say(player, commitTo(`A=1 B=2 salt=${player.address}`));
      await office.settle();
      await office.wait(HOUR);
      office.answer(await office.next(WREN.address, /draws/), "approve");
      expect((await office.next(OFFICIAL, /draws/)).body.match(/I draw/g)).toHaveLength(players.length);
    };
  expect(await office.week([draws(QUILL, MARLO), () => {}, draws(TANSY)])).toEqual({ mails: 3, replies: 3 });
}, 300_000);
