// What stands in the record once undoings, rulings and corrections are taken into account.
import { type Claim, Directory } from "../agora/directory.js";
import { nameKey } from "../lib/people.js";
import { type Entry, type EntryOf, isEntry, sourceOf } from "./entries.js";

export interface EffectiveRecord {
  /** In the order recorded. An accepted import is followed by its change, under the same id. */
  entries: Entry[];
  directory: Directory;
  /** The entries of the published Registrar's reports that can be followed without a ruling. */
  registrarsOwn: ReadonlySet<number>;
  /** Each by the id of the entry that it bears on. */
  rulings: Map<number, EntryOf<"ruling">>;
  corrections: Map<number, EntryOf<"meaning">[]>;
}

function withoutUndone(entries: readonly Entry[]): Entry[] {
  const undone = new Set<number>();
  // From the newest, so that an undoing can itself be undone.
  for (const entry of entries.toReversed()) {
    if (isEntry(entry, "undo") && !undone.has(entry.id)) undone.add(entry.body.target);
  }
  return entries.filter(({ id }) => !undone.has(id));
}

function withSenders(entries: Entry[]): Entry[] {
  const found = new Map(
    entries.filter((one) => isEntry(one, "sender")).map(({ body }) => [body.arrival, body.address]),
  );
  return entries.map((entry) => {
    if (!("source" in entry.body)) return entry;
    const address = found.get(entry.body.source.arrival);
    return address ? { ...entry, body: { ...entry.body, source: { ...entry.body.source, address } } } : entry;
  });
}

function claimsIn(entry: Entry): Claim[] {
  const { at, body } = entry;
  if (body.type === "identity") return [{ at, ...body }];
  if (body.type === "roster") return body.report.players.map((player) => ({ ...player, at, use: "listed" }));
  const nickname = "nickname" in body && !isEntry(entry, "entered", "meaning") && body.nickname;
  return nickname ? [{ at, nickname, address: null, use: "further" }] : [];
}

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

const oldestFirst = (claims: Claim[]): Directory => new Directory(claims.toSorted((one, other) => one.at - other.at));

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

function whoIsWho(
  entries: Entry[],
  rulings: EffectiveRecord["rulings"],
): Pick<EffectiveRecord, "directory" | "registrarsOwn"> {
  const claims = underFirstNames(entries.flatMap(claimsIn));
  const known = oldestFirst(claims);
  const registrarsOwn = fromTheRegistrar(entries, known);
  const newcomers = newcomersIn(entries, known, (id) => registrarsOwn.has(id) && !rulings.has(id));
  return { directory: newcomers.length > 0 ? oldestFirst([...claims, ...newcomers]) : known, registrarsOwn };
}

/** Takes a ruling or a correction into account, and ignores any other entry. */
export function noteVerdict(
  { rulings, corrections }: Pick<EffectiveRecord, "rulings" | "corrections">,
  entry: Entry,
): void {
  if (isEntry(entry, "ruling")) rulings.set(entry.body.target, entry);
  if (!isEntry(entry, "meaning")) return;
  const { target, reread } = entry.body;
  corrections.set(target, [...(corrections.get(target) ?? []), entry]);
  // The officer's new word on an entry replaces eir old; a newer grammar's does not.
  if (!reread) rulings.delete(target);
}

export function effectiveRecord(all: readonly Entry[]): EffectiveRecord {
  const kept = withoutUndone(all);
  const rulings: EffectiveRecord["rulings"] = new Map();
  const corrections: EffectiveRecord["corrections"] = new Map();
  for (const entry of kept) noteVerdict({ rulings, corrections }, entry);
  const entries = withSenders(kept).flatMap((entry): Entry[] => {
    const change = isEntry(entry, "proposal") && rulings.get(entry.id)?.body.verdict === "accept" && entry.body.change;
    if (!change) return [entry];
    return [entry, { ...entry, at: change.type === "roster" ? change.report.date : entry.at, body: change }];
  });
  return { entries, ...whoIsWho(entries, rulings), rulings, corrections };
}

/**
 * Game order. At one instant the office's facts come first, then what mail shows to have happened already, then mail
 * by arrival and as written, then the rest.
 */
export function inGameOrder(entries: Entry[]): Entry[] {
  const rank = (entry: Entry): number =>
    sourceOf(entry)?.arrival ??
    (isEntry(entry, "roster", "citizenship", "holder", "speaker")
      ? 0
      : entry.body.cites
        ? 0.5
        : Number.MAX_SAFE_INTEGER);
  const place = (entry: Entry): number => {
    if (isEntry(entry, "announcement")) return entry.body.announcement.span?.[0] ?? 0;
    return sourceOf(entry) ? Number.MAX_SAFE_INTEGER : 0;
  };
  return entries.toSorted((a, b) => a.at - b.at || rank(a) - rank(b) || place(a) - place(b) || a.id - b.id);
}
