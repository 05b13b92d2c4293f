// Reads each mail that the bot sends to the list or to a player, and holds what it says against the model.
// Like the model, it shares no code with the bot. A mail of a kind that it does not know fails the season.
import { createHash } from "node:crypto";
import { expect } from "vitest";
import type { Act, Model } from "./model.js";

const TIME = String.raw`\d{4}-\d\d-\d\d \d\d:\d\d`;
const instant = (time: string) => Date.parse(`${time.replace(" ", "T")}Z`);
const flowed = (text: string) => text.replace(/\s+/g, " ").trim();
const unquoted = (name: string) => name.replace(/^"|"$/g, "");

function find(pattern: string, text: string) {
  const found = new RegExp(pattern, "m").exec(text);
  if (!found) throw new Error(`Nothing like /${pattern}/ is there.`);
  return found.slice(1);
}
const findAll = (pattern: string, text: string) =>
  [...text.matchAll(new RegExp(pattern, "gm"))].map((found) => found.slice(1));

/** The lines under a report's heading. */
function section(body: string, heading: string) {
  const [, after = ""] = body.split(new RegExp(`^${heading}\n-{20,}\n`, "m"));
  return after.split(/^[A-Z ]+\n-{20,}\n/m)[0];
}

const KINDS = {
  activation: "activity",
  deactivation: "activity",
  push: "push",
  selection: "select",
  call: "call",
  unpausing: "unpause",
  purchase: "buy",
  devaluation: "devalue",
};
const OUTCOMES = { FAILED: "ineffective", PENDING: "pending" };

/** A reason that the bot may give for a failure, and what must then be so of the game just before. */
const REASONS: [RegExp, (before, act: Act) => boolean][] = [
  [/Bingo was paused/, (before) => !before.unpaused],
  [/was not a player/, (before, { by }) => !before.players.has(by)],
  [/had already selected/, (before, { by }) => before.boards.has(by)],
  [/had not selected/, (before, { by }) => before.unpaused && !before.boards.has(by)],
  [/had already pushed/, (_before, act) => act.kind === "push"],
  [/won first/, (before, { by }) => before.wins.at(-1)?.at === before.since && before.wins.at(-1).by !== by],
  [/won already/, (before, { by }) => before.wins.at(-1)?.by === by],
  [/Rejected by/, (_before, act) => act.ruling === "reject"],
];

export class Witness {
  /** What the bot has told anyone of each selection's draw. It must never tell of another. */
  readonly draws = new Map<Act, { x?: number; y?: number; plaintext?: string; fingerprint?: string }>();
  /** The selections whose draw has gone to the list. */
  readonly published = new Set<Act>();
  /** How many lines of history it has checked. None would mean that the reports' layout has outgrown it. */
  linesOfHistory = 0;
  /** The reports that have gone out, revisions too. */
  readonly reports: { office: string; mail: object; at: number; revision: boolean }[] = [];

  constructor(private readonly model: Model) {}

  private actAt(time: string, by: string) {
    const act = this.model.acts.find((some) => some.at === instant(time) && some.by === unquoted(by));
    if (!act) throw new Error(`${by} did nothing at ${time}.`);
    return act;
  }

  private noteDraw(selection: Act | undefined, draw) {
    expect(selection, "the selection drawn for").toBeDefined();
    expect(draw, "a second draw").toMatchObject(
      Object.fromEntries(Object.entries(this.draws.get(selection) ?? {}).filter(([name]) => name in draw)),
    );
    if (!draw.plaintext) this.published.add(selection);
    selection.lost = false;
    this.draws.set(selection, { ...this.draws.get(selection), ...draw });
  }

  private checkReasons(text: string, act: Act) {
    const before = this.model.worldAt(act.at - 1);
    for (const [reason, holds] of REASONS) if (reason.test(text)) expect(holds(before, act), `${reason}`).toBe(true);
  }

  private checkHistory(body: string, world) {
    for (const line of section(body, "RECENT HISTORY").split(/^(?=\d{4}-)/m)) {
      const [, time, deed, by] = new RegExp(`^(${TIME}) UTC, (\\w+).*? by (.*?):`).exec(flowed(line)) ?? [];
      if (!(deed in KINDS)) continue;
      this.linesOfHistory++;
      const act = this.actAt(time, by);
      const outcome = OUTCOMES[/FAILED|PENDING/.exec(line)?.[0]] ?? "effective";
      expect([KINDS[deed], outcome], line).toEqual([act.kind, world.outcomes.get(act)]);
      if (outcome === "ineffective") this.checkReasons(flowed(line), act);
    }
  }

  private checkBingoReport(body: string, world) {
    const [state, since] = find(`^Bingo state: (\\w+)(?:, since (${TIME}))?`, body);
    expect([state, since ? instant(since) : null]).toEqual([world.unpaused ? "unpaused" : "paused", world.since]);
    const rows = section(body, "SELECTIONS")
      .split(/^(?=\S.* (?:secret|Collar)-draws? )/m)
      .slice(1);
    const playerIn = (row: string) => unquoted(row.split("  ")[0]);
    expect(rows.map(playerIn).sort()).toEqual([...world.boards.keys()].sort());
    for (const row of rows) {
      const selection = world.boards.get(playerIn(row));
      const [fingerprint] = /[0-9a-f]{64}/.exec(row) ?? [];
      expect(row.toLowerCase()).toContain(selection.method);
      if (selection.method === "secret-draw") expect(fingerprint).toBe(selection.fingerprint);
      else if (fingerprint) this.noteDraw(selection, { fingerprint });
      for (const [x, y] of findAll(String.raw`X=(\d+), Y=(\d+)`, row)) this.noteDraw(selection, { x: +x, y: +y });
    }
    const winners = findAll(`(${TIME}) UTC: ([^,\n]+)`, section(body, "PAST WINNERS"));
    expect(winners.map(([time, by]) => this.actAt(time, by))).toEqual(world.wins);
    const calls = findAll(`call by (.*?) at (${TIME})`, flowed(section(body, "PENDING CALLS")));
    expect(calls.map(([by, time]) => this.actAt(time, by))).toEqual(
      this.model.acts.filter((act) => act.kind === "call" && world.outcomes.get(act) === "pending"),
    );
  }

