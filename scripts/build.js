// Builds the package into dist/, and the examples and benchmarks into build/. Prints nothing unless it fails.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["assembly", "bindings", "src", "examples", "bench", "scripts"];
const SETTINGS = ["asconfig.json", "tsconfig.json", "tsconfig.package.json", "package.json"];
const STAMP = "build/stamp";
/** The character for a byte of 0. It puts the most common bytes past the control characters and quotes. */
const FIRST_CODE = 40;

/**
 * @param {string} program a script under node_modules
 * @param {string[]} args
 */
function run(program, ...args) {
  const { status } = spawnSync(process.execPath, [join("node_modules", program), ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * The module as source text, one character a byte. Base64 would hide its repeats from gzip and add 2 KB to a game.
 * @param {Uint8Array} bytes
 */
function embedded(bytes) {
  const text = JSON.stringify(String.fromCharCode(...Array.from(bytes, (byte) => byte + FIRST_CODE)));
  const ascii = text.replace(/[^ -~]/g, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `// Generated from assembly/ by scripts/build.js.
export const FIRST_CODE = ${FIRST_CODE};
export const MODULE_TEXT: string = ${ascii};
`;
}

function isUpToDate() {
  if (![STAMP, "dist", "bindings/embedded.ts"].every((path) => existsSync(path))) return false;
  const inputs = SOURCES.filter((folder) => existsSync(folder)).flatMap((folder) => [
    folder,
    ...readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => join(folder, file)),
  ]);
  return [...inputs, ...SETTINGS].every((path) => statSync(path).mtimeMs <= statSync(STAMP).mtimeMs);
}

if (!isUpToDate()) {
  for (const output of ["dist", STAMP, "build/examples", "build/bench"])
    rmSync(output, { recursive: true, force: true });
  for (const target of ["release", "checked"]) run("assemblyscript/bin/asc.js", "--target", target);
  writeFileSync("bindings/embedded.ts", embedded(readFileSync("dist/mazefield.wasm")));
  for (const project of ["tsconfig.package.json", "tsconfig.json"]) run("typescript/bin/tsc", "-p", project);
  writeFileSync(STAMP, "");
}
