// The tool's hold on its page. Its markup is in templates/offices/collar/pages/play.liquid.

export function part<E extends HTMLElement = HTMLElement>(id: string): E {
  return within(document, `#${id}`);
}

export function within<E extends HTMLElement = HTMLElement>(parent: ParentNode, selector: string): E {
  const found = parent.querySelector<E>(selector);
  if (!found) throw new Error(`The page has no ${selector}.`);
  return found;
}

export function fromTemplate(id: string): HTMLElement {
  return within(part<HTMLTemplateElement>(id).content, "*").cloneNode(true) as HTMLElement;
}

/** Undefined if the field is empty, and NaN unless it holds only digits. */
export function numberInField(id: string): number | undefined {
  const text = part<HTMLInputElement>(id).value.trim();
  if (!text) return undefined;
  return /^\d+$/.test(text) ? Number(text) : Number.NaN;
}

/** Shows a message to post, and points its link at the player's mail program. */
export function offerMessage(id: string, text: string): void {
  part(id).textContent = text;
  const link = part<HTMLAnchorElement>(`mail-${id}`);
  const body = text.replace(/\r?\n/g, "\r\n").replace(/\p{Cs}/gu, "\ufffd");
  link.href = `mailto:${part("tool").dataset.list}?subject=${encodeURIComponent(link.dataset.subject ?? "")}&body=${encodeURIComponent(body)}`;
}

export function enableCopying(): void {
  for (const button of document.querySelectorAll<HTMLElement>("[data-copy]")) {
    const label = button.textContent;
    button.addEventListener("click", async () => {
      const source = part(button.dataset.copy ?? "");
      // Over plain HTTP there is no clipboard to write to, and the text is left selected.
      getSelection()?.selectAllChildren(source);
      try {
        await navigator.clipboard.writeText(source.textContent ?? "");
      } catch {
        if (!document.execCommand("copy")) return;
      }
      button.textContent = button.dataset.done ?? label;
      setTimeout(() => button.replaceChildren(label ?? ""), 2000);
    });
  }
}
