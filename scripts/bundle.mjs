// Joins the command's modules into a few files. Finding and loading them one by one is over half the cost of starting.

import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";

const knex = JSON.parse(readFileSync("node_modules/knex/package.json", "utf8"));
const drivers = [...Object.keys(knex.peerDependenciesMeta).filter((name) => name !== "pg"), "oracledb"];

/**
 * esbuild makes a file for each combination of entry points that share some modules, and each `import()` is an entry point.
 * That cut what every command needs into dozens of files. If each lazy part imports the whole program, it stays in one.
 */
const keepProgramTogether = {
  name: "keep-program-together",
  setup({ onResolve, onLoad }) {
    const lazyParts = new Set();
    onResolve({ filter: /^\./ }, ({ kind, path, resolveDir }) => {
      if (kind === "dynamic-import") lazyParts.add(resolve(resolveDir, path));
    });
    onLoad({ filter: /dist[\\/]src/ }, ({ path }) => {
      if (!lazyParts.has(path)) return undefined;
      return { contents: `import ${JSON.stringify(resolve("dist/src/cli/program.js"))};${readFileSync(path, "utf8")}` };
    });
  },
};

/** knex would bring in the code for every database that it knows. */
const onlyPostgres = {
  name: "only-postgres",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/[\w-]+$/ }, ({ importer, path }) =>
      /knex.lib.dialects.index/.test(importer) && path !== "./postgres"
        ? { path: `knex/lib/dialects/${path.slice(2)}`, external: true }
        : undefined,
    );
  },
};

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
  plugins: [keepProgramTogether, onlyPostgres],
  banner: {
    js: 'import { createRequire as requireFor } from "node:module"; const require = requireFor(import.meta.url);',
  },
});
