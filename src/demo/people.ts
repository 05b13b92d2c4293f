// The demos' invented players.
import type { Contact } from "../lib/people.js";
import { BEGINNING } from "../lib/time.js";
import type { NewEntry } from "../record/entries.js";

const person = (nickname: string): Contact => ({ nickname, address: `${nickname.toLowerCase()}@example.org` });
export const [WREN, QUILL, MARLO, TANSY] = [person("Wren"), person("Quill"), person("Marlo"), person("Tansy")];
export const BUSINESS = "agora-business@agoranomic.org";

export const DEMO_SETTINGS = {
  COLLAR_OFFICER: `${WREN.nickname} <${WREN.address}>`,
  COLLAR_ADDRESS: "collar-bot@example.org",
  // No mail provider stands between the demo and its lists.
  COLLAR_RECEIVING_SERVER: "none",
};

export const DEMO_ROSTER = [QUILL, MARLO, TANSY].flatMap(({ nickname, address }): NewEntry[] => [
  { at: BEGINNING, body: { type: "identity", nickname, address, use: "further" } },
  { at: BEGINNING, body: { type: "citizenship", nickname, player: true } },
]);
