import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { expect, inject, it } from "vitest";
import { evaluate, ROOT, sourcesOf } from "./consumer.js";
import { TINY_LDTK, TINY_TMX } from "./maps.js";

const project = inject("project");
const { exports } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
const ENTRIES = Object.keys(exports).flatMap((key) => (exports[key].types ? [key.replace(".", "mazefield")] : []));

const bundles = {};
/** An entry as one minified script for browsers, built once. */
const bundle = (entry) => (bundles[entry] ??= buildBundle(entry));

async function buildBundle(entry) {
  const input = join(project, `${entry.replace("/", "-")}.js`);
  writeFileSync(input, `export * from "${entry}";`);
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: "silent",
    build: { write: false, minify: true, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  return output[0];
}

it.each(ENTRIES)("%s can be imported and required, and bundles with no Node module", async (entry) => {
  const { exports: names, imports, moduleIds } = await bundle(entry);
  expect(names).not.toEqual([]);
  expect([...imports, ...moduleIds.filter((id) => /browser-external|^node:/.test(id))]).toEqual([]);
  const imported = { setup: `import * as entry from "${entry}";` };
  const required = { type: "commonjs", setup: `const entry = require("${entry}");` };
  for (const options of [imported, required]) {
    expect(evaluate(project, "Object.keys(entry)", options)).toEqual(names.toSorted());
  }
});

it.each(ENTRIES)("%s brings in the XML parser and the decompressors only if it reads Tiled", async (entry) => {
  const { moduleIds } = await bundle(entry);
  const has = (name) => moduleIds.some((id) => id.includes(`node_modules/${name}/`));
  expect([has("@rgrove/parse-xml"), has("pako")]).toEqual(Array(2).fill(entry === "mazefield/tiled"));
});

it.each(ENTRIES)("%s brings in the planner only if it is the planner", async (entry) => {
  const { moduleIds } = await bundle(entry);
  expect(sourcesOf(moduleIds).some((id) => id.includes("/src/extras/planner/"))).toBe(entry === "mazefield/planner");
});

it.each(ENTRIES)("%s brings in steering only if it is steering", async (entry) => {
  const { moduleIds } = await bundle(entry);
  expect(sourcesOf(moduleIds).some((id) => id.includes("/src/extras/steering/"))).toBe(entry === "mazefield/steering");
});

it.each([
  ["mazefield/tiled", "levelFromTiled", TINY_TMX],
  ["mazefield/ldtk", "levelFromLdtk", TINY_LDTK],
])("%s reads a level once bundled", async (entry, reader, text) => {
  writeFileSync(join(project, `${reader}.js`), (await bundle(entry)).code);
  const setup = `import { ${reader} } from "./${reader}.js";`;
  expect(evaluate(project, `[...${reader}(${JSON.stringify(text)}).blocked]`, { setup })).toEqual([0, 1, 0, 0]);
});
