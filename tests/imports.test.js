// Imports go only downwards, and never in a cycle. Imports of types count.

import { readdirSync, readFileSync } from "node:fs";
import { posix, sep } from "node:path";
import { describe, expect, it } from "vitest";

/** From low to high. The parts in one row may not import each other. `folder/*` is the files in that folder itself. */
const LIBRARY = [
  ["src/constants"],
  ["src/core"],
  ["src/kernel"],
  ["src/reference", "bindings"],
  ["src/layers"],
  ["src/field"],
  ["src/routes"],
  ["src/crowd", "src/levels"],
  ["src/board"],
  ["src/*"],
  ["src/extras/planner", "src/extras/steering", "src/extras/editors"],
];
const KERNELS = [
  ["src/constants"],
  ["assembly/memory"],
  ["assembly/queues"],
  ["assembly/layers"],
  ["assembly/solve", "assembly/jump"],
  ["assembly/edit"],
  ["assembly/query"],
  ["assembly/crowd", "assembly/planner", "assembly/steering"],
  ["assembly/*"],
];

/** The files of this repository that a source file imports or exports from. */
function importsIn(file, source) {
  const specifiers = [...source.matchAll(/\b(?:from|import)\s*\(?\s*"(\.[^"]*)"/g)].map(([, specifier]) => specifier);
  return specifiers.map((specifier) => `${posix.join(posix.dirname(file), specifier).replace(/\.[jt]s$/, "")}.ts`);
}

/** A map from each source file under some folders to the files that it imports. */
function readGraph(folders) {
  const files = folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`))
    .map((file) => file.replaceAll(sep, "/"))
    .filter((file) => file.endsWith(".ts"));
  return new Map(files.map((file) => [file, importsIn(file, readFileSync(file, "utf8"))]));
}

function breachesOf(order, graph) {
  const partOf = (file) =>
    order.flat().find((part) => file.startsWith(`${part}/`) || part === `${posix.dirname(file)}/*`);
  const heightOf = (file) => order.findIndex((row) => row.includes(partOf(file)));
  const mayImport = (file, other) =>
    graph.has(other) && (partOf(other) === partOf(file) || heightOf(other) < heightOf(file));
  return [...graph].flatMap(([file, imports]) => {
    if (!partOf(file)) return [`${file} is in no layer`];
    return imports.filter((other) => !mayImport(file, other)).map((other) => `${file} imports ${other}`);
  });
}

/** One cycle for each back edge of a depth-first search. */
function cyclesIn(graph) {
  const cycles = [];
  const finished = new Set();
  function visit(file, trail) {
    if (trail.includes(file)) cycles.push([...trail.slice(trail.indexOf(file)), file].join(" > "));
    else if (!finished.has(file)) {
      for (const other of new Set(graph.get(file))) visit(other, [...trail, file]);
      finished.add(file);
    }
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}

describe.each([
  ["src/ and bindings/", LIBRARY, readGraph(["src", "bindings"])],
  ["assembly/", KERNELS, readGraph(["assembly", "src/constants"])],
])("the imports in %s", (_, order, graph) => {
  it("go only downwards", () => {
    expect([...graph.values()].flat().length).toBeGreaterThan(graph.size);
    expect(breachesOf(order, graph)).toEqual([]);
  });

  it("form no cycle", () => expect(cyclesIn(graph)).toEqual([]));
});

describe("the check of imports", () => {
  it("reads every form of import", () => {
    const source = `import type { A } from "./a.js"; export * from "../b"; import "./c.js";
      import {
        d,
      } from "../../d.js"; type E = import("./e.js").E; import { inflate } from "pako";`;
    expect(importsIn("x/y/z.ts", source)).toEqual(["x/y/a.ts", "x/b.ts", "x/y/c.ts", "d.ts", "x/y/e.ts"]);
  });

  it.each([
    ["upwards", "src/core/a.ts", "src/kernel/b.ts"],
    ["sideways", "bindings/a.ts", "src/reference/b.ts"],
    ["of an entry", "src/board/save/a.ts", "src/index.ts"],
    ["of an extra", "src/index.ts", "src/extras/planner/b.ts"],
  ])("finds an import %s", (_, file, other) => {
    const graph = new Map().set(file, [other]).set(other, []);
    expect(breachesOf(LIBRARY, graph)).toEqual([`${file} imports ${other}`]);
  });

  it("finds a folder that has no place in the order, and an import from outside", () => {
    const graph = new Map().set("src/new/a.ts", []).set("src/index.ts", ["tests/b.ts"]);
    expect(breachesOf(LIBRARY, graph)).toEqual(["src/new/a.ts is in no layer", "src/index.ts imports tests/b.ts"]);
  });

  it("finds a cycle, but none in a diamond", () => {
    const graph = new Map(Object.entries({ a: ["b", "c"], b: ["d"], c: ["d"], d: [] }));
    expect(cyclesIn(graph)).toEqual([]);
    expect(cyclesIn(graph.set("d", ["b"]))).toEqual(["b > d > b"]);
  });
});
