// Each grammar/NAME.ne becomes src/generated/NAME.ts. Its parts live in subfolders and are included.
import { execFileSync } from "node:child_process";
import { readdirSync, writeFileSync } from "node:fs";

for (const file of readdirSync("grammar").filter((name) => name.endsWith(".ne"))) {
  const compiled = execFileSync(process.execPath, ["node_modules/nearley/bin/nearleyc.js", `grammar/${file}`], {
    maxBuffer: 1 << 26,
  });
  writeFileSync(`src/generated/${file.replace(/\.ne$/, ".ts")}`, `// @ts-nocheck\n${compiled}`);
}
