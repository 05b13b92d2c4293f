// The linter keeps the top folders in order. These are the rules that it cannot state.

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { packagePath } from "../src/lib/paths.js";
import { OFFICES } from "../src/offices/list.js";

const files = readdirSync(packagePath("src"), { recursive: true, encoding: "utf8" }).filter(
  (path) => path.endsWith(".ts") && !path.startsWith("generated"),
);
const imports = files.flatMap((from) =>
  [...readFileSync(packagePath("src", from), "utf8").matchAll(/(?:from |import\()"(\.[^"]*)\.js"/g)]
    .map(([, path]) => [from, `${join(dirname(from), path)}.ts`])
    .filter(([, to]) => files.includes(to)),
);

/** The imports that lead back to where they began. */
function cyclesIn(edges: string[][]) {
  const leadsTo = (start: string, end: string) => {
    const reached = new Set([start]);
    for (const node of reached) for (const [from, to] of edges) if (from === node) reached.add(to);
    return reached.has(end);
  };
  const distinct = [...new Set(edges.map((edge) => edge.join(" > ")))];
  return distinct.filter((edge) => leadsTo(edge.split(" > ")[1], edge.split(" > ")[0]));
}

/** The two files or folders, side by side in one folder, that an import runs between. */
function siblings(edge: string[]) {
  const [from, to] = edge.map((path) => path.split("/"));
  const depth = from.findIndex((name, index) => name !== to[index]);
  return [from, to].map((names) => names.slice(0, depth + 1).join("/"));
}

test("every file of src/ is in a folder", () => {
  expect(files.filter((path) => !path.includes("/"))).toEqual([]);
});

test("no file or folder imports itself by way of others, even for types", () => {
  expect(imports.length).toBeGreaterThan(files.length);
  expect(cyclesIn(imports.map(siblings))).toEqual([]);
});

test("outside offices/, only the demo imports an office, and no code tests for one of an office's own kinds", () => {
  const isOutside = (path: string) => !/^(offices|demo)\//.test(path);
  expect(imports.filter(([from, to]) => isOutside(from) && /^offices\/.*\//.test(to))).toEqual([]);
  // These are plain words, or deeds that other officers' reports tell of too.
  const shared = /^(select|draw|win|pause|amend|object|support|withdraw-.*|regulations|activate|deactivate)$/;
  const kinds = OFFICES.flatMap(({ law }) => law.kinds).filter((kind) => !shared.test(kind));
  expect(kinds).toContain("call-bingo");
  const naming = files
    .filter((path) => isOutside(path) && !path.startsWith("reports/"))
    .flatMap((path) => {
      const source = readFileSync(packagePath("src", path), "utf8").replace(/\/\*.*?\*\/|\/\/ [^\n]*/gs, "");
      return kinds.filter((kind) => source.includes(`"${kind}"`)).map((kind) => `${path}: ${kind}`);
    });
  expect(naming).toEqual([]);
});
