import { hexGrid, squareGrid } from "mazefield";
import { readEditorMap, UnclearWalls } from "../../editor-map.js";
import { withEnds } from "../../ends.js";
import { checkSize, checkSpawnsGetOut } from "./checks.js";
import type { LevelFile, ReadOptions } from "./files.js";
import type { Scenario } from "./scenario.js";

/** A browser tells a page the names of files, but not their folders. */
function companionAt(path: string, { companions }: LevelFile): string {
  const text = companions.get(path.replace(/^.*[/\\]/, ""));
  if (text === undefined) throw new RangeError("choose this file too, under “Your level…”");
  return text;
}

export function readEditorLevel(file: LevelFile, { walls, walkable }: ReadOptions): Omit<Scenario, "title"> {
  const map = readEditorMap(file.text, {
    file: (path) => companionAt(path, file),
    walls,
    walkable,
    checkGrid: checkSize,
  });
  const wallChoices = map.listWallChoices();
  // The editor's grid is in its pixels, and the demo's world is in cells.
  const given = map.level.grid;
  const { width, height } = given;
  const grid = given.kind === "hex" ? hexGrid(width, height, { layout: given.layout }) : squareGrid(width, height);
  try {
    const level = withEnds({ ...map.level, grid });
    // Both editors count from 0.
    checkSpawnsGetOut(level, " (counting from 1)");
    return { level, wallChoices, remark: map.notes.join(" ") };
  } catch (error) {
    throw new UnclearWalls((error as Error).message, wallChoices);
  }
}
