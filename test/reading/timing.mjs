// Prints the processor time that readMessage takes. Run it after a build: node test/reading/timing.mjs
import { AGORAN_FORUMS } from "../../dist/src/reading/message.js";
import { readMessage } from "../../dist/src/reading/read-message.js";

const HEADERS = `Received: from a.example by vps.agoranomic.org (Postfix); Tue, 04 Aug 2026 09:00:07 +0000
From: Quill Example via agora-business <agora-business@agoranomic.org>
Cc: Quill Example <quill@example.org>
List-Id: <agora-business.agoranomic.org>
Subject: BUS: Re: votes
Date: Tue, 04 Aug 2026 09:00:00 +0000
Message-ID: <a@example.org>
References: <b@example.org> <c@example.org>
Content-Type: text/plain; charset=utf-8

`;
const TALK = `I think the judge has this right, and I vote FOR on the first two. The
second paragraph reads oddly to me, but we can fix that next week.

`;
const REPLY = `On Monday, Wren wrote:\n${TALK.repeat(9).replace(/^/gm, "> ")}\n\n${TALK.repeat(9)}`;
const RULE = `      A player CAN register or object by announcement, and the Collar
      SHALL then publish the bingo state in eir weekly report.

${"      An officer who fails to do so in a timely fashion commits an\n      infraction, which the Referee investigates.\n\n".repeat(8)}`;

async function milliseconds(raw, runs) {
  const before = process.cpuUsage();
  for (let run = 0; run < runs; run++) await readMessage(raw, { forums: AGORAN_FORUMS });
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000 / runs;
}

for (const [name, body, runs] of [
  ["A reply with nothing of ours", REPLY, 3000],
  ["The same, with a selection", `${REPLY}I select a bingo board by the Collar-draws method.\n`, 1000],
  ["Rules that speak of bingo", RULE.repeat(100), 10],
  ["Ten times as many", RULE.repeat(1000), 2],
]) {
  const raw = Buffer.from(HEADERS + body);
  await milliseconds(raw, runs);
  console.log(`${name} (${Math.round(raw.length / 1000)} KB): ${(await milliseconds(raw, runs)).toFixed(2)} ms`);
}
