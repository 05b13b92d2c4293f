import { sha256Hex } from "../../../agora/fingerprint.js";
import { randomHex, secureChance } from "../../../lib/random.js";
import { isTableNumber } from "../bingo/board.js";
import { drawTableNumber } from "../bingo/chance.js";
import { secretDrawPlaintext } from "../bingo/plaintext.js";
import { selectionMessage } from "../bingo/wording.js";
import { numberInField, offerMessage, part } from "./page.js";

export function commit(): void {
  const [a, b] = ["a", "b"].map((id) => numberInField(id) ?? drawTableNumber(secureChance));
  const sound = isTableNumber(a) && isTableNumber(b);
  part("bad-numbers").hidden = sound;
  if (!sound || (!part("commitment").hidden && !confirm(part("commit").dataset.again))) return;
  const plaintext = secretDrawPlaintext(a, b, randomHex());
  const fingerprint = sha256Hex(plaintext);
  const save = part<HTMLAnchorElement>("save");
  // With no final newline, so that sha256sum gives the fingerprint.
  save.href = URL.createObjectURL(new Blob([plaintext], { type: "text/plain" }));
  save.download = `bingo-plaintext-${fingerprint.slice(0, 12)}.txt`;
  part("secret").textContent = plaintext;
  offerMessage("selection", selectionMessage(fingerprint));
  part<HTMLInputElement>("saved").checked = false;
  part("commitment").hidden = false;
  part("secret").focus();
}

/** Copying does not count as saving, since the message to post is copied over it next. */
export function guardCommitment(): void {
  const saved = part<HTMLInputElement>("saved");
  part("save").addEventListener("click", () => {
    saved.checked = true;
  });
  addEventListener("beforeunload", (event) => {
    if (!part("commitment").hidden && !saved.checked) event.preventDefault();
  });
}
