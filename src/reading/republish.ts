import type { Announcement } from "../bingo/announcement.js";
import type { Scene } from "./kinds/scene.js";
import type { Message } from "./message.js";
import { doubted } from "./verdicts.js";
import type { Quote, Voice } from "./voice.js";

/** The sender's own words can lie beneath someone's warning that they missed the public forum. */
const DEEPEST = 3;
const NOT_OWN = "It repeats in public a quote that may not be the sender's own.";

function isBy(attribution: string, author: Message["sender"] | undefined): boolean {
  const written = attribution.toLowerCase().replace(/\b(?:to|cc|subject):.*/, "");
  const words = new Set(written.split(/[^\p{L}\d]+/u));
  const names = [author?.name?.split(" ")[0], author?.address?.split(/[@+]/)[0]];
  const named = names.some((name) => name && words.has(name.toLowerCase().replace(/\.$/, "")));
  return (
    !author ||
    named ||
    /\bi (?:wrote|said)/.test(written) ||
    Boolean(author.address && written.includes(author.address))
  );
}

function performed(
  quotes: readonly Quote[],
  scene: Scene,
  read: (voice: Voice) => Announcement[],
  depth: number,
): Announcement[] {
  return quotes.flatMap(({ attribution, voice }) => {
    const own = attribution ? isBy(attribution, scene.author) : depth === 1;
    const found = read(voice());
    if (found.length && own) return found;
    const saysNothing = !voice().sentences().length || /n+t+pf|public forum|wrong list/i.test(voice().own());
    const deeper = depth < DEEPEST && (!own || saysNothing) ? performed(voice().quotes(), scene, read, depth + 1) : [];
    return deeper.length || (attribution && depth > 1) ? deeper : found.map((each) => doubted(each, NOT_OWN));
  });
}

/** TTttPF performs the sender's own quoted actions, now (CFJ 3523). */
export function republished(scene: Scene, read: (voice: Voice) => Announcement[]): Announcement[] {
  const span: [number, number] = [scene.sentence.start, scene.sentence.end];
  return performed(scene.voice.quotes(), scene, read, 1).map((each) => ({ ...each, span }));
}
