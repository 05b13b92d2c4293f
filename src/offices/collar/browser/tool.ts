// The player's tool. It makes no request, and the site's Content-Security-Policy would refuse one.
import { noticesOf, type PlaintextNotice } from "../play/notices.js";
import { open } from "../play/opening.js";
import type { PublicFacts } from "../play/public-facts.js";
import { textOfSavedMail } from "../play/saved-mail.js";
import { Card } from "./card.js";
import { commit, guardCommitment } from "./committing.js";
import { enableCopying, fromTemplate, numberInField, part } from "./page.js";
import { recall, remember } from "./storage.js";

const LARGEST_FILE = 500_000;
const REMEDIES = { sayWho: "Say who you are", refresh: "Reload this page in a few minutes", giveDraw: "Fill them in" };

const facts = JSON.parse(part("tool").dataset.facts ?? "") as PublicFacts;
const field = part<HTMLTextAreaElement>("plaintext");
const player = part<HTMLSelectElement>("player");

function shown({ cause, tone, text, plaintext }: PlaintextNotice): HTMLElement {
  const notice = Object.assign(document.createElement("p"), {
    id: cause,
    className: `notice ${tone}`,
    textContent: text,
  });
  if (plaintext) notice.append(Object.assign(document.createElement("code"), { textContent: plaintext }));
  return notice;
}

let card: Card | undefined;

async function openBoard(): Promise<void> {
  const given = field.value;
  const words = await textOfSavedMail(given);
  if (field.value !== given) return;
  const opening = open(words, facts, { player: player.value, x: numberInField("x"), y: numberInField("y") });
  const { plaintext, wantsDraw, squares, doomed, selection } = opening;
  part("notices").replaceChildren(...noticesOf(opening, REMEDIES).map(shown));
  part("doomed").hidden = !doomed;
  part("draw").hidden = !wantsDraw;
  part("daubing").hidden = part("calling").hidden = !squares;
  card = squares && new Card(facts, plaintext, squares, selection?.player);
}

async function openFile(): Promise<void> {
  const [file] = part<HTMLInputElement>("file").files ?? [];
  if (!file) return;
  if (file.size > LARGEST_FILE) return part("notices").replaceChildren(fromTemplate("too-large"));
  field.value = await textOfSavedMail(await file.text());
  await openBoard();
}

part("commit").addEventListener("click", commit);
for (const id of ["a", "b"]) part(id).addEventListener("keydown", ({ key }) => key === "Enter" && commit());
for (const id of ["player", "plaintext", "x", "y"]) part(id).addEventListener("input", openBoard);
part("file").addEventListener("change", openFile);
player.addEventListener("change", () => remember("player", player.value));
for (const option of player.options) option.selected = option.value === (recall("player") ?? "");
// Another tab has daubed, or typed evidence.
addEventListener("storage", () => card?.show());
guardCommitment();
enableCopying();
part("tool").hidden = false;
