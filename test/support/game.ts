// A record with the example regulations and roster, on a stage whose clock the test controls.
import { existsSync, readFileSync } from "node:fs";
import { onTestFinished } from "vitest";
import { sha256Hex } from "../../src/agora/fingerprint.js";
import { summariseItem } from "../../src/agora/history.js";
import { importMail } from "../../src/archive/import.js";
import { Stage } from "../../src/demo/stage.js";
import { packagePath } from "../../src/lib/paths.js";
import { layOut, secretDrawBoard } from "../../src/offices/collar/bingo/board.js";
import { readCollarDrawsPlaintext, readSecretDrawPlaintext } from "../../src/offices/collar/bingo/plaintext.js";
import { readEdition } from "../../src/offices/collar/bingo/regulations/read.js";
import { summariseState } from "../../src/offices/collar/bingo/summary.js";
import { callMessage, selectionMessage } from "../../src/offices/collar/bingo/wording.js";
import { BINGO } from "../../src/offices/collar/law.js";
import { readRegistrarsReport } from "../../src/reports/readers/registrar.js";
import { statusOf } from "../../src/runtime/agenda/status.js";
import { carryOut } from "../../src/runtime/commands/all.js";
import { draftReport } from "../../src/runtime/commands/drafts.js";
import { enter } from "../../src/runtime/commands/enter.js";
import { languagesOf } from "../../src/runtime/office.js";
import { readCommand } from "../../src/runtime/private-mail/commands.js";
import { Settings } from "../../src/settings/settings.js";
import { OFFICE } from "./collar.js";
import { scratchHome } from "./database.js";
import { BUSINESS, WREN } from "./mail.js";

export const REGULATIONS = packagePath("examples/regulations.txt");
export const REGISTRAR = packagePath("test/fixtures/registrar.txt");
export const EDITION = readEdition(readFileSync(REGULATIONS, "utf8"));
export const ROSTER = readRegistrarsReport(readFileSync(REGISTRAR, "utf8"));
export const MONDAY = Date.parse("2026-08-03T09:00:00Z");

/** The path of one of Agora's own texts. They are not ours to ship, so a test that needs one skips without it. */
export function agoranText(name: string, skip: (why: string) => void) {
  const path = packagePath("../shared/sources", name);
  if (!existsSync(path)) skip(`${name} is not in ../shared/sources`);
  return path;
}

export const commitTo = (plaintext: string) => selectionMessage(sha256Hex(plaintext));

/** A correct call on the top row. */
export function callFor(plaintext: string, draw = { x: 14, y: 77 }) {
  const events = readCollarDrawsPlaintext(plaintext);
  const squares = events
    ? layOut(events)
    : secretDrawBoard(EDITION, { ...readSecretDrawPlaintext(plaintext), ...draw }).squares;
  return callMessage({ plaintext, squares, pattern: "row-1", edition: EDITION });
}

export const plaintextIn = ({ body }) => /^collar-bingo-v1:\S+$/m.exec(body)?.[0] ?? "";
export const tokenOf = ({ subject }) => /[0-9a-f]{32}/.exec(subject)?.[0] ?? "";

export async function openGame({ start = MONDAY, settings = {}, home = undefined, bare = false } = {}) {
  const environment = { ...OFFICE, ...(home ?? (await scratchHome())), ...settings };
  const stage = await Stage.open(new Settings(environment), start);
  const { app } = stage;
  onTestFinished(() => app.close());
  const basics = [
    { at: ROSTER.date, body: { type: "roster", report: ROSTER } },
    { at: start, body: { type: "regulations", edition: EDITION, effective: ROSTER.date } },
  ];
  if (!bare) await app.write((context) => enter(context, basics, {}));
  const game = (at = stage.now) => app.read(async (context) => (await context.replay(BINGO)).at(at));
  const history = async () => (await game(Number.POSITIVE_INFINITY)).history.map(summariseItem);
  return Object.assign(stage, {
    environment,
    game,
    history,
    state: async (at = stage.now) => summariseState(await game(at)),
    last: async () => (await history()).at(-1),
    status: async () => (await app.read(statusOf)).text,
    say: (from, body: string, parent = undefined) => stage.write(from, BUSINESS, "bingo", body, parent),
    toOfficer: (subject = /./) => stage.latest(WREN.address, subject),
    /** The brief, as it would go now. */
    brief: async () => {
      await app.write((context) => draftReport(context, "collar", undefined));
      await stage.settle();
      return stage.latest(WREN.address, /Weekly report/);
    },
    sentTo: (address: string, subject = /./) =>
      stage.sent.filter((mail) => mail.to === address && subject.test(mail.subject)),
    /** One of the officer's commands, as at the command line. */
    order: async (line: string) => {
      const order = readCommand(app.offices, line);
      const result = order instanceof Error ? order : await app.write((context) => carryOut(context, order));
      await stage.settle();
      if (result instanceof Error) throw result;
      return result;
    },
    import: (messages: (string | Buffer)[]) => {
      async function* found() {
        for (const raw of messages) yield { raw: Buffer.from(raw), stamp: null, place: "the test" };
      }
      return importMail(app, found(), {
        forums: app.settings.forums,
        languages: languagesOf(app.offices),
        report: () => {},
      });
    },
  });
}
