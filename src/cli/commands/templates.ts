// `collar template`: copies the template of a public text to COLLAR_HOME, where the officer can change it.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Command } from "commander";
import { Refusal, WrongCall } from "../../lib/errors.js";
import { packagePath } from "../../lib/paths.js";
import { officesIn } from "../../offices/list.js";
import { needOffice, type OfficeChoice, withOffice } from "../../runtime/commands/arguments.js";
import { ownTemplatesOf } from "../../runtime/drafts/own-templates.js";
import type { Terminal } from "../../terminal/terminal.js";

const SHIPPED = packagePath("templates");
const HEAD = '{% include "runtime/drafts/report-head" %}\n';

/** The templates of an office's public mail, by name, each with its path in a folder of templates. */
function publicTemplates(office: string): Map<string, string> {
  const own = join("offices", office);
  const within = (folder: string): string[] =>
    existsSync(join(SHIPPED, folder)) ? readdirSync(join(SHIPPED, folder)).map((file) => join(folder, file)) : [];
  const reports = within(own).filter((path) => /report\.liquid$/.test(path));
  const paths = [...reports, ...within(join(own, "public")), ...within(join("runtime", "drafts"))];
  return new Map(paths.map((path) => [basename(path, ".liquid"), path]));
}

function copyTemplate(terminal: Terminal, name: string, options: OfficeChoice): void {
  const { id } = needOffice({ offices: officesIn(terminal.settings) }, options).law.office;
  const templates = publicTemplates(id);
  const path = templates.get(name);
  if (!path) throw new WrongCall(`There is no template "${name}". Name one of: ${[...templates.keys()].join(", ")}.`);
  const copy = join(ownTemplatesOf(terminal.settings), path);
  if (existsSync(copy))
    throw new Refusal(`${copy} exists already. Edit it, or delete it to go back to the shipped one.`);
  // The heading is shared by every office. It is written out, so that one report's title can be changed in one file.
  const head = readFileSync(join(SHIPPED, "runtime/drafts/report-head.liquid"), "utf8");
  mkdirSync(dirname(copy), { recursive: true, mode: 0o700 });
  writeFileSync(
    copy,
    readFileSync(join(SHIPPED, path), "utf8").replace(HEAD, () => head),
  );
  terminal.print(copy);
  terminal.tell('Edit that file. "collar report" shows the result, or says why it is refused.');
}

export function templateCommands(program: Command, terminal: Terminal): void {
  withOffice(program.command("template"))
    .description("copy a public text's template to COLLAR_HOME, where your changes replace the shipped one")
    .argument("[name]", "such as win or denial", "report")
    .action((name: string, options: OfficeChoice) => copyTemplate(terminal, name, options));
}
