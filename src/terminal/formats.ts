// The forms that a command's results take: a table, JSON lines or CSV.
import { type Command, Option } from "commander";

export interface Format {
  json?: boolean;
  csv?: boolean;
}

export const withJson = (command: Command): Command => command.option("--json", "print one JSON object a line");

export const withFormats = (command: Command): Command =>
  withJson(command).addOption(new Option("--csv", "print CSV").conflicts("json"));
