// What the site sends to browsers: the player's tool, with the rules code that it shares, and the style sheet.
import { build } from "esbuild";

await build({
  entryPoints: {
    search: "src/web/browser/search.ts",
    site: "src/web/browser/styles/site.css",
    bingo: "src/offices/collar/browser/styles/bingo.css",
    "check-draw": "src/offices/collar/browser/check-draw.ts",
    tool: "src/offices/collar/browser/tool.ts",
  },
  outdir: "dist/browser",
  bundle: true,
  format: "esm",
  // The script is left readable, so that a player can see what is done with eir secrets.
  minify: false,
  target: ["chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
});
