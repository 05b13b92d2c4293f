// emoji-datasource is 27 MB, so only a table of its names and skin tones is shipped, with its notice.
import { readFileSync, writeFileSync } from "node:fs";

const read = (file) => readFileSync(`node_modules/emoji-datasource/${file}`, "utf8");
const characters = (points) => String.fromCodePoint(...points.split("-").map((point) => Number.parseInt(point, 16)));
// Slack numbers the five tones, U+1F3FB to U+1F3FF, from 2.
const toneNumbers = (points) => points.replace(/\w+/g, (point) => Number.parseInt(point, 16) - 0x1f3f9);

// Unicode's own names mislead about colour: the red heart is "heavy black heart".
function nameOf({ category, name, short_name: code }) {
  if (category === "Flags" && /Flag$/.test(name)) return name.replace(/Flag$/, "flag");
  return code.length <= 2 || /^u\d/.test(code) ? name.toLowerCase() : code.replace(/[-_]+/g, " ");
}

const rows = JSON.parse(read("emoji.json")).map((emoji) => [
  characters(emoji.unified),
  nameOf(emoji),
  emoji.short_names,
  Object.fromEntries(
    Object.entries(emoji.skin_variations ?? {}).map(([tones, toned]) => [
      toneNumbers(tones),
      characters(toned.unified),
    ]),
  ),
]);

writeFileSync(
  "src/generated/emoji.ts",
  `/*! Made from emoji-datasource ${JSON.parse(read("package.json")).version}.\n\n${read("LICENSE")}*/
export const EMOJI: [emoji: string, name: string, shortcodes: string[], toned: Record<string, string>][] =
  JSON.parse(${JSON.stringify(JSON.stringify(rows))});
`,
);
