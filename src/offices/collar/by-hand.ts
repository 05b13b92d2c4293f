import type { Action } from "../../agora/announcement.js";
import type { OfficeEntry } from "../../record/entries.js";

export function byHand(nickname: string | null, action: Action): OfficeEntry {
  return { type: "entered", nickname, announcement: { ...action, office: "collar", certainty: "clear", text: "" } };
}
