import type { Person } from "../agora/directory.js";
import { type Game, holderOf } from "../agora/game.js";
import type { Check } from "../agora/history.js";
import { check, refer } from "../agora/judgement.js";
import { type Entry, sourceOf } from "./entries.js";

/** The person is null if the record cannot tell. The checks then say why, or are empty if that does not matter. */
export function identify(
  entry: Entry,
  game: Game,
  nickname: string | null,
  principal?: string,
): [Person | null, Check[]] {
  const source = sourceOf(entry);
  const { directory } = game;
  // Who held the office at an unknown time is itself unknown.
  if (!source && nickname === null) return [entry.body.precision === "latest" ? null : holderOf(game), []];
  const owner = source?.address ? directory.ownerOf(source.address, entry.at) : undefined;
  const sender = nickname === null ? owner : directory.named(nickname);
  if (entry.body.type === "proposal") return [sender ?? null, []];
  if (sender === null)
    return [null, [check("sender", null, false, "", "The sender's address is nobody's in the game.")]];
  const unknown = (name: string, detail: string): [null, Check[]] => [
    null,
    [{ ...refer(name, null, detail), first: true }],
  ];
  if (!sender)
    return unknown(
      "sender",
      source?.address ? "The sender's address is not on the roster." : "Its sender is not known.",
    );
  const actor = principal ? directory.named(principal) : sender;
  return actor ? [actor, []] : unknown("principal", "It was done on behalf of someone who is not on the roster.");
}
