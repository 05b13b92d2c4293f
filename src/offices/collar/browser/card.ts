// The player's open board: its daubs, the evidence for them, and the call that they allow.
import type { Squares } from "../bingo/board.js";
import { eventOf } from "../bingo/edition.js";
import type { FindingRow } from "../evidence/rows.js";
import { Daubs } from "../play/daubs.js";
import type { PublicFacts } from "../play/public-facts.js";
import { Marks } from "./marks.js";
import { fromTemplate, offerMessage, part, within } from "./page.js";

/**
 * A finding, as the page lists it. It has no link to its message, since following one would tell the server that the
 * event is on this player's board.
 */
function described({ certainty, subject, time, sender, note, quote }: FindingRow): HTMLElement {
  const item = fromTemplate("finding");
  const parts = [subject, time.slice(0, 10), sender && `sent by ${sender}`].filter(Boolean).join(", ");
  within(item, "p").textContent = `${certainty === "shown" ? "Shown" : "Lead"}: ${parts}${note ? ` (${note})` : ""}`;
  within(item, "pre").textContent = quote;
  return item;
}

export class Card {
  private readonly marks: Marks;
  private readonly daubs: Daubs;
  private readonly controls = new Map<number, { square: HTMLElement; box: HTMLInputElement }>();
  /** The event whose square was last pressed, which is described under the board. */
  private chosen: number | undefined;
  private readonly choice = part<HTMLSelectElement>("pattern");

  constructor(facts: PublicFacts, plaintext: string, squares: Squares, player: string | null | undefined) {
    this.marks = new Marks(plaintext, squares);
    this.daubs = new Daubs(facts, { plaintext, squares, player }, this.marks);
    const rows = squares.map((row) => {
      const line = document.createElement("tr");
      line.append(...row.map((event) => (event === null ? fromTemplate("free-square") : this.squareFor(event))));
      return line;
    });
    part("board").replaceChildren(...rows);
    part("events").replaceChildren(
      ...[...this.controls].sort(([one], [other]) => one - other).flatMap(([, { box }]) => box.closest("li") ?? []),
    );
    part("at-square").replaceChildren(fromTemplate("no-square"));
    this.choice.replaceChildren();
    this.choice.onchange = () => this.askForEvidence();
    this.show();
  }

  /** A copy of a template, with the event's number, text and status in it. */
  private about(event: number, template: string): HTMLElement {
    const element = fromTemplate(template);
    within(element, "b").textContent = String(event);
    within(element, ".event").textContent = eventOf(this.daubs.facts.edition, event)?.text ?? "";
    within(element, ".event").after(" ", fromTemplate(`is-${this.daubs.status(event)}`));
    return element;
  }

  private squareFor(event: number): HTMLElement {
    const { daubs } = this;
    const cell = fromTemplate("square");
    const item = this.about(event, "event");
    const square = within(cell, "button");
    const box = within<HTMLInputElement>(item, "input");
    cell.dataset.status = daubs.status(event);
    within(item, "details").hidden = daubs.findings(event).length === 0;
    within(item, "ul").append(...daubs.findings(event).map(described));
    square.textContent = String(event);
    // Pressing a square shows its event, and does not daub it. A phone has no other way to read a square, and a player
    // should not daub one by accident.
    square.onclick = () => {
      this.chosen = event;
      part("at-square").replaceChildren(this.describe(event));
      this.show();
    };
    box.onchange = () => this.setDaubed(event, box.checked);
    this.controls.set(event, { square, box });
    return cell;
  }

  private describe(event: number): HTMLElement {
    const description = this.about(event, "one-square");
    const toggle = within(description, "button");
    toggle.onclick = () => this.setDaubed(event, !this.daubs.isDaubed(event));
    description.append(
      ...this.daubs
        .findings(event)
        .slice(0, 1)
        .flatMap((finding) => [...described(finding).children]),
    );
    return description;
  }

  private setDaubed(event: number, daubed: boolean): void {
    this.marks.setDaubed(event, daubed, this.daubs.status(event) === "shown");
    this.show();
  }

  show(): void {
    for (const [event, { square, box }] of this.controls) {
      box.checked = this.daubs.isDaubed(event);
      const words = box.closest("label")?.querySelector("span")?.textContent;
      square.setAttribute("aria-label", `${event}: ${words}${box.checked ? ", daubed" : ""}`);
      square.setAttribute("aria-current", String(event === this.chosen));
      square.parentElement?.classList.toggle("daubed", box.checked);
    }
    if (this.chosen !== undefined) {
      const toggle = within(part("at-square"), "button");
      toggle.textContent = (this.daubs.isDaubed(this.chosen) ? toggle.dataset.clear : toggle.dataset.daub) ?? "";
    }
    const patterns = this.daubs.progress();
    const whole = patterns.filter(({ toGo }) => toGo.length === 0);
    const { words = "", toGo = [], leads = [] } = patterns[0] ?? {};
    part("nearest").textContent = words;
    part("to-go").textContent = String(toGo.length);
    part("leads").textContent = leads.join(", ");
    part("some-leads").hidden = leads.length === 0;
    part("calling").hidden = part("a-pattern").hidden = whole.length === 0;
    part("no-pattern").hidden = whole.length > 0;
    const chosen = this.choice.value;
    this.choice.replaceChildren(...whole.map(({ name, words }) => new Option(words, name, false, name === chosen)));
    this.askForEvidence();
  }

  private askForEvidence(): void {
    const { daubs, marks } = this;
    const pattern = daubs.progress().find(({ name }) => name === this.choice.value);
    if (!pattern) return;
    const write = (): void => offerMessage("call", daubs.call(pattern));
    const fields = pattern.events.map((event) => {
      const label = this.about(event, "proof");
      const input = within<HTMLTextAreaElement>(label, "textarea");
      input.value = daubs.evidenceFor(event);
      input.oninput = () => {
        marks.setEvidence(event, input.value);
        write();
      };
      return label;
    });
    part("evidence").replaceChildren(...fields);
    const unshown = daubs.unshown(pattern.events);
    part("unshown").hidden = unshown.length === 0;
    within(part("unshown"), "b").textContent = `${unshown.length === 1 ? "event" : "events"} ${unshown.join(", ")}`;
    write();
  }
}