  private checkBoulderReport(body: string, world, at: number, published: number) {
    const figures = {
      height: +find(String.raw`^Height: (\d+)`, body)[0],
      slope: +find(String.raw`^Slope: (\d+)`, body)[0],
      owner: unquoted(find("^Owner: (.*)", body)[0]),
      cost: +find(String.raw`^Cost: (\d+)`, body)[0],
    };
    expect(figures).toEqual({ height: world.height, slope: world.slope, owner: world.owner, cost: world.cost });
    for (const earlier of this.model.boulderReports) earlier.doubted ||= earlier.at === at;
    this.model.boulderReports.push({ at, published, figures });
  }

  private checkRoster(body: string, world) {
    const { registered } = this.model.opening;
    const rows = findAll(String.raw`^([+-]) (\S.*?) +(\d{4}-\d\d-\d\d)`, body);
    const players = [...world.players].map((name) => [world.inactive.has(name) ? "-" : "+", name, registered[name]]);
    expect(rows.sort()).toEqual(players.sort());
  }

  private checkMonthlyReport(body: string, now: number) {
    const stays = findAll(String.raw`^ +\(s\) (.*?) +<`, body).map(([name]) => name);
    expect(stays.sort()).toEqual([...this.model.worldAt(now).players].sort());
  }

  private checkBirthdays(body: string) {
    const birthdays = findAll(String.raw`(\d{4})(-\S+) was the Agoran Birthday of (.*?): (\d+) year`, flowed(body));
    expect(birthdays).not.toEqual([]);
    for (const [year, day, name, age] of birthdays)
      expect(`${year - age}${day}`).toBe(this.model.opening.registered[name]);
  }

  private checkReport(mail, office: string) {
    const { body, subject, at: now } = mail;
    const at = instant(find(`^Date of this report: (${TIME})`, body)[0]);
    const world = this.model.worldAt(at);
    const revision = subject.includes("REVISION");
    expect(unquoted(find(`^${office}: (.*)`, body)[0])).toBe(world.officer);
    if (office === "Collar") this.checkBingoReport(body, world);
    else if (office === "Registrar") this.checkRoster(body, world);
    else this.checkBoulderReport(body, world, at, now);
    // A report speaks as of its date, but one that a win has overtaken would mislead.
    if (office === "Collar" && !revision) expect(this.model.worldAt(now).wins).toEqual(world.wins);
    this.checkHistory(body, world);
    this.reports.push({ office, mail, at, revision });
  }

  checkPublicMail(mail) {
    const { subject, body, at: now } = mail;
    const world = this.model.worldAt(now);
    expect(`${subject} ${body}`, "a token or a plaintext").not.toMatch(/\b[0-9a-f]{32}\b|salt=/);
    const [, office] = /\[(\w+)\] Weekly report/.exec(subject) ?? [];
    if (/^I deny/m.test(body)) {
      const [by, time] = find(`claim of error that (\\S+) made at (${TIME})`, flowed(body));
      expect(this.actAt(time, by)).toMatchObject({ kind: "claim", answer: "deny" });
    } else if (office) this.checkReport(mail, office);
    else if (/Monthly report/.test(subject)) this.checkMonthlyReport(body, now);
    else if (/Birthdays/.test(subject)) this.checkBirthdays(body);
    else if (/Bingo draws/.test(subject)) {
      const draws = findAll(String.raw`I draw X=(\d+) and Y=(\d+) for (.*)\.$`, body);
      expect(draws).not.toEqual([]);
      for (const [x, y, name] of draws) this.noteDraw(world.boards.get(unquoted(name)), { x: +x, y: +y });
    } else if (/has won/.test(subject)) {
      expect(world.wins).toContain(this.actAt(find(`^Time: (${TIME})`, body)[0], find("^Winner: (.*)", body)[0]));
    } else throw new Error("The model does not know this kind of public mail.");
  }

  checkPlayersMail({ subject, body, at: now }, player: string) {
    const world = this.model.worldAt(now);
    const text = flowed(body);
    const [, time] = new RegExp(`(?:your (?:selection|call|message) of|on the list at) (${TIME})`).exec(text) ?? [];
    if (!time) throw new Error("The model does not know this kind of mail to a player.");
    const act = this.actAt(time, player);
    const quoted = findAll("^> ?(.*)", body).join(" ");
    expect(flowed(act.words), "eir own words").toContain(flowed(quoted).replace(/\.\.\.$/, ""));
    if (/deregistered you/.test(subject)) expect(act.kind).toBe("deregister");
    if (/resigned your office/.test(subject)) expect(act.kind).toBe("resign");
    const outcome = /failed|too late/.test(subject) ? "ineffective" : /awaits/.test(subject) ? "pending" : "effective";
    expect(outcome).toBe(world.outcomes.get(act));
    if (outcome === "ineffective") this.checkReasons(text, act);
    if (/Your bingo board/.test(subject)) {
      const [plaintext] = find(String.raw`^(collar-bingo-v1:\S+)$`, body);
      const fingerprint = createHash("sha256").update(plaintext).digest("hex");
      expect(body.split("\n")).toContain(fingerprint);
      this.noteDraw(act, { plaintext, fingerprint });
    }
  }
}
