// Builds the package into dist/, and the examples and benchmarks into build/. Prints nothing unless it fails.

import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const SOURCES = ["assembly", "bindings", "src", "examples", "bench", "scripts"];
const SETTINGS = ["asconfig.json", "tsconfig.json", "tsconfig.package.json", "package.json"];
const STAMP = "build/stamp";

/**
 * @param {string} program a script under node_modules
 * @param {string[]} args
 */
function run(program, ...args) {
  const { status } = spawnSync(process.execPath, [join("node_modules", program), ...args], { stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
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
  const base64 = readFileSync("dist/mazefield.wasm", "base64");
  writeFileSync(
    "bindings/embedded.ts",
    `// Generated from assembly/ by scripts/build.js.\nexport const MODULE_BASE64: string = "${base64}";\n`,
  );
  for (const project of ["tsconfig.package.json", "tsconfig.json"]) run("typescript/bin/tsc", "-p", project);
  writeFileSync(STAMP, "");
}
