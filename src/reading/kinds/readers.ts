import type { Facts } from "../grammar/facts.js";
import { readCall } from "./call.js";
import { readClaimOfError } from "./claim-of-error.js";
import { readDraw } from "./draw.js";
import { readFlip, readOtherIntent } from "./flip.js";
import { readObjection } from "./object.js";
import { readDeputisation, readResignation } from "./office.js";
import { readDoSo, readDoTheSame } from "./reference.js";
import { readDeregistration, readRegistration } from "./register.js";
import type { Reader } from "./scene.js";
import { readSelection } from "./select.js";

/** A kind with no reader is someone else's business. */
export const READERS: Partial<Record<NonNullable<Facts["kind"]>, Reader>> = {
  unpause: readFlip,
  pause: readFlip,
  "intend-pause": readFlip,
  unknown: readFlip,
  "other-intent": readOtherIntent,
  object: readObjection,
  "withdraw-objection": readObjection,
  select: readSelection,
  draw: readDraw,
  "call-bingo": readCall,
  register: readRegistration,
  deregister: readDeregistration,
  resign: readResignation,
  deputise: readDeputisation,
  "claim-of-error": readClaimOfError,
  "do-so": readDoSo,
  "do-the-same": readDoTheSame,
};
