import { mkdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { sha256Hex } from "../../../agora/fingerprint.js";
import { writeSecretFile } from "../../../lib/files.js";
import { randomHex, secureChance } from "../../../lib/random.js";
import { type Format, withJson } from "../../../terminal/formats.js";
import type { Terminal } from "../../../terminal/terminal.js";
import { drawTableNumber } from "../bingo/chance.js";
import { secretDrawPlaintext } from "../bingo/plaintext.js";
import { selectionMessage } from "../bingo/wording.js";
import { asTableNumber } from "../commands.js";

function commit(terminal: Terminal, { a, b, out, ...format }: Format & { a?: number; b?: number; out?: string }): void {
  const chosen = (given?: number): number => given ?? drawTableNumber(secureChance);
  const plaintext = secretDrawPlaintext(chosen(a), chosen(b), randomHex());
  const fingerprint = sha256Hex(plaintext);
  const folder = join(terminal.settings.home, "commitments");
  if (!out) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const file = out ?? join(folder, `${fingerprint.slice(0, 12)}.txt`);
  // With no final newline, so that sha256sum gives the fingerprint.
  writeSecretFile(file, plaintext);
  terminal.tell(
    `Your plaintext is saved in ${file}\nKeep it safe and secret: you cannot call without it. Post this to a public forum:\n`,
  );
  const message = selectionMessage(fingerprint);
  terminal.printResult(format, { fingerprint, file, message }, () => message);
}

export function commitCommand(program: Command, terminal: Terminal): void {
  withJson(program.command("commit"))
    .description("make a salted secret-draw commitment, save its plaintext and print the message to post")
    .option("--a <number>", "from 1 to 100; by default, at random", asTableNumber)
    .option("--b <number>", "likewise", asTableNumber)
    .option("--out <file>", "where to save the plaintext; by default, in COLLAR_HOME")
    .action(terminal.runs(commit));
}
