// A predecessor's long term, as mail: `takeover` and `report` on it, each against `state`.
import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DAY, HOUR } from "../dist/src/lib/time.js";
import { readEdition } from "../dist/src/offices/collar/bingo/regulations/read.js";
import { selectionMessage } from "../dist/src/offices/collar/bingo/wording.js";
import { COLLAR as OFFICE } from "../dist/src/offices/collar/office.js";
import { replay } from "../dist/src/record/replay.js";
import { listMessage, PLAYERS } from "./archive.mjs";
import { COLLAR, cpuSpent, inTurns, newHome, timed } from "./measure.mjs";

const [, PREDECESSOR, ...OTHERS] = PLAYERS;
const SELECTING = OTHERS.slice(0, 19);
/** The Collar unpauses, each player selects, and the week's report gives each draw. */
const ANNOUNCEMENTS_A_ROUND = 1 + 2 * SELECTING.length;

/** The mail of the term. Each round's win is in the reports alone, so the takeover has to work it out. */
function predecessorsMail(rounds) {
  const first = Date.now() - 7 * (rounds + 1) * DAY;
  const players = PLAYERS.map(({ name, address }) => ({ nickname: name, address, registered: 0 }));
  const edition = readEdition(readFileSync("examples/regulations.txt", "utf8"));
  const [entries, mail, reports] = [[], [], []];
  const enter = (at, body) => entries.push({ id: entries.length + 1, at, recordedAt: at, body });
  const post = (from, at, subject, body) =>
    mail.push(listMessage({ from, list: "agora-business", subject, at, id: `${mail.length}@example.org`, body }));
  const say = ({ name }, at, action) =>
    enter(at, { type: "entered", nickname: name, announcement: { ...action, certainty: "clear", text: "" } });
  enter(0, { type: "roster", report: { date: 0, players } });
  enter(0, { type: "regulations", edition, effective: 0 });
  enter(0, { type: "holder", nickname: PREDECESSOR.name, office: "collar" });
  for (let round = 0; round < rounds; round++) {
    const start = first - (first % HOUR) + 7 * round * DAY;
    say(PREDECESSOR, start, { kind: "unpause" });
    post(PREDECESSOR, start, "bingo", "I flip the bingo state to unpaused.");
    for (const [place, player] of SELECTING.entries()) {
      const at = start + (place + 1) * HOUR;
      const fingerprint = createHash("sha256").update(`${round} ${place}`).digest("hex");
      say(player, at, { kind: "select", method: "secret-draw", fingerprint });
      post(player, at, "bingo", selectionMessage(fingerprint));
      say(PREDECESSOR, at + 1000, { kind: "draw", player: player.name, x: place + 1, y: (round % 100) + 1 });
    }
    reports.push(start + 3 * DAY);
    if (round < rounds - 1) enter(start + 5 * DAY, { type: "win", nickname: SELECTING[round % SELECTING.length].name });
  }
  const truth = replay(OFFICE.law, entries, 0);
  for (const at of reports) {
    const game = truth.at(at);
    const { subject, body } = OFFICE.report.write({ ...game, history: game.history.slice(-ANNOUNCEMENTS_A_ROUND) }, {});
    post(PREDECESSOR, at, subject, body);
  }
  return mail;
}

export async function inheritedHome(folder, server, roster, announcements) {
  const settings = await newHome(folder, server);
  const mbox = join(settings.COLLAR_HOME, "term.mbox");
  const mail = predecessorsMail(Math.ceil(announcements / ANNOUNCEMENTS_A_ROUND));
  writeFileSync(mbox, mail.map((raw) => `From list Thu Jan  1 00:00:00 2026\n${raw}\n`).join(""));
  await timed([...COLLAR, "roster", "import", roster], settings);
  await timed([...COLLAR, "regulations", "import", "examples/regulations.txt", "--effective", "2011-01-01"], settings);
  await timed([...COLLAR, "import", mbox, "--json"], settings, { quiet: true });
  return settings;
}

export async function measureTakeover(folder, [name, server], roster, report) {
  for (const announcements of [500, 5000]) {
    const settings = await inheritedHome(folder, server, roster, announcements);
    const cpu =
      (...words) =>
      () =>
        cpuSpent([...COLLAR, ...words], settings);
    const compare = async (command) => {
      const [state, spent] = await inTurns([cpu("state", "--json"), cpu(command)], 5);
      const figure = `${spent.toFixed(0)} ms against ${state.toFixed(0)} ms, ${(spent / state).toFixed(2)} times`;
      report(`${name}: ${command} against state, ${announcements}, in CPU`, figure);
    };
    await compare("takeover");
    await timed([...COLLAR, "takeover", "--yes"], settings);
    const { wins } = JSON.parse((await timed([...COLLAR, "state", "--json"], settings)).stdout);
    if (wins.length !== Math.ceil(announcements / ANNOUNCEMENTS_A_ROUND) - 1)
      throw new Error("The takeover went wrong.");
    await compare("report");
  }
}
