// `npm start` plays a short game; `npm start -- FILE` solves a level, a Moving AI map, or a Tiled or LDtk file.
// With `--walls N`, it plans the longest maze for that level. `--help` lists the ways to say how a file is read.

import { resolve } from "node:path";
import { parseLevel } from "mazefield";
import { type Arguments, argumentsOrExit } from "./arguments.js";
import { playGame } from "./game.js";
import { useLevelFile } from "./level-file.js";
import { MEADOW } from "./meadow.js";
import { planMaze } from "./plan.js";
import { solve } from "./solve.js";

function solveFile(file: string, options: Arguments): void {
  const { budget } = options;
  try {
    // npm runs scripts in the package's folder, and keeps the one that the user was in as INIT_CWD.
    const path = resolve(process.env.INIT_CWD ?? ".", file);
    useLevelFile(path, options, (level) => (budget === undefined ? solve(level) : planMaze(level, budget)));
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const options = argumentsOrExit();
if (options.file === undefined) playGame(solve(parseLevel(MEADOW)));
else solveFile(options.file, options);
