import { callback, describe, isList, withKeys, wrongType } from "../core/arguments.js";
import {
  emptyLevel,
  isTile,
  LEVEL_OPTION_KEYS,
  type Level,
  type LevelOptions,
  levelGrid,
  refuseTile,
  setTile,
  type Tile,
} from "./level.js";

const OPTION_KEYS = [...LEVEL_OPTION_KEYS, "read"];

/** Reads a tile when there is no `read`. Text, objects and -1 often stand for empty ground, though they are truthy. */
function isWall(tile: unknown, x: number, y: number): boolean {
  const isPlain =
    typeof tile === "number" || typeof tile === "bigint" ? tile >= 0 : typeof (tile ?? false) === "boolean";
  if (isPlain) return Boolean(tile);
  const problem = `rows[${y}][${x}] (row ${y}, column ${x}) is ${describe(tile)}, which is not plainly free or a wall`;
  const remedy = "Pass read, such as { read: (tile) => ({ blocked: tile === WALL }) }, or use parseLevel for text.";
  throw new (typeof tile === "number" ? RangeError : TypeError)(`${problem}. ${remedy}`);
}

function rowLength(rows: ArrayLike<unknown>, y: number): number {
  const row = rows[y];
  if (typeof row !== "string" && !isList(row)) throw wrongType(`rows[${y}]`, "a list of tiles", row);
  return row.length;
}

/**
 * A level from `rows[y][x]`, the form in which engines and other path libraries keep maps. `read` says what a tile
 * is. Without it, true and positive numbers are walls; false, 0, null and undefined are free; and any other tile throws.
 */
export function levelFromRows<T>(
  rows: ArrayLike<ArrayLike<T>>,
  options: LevelOptions & { read?: (tile: T, x: number, y: number) => Tile } = {},
): Required<Level> {
  if (!isList(rows)) throw wrongType("rows", "a list of rows", rows);
  const { read } = withKeys("options", options, OPTION_KEYS);
  if (read !== undefined) callback("read", read);
  const width = rows.length > 0 ? rowLength(rows, 0) : 0;
  if (width === 0) throw new RangeError("rows must hold at least one tile; got none");

  const level = emptyLevel(levelGrid(width, rows.length, options));
  for (let y = 0; y < rows.length; y++) {
    if (rowLength(rows, y) !== width) {
      throw new RangeError(`rows[${y}] must have ${width} tiles, as rows[0] has; got ${rows[y].length}`);
    }
    for (let x = 0; x < width; x++) {
      if (!read) {
        level.blocked[y * width + x] = isWall(rows[y][x], x, y) ? 1 : 0;
        continue;
      }
      const tile = read(rows[y][x], x, y);
      if (!isTile(tile)) refuseTile(`rows[${y}][${x}]`, tile);
      setTile(level, y * width + x, tile);
    }
  }
  return level;
}
