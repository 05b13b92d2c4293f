// A flood of like items is told as a few examples and a count by sender.
import { wrap } from "../../lib/layout.js";
import { renderText } from "../../lib/templates.js";
import type { AgendaItem } from "../agenda-item.js";

const MOST_IN_FULL = 20;
const EXAMPLES = 3;
const MOST_SENDERS = 10;

function summarise(flood: NonNullable<AgendaItem["bulk"]>[]): AgendaItem {
  const held = flood[0]?.of === "held";
  const rangeOf = (some: typeof flood): string => {
    const ids = some.map(({ id }) => id).sort((one, other) => one - other);
    return [...new Set([ids[0], ids.at(-1)])].map((id) => `${held ? "H" : ""}${id}`).join("-");
  };
  const bySender = new Map<string | null, typeof flood>();
  for (const one of flood) bySender.set(one.from, [...(bySender.get(one.from) ?? []), one]);
  const senders = [...bySender]
    .sort(([, one], [, other]) => other.length - one.length)
    .slice(0, MOST_SENDERS)
    .map(([from, some]) => ({ from, count: some.length, range: rangeOf(some) }));
  const range = rangeOf(flood);
  return {
    key: `summary:${range}`,
    kind: "summary",
    title: `${flood.length} ${held ? "messages are held or unreadable" : "questions have come from the lists"}.`,
    choices: held
      ? [
          { command: `dismiss ${range}`, does: "lets them all lie" },
          { command: `admit ${range}`, does: "takes them all as genuine" },
        ]
      : [
          {
            command: `reject ${range} REASON`,
            does: "rejects all that is pending in that range",
            reason: "It was unclear.",
          },
        ],
    values: { held, count: flood.length, senders, others: bySender.size - senders.length },
  };
}

export function condense(items: AgendaItem[]): AgendaItem[] {
  const floods = (["entries", "held"] as const)
    .map((of) => items.filter(({ bulk, news }) => bulk?.of === of && !news))
    .filter(({ length }) => length > MOST_IN_FULL);
  const flooded = new Set(floods.flat());
  return [
    ...items.filter((item) => !flooded.has(item)),
    ...floods.flatMap((flood) => [summarise(flood.flatMap(({ bulk }) => bulk ?? [])), ...flood.slice(0, EXAMPLES)]),
  ];
}

/** What an item has to say beyond its title. */
export const detailOf = ({ kind, template, values }: AgendaItem): string =>
  values ? renderText(template ?? `runtime/agenda/${kind}`, values).trimEnd() : "";

/** All of an item, with the commands that answer it. */
export function describeAgendaItem(item: AgendaItem): string {
  const { title, quote, choices = [] } = item;
  const answers = choices.map(({ command, does }) => wrap(`"${command}" ${does}`, "  ", "      "));
  const parts = [wrap(title), wrap(quote ?? "", "> ", "> "), detailOf(item), answers.join("\n")];
  return parts.filter(Boolean).join("\n\n");
}
