import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { DAY, WEEK } from "../../../src/lib/time.js";
import { REGISTRAR } from "../../../src/offices/registrar/office.js";
import { readRegistrarsReport } from "../../../src/reports/readers/registrar.js";
import { readRegistrarsHistory } from "../../../src/reports/readers/registrar-history.js";
import { agendaOf } from "../../../src/runtime/agenda/items.js";
import { agoranText, openGame, ROSTER } from "../../support/game.js";
import { BUSINESS, MARLO, OFFICIAL, post, QUILL, TANSY, WREN } from "../../support/mail.js";

async function open(options = {}) {
  const stage = await openGame({ settings: { COLLAR_OFFICES: "registrar" }, ...options });
  const game = () => stage.app.read(async ({ replay, now }) => (await replay(REGISTRAR.law)).at(now));
  const player = async (name: string) => REGISTRAR.summarise(await game()).players.find((one) => one.player === name);
  const offers = async () => (await stage.app.read(agendaOf)).filter(({ choices }) => choices).map(({ key }) => key);
  const say = (from, body: string, parent = undefined) => stage.write(from, BUSINESS, "players", body, parent);
  return Object.assign(stage, { registrar: game, player, offers, say });
}

test("one brief and one reply publish the weekly report, the monthly report and a birthday", async () => {
  const stage = await open({ start: Date.parse("2026-08-10T09:00Z") });
  await stage.settle();
  await stage.reply(WREN, stage.toOfficer(), "approve");
  const subjects = stage.sentTo(OFFICIAL).map(({ subject }) => subject.replace("[Registrar] ", ""));
  expect(subjects.sort()).toEqual(["Agoran Birthdays", "Monthly report (2026-08)", "Weekly report (2026w33)"]);
  const weekly = readRegistrarsReport(stage.latest(OFFICIAL, /Weekly/).body);
  expect(weekly.players).toEqual(ROSTER.players);
  expect(weekly.forums.map(({ address }) => address)).toEqual(ROSTER.forums.map(({ address }) => address));
  const monthly = readRegistrarsHistory(stage.latest(OFFICIAL, /Monthly/).body);
  expect(monthly.find(({ person }) => person === "Ode Hollis").stays).toMatchObject([
    { written: ["2023-12-10", "now"] },
  ]);
  expect(stage.latest(OFFICIAL, /Birthdays/).body).toMatch(/^2026-08-05 .* Tansy: 3 years/);
  expect((await stage.registrar()).reports.map(({ monthly }) => monthly === true).sort()).toEqual([false, true]);

  await stage.say(QUILL, "I deregister.");
  await stage.wait(WEEK);
  await stage.reply(WREN, stage.toOfficer(/Weekly/), "approve");
  expect(stage.sentTo(OFFICIAL)).toHaveLength(4);
  expect(stage.sentTo(WREN.address)).toHaveLength(2);
  await stage.wait(3 * WEEK);
  await stage.reply(WREN, stage.toOfficer(/Weekly/), "approve");
  const next = readRegistrarsHistory(stage.latest(OFFICIAL, /2026-09/).body);
  expect(next.find(({ person }) => person === "Quill").stays).toMatchObject([
    { how: "v", written: ["2021-06-08", "2026-08-10"] },
  ]);
});

test("the brief offers each intent, and then the action against those whom it still fits", async () => {
  const stage = await open();
  await stage.say(TANSY, "Hello.");
  await stage.wait(29 * DAY);
  expect(await stage.offers()).toEqual([]);
  for (const who of [WREN, TANSY]) await stage.say(who, "Still here.");
  await stage.wait(20 * DAY);
  expect(await stage.offers()).toEqual([
    "intend-deactivate:Quill,Marlo,7even,J.",
    "intend-deregister:Ode Hollis,Søren",
  ]);
  await stage.reply(WREN, stage.toOfficer(/Weekly/), "Q1 yes\nQ2 yes\napprove");
  expect(stage.sentTo("ode@example.com").map(({ subject }) => subject)).toEqual([
    expect.stringContaining("deregister"),
  ]);
  await stage.say(MARLO, "I am still reading.");
  for (const who of [QUILL, MARLO, TANSY].slice(1)) await stage.say(who, "I object to the intent to deregister Søren.");
  await stage.say({ nickname: "Ode", address: "ode@example.com" }, "I object to the intent to deregister Søren.");
  await stage.wait(WEEK);
  expect(await stage.offers()).toEqual(["deactivate:Quill,7even,J.", "deregister:Ode Hollis"]);
  await stage.reply(WREN, stage.toOfficer(/Weekly/), "Q1 yes\nQ2 yes\napprove");
  const { players, pending } = REGISTRAR.summarise(await stage.registrar());
  expect(pending).toEqual([]);
  expect(players.map(({ player, active }) => `${active ? "+" : "-"}${player}`).join()).toBe(
    "+Wren,-Quill,+Marlo,+Tansy,-7even,-J.,-Søren",
  );
});

