// Builds the package into dist/, and the examples and benchmarks into build/. Prints nothing unless it fails.

import { spawn } from "node:child_process";
import { once } from "node:events";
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
const KERNEL_SOURCES = ["assembly", "src/constants", "asconfig.json", "node_modules/assemblyscript/package.json"];
/** Those of asconfig.json, which each leave a module in build/, and their entries. */
const TARGETS = {
  release: "assembly/index.ts",
  checked: "assembly/index.ts",
  steering: "assembly/steering/index.ts",
  "steering-checked": "assembly/steering/index.ts",
};
// As in bindings/unpack.ts.
const FIRST_CODE = 40;
const BASE = 80;

/**
 * Whether a program succeeded. Its complaints go to the terminal.
 * @param {string} program a script under node_modules
 * @param {string[]} args
 */
async function succeeds(program, ...args) {
  const child = spawn(process.execPath, [join("node_modules", program), ...args], { stdio: "inherit" });
  const [status] = await once(child, "exit");
  return status === 0;
}

/** Compiles the modules that are out of date. They share one process, since the compiler is slow until it has warmed up. */
async function compileKernels() {
  for (const [target, entry] of Object.entries(TARGETS)) {
    if (isUpToDate(`build/${target}.wasm`, KERNEL_SOURCES)) continue;
    const { main } = await import("assemblyscript/asc");
    const { error } = await main([entry, "--target", target], { stdout: process.stdout, stderr: process.stderr });
    if (error) process.exit(1);
  }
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
 * When a file, or anything in a folder, last changed. An example's installed packages do not count.
 * @param {string} path
 * @returns {number}
 */
function lastChange(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return stats?.mtimeMs ?? 0;
  const names = readdirSync(path).filter((name) => name !== "node_modules");
  return Math.max(stats.mtimeMs, ...names.map((name) => lastChange(join(path, name))));
}

/**
 * Whether `output` was written after the last change to any of `sources`, which are files and folders.
 * @param {string} output
 * @param {string[]} sources
 */
function isUpToDate(output, sources) {
  return existsSync(output) && sources.every((source) => lastChange(source) <= lastChange(output));
}

if (!existsSync("dist") || !existsSync(EMBEDDED) || !isUpToDate(STAMP, [...SOURCES, ...SETTINGS])) {
  for (const output of ["dist", STAMP, EMBEDDED, "build/examples", "build/bench"])
    rmSync(output, { recursive: true, force: true });
  for (const folder of [EMBEDDED, "dist"]) mkdirSync(folder);
  await compileKernels();
  for (const target of Object.keys(TARGETS))
    writeFileSync(join(EMBEDDED, `${target}.ts`), embedded(readFileSync(`build/${target}.wasm`)));
  copyFileSync("build/release.wasm", "dist/mazefield.wasm");
  for (const project of ["tsconfig.package.json", "tsconfig.json"])
    if (!(await succeeds("typescript/bin/tsc", "-p", project))) process.exit(1);
  writeFileSync(STAMP, "");
}
