// Builds the package into dist/, and the examples and benchmarks into build/. Prints nothing unless it fails.

import { spawnSync } from "node:child_process";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";

const SOURCES = ["assembly", "bindings", "src", "examples", "bench", "scripts"];
const SETTINGS = ["asconfig.json", "tsconfig.json", "tsconfig.package.json", "package.json"];
const STAMP = "build/stamp";
const EMBEDDED = "bindings/embedded";
const KERNEL_SOURCES = ["assembly", "asconfig.json", "node_modules/assemblyscript/package.json"];
/** Those of asconfig.json, which each leave a module in build/, and their entries. */
const TARGETS = {
  release: "assembly/index.ts",
  checked: "assembly/index.ts",
  wavefront: "assembly/planner/wavefront.ts",
  ground: "assembly/steering/ground/index.ts",
  steering: "assembly/steering/index.ts",
};
// As in bindings/unpack.ts.
const FIRST_CODE = 40;
const BASE = 80;

/**
 * @param {string} program a script under node_modules
 * @param {string[]} args
 */
function run(program, ...args) {
  const { status } = spawnSync(process.execPath, [join("node_modules", program), ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * A module as source text, in the code that bindings/unpack.ts describes.
 * @param {Uint8Array} bytes
 */
function embedded(bytes) {
  const digit = (/** @type {number} */ value) => String.fromCharCode(FIRST_CODE + value);
  const packed = Array.from(bytes, (byte) =>
    byte < BASE ? digit(byte) : digit(BASE - 1 + Math.floor(byte / BASE)) + digit(byte % BASE),
  );
  return `// Generated from assembly/ by scripts/build.js.
export const MODULE_TEXT: string = ${JSON.stringify(packed.join(""))};
`;
}

/**
 * Whether `output` was written after the last change to any of `sources`, which are files and folders.
 * @param {string} output
 * @param {string[]} sources
 */
function isUpToDate(output, sources) {
  if (!existsSync(output)) return false;
  const inputs = sources.flatMap((source) => {
    if (!existsSync(source)) return [];
    const files = statSync(source).isDirectory() ? readdirSync(source, { recursive: true, encoding: "utf8" }) : [];
    return [source, ...files.map((file) => join(source, file))];
  });
  return inputs.every((path) => statSync(path).mtimeMs <= statSync(output).mtimeMs);
}

if (!existsSync("dist") || !existsSync(EMBEDDED) || !isUpToDate(STAMP, [...SOURCES, ...SETTINGS])) {
  for (const output of ["dist", STAMP, EMBEDDED, "build/examples", "build/bench"])
    rmSync(output, { recursive: true, force: true });
  for (const folder of [EMBEDDED, "dist"]) mkdirSync(folder);
  for (const [target, entry] of Object.entries(TARGETS)) {
    const module = `build/${target}.wasm`;
    // The kernels take most of the time, and most changes leave them alone.
    if (!isUpToDate(module, KERNEL_SOURCES)) run("assemblyscript/bin/asc.js", entry, "--target", target);
    writeFileSync(join(EMBEDDED, `${target}.ts`), embedded(readFileSync(module)));
  }
  copyFileSync("build/release.wasm", "dist/mazefield.wasm");
  for (const project of ["tsconfig.package.json", "tsconfig.json"]) run("typescript/bin/tsc", "-p", project);
  writeFileSync(STAMP, "");
}
