// `npm start` plays a short game; `npm start -- FILE` solves a level, a Moving AI map, or a Tiled or LDtk file.
// With `--walls N`, it plans the longest maze for that level.

import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parseLevel } from "mazefield";
import { isEditorMap, readEditorMap } from "../editor-map.js";
import { argumentsOrExit } from "./arguments.js";
import { playGame } from "./game.js";
import { MEADOW } from "./meadow.js";
import { planMaze } from "./plan.js";
import { solve } from "./solve.js";

function solveFile(file: string, walls: number | undefined): void {
  // npm runs scripts in the package's folder, and keeps the one that the user was in as INIT_CWD.
  const path = resolve(process.env.INIT_CWD ?? ".", file);
  try {
    const text = readFileSync(path, "utf8");
    const beside = (name: string): string => readFileSync(resolve(dirname(path), name), "utf8");
    const map = isEditorMap(text) ? readEditorMap(text, { file: beside }) : undefined;
    for (const note of map?.notes ?? []) console.log(note);
    const level = map?.level ?? parseLevel(text);
    if (walls === undefined) solve(level);
    else planMaze(level, walls);
  } catch (error) {
    console.error(`${file}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

const { file, walls } = argumentsOrExit();
if (file === undefined) playGame(solve(parseLevel(MEADOW)));
else solveFile(file, walls);
