// Bingo's part of the site.
import type { OfficeSite } from "../../../web/office-site.js";
import { events } from "./events.js";
import { FILTERS } from "./filters.js";
import { findings } from "./findings.js";
import { playPage } from "./play.js";
import { boardsOf, home, round, rounds, statistics } from "./rounds.js";

const template = (name: string): string => `offices/collar/pages/${name}`;

export const BINGO_SITE: OfficeSite = {
  game: { name: "Agoran Bingo", rules: "Rules 2702 and 2703" },
  front: { template: template("home"), fill: home },
  pages: [
    { path: "/rounds", template: template("rounds"), fill: rounds },
    { path: "/rounds/{number}", template: template("round"), fill: round },
    { path: "/statistics", template: template("statistics"), fill: statistics },
    { path: "/events", template: template("events"), fill: events, showsProblems: true },
    { path: "/play", template: template("play"), fill: playPage },
  ],
  feeds: [{ path: "/findings.atom", template: template("findings"), fill: findings, title: "Feed of findings" }],
  menu: [
    { path: "/rounds", label: "Rounds" },
    { path: "/events", label: "Events" },
    { path: "/play", label: "Play", leading: true },
  ],
  assets: [
    { path: "/assets/bingo.css", file: "dist/browser/bingo.css", type: "text/css" },
    { path: "/assets/check-draw.js", file: "dist/browser/check-draw.js", type: "text/javascript" },
    { path: "/assets/tool.js", file: "dist/browser/tool.js", type: "text/javascript" },
  ],
  filters: FILTERS,
  hasRounds: true,
  onEntry: template("parts/on-entry"),
  onPlayer: { template: template("parts/on-player"), fill: boardsOf },
  playerCounts: [
    { field: "boards", label: "Boards" },
    { field: "calls", label: "Calls" },
    { field: "wins", label: "Wins" },
  ],
  playerFlags: [{ field: "hasBoard", label: "has a board" }],
};
