// Checks a draw from the beacon, from the figures that the selection's page shows. It makes no request.
import { signedRound } from "../beacon/signature.js";
import { drawFrom, roundFor } from "../bingo/quicknet.js";
import { part } from "./page.js";

const shown = (name: string): string => part(`draw-${name}`).textContent?.trim() ?? "";

/** Each step, and whether it holds. */
async function steps(): Promise<[holds: boolean, words: string][]> {
  const round = Number(shown("round"));
  const due = roundFor(Date.parse(shown("time")));
  const signed = await signedRound(round, shown("signature"));
  const isItsHash = signed?.randomness === shown("randomness");
  const { x, y } = drawFrom(shown("randomness"), shown("fingerprint"));
  const agree = x === Number(shown("x")) && y === Number(shown("y"));
  return [
    [round === due, `The time gives drand round ${due}${round === due ? "" : `, not ${round}`}.`],
    [signed !== null, `The signature ${signed ? "is" : "is not"} drand’s, for round ${round}.`],
    [isItsHash, `The randomness ${isItsHash ? "is" : "is not"} the SHA-256 of a true signature.`],
    [agree, `With the fingerprint, it gives X=${x} and Y=${y}${agree ? "" : ", which are not the numbers in force"}.`],
  ];
}

async function check(): Promise<void> {
  const all = await steps();
  const sound = all.every(([holds]) => holds);
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const list = document.createElement("ul");
  list.append(...all.map(([holds, words]) => element("li", `${holds ? "✓" : "✗"} ${words}`)));
  const verdict = element("b", sound ? "This draw checks out." : "This draw does not check out.");
  part("draw-checked").className = `notice ${sound ? "good" : "problem"}`;
  part("draw-checked").replaceChildren(verdict, list);
}

part("check-draw").addEventListener("click", check);
part("check-draw").hidden = false;
