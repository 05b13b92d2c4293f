// All of these are invented, and model-labelled: the players' own messages were not to be had.
import { expect, test } from "vitest";
import { readSentences } from "../../../src/language/announcements.js";
import { REGISTRAR_LANGUAGE } from "../../../src/offices/registrar/language.js";

const LIST = '\n\n- Marlo\n- Ode Hollis\n- R. Lee\n- "I register"\n\nWren';
const each = (kind: string) =>
  ["Marlo", "Ode Hollis", "R. Lee", "I register"].map((name) => `${kind} ${name}`).join(", ");
const INTENT = "> I intend, without 3 objections, to deregister Marlo and Tansy.\n\n";

test.each([
  ["I become inactive.", "deactivate"],
  ["Exams loom, so I go inactive for a while.", "deactivate"],
  ["I flip my activity to Inactive.", "deactivate"],
  ["I deactivate myself.", "deactivate"],
  ["I'm back! I become active.", "activate"],
  ["I flip my activity to active and vote FOR 9400.", "activate"],
  ["I deregister.\nQuill", "deregister"],
  ["I deregister forthwith.", "deregister"],
  ["I might go inactive next month.", ""],
  ["Marlo is inactive.", ""],
  [
    "I intend, with notice, to make Marlo and Ode Hollis inactive.",
    "intend-deactivate Marlo, intend-deactivate Ode Hollis",
  ],
  ["I intend to deactivate Marlo.", "intend-deactivate? Marlo"],
  [`I intend, with notice, to deactivate each of the following players:${LIST}`, each("intend-deactivate")],
  [`With notice, I deactivate each of the following players:${LIST}`, each("deactivate-player")],
  [`I intend, without 3 objections, to deregister each of the following players:${LIST}`, each("intend-deregister")],
  [`Without 3 objections, I deregister each of the following players:${LIST}`, each("deregister-player")],
  ["Having given notice, I deactivate each of: Marlo, Tansy.", "deactivate-player Marlo, deactivate-player Tansy"],
  ["Without 3 objections, I deregister Marlo.", "deregister-player Marlo"],
  [`${INTENT}I do so.`, "deregister-player Marlo, deregister-player Tansy"],
  [`${INTENT}I object.`, "object"],
  [`${INTENT}I object to the intent to deregister Marlo.`, "object Marlo"],
  ["I object to Marlo's deregistration.", "object Marlo"],
  ["I withdraw my objection to the intent to deregister Marlo.", "withdraw-objection Marlo"],
  ["I object to the intent to pause bingo.", ""],
])("%j reads as %j", (text, expected) => {
  const read = readSentences(text, [REGISTRAR_LANGUAGE]).map(({ kind, certainty, player }) =>
    [kind + (certainty === "clear" ? "" : "?"), player ?? []].flat().join(" "),
  );
  expect(read.join(", ")).toBe(expected);
});
