import { describe, expect, inject, it } from "vitest";
import { evaluate, solvedOn, solveOn } from "./consumer.js";
import { TINY_LDTK, TINY_TMX } from "./maps.js";

const project = inject("project");

describe("installed from the tarball, the package", () => {
  it("can be imported", () => {
    expect(evaluate(project, solveOn("mazefield.pathing"))).toEqual(solvedOn("wasm"));
  });

  it("can be required", () => {
    const options = { type: "commonjs", setup: 'const mazefield = require("mazefield");' };
    expect(evaluate(project, solveOn("mazefield.pathing"), options)).toEqual(solvedOn("wasm"));
  });

  it("loads, routes and saves with no TextDecoder, as under jsdom", () => {
    const setup = `
      delete globalThis.TextDecoder;
      const mazefield = await import("mazefield");
      const saved = mazefield.pathing.createBoard(mazefield.parseLevel("S#\\n2E")).toJSON();`;
    const expression = `[${solveOn("mazefield.pathing")}, mazefield.pathing.loadBoard(saved).lanes[0].cost]`;
    expect(evaluate(project, expression, { setup })).toEqual([solvedOn("wasm"), 3]);
  });

  it("has the checked backend as an entry of its own", () => {
    const setup = 'import * as mazefield from "mazefield"; import * as entry from "mazefield/checked";';
    expect(evaluate(project, `[Object.keys(entry), ${solveOn("entry.checked")}]`, { setup })).toEqual([
      ["checked"],
      solvedOn("wasm"),
    ]);
  });

  it.each([
    ["tiled", "levelFromTiled", TINY_TMX],
    ["ldtk", "levelFromLdtk", TINY_LDTK],
  ])("has mazefield/%s, whose levels the main entry takes", (entry, reader, text) => {
    const expression = `[Object.keys(entry), mazefield.wasm.createField(entry.${reader}(${JSON.stringify(text)})).path(0)]`;
    const imported = { setup: `import * as mazefield from "mazefield"; import * as entry from "mazefield/${entry}";` };
    const setup = `const mazefield = require("mazefield"), entry = require("mazefield/${entry}");`;
    for (const options of [imported, { type: "commonjs", setup }]) {
      expect(evaluate(project, expression, options)).toEqual([[reader], [0, 2, 3]]);
    }
  });

  it("has mazefield/planner, which takes the main entry's boards", () => {
    const board = 'mazefield.wasm.createBoard(mazefield.parseLevel("S.E\\n...", { diagonals: false }))';
    const expression = `[Object.keys(entry), entry.createPlanner(${board}, { towers: 2 }).run(100)]`;
    const imported = { setup: 'import * as mazefield from "mazefield"; import * as entry from "mazefield/planner";' };
    const setup = 'const mazefield = require("mazefield"), entry = require("mazefield/planner");';
    for (const options of [imported, { type: "commonjs", setup }]) {
      expect(evaluate(project, expression, options)).toEqual([["createPlanner"], { towers: [[1]], score: 4 }]);
    }
  });

  it("exports the public API and nothing more", () => {
    expect(evaluate(project, "Object.keys(mazefield)")).toEqual([
      "NO_CELL",
      "drawBoard",
      "hexGrid",
      "levelFromRows",
      "parseLevel",
      "pathing",
      "reference",
      "squareGrid",
      "wasm",
      "wasmFrom",
    ]);
  });

  it("has a mazefield.wasm that wasmFrom runs without compiling anything else", () => {
    const setup = `
      import { readFileSync } from "node:fs";
      import * as mazefield from "mazefield";
      const compiled = new WebAssembly.Module(readFileSync(new URL(import.meta.resolve("mazefield/mazefield.wasm"))));
      WebAssembly.Module = new Proxy(WebAssembly.Module, { construct() { throw new Error("compiling is forbidden"); } });
      const backend = mazefield.wasmFrom(compiled);`;
    expect(evaluate(project, solveOn("backend"), { setup })).toEqual(solvedOn("wasm"));
  });

  it("decodes, compiles and allocates nothing until it is used", () => {
    const setup = `
      const calls = [];
      function watch(owner, name) {
        const noting = (trap) => (...args) => (calls.push(name), Reflect[trap](...args));
        owner[name] = new Proxy(owner[name], { apply: noting("apply"), construct: noting("construct") });
      }
      watch(globalThis, "Uint8Array");
      for (const name of ["Module", "Instance", "Memory", "compile", "instantiate", "validate"]) watch(WebAssembly, name);
      const mazefield = await import("mazefield");
      const onImport = calls.splice(0);
      ${solveOn("mazefield.wasm")};`;
    expect(evaluate(project, "{ onImport, onUse: calls }", { setup })).toEqual({
      onImport: [],
      onUse: expect.arrayContaining(["Uint8Array", "Module", "Instance"]),
    });
  });
});