test("a new name means the same player in an entry that is dated before the change of name", async () => {
  const stage = await open();
  await stage.order("roster rename Quill Feather");
  await stage.order("who quill@works.example Feather");
  expect(await stage.player("Feather")).toMatchObject({ registered: "2021-06-08T00:00:00.000Z" });
  await stage.order("roster remove Feather --since 2026-08-01");
  expect([await stage.player("Quill"), await stage.player("Feather")]).toEqual([undefined, undefined]);
});

test("the officer can enter activity, a new name and a player whose dates are unknown", async () => {
  const stage = await open();
  await stage.order("enter activity Ode Hollis --active yes --activity-changed 2026-08-01 --at 2026-08-02");
  await stage.order("roster rename Quill Feather");
  await stage.order("roster add Newt newt@example.org");
  expect(await stage.player("Ode Hollis")).toMatchObject({ active: true, activityChanged: "2026-08-01T00:00:00.000Z" });
  expect(await stage.player("Feather")).toMatchObject({ registered: "2021-06-08T00:00:00.000Z" });
  expect(await stage.player("Newt")).toEqual({ player: "Newt", active: true, registered: null, activityChanged: null });
  await stage.order("draft --office registrar");
  await stage.reply(WREN, stage.toOfficer(/Weekly/), "approve");
  await stage.wait(3 * WEEK);
  const { reports, history } = await stage.registrar();
  expect(reports.filter(({ roster }) => roster?.players.length === 9)).toHaveLength(1);
  expect(history.filter(({ outcome }) => outcome === "pending")).toEqual([]);
  expect(await stage.player("Newt")).toMatchObject({ registered: null });
});

test("a takeover from the real reports gives the same directory, and carries the whole history on", async ({
  skip,
}) => {
  const files = ["registrar", "registrar-monthly"].flatMap((name) => {
    const folder = agoranText(`reports/${name}`, skip);
    return readdirSync(folder).map((file) => readFileSync(join(folder, file), "utf8"));
  });
  const [last, monthly] = files.slice(-2);
  const settings = { COLLAR_OFFICES: "registrar", COLLAR_OFFICER: "Galle <p16@mail.test>" };
  const stage = await open({ settings, bare: true, start: Date.parse("2026-09-07T09:00Z") });
  const snail = { nickname: "snail", address: "p4@mail.test" };
  await stage.import([...files, post(snail, "I deregister.", { at: "2026-08-20T10:00Z" })]);
  await stage.order("takeover --yes");
  const byName = (players) => players.toSorted((one, other) => one.nickname.localeCompare(other.nickname));
  const report = REGISTRAR.report.write(await stage.registrar(), {}).body;
  expect(byName(readRegistrarsReport(report).players)).toEqual(
    byName(readRegistrarsReport(last).players.filter(({ nickname }) => nickname !== "snail")),
  );
  await stage.order("draft monthly");
  await stage.reply(
    { nickname: "Galle", address: "p16@mail.test" },
    stage.latest("p16@mail.test", /Monthly/),
    "approve",
  );
  const stays = (text: string) =>
    readRegistrarsHistory(text).flatMap((one) => one.stays.map((stay) => `${stay.name} ${stay.written}`));
  const [before, after] = [stays(monthly), stays(stage.latest(OFFICIAL, /Monthly/).body)];
  expect(before.length).toBeGreaterThan(400);
  expect([before.filter((one) => !after.includes(one)), after.filter((one) => !before.includes(one))]).toEqual([
    [expect.stringMatching(/2022-01-29,now$/)],
    [expect.stringMatching(/2022-01-29,2026-08-20$/)],
  ]);
});
