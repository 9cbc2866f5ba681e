// `npm start` plays a short game; `npm start -- FILE` solves a level, a Moving AI map, or a Tiled or LDtk file.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseLevel } from "mazefield";
import { isEditorMap, readEditorMap } from "./editor-map.js";
import { playGame } from "./game.js";
import { MEADOW } from "./meadow.js";
import { solve } from "./solve.js";

function solveFile(file: string): void {
  // npm runs scripts in the package's folder, and keeps the one that the user was in as INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  try {
    const text = readFileSync(path, "utf8");
    const beside = (name: string): string => readFileSync(resolve(dirname(path), name), "utf8");
    solve(isEditorMap(text) ? readEditorMap(text, beside) : parseLevel(text));
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const files = process.argv.slice(2);
if (files.length === 0) {
  playGame(solve(parseLevel(MEADOW)));
} else if (files.length === 1) {
  solveFile(files[0]);
} else {
  console.error(`expected one file; got ${files.length}. Usage: npm start [-- FILE]`);
  process.exitCode = 1;
}
