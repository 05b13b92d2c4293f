// A site on a free loopback port, and a record that holds one of everything.

import { readdirSync, readFileSync, statSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { playSampleGame } from "../../src/demo/zendo.js";
import { openLog } from "../../src/lib/log.js";
import { openSite } from "../../src/web/server.js";
import { callFor, commitTo, openGame, plaintextIn } from "../support/game.js";
import { BUSINESS, COLLAR_DRAWS, MARLO, QUILL, TANSY, UNPAUSE, WREN } from "../support/mail.js";

export const QUILLS = "A=62 B=91 salt=cd613e30d8f16adf91b7584a2265b1f5";
export const MARKUP = "<img src=x onerror=alert(1)>";

/** Plain HTTP, which lets a test choose the Host header and leaves a path as it is written. */
export function ask(base: string, path: string, options = {}) {
  return new Promise<{ status: number; headers; text: string }>((resolve, reject) => {
    request(base, { path, agent: false, ...options }, async (response) => {
      const text = Buffer.concat(await response.toArray()).toString();
      resolve({ status: response.statusCode, headers: response.headers, text });
    })
      .on("error", reject)
      .end();
  });
}

export async function openServedGame({ settings = {}, failing = undefined, ...rest } = {}) {
  const game = await openGame({ settings: { COLLAR_HTTP: "127.0.0.1:0", ...settings }, ...rest });
  const { url, close } = await openSite({ app: game.app, log: openLog("silent"), failing });
  onTestFinished(close);
  const get = (path: string, options = {}) => ask(url, path, options);
  return Object.assign(game, { url, get, api: async (path: string) => JSON.parse((await get(`/api/v1${path}`)).text) });
}

/** Quill has won round 1, and round 2 is under way with Marlo's board unrevealed. One game of Zendo is over. */
export async function busyHall() {
  const served = await openServedGame();
  const opening = await served.say(WREN, UNPAUSE);
  await served.say(QUILL, commitTo(QUILLS), opening);
  const [draw] = (await served.state()).selections;
  await served.wait(60_000);
  await served.reply(WREN, served.toOfficer(/draws/), "approve");
  await served.say(QUILL, callFor(QUILLS, draw), opening);
  await served.order(`accept ${(await served.last()).id}`);
  await served.say(WREN, UNPAUSE);
  await served.say(MARLO, COLLAR_DRAWS);
  await served.order("draft");
  await served.reply(WREN, served.toOfficer(/Weekly report/), "approve");
  await served.say(
    TANSY,
    "CoE on the Collar's report: I have a board.",
    served.latest("agora-official@agoranomic.org"),
  );
  await playSampleGame(served);
  const stranger = { nickname: MARKUP, address: "stranger@example.net" };
  await served.write(stranger, BUSINESS, `</title>${MARKUP}`, `${COLLAR_DRAWS}\n\n</pre>${MARKUP}`, opening);
  await served.order(`roster add "${MARKUP}" ${stranger.address}`);
  return Object.assign(served, { marlos: plaintextIn(served.latest(MARLO.address, /board/)) });
}

export const mainOf = ({ text }) => /<main.*<\/main>/s.exec(text)[0];

/** What a reader sees on a page, on one line. */
export const wordsOn = (answer) =>
  mainOf(answer)
    .replace(/<[^>]*>/g, "")
    .replaceAll("&quot;", '"')
    .replaceAll("&#39;", "'")
    .replace(/\s+/g, " ");

const unescaped = (link: string) => link.replaceAll("&#39;", "'").replaceAll("&amp;", "&");

export const linksIn = (html: string) =>
  [...html.matchAll(/(?:href|src)="(\/[^"#]*)/g)].map(([, link]) => unescaped(link));

/** Every answer that links lead to from these paths, with each page's twin in the API, by path. */
export async function crawl(served, starts: string[]) {
  const answers = new Map<string, Awaited<ReturnType<typeof ask>>>();
  const paths = new Set(starts);
  for (const path of paths) {
    const answer = await served.get(path);
    answers.set(path, answer);
    // Each past date has a whole site of its own, which is entered only if the crawl began in it.
    const inAnotherPast = /[?&]at=/.test(path) && !starts.some((start) => start.endsWith(path.split("at=")[1]));
    if (!inAnotherPast) for (const link of linksIn(answer.text)) paths.add(link);
    if (/^\/(rounds|entries|players|reports|messages|zendo)\b/.test(path)) paths.add(`/api/v1${path}`);
    if (answer.text.startsWith('{"results":')) paths.add(`${path}${path.includes("?") ? "&" : "?"}format=csv`);
  }
  return answers;
}

/** Every file below a folder, by its path from there. */
export const filesIn = (folder: string) =>
  new Map(
    readdirSync(folder, { recursive: true, encoding: "utf8" })
      .filter((name) => statSync(join(folder, name)).isFile())
      .sort()
      .map((name) => [name, readFileSync(join(folder, name))]),
  );

/** The description leaves objects open for later fields. Closed, it also fails on a field that it does not name. */
export function validator(schema: object, { components }) {
  const text = JSON.stringify({ ...schema, $defs: components.schemas }).replaceAll("#/components/schemas", "#/$defs");
  const closed = JSON.parse(text, (name, value) => {
    if (name === "format" && value === "uri-reference") return undefined;
    return value?.properties ? { ...value, additionalProperties: false } : value;
  });
  return z.fromJSONSchema(closed);
}
