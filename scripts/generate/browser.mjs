// What the site sends to browsers: the player's tool, with the rules code that it shares, and the style sheet.
import { build } from "esbuild";

await build({
  entryPoints: { tool: "src/web/browser/tool.ts", site: "src/web/browser/styles/site.css" },
  outdir: "dist/browser",
  bundle: true,
  format: "esm",
  // The script is left readable, so that a player can see what is done with eir secrets.
  minify: false,
  target: ["chrome111", "firefox115", "safari16.4"],
  logLevel: "warning",
});
