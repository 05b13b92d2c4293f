// Joins the command's modules into a few files. Finding and loading them one by one is over half the cost of starting.
import { readFileSync } from "node:fs";
import { build } from "esbuild";

const knex = JSON.parse(readFileSync("node_modules/knex/package.json", "utf8"));
const drivers = [...Object.keys(knex.peerDependenciesMeta).filter((name) => name !== "pg"), "oracledb"];
await build({
  entryPoints: ["dist/src/cli/main.js"],
  // In place, so that src/lib/paths.ts finds the package from there too.
  outdir: "dist/src/cli",
  allowOverwrite: true,
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  minifyWhitespace: true,
  lineLimit: 200,
  logLevel: "error",
  // PGlite loads files from its own folder, src/lib/mime-libraries.ts loads two more when they are needed, and knex
  // names drivers that are not installed.
  external: ["@electric-sql/pglite", "@zone-eu/mailsplit", "libmime", ...drivers],
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
});
