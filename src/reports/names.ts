// Who is meant by a name in a report, and whether e was a player. Officers shorten names, and people change them.
import { type Game, wasPlayerAt } from "../agora/game.js";
import { nameKey } from "../lib/people.js";
import type { Instant } from "../lib/time.js";
import type { FactSource, Registration } from "./facts.js";

export type Roster = Pick<Game, "directory" | "citizenship">;

export class Names {
  private readonly keys = new Map<string, string>();
  /** Each is all the names that one person has had. */
  private readonly renamings: string[][];

  /** `history` is the Registrar's monthly report, which knows of names and stays from before the record began. */
  constructor(
    private readonly roster: Roster,
    private readonly history: Registration[] = [],
  ) {
    this.renamings = history.flatMap(({ person, formerly }) => (formerly.length > 0 ? [[person, ...formerly]] : []));
  }

  wasPlayer(name: string, at: Instant): boolean {
    const person = this.roster.directory.named(name);
    const recorded = person && wasPlayerAt(this.roster, person, at);
    if (recorded !== undefined) return recorded;
    const stays = this.history.flatMap((each) => (this.same(each.person, name) ? each.stays : []));
    return stays.some(([registered, deregistered]) => registered <= at && at < (deregistered ?? Infinity));
  }

  same(one: string, other: string): boolean {
    return this.key(one) === this.key(other);
  }

  /** True too for a former name, and for "Yachay" beside "Yachay Wayllukuq". */
  perhapsSame(one: string, other: string): boolean {
    const first = this.key(one);
    const second = this.key(other);
    if (first === second || first.startsWith(`${second} `) || second.startsWith(`${first} `)) return true;
    return this.renamings.some((all) => [first, second].every((key) => all.some((name) => this.key(name) === key)));
  }

  /** The nickname as the roster spells it. */
  onRoster(name: string): string | undefined {
    return this.roster.directory.named(name)?.nickname;
  }

  /** The sender's nickname, if the roster knows the address. */
  nicknameOf({ sender, time }: Pick<FactSource, "sender" | "time">): string | null {
    return (sender.address && this.roster.directory.ownerOf(sender.address, time)?.nickname) || null;
  }

  /** What to call a sender. A stranger who signs with a player's name is not given it outright. */
  senderOf(source: Pick<FactSource, "sender" | "time">): string {
    const { name, address } = source.sender;
    const signed = name && this.onRoster(name) ? `${name} (from an address not on the roster)` : name;
    return this.nicknameOf(source) ?? signed ?? address ?? "an unknown sender";
  }

  private key(name: string): string {
    const key = this.keys.get(name) ?? nameKey(this.onRoster(name) ?? name);
    this.keys.set(name, key);
    return key;
  }
}
