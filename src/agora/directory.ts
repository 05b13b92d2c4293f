// Who is who. Whether a person is a player at a given time is the roster's business.
import { nameKey } from "../lib/people.js";
import type { Instant } from "../lib/time.js";

export interface Person {
  nickname: string;
  /** The only address that secrets go to. */
  contact: string | null;
  addresses: string[];
}

export interface Claim {
  at: Instant;
  /** Null for an address that is nobody's. */
  nickname: string | null;
  address: string | null;
  /**
   * `listed`: the contact address in a Registrar's report, which also shows a change of name. `contact`: made so by the
   * officer. `further`: the contact only for want of another. `sending`: the bot's, and never a contact.
   */
  use: "listed" | "contact" | "further" | "sending";
}

export class Directory {
  readonly people: Person[] = [];
  private readonly byName = new Map<string, Person>();
  private readonly firstNames = new Map<Person, string>();
  private readonly owners = new Map<string, { at: Instant; person: Person | null }[]>();

  /** Claims come oldest first. */
  constructor(claims: Claim[]) {
    for (const claim of claims) {
      const person = claim.nickname === null ? null : this.meet(claim.nickname, claim);
      const { address, at, use } = claim;
      if (!address) continue;
      this.owners.set(address, [...(this.owners.get(address) ?? []), { at, person }]);
      if (!person) continue;
      if (!person.addresses.includes(address)) person.addresses.push(address);
      if (use === "listed" || use === "contact" || (use === "further" && !person.contact)) person.contact = address;
    }
  }

  named(nickname: string): Person | undefined {
    return this.byName.get(nameKey(nickname));
  }

  /** What the person who has this name was called before any change of name. */
  firstNameOf(nickname: string): string | undefined {
    const person = this.named(nickname);
    return person && this.firstNames.get(person);
  }

  /** Undefined if unknown, and null if known to be nobody's. The first owner known also owns the time before. */
  ownerOf(address: string, at: Instant): Person | null | undefined {
    const owners = this.owners.get(address) ?? [];
    const first = owners[0]?.at ?? at;
    return owners.findLast((owner) => owner.at <= Math.max(at, first))?.person;
  }

  private meet(nickname: string, { address, at, use }: Claim): Person {
    const owner = use === "listed" && address ? this.ownerOf(address, at) : undefined;
    const renamed = owner?.contact === address && !this.listedOn.has(`${at} ${address}`) ? owner : undefined;
    const person = this.named(nickname) ?? renamed ?? { nickname, contact: null, addresses: [] };
    if (!this.firstNames.has(person)) {
      this.firstNames.set(person, nickname);
      this.people.push(person);
    }
    if (use === "listed") {
      person.nickname = nickname;
      this.listedOn.add(`${at} ${address}`);
    }
    this.byName.set(nameKey(nickname), person);
    return person;
  }

  /** Two rows of one report that share an address are two people, not a change of name. */
  private readonly listedOn = new Set<string>();
}
