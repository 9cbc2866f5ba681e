import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { type Level, parseLevel } from "mazefield";
import { isEditorMap, readEditorMap, UnclearWalls } from "../editor-map.js";
import { LEGEND_EXAMPLE, problemWithText } from "../legend.js";
import type { Arguments } from "./arguments.js";

const TEXT_ADVICE = `To say what its symbols mean, add --legend "${LEGEND_EXAMPLE}" or the like.`;
const MAP_ADVICE = "Add --walkable NAME to name the ground, --blocked NAME to name the walls, or --open for no walls.";

type LevelUser = (level: Level) => void;

function useText(text: string, { legend, wallOptions }: Arguments, use: LevelUser): void {
  if (wallOptions.walls || wallOptions.walkable) {
    throw new RangeError("--walkable, --blocked and --open are for Tiled and LDtk maps; a text level takes --legend");
  }
  try {
    use(parseLevel(text, { legend }));
  } catch (error) {
    throw legend ? error : new RangeError(`${problemWithText(error)}. ${TEXT_ADVICE}`, { cause: error });
  }
}

function useMap(text: string, folder: string, { legend, wallOptions }: Arguments, use: LevelUser): void {
  if (legend) throw new RangeError(`--legend is for text levels. ${MAP_ADVICE}`);
  const file = (name: string): string => readFileSync(resolve(folder, name), "utf8");
  let isRead = false;
  try {
    const { level, notes } = readEditorMap(text, { file, ...wallOptions });
    isRead = true;
    console.log(notes.join("\n"));
    if (!level.blocked.includes(1) && !wallOptions.walls) console.log(MAP_ADVICE);
    use(level);
  } catch (error) {
    if (!isRead && !(error instanceof UnclearWalls)) throw error;
    throw new RangeError(`${(error as Error).message}. ${MAP_ADVICE}`, { cause: error });
  }
}

/** Reads a file, and passes its level to `use`. If either step refuses the level, the error names the options that may help. */
export function useLevelFile(path: string, options: Arguments, use: LevelUser): void {
  const text = readFileSync(path, "utf8");
  if (isEditorMap(text)) useMap(text, dirname(path), options, use);
  else useText(text, options, use);
}
