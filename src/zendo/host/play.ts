// Turns what a player wrote into moves, the same way for mail and for Slack.
import { oneLine, shorten } from "../../lib/layout.js";
import type { Command } from "../commands/command.js";
import type { PersonId, ZendoGame } from "../game.js";
import type { Move, Player, Refused } from "../moves/move.js";
import type { Fault } from "../patterns/read.js";
import type { MoveBatch } from "./move-batch.js";

/** A line that was not played. With neither a refusal nor a fault, it was held back by an earlier one. */
export interface Unplayed {
  /** None for a reaction or an edit. */
  command?: Command;
  refused?: Refused;
  fault?: Fault;
  /** The game as it then stood. */
  game: ZendoGame;
}

/** What the mail or thread that is being answered was about. */
interface MoveTopic {
  vote?: number | undefined;
  guess?: number | undefined;
}

/** A name is shown to strangers, so it never holds a whole address. */
export function playerOf(person: PersonId, name: string | null | undefined): Player {
  const shown = (text: string): string => shorten(oneLine(text.replace(/@\S*|\p{Cs}/gu, "")), 40);
  return { person, name: shown(name ?? "") || shown(person) };
}

export function play(batch: MoveBatch, player: Player, commands: Command[], topic: MoveTopic = {}): Unplayed[] {
  const unplayed: Unplayed[] = [];
  const isMaster = player.person === batch.game.master;
  for (const command of isMaster ? commands : oneVote(commands)) {
    const { game } = batch;
    const move = moveOf(command, game, isMaster, topic);
    if (command.kind === "fault") unplayed.push({ command, fault: command.fault, game });
    else if (move && leansOn(unplayed, move, game, isMaster)) unplayed.push({ command, game });
    else if (move) {
      const refused = batch.move(player, move);
      if (refused) unplayed.push({ command, refused, game });
    }
  }
  return unplayed;
}

/**
 * Whether a move must be held back because an earlier line was refused. A `pass` would then cost the student eir turn,
 * and the Master's answer would go to the wrong pattern or guess.
 */
function leansOn(slips: Unplayed[], move: Move, game: ZendoGame, isMaster: boolean): boolean {
  if (isMaster) return slips.length > 0 && game.phase !== "set-up";
  const attempted = slips.some(({ command }) => ["offer", "fault", "guess"].includes(command?.kind ?? ""));
  return attempted && (move.kind === "pass" || move.kind === "students");
}

/** Both thumbs is no vote, even when the first of them would have closed the voting. */
function oneVote(commands: Command[]): Command[] {
  const thumbs = commands.filter((command) => command.kind === "thumb");
  const [first] = thumbs;
  if (!first) return commands;
  const agreed = thumbs.every((thumb) => thumb.meetsRule === first.meetsRule);
  return commands.flatMap((command): Command[] => {
    if (command.kind !== "thumb") return [command];
    return command === first ? [{ ...first, meetsRule: agreed ? first.meetsRule : null }] : [];
  });
}

function moveOf(command: Command, game: ZendoGame, isMaster: boolean, topic: MoveTopic): Move | null {
  switch (command.kind) {
    case "start":
    case "help":
    case "board":
    case "fault":
      return null;
    case "thumb": {
      const { meetsRule, number } = command;
      if (!isMaster) return { kind: "vote", meetsRule, number: number ?? topic.vote };
      return meetsRule === null ? null : { kind: "grade", meetsRule, number };
    }
    case "skip":
      return { kind: "skip", student: command.who === undefined ? undefined : personCalled(game, command.who) };
    case "correct":
    case "wrong":
    case "contradicted":
    case "example":
      return { ...command, guess: topic.guess };
    default:
      return command;
  }
}

function personCalled(game: ZendoGame, written: string): PersonId {
  const who = written.replace(/^[@<]|>$/g, "");
  const callings = ([person, name]: [string, string]): string[] =>
    [person, person.split("@")[0] ?? "", name, name.split(" ")[0] ?? ""].map((each) => each.toLowerCase());
  const matches = Object.entries(game.names).filter((entry) => callings(entry).includes(who));
  return matches.find(([person]) => person === game.turn?.student)?.[0] ?? matches[0]?.[0] ?? who;
}
