// Builds the package into dist/, and the examples and benchmarks into build/. Prints nothing unless it fails.

import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["assembly", "bindings", "src", "examples", "bench", "scripts"];
const SETTINGS = ["asconfig.json", "tsconfig.json", "tsconfig.package.json", "package.json"];
const STAMP = "build/stamp";
const EMBEDDED = "bindings/embedded";
/** The targets of asconfig.json, and where each leaves its module. */
const MODULES = { release: "dist/mazefield.wasm", checked: "build/checked.wasm" };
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

function isUpToDate() {
  if (![STAMP, "dist", EMBEDDED].every((path) => existsSync(path))) return false;
  const inputs = SOURCES.filter((folder) => existsSync(folder)).flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  ]);
  return [...inputs, ...SETTINGS].every((path) => statSync(path).mtimeMs <= statSync(STAMP).mtimeMs);
}

if (!isUpToDate()) {
  for (const output of ["dist", STAMP, EMBEDDED, "build/examples", "build/bench"])
    rmSync(output, { recursive: true, force: true });
  mkdirSync(EMBEDDED);
  for (const [target, module] of Object.entries(MODULES)) {
    run("assemblyscript/bin/asc.js", "--target", target);
    writeFileSync(join(EMBEDDED, `${target}.ts`), embedded(readFileSync(module)));
  }
  for (const project of ["tsconfig.package.json", "tsconfig.json"]) run("typescript/bin/tsc", "-p", project);
  writeFileSync(STAMP, "");
}
