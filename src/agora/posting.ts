// When each person last posted to a public forum, and how far the record can be trusted to show that e has not.
import { type Instant, WEEK } from "../lib/time.js";
import type { Person } from "./directory.js";
import type { Game } from "./game.js";
import { type Flip, Switch } from "./switches.js";
import { DATE } from "./values.js";

export const lastPost = new Switch("lastPost", "last public message", DATE, { per: "player" });
const firstPost = new Switch("firstPost", "the first public message on record", DATE);
const latestPost = new Switch("latestPost", "the latest public message on record", DATE);
const gapEnded = new Switch("gapEnded", "the end of the last week with no public mail", DATE);

export const flipsOnPosting = (game: Game, person: Person, at: Instant): Flip[] => [
  lastPost.to(at, person),
  latestPost.to(at),
  ...(firstPost.in(game) === null ? [firstPost.to(at)] : []),
  ...(at - (latestPost.in(game) ?? at) > WEEK ? [gapEnded.to(at)] : []),
];

/** False if the archive begins after that time, or has stopped before it. Anyone may then have posted unseen. */
export const archiveSpans = (game: Game, since: Instant): boolean =>
  (firstPost.in(game) ?? game.at) < since && (latestPost.in(game) ?? 0) >= since;

/** Whether over a week has passed with no public mail at all, at some time since then. Some mail is likely missing. */
export const hasGapSince = (game: Game, since: Instant): boolean =>
  game.at - (latestPost.in(game) ?? 0) > WEEK || (gapEnded.in(game) ?? 0) > since;
