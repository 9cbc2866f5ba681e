import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { publint } from "publint";
import { build } from "vite";
import { beforeAll, describe, expect, inject, it } from "vitest";
import { evaluate, ROOT, run, solvedOn, solveOn, sourcesOf } from "./consumer.js";

const project = inject("project");

/** Some exports of the main entry in one minified script, built for browsers. */
async function buildBundle(names = "*") {
  const input = join(project, "entry.js");
  writeFileSync(input, `export ${names} from "mazefield";`);
  const { output } = await build({
    root: project,
    configFile: false,
    logLevel: "silent",
    build: { write: false, minify: true, rolldownOptions: { input, preserveEntrySignatures: "strict" } },
  });
  expect(output).toHaveLength(1);
  return output[0];
}

describe("the tarball", () => {
  it("holds the build, the manual and nothing else of the checkout", () => {
    const files = inject("packedFiles");
    expect(files).toEqual(
      expect.arrayContaining(["LICENSE", "dist/mazefield.wasm", "dist/src/index.d.ts", "docs/api.md"]),
    );
    expect(
      files.filter((file) => !/^((dist|docs)\/.*|package\.json|LICENSE|(README|CHANGELOG)\.md)$/.test(file)),
    ).toEqual([]);
  });

  it("holds all that its README links to", () => {
    const installed = join(project, "node_modules/mazefield");
    const links = [...readFileSync(join(installed, "README.md"), "utf8").matchAll(/\]\(([^)#:]+)[)#]/g)];
    expect(links.length).toBeGreaterThan(5);
    expect(links.map(([, link]) => link).filter((link) => !existsSync(join(installed, link)))).toEqual([]);
  });

  it("has a `main` for resolvers that ignore `exports`, as Parcel's does", () => {
    const { main, exports } = JSON.parse(readFileSync(join(project, "node_modules/mazefield/package.json"), "utf8"));
    expect(main).toBe(exports["."].default);
  });

  it("passes publint", async () => {
    const tarball = new Uint8Array(readFileSync(inject("tarball"))).buffer;
    const { messages } = await publint({ pack: { tarball }, level: "warning" });
    expect(messages).toEqual([]);
  });

  it("passes arethetypeswrong", () => {
    // The .wasm file is an asset, which has no types to find.
    const options = ["--profile", "esm-only", "--exclude-entrypoints", "mazefield.wasm", "--no-definitely-typed"];
    const report = run(ROOT, join(ROOT, "node_modules/.bin/attw"), inject("tarball"), ...options, "--no-color");
    expect(report).toMatch(/bundler.*🟢/);
  });
});

describe("the shipped code", () => {
  const installed = join(project, "node_modules/mazefield");
  const scripts = inject("packedFiles").filter((file) => file.endsWith(".js"));
  const read = (file) => readFileSync(join(installed, file), "utf8");

  it("is a few files, with each source in just one, and none that is only for tests", () => {
    const sources = sourcesOf(scripts.map((file) => join(installed, file)));
    expect(scripts.length).toBeLessThan(20);
    expect(sources.length).toBeGreaterThan(150);
    expect(sources).toEqual([...new Set(sources)]);
    expect(scripts.filter((file) => file.includes("internals"))).toEqual([]);
  });

  it("has flatqueue's licence with its code", () => {
    const [file, ...others] = scripts.filter((each) => /class FlatQueue|FlatQueue = class/.test(read(each)));
    expect(others).toEqual([]);
    expect(read(file)).toContain(readFileSync(join(ROOT, "node_modules/flatqueue/LICENSE"), "utf8").trim());
  });

  it("has source maps that lead from an error to its line of TypeScript", () => {
    const stack = evaluate(
      project,
      "(() => { try { mazefield.wasmFrom(1); } catch (error) { return error.stack; } })()",
      {
        node: [process.execPath, "--enable-source-maps"],
      },
    );
    const [, line] = stack.match(/mazefield.src.index\.ts:(\d+)/);
    expect(readFileSync(join(ROOT, "src/index.ts"), "utf8").split("\n")[line - 1]).toContain("throw wrongType");
  });
});

describe("a minified browser bundle", () => {
  let bundle;
  beforeAll(async () => {
    bundle = await buildBundle();
  }, 120_000);

  // A tripwire for accidents, such as a dependency that slips in. Raise it if honest code passes it.
  it("is under 110 KB gzipped", () => {
    expect(gzipSync(bundle.code).length).toBeLessThan(110_000);
  });

  it("is ASCII, so a page's charset cannot spoil it", () => {
    expect(bundle.code.match(/[^\t\n -~]/g)).toBeNull();
  });

  it("takes in no dependency, no checked module, and not the steering module", () => {
    const { moduleIds } = bundle;
    expect(moduleIds.filter((id) => /node_modules\/(?!mazefield\/)/.test(id))).toEqual([]);
    expect(sourcesOf(moduleIds).filter((id) => /checked|steering/.test(id))).toEqual([]);
  });

  it("has none of the backends if the game imports only a grid", async () => {
    expect(gzipSync((await buildBundle("{ squareGrid }")).code).length).toBeLessThan(5000);
  });

  it("needs no Node module and no other file", () => {
    const { code, moduleIds, imports } = bundle;
    expect([...imports, ...moduleIds.filter((id) => /browser-external|^node:/.test(id))]).toEqual([]);
    writeFileSync(join(project, "bundle.js"), code);
    expect(
      evaluate(project, solveOn("mazefield.wasm"), { setup: 'import * as mazefield from "./bundle.js";' }),
    ).toEqual(solvedOn("wasm"));
  });
});
