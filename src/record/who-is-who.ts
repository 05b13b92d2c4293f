// Works out the directory, which says whose each nickname and address is, from the record and the Registrar's reports.
import { type Claim, Directory } from "../agora/directory.js";
import { nameKey } from "../lib/people.js";
import { type Entry, type EntryOf, isEntry } from "./entries.js";

function claimsIn(entry: Entry): Claim[] {
  const { at, body } = entry;
  if (body.type === "identity") return [{ at, ...body }];
  if (body.type === "roster") return body.report.players.map((player) => ({ ...player, at, use: "listed" }));
  const nickname = "nickname" in body && !isEntry(entry, "entered", "meaning") && body.nickname;
  return nickname ? [{ at, nickname, address: null, use: "further" }] : [];
}

/**
 * The officer may use a player's new name in an entry that is dated before the change of name. That must not make a
 * second person, so the claim is put under the player's first name. Claims come in the order in which they were recorded.
 */
function underFirstNames(claims: Claim[]): Claim[] {
  const listed = new Set<string>();
  const ofListedNames = new Set<Claim>();
  for (const claim of claims) {
    if (claim.nickname === null) continue;
    if (claim.use === "listed") listed.add(nameKey(claim.nickname));
    else if (listed.has(nameKey(claim.nickname))) ofListedNames.add(claim);
  }
  if (ofListedNames.size === 0) return claims;
  const without = oldestFirst(claims.filter((claim) => !ofListedNames.has(claim)));
  return claims.map((claim) =>
    claim.nickname && ofListedNames.has(claim)
      ? { ...claim, nickname: without.firstNameOf(claim.nickname) ?? claim.nickname }
      : claim,
  );
}

const oldestFirst = (claims: Claim[]): Directory => new Directory(claims.toSorted((one, other) => one.at - other.at));

/**
 * The published Registrar's reports that come from the Registrar whom the last roster on record names. If it names
 * nobody, any sender on the roster will do.
 */
function fromTheRegistrar(entries: Entry[], known: Directory): Set<number> {
  const rosters = entries.filter((entry) => isEntry(entry, "roster")).sort((one, other) => one.at - other.at);
  const published = entries.filter((entry) => isEntry(entry, "proposal")).filter(({ body }) => body.of === "roster");
  const isRegistrars = ({ at, body }: EntryOf<"proposal">): boolean => {
    const sender = known.ownerOf(body.source.address ?? "", at);
    const named = rosters.findLast((roster) => roster.at <= at)?.body.report.registrar;
    return !!sender && (named === undefined || known.named(named) === sender);
  };
  return new Set(published.filter(isRegistrars).map(({ id }) => id));
}

/**
 * The newcomers in these published reports. Knowing a new name at a new address takes nothing from anyone. One who has
 * already tried to play from that address is left out, since the officer is being asked who e is.
 */
function newcomersIn(entries: Entry[], known: Directory, isBelieved: (id: number) => boolean): Claim[] {
  const claims: Claim[] = [];
  const taken = new Set<string | null>();
  for (const { id, at, body } of entries) {
    if (body.type === "announcement" && body.announcement.office) taken.add(body.source.address);
    if (body.type !== "proposal" || body.change?.type !== "roster" || !isBelieved(id)) continue;
    for (const { nickname, address } of body.change.report.players) {
      if (known.named(nickname) || known.ownerOf(address, at) !== undefined) continue;
      if (!taken.has(address) && !taken.has(nameKey(nickname))) claims.push({ at, nickname, address, use: "further" });
      taken.add(address).add(nameKey(nickname));
    }
  }
  return claims;
}

export function whoIsWho(
  entries: Entry[],
  rulings: ReadonlyMap<number, EntryOf<"ruling">>,
): { directory: Directory; registrarsOwn: ReadonlySet<number> } {
  const claims = underFirstNames(entries.flatMap(claimsIn));
  const known = oldestFirst(claims);
  const registrarsOwn = fromTheRegistrar(entries, known);
  const newcomers = newcomersIn(entries, known, (id) => registrarsOwn.has(id) && !rulings.has(id));
  return { directory: newcomers.length > 0 ? oldestFirst([...claims, ...newcomers]) : known, registrarsOwn };
}
