import { expect, test } from "vitest";
import { readMessage } from "../../../src/language/read-message.js";
import { AGORAN_FORUMS } from "../../../src/mime/forum.js";
import { BINGO } from "../../../src/offices/collar/law.js";
import { REGISTRAR } from "../../../src/offices/registrar/office.js";
import { replay } from "../../../src/record/replay.js";
import { postsIn, readingsOf } from "../../../src/runtime/intake/readings.js";
import { MARLO, post, QUILL, TANSY, WREN } from "../../support/mail.js";
import { seeded } from "../../support/seeded.js";

const DAY = 86_400_000;
const START = Date.parse("2026-01-05T00:00Z");
const PEOPLE = [WREN, QUILL, MARLO, TANSY, { nickname: "Ode Hollis", address: "ode@example.com" }];

const WORDS = {
  chat: () => "What a week.",
  register: () => "I register.",
  deregister: () => "I deregister.",
  activate: () => "I become active.",
  deactivate: () => "I become inactive.",
  "intend-deactivate": (name) => `I intend, with notice, to deactivate ${name}.`,
  "deactivate-player": (name) => `With notice, I deactivate ${name}.`,
  "intend-deregister": (name) => `I intend, without 3 objections, to deregister ${name}.`,
  "deregister-player": (name) => `Without 3 objections, I deregister ${name}.`,
  object: (name) => `I object to the intent to deregister ${name}.`,
};

/** Rules 869 and 2646, with the parts of 1728 and 2124 that they need. It shares no code with the bot. */
function model(posts, until: number) {
  const state = new Map(PEOPLE.map((who) => [who, { player: true, active: true, registered: START, changed: START }]));
  const intents = [];
  const worked = [];
  for (const { at, by, kind, target } of posts.filter((one) => one.at <= until)) {
    const [me, other] = [state.get(by), state.get(target)];
    const open = intents.filter((one) => one.target === target && at - one.at <= 14 * DAY);
    const ripe = (what: string) => open.filter((one) => one.kind === what && one.by === by && at - one.at >= 4 * DAY);
    const did = {
      register: () =>
        !me.player &&
        !(at - me.left < 30 * DAY) &&
        Object.assign(me, { player: true, active: true, registered: at, changed: at, left: undefined }),
      deregister: () => me.player && Object.assign(me, { player: false, left: at }),
      activate: () => me.player && !me.active && Object.assign(me, { active: true, changed: at }),
      deactivate: () => me.player && me.active && Object.assign(me, { active: false, changed: at }),
      "intend-deactivate": () => intents.push({ at, by, kind, target, objectors: new Set() }),
      "intend-deregister": () => intents.push({ at, by, kind, target, objectors: new Set() }),
      object: () => me.player && open.map((one) => one.kind === "intend-deregister" && one.objectors.add(by)),
      "deactivate-player": () =>
        me.player &&
        other.player &&
        other.active &&
        at - Math.max(other.posted ?? 0, other.registered) > 30 * DAY &&
        ripe("intend-deactivate").length > 0 &&
        Object.assign(other, { active: false, changed: at }),
      "deregister-player": () =>
        me.player &&
        other.player &&
        !other.active &&
        at - other.changed >= 60 * DAY &&
        ripe("intend-deregister").some(({ objectors }) => objectors.size < 3) &&
        Object.assign(other, { player: false }),
    }[kind]?.();
    worked.push(`${kind} ${did ? "worked" : "failed"}`);
    me.posted = at;
  }
  const iso = (at: number) => new Date(at).toISOString();
  const players = [...state]
    .filter(([, { player }]) => player)
    .map(([{ nickname }, { active, registered, changed }]) => ({
      player: nickname,
      active,
      registered: iso(registered),
      activityChanged: iso(changed),
    }));
  return { players, worked };
}

/** A year of mail. Most intents are followed up, by the same player, at a time that may or may not be right. */
function randomPosts(random: () => number) {
  const pick = (some) => some[Math.floor(random() * some.length)];
  const posts = [];
  for (let at = START + DAY; at < START + 330 * DAY; at += Math.floor(random() * 20 * 24) * 3_600_000 + 1000) {
    const by = pick([WREN, WREN, WREN, ...PEOPLE]);
    const target = pick(PEOPLE.filter((who) => who !== by));
    const kind = pick([...Object.keys(WORDS).slice(0, 5), "register", "intend-deactivate", "intend-deregister"]);
    posts.push({ at, by, kind, target });
    if (!kind.startsWith("intend")) continue;
    const objectors = kind === "intend-deregister" && random() < 0.3 ? PEOPLE.slice(0, pick([2, 3, 4])) : [];
    posts.push(...objectors.map((one, place) => ({ at: at + (place + 1) * 60_000, by: one, kind: "object", target })));
    const wait = pick([3.9, 4, 5, 5, 9, 14, 14.1]) * DAY;
    posts.push({ at: at + wait, by: random() < 0.9 ? by : TANSY, kind: `${kind.slice(7)}-player`, target });
  }
  return posts.filter(({ by, kind, target }) => by !== target || kind === "object").sort((a, b) => a.at - b.at);
}

test("the fold agrees with a plain model of Rules 869 and 2646, in any order of arrival", async () => {
  const seen = new Set();
  for (let seed = 1; seed <= 25; seed++) {
    const random = seeded(`registrar ${seed}`);
    const posts = randomPosts(random);
    const entries = [];
    const enter = (at: number, body) => entries.push({ id: entries.length + 1, at, recordedAt: at, body });
    enter(START, {
      type: "roster",
      report: { date: START, players: PEOPLE.map((one) => ({ ...one, registered: START })) },
    });
    // With no Speaker on record, a fresh objection would be put to the officer.
    enter(0, { type: "speaker", nickname: "A bystander" });
    const shuffled = posts.map((one) => ({ ...one, turn: random() })).sort((a, b) => a.turn - b.turn);
    for (const [arrival, { at, by, kind, target }] of shuffled.entries()) {
      const raw = Buffer.from(post(by, WORDS[kind](target.nickname), { at, subject: "players" }));
      const message = await readMessage(raw, { forums: AGORAN_FORUMS, languages: [REGISTRAR.language] });
      for (const entry of [...readingsOf(message, arrival + 1, false), ...postsIn(message)])
        enter(entry.at, entry.body);
    }
    const laws = [BINGO, REGISTRAR.law];
    const [bingo, registrar] = laws.map((law) => replay(law, entries, START, laws));
    for (const at of posts.map((one) => one.at)) {
      const { players } = model(posts, at);
      expect(REGISTRAR.summarise(registrar.at(at)), `seed ${seed}, ${at}`).toMatchObject({ players, pending: [] });
      // The other offices see the same players.
      expect([...bingo.at(at).citizenship.values()].filter(({ player }) => player)).toHaveLength(players.length);
    }
    for (const outcome of model(posts, Infinity).worked) seen.add(outcome);
  }
  const kinds = ["register", "deregister", "activate", "deactivate", "deactivate-player", "deregister-player"];
  expect([...seen]).toEqual(expect.arrayContaining(kinds.flatMap((kind) => [`${kind} worked`, `${kind} failed`])));
});
