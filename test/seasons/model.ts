// What really happened in a season, by Agora's rules. It shares no code with the bot, so that it can check the bot.
const DAY = 86_400_000;
const WEEK = 7 * DAY;
/** 1 January 1970 was a Thursday. */
export const mondayBefore = (at: number) => at - ((at + 3 * DAY) % WEEK);

/** One thing that somebody announced. */
export interface Act {
  at: number;
  by: string;
  kind: string;
  /** The words that e posted. */
  words: string;
  /** It counts only if the officer accepts it. */
  needsRuling?: boolean;
  ruling?: "accept" | "reject";
  [particular: string]: unknown;
}

function isWithinAMonth(earlier: number, later: number) {
  const monthOn = new Date(earlier);
  monthOn.setUTCMonth(monthOn.getUTCMonth() + 1);
  return later <= monthOn.getTime();
}

/** A ratified report can give the Veblen a new owner. Whether that was a transfer is for the officer to judge. */
const mayHaveMoved = (world, at: number) => world.reowned > world.moved && isWithinAMonth(world.reowned, at);

/** For each kind of act: why it would fail, if it would, and what it does otherwise. */
const RULES = {
  unpause: {
    fails: (world, { by }) => (by !== world.officer ? "not the officer" : world.unpaused && "already unpaused"),
    does: (world, { at }) => Object.assign(world, { unpaused: true, since: at }),
  },
  select: {
    fails: (world, { by, method }) =>
      (!world.unpaused && "paused") ||
      (!world.players.has(by) && "not a player") ||
      (world.boards.has(by) && "has a board") ||
      (method === "collar-draws" && by === world.officer && "is the officer"),
    does: (world, act) => world.boards.set(act.by, act),
  },
  call: {
    fails: (world, { by, reveals, wrongEvents }) =>
      (!world.unpaused && "paused") ||
      (!world.players.has(by) && "not a player") ||
      (!world.boards.has(by) && "has no board") ||
      // Nobody can check a call against a draw that was lost with a machine, so the officer must rule on it.
      (!world.boards.get(by).lost && (world.boards.get(by) !== reveals || wrongEvents) && "does not fit the board"),
    does: (world, act) =>
      Object.assign(world, { unpaused: false, since: act.at, boards: new Map(), wins: [...world.wins, act] }),
  },
  push: {
    fails: (world, { by }) =>
      (!world.players.has(by) && "not a player") || (world.pushes.has(by) && "has pushed this week"),
    does: (world, { by, card = 0 }) => {
      world.pushes.set(by, card);
      world.height++;
    },
  },
  buy: {
    fails: (world, { by, fee }) => (!world.players.has(by) && "not a player") || (fee < world.cost && "too little"),
    does: (world, { at, by, fee }) =>
      Object.assign(world, { owner: by, cost: fee + 1, moved: by === world.owner ? world.moved : at }),
  },
  devalue: {
    fails: (world, { at, by }) =>
      (!world.players.has(by) && "not a player") ||
      (!mayHaveMoved(world, at) && isWithinAMonth(world.moved, at) && "too soon"),
    needsRuling: (world, { at }) => mayHaveMoved(world, at),
    does: (world, { at }) => Object.assign(world, { cost: Math.ceil(world.cost / 2), moved: at }),
  },
  deregister: {
    fails: (world, { by }) => !world.players.has(by) && "not a player",
    does: (world, { at, by }) => {
      world.players.delete(by);
      if (world.owner === by) Object.assign(world, { owner: "Agora", moved: at });
    },
  },
  activity: {
    fails: (world, { by, active }) =>
      (!world.players.has(by) && "not a player") || (world.inactive.has(by) !== active && "no change"),
    does: (world, { by, active }) => (active ? world.inactive.delete(by) : world.inactive.add(by)),
  },
  claim: { fails: () => false, does: () => {} },
  resign: { fails: () => false, does: (world) => Object.assign(world, { officer: null }) },
  handover: { fails: () => false, does: (world, { by }) => Object.assign(world, { officer: by }) },
  /** A report that has ratified was true at its own time, whatever the officer has ruled since (Rule 1551). */
  ratified: {
    fails: () => false,
    does: (world, { at, figures }) => Object.assign(world, figures.owner !== world.owner && { reowned: at }, figures),
  },
};

function passMondays(world, until: number) {
  for (; world.monday + WEEK <= until; world.monday += WEEK) {
    const effort = world.pushes.size + Math.max(0, ...world.pushes.values());
    Object.assign(world, effort >= world.slope ? { slope: world.slope + 1 } : { height: 0, slope: 1 });
    world.pushes = new Map();
  }
}

export class Model {
  readonly acts: Act[] = [];
  /** The Absurdor's reports that went out, each with the figures that it gave. */
  readonly boulderReports: { at: number; published: number; figures: object; doubted?: boolean }[] = [];

  /** `opening` is how things stood at first. Its `registered` gives the day on which each player registered. */
  constructor(readonly opening) {}

  /** The game at `at`, under all the rulings that have been made so far. */
  worldAt(at: number) {
    const world = {
      ...this.opening,
      players: new Set(Object.keys(this.opening.registered)),
      inactive: new Set(this.opening.inactive),
      unpaused: false,
      since: null,
      boards: new Map<string, Act>(),
      wins: [] as Act[],
      monday: mondayBefore(this.opening.at),
      pushes: new Map<string, number>(),
      outcomes: new Map<Act, "effective" | "ineffective" | "pending">(),
      failures: new Map<Act, string>(),
    };
    const ratified = this.boulderReports
      .filter(({ published, doubted }) => !doubted && published + 2 * WEEK <= at)
      .map((report) => ({ ...report, kind: "ratified" }));
    for (const act of [...this.acts, ...ratified].sort((one, other) => one.at - other.at)) {
      if (act.at > at) break;
      passMondays(world, act.at);
      const failure = act.ruling === "reject" ? "rejected" : RULES[act.kind].fails(world, act);
      const waits = (act.needsRuling || RULES[act.kind].needsRuling?.(world, act)) && !act.ruling;
      world.outcomes.set(act, failure ? "ineffective" : waits ? "pending" : "effective");
      if (failure) world.failures.set(act, failure);
      else if (!waits) RULES[act.kind].does(world, act);
    }
    passMondays(world, at);
    return world;
  }
}
