import type { Pattern } from "../../bingo/patterns.js";
import type { Facts } from "../grammar/facts.js";
import { phraseAt, phrasesIn } from "../grammar/phrases.js";
import { asidesOf, type Token, withoutAsides } from "../grammar/tokens.js";
import { has } from "../grammar/topics.js";
import type { Sentence } from "../text/blocks.js";
import type { Voice } from "../voice.js";

export interface Particulars {
  pattern?: Pattern;
  events?: number[];
  unread?: string;
}

/** A line has five squares, or four through the free one. A list a little off is still a list, and fails by rule. */
const [FEWEST, MOST] = [3, 6];

const PLACES = "row rows column columns col pattern line corner corners across down top bottom left right middle".split(
  " ",
);

function patternOf({ axis, line, backwards }: Facts): Pattern | undefined {
  if (!axis || !line) return undefined;
  if (axis === "diagonal") return line === 1 ? "diagonal-down" : "diagonal-up";
  return `${axis}-${backwards ? 6 - line : line}` as Pattern;
}

function particularsIn(tokens: readonly Token[]): Facts[] {
  return [withoutAsides(tokens), ...asidesOf(tokens)].flatMap((words) =>
    phrasesIn("particular", words).map(({ facts }) => facts),
  );
}

function listsIn(found: readonly Facts[]): Facts[] {
  return found.filter(
    ({ events = [] }) => events.length >= FEWEST && events.length <= MOST && events.every((event) => event < 1000),
  );
}

/** Events given one to a line, each with its evidence. */
function itemised(voice: Voice, sentences: readonly Sentence[]): number[] {
  const items = sentences.flatMap((sentence) => {
    const tokens = withoutAsides(voice.tokens(sentence));
    return tokens.flatMap((token, at) => {
      const beginsLine = at === 0 || /\n\s*$/.test(sentence.text.slice(Math.max(0, token.offset - 30), token.offset));
      const item = beginsLine ? phraseAt("item", tokens, at) : null;
      const next = item && tokens[item.to];
      const setOff = !next || next.type === "mark" || next.offset - (tokens[(item?.to ?? 1) - 1]?.end ?? 0) > 1;
      return item && (item.facts.labelled || setOff || at === 0 || token.afterBreak) ? item.facts : [];
    });
  });
  const labelled = items.filter((item) => item.labelled);
  const bullets = sentences
    .flatMap(({ start, bulleted }) =>
      bulleted
        ? (/(?:^|\n)\s*\(?(\d\d?)[.)]\s+$/.exec(voice.text.slice(Math.max(0, start - 20), start))?.[1] ?? [])
        : [],
    )
    .map(Number);
  const counting =
    bullets.every((number, at) => at === 0 || number > (bullets[at - 1] ?? 0)) &&
    bullets.every((number) => number <= 5);
  const chosen = labelled.length >= FEWEST ? labelled : items;
  return chosen.length < FEWEST && !counting ? bullets : [...new Set(chosen.flatMap(({ events = [] }) => events))];
}

function sameEvents(lists: readonly Facts[]): boolean {
  return new Set(lists.map(({ events = [] }) => events.toSorted().join())).size === 1;
}

function eventsOf(voice: Voice, sentences: readonly Sentence[], found: readonly Facts[][]): Particulars {
  const lists = listsIn(found.flat());
  const beside = listsIn(found.filter((facts) => facts.some(({ axis }) => axis)).flat());
  const best = [listsIn(found[0] ?? []), lists.filter(({ labelled }) => labelled), beside].find((some) => some.length);
  if (best)
    return sameEvents(best) ? { events: best[0]?.events ?? [] } : { unread: "It lists more than one set of events." };
  const items = itemised(voice, sentences);
  if (
    items.length >= FEWEST &&
    items.length <= MOST &&
    !(lists.length > 1 && lists.some(({ events }) => events?.[0] === items[0]))
  )
    return { events: items };
  if (sameEvents(lists)) return { events: lists[0]?.events ?? [] };
  const named = [...new Set(found.flat().flatMap(({ labelled, events = [] }) => (labelled ? events : [])))];
  return named.length >= FEWEST && named.length <= MOST ? { events: named } : {};
}

/** The pattern and events of a call. `sentences` begins with the call's own, which outranks the rest. */
export function particularsOf(voice: Voice, sentences: readonly Sentence[]): Particulars {
  const found = sentences.map((sentence) => particularsIn(voice.tokens(sentence)));
  const firm = found.filter(
    (_, at) => at === 0 || !has(voice.tokens(sentences[at] as Sentence), "nearly", "almost", "not", "would", "?"),
  );
  const patternsIn = (facts: readonly Facts[]): Pattern[] => [
    ...new Set(facts.flatMap((each) => patternOf(each) ?? [])),
  ];
  const labelled = found.filter((_, at) => has(voice.tokens(sentences[at] as Sentence), "pattern"));
  const patterns = [found[0] ?? [], labelled.flat(), firm.flat()].map(patternsIn).find((some) => some.length) ?? [];
  const events = eventsOf(voice, sentences, found);
  if (patterns.length > 1) return { ...events, unread: "It names more than one pattern." };
  const [pattern] = patterns;
  if (!pattern) {
    const diagonal = found.flat().some(({ axis }) => axis);
    const spoken = sentences.some((sentence) => has(voice.tokens(sentence), ...PLACES));
    if (diagonal) return { ...events, unread: "It does not say which diagonal." };
    return spoken && events.events ? { ...events, unread: "Its pattern could not be read." } : events;
  }
  const described = sentences.some(
    (sentence, at) =>
      sentence.bulleted ||
      has(voice.tokens(sentence), "events", "conditions", "event", "squares") ||
      (at === 0 && /:\s+\p{L}.*,/su.test(sentence.text)),
  );
  const unlisted =
    !events.events &&
    !events.unread &&
    (described || found.flat().flatMap((each) => each.events ?? []).length >= FEWEST);
  return { pattern, ...events, ...(unlisted ? { unread: "Its events are not given as one list of numbers." } : {}) };
}
