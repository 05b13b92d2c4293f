// A question that the record can answer. Its command, route, OpenAPI entry, CSV and answer by mail all come from this.
import type { ZodType } from "zod";
import type { Game } from "../../agora/game.js";
import type { Mask } from "../masking/mask.js";
import type { Context, Offices } from "../office.js";

declare module "../office-display.js" {
  interface OfficeDisplay<G extends Game> {
    /** The questions that only this office's game can answer. */
    queries?: Query[];
  }
}

/** An option of a command, and a parameter of a route. */
export interface Parameter<Value = unknown> {
  name: string;
  about: string;
  /** What the help calls its value, such as "time". With none, it is a flag that only the command line takes. */
  takes?: string;
  /**
   * A command may leave this key out, because the key before it can imply it, as "P9356" implies both a kind and a
   * number.
   */
  isOptional?: boolean;
  /** For OpenAPI, if it is not any text. */
  schema?: object;
  /** Throws a WrongCall that names the remedy. */
  read(text: string): Value;
}

/** The parameters' values by name, as the user wrote them. */
export type Given = Record<string, string | undefined>;

export interface Asked {
  context: Context;
  given: Given;
  /** What this reader may not see. */
  mask: Mask;
  /** The site's address, for the links in an answer by mail. */
  site?: string | undefined;
}

/** The part of a long list that is wanted. */
export interface Window {
  limit: number;
  offset: number;
}

export interface Query<Answer extends object = object> {
  /** Begins in lower case, as the command's help does. */
  summary: string;
  /** Below /api/v1, with keys in braces. A query with no route is not public: only the command line answers it. */
  route?: string;
  /** Where queries share a command, the last of those whose keys are all given answers. */
  command?: string;
  /** What must be given. A command takes them as its words, in order, and the last takes all that are left. */
  keys?: Parameter[];
  parameters?: Parameter[];
  /** The shape of the answer, or of one row of a list. Its title names it in OpenAPI. */
  result?(offices: Offices): ZodType;
  /**
   * Set if the answer is an array. A `whole` query returns every row, and the caller cuts the page. The other kinds are
   * too long for that, so they fetch only the page wanted: from an offset, or from after the row that `before` names.
   */
  list?: "whole" | "by-offset" | "by-arrival";
  /** How many rows a page has, unless the user says. */
  usualLimit?: number;
  answer(asked: Asked, window: Window): Promise<Answer>;
  /** Warnings, or why a list is empty. They go to standard error, or above the answer in a mail. */
  notes?(answer: Answer, asked: Asked): Promise<string[]>;
  /** By default, a table of `inTable`, or else of `columns`. */
  inWords?(answer: Answer, asked: Asked): string | Promise<string>;
  /** With these, it has a CSV. */
  columns?: readonly string[] | ((asked: Asked) => readonly string[]);
  inTable?: readonly string[];
  /** The rows of the CSV, and the lines that `--json` prints. Both are the list's rows, or else the one answer. */
  csvRows?(answer: Answer, asked: Asked): object[];
  jsonLines?(answer: Answer): object[];
  /** When a player asks it by mail, `player` is e unless e names another. */
  forTheAsker?: true;
  /** It has applied the mask itself, and holds offsets or Message-IDs that a second masking would spoil. */
  masked?: true;
}
