import { callback, isList, withKeys, wrongType } from "../core/arguments.js";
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

function truthyIsWall(tile: unknown): Tile {
  return { blocked: Boolean(tile) };
}

function rowLength(rows: ArrayLike<unknown>, y: number): number {
  const row = rows[y];
  if (typeof row !== "string" && !isList(row)) throw wrongType(`rows[${y}]`, "a list of tiles", row);
  return row.length;
}

/**
 * A level from `rows[y][x]`, the form in which engines and other path libraries keep maps. `read` says what a tile
 * is; without it, a truthy tile is a wall.
 */
export function levelFromRows<T>(
  rows: ArrayLike<ArrayLike<T>>,
  options: LevelOptions & { read?: (tile: T, x: number, y: number) => Tile } = {},
): Required<Level> {
  if (!isList(rows)) throw wrongType("rows", "a list of rows", rows);
  const { read = truthyIsWall } = withKeys("options", options, [...LEVEL_OPTION_KEYS, "read"]);
  callback("read", read);
  const width = rows.length > 0 ? rowLength(rows, 0) : 0;
  if (width === 0) throw new RangeError("rows must hold at least one tile; got none");

  const level = emptyLevel(levelGrid(width, rows.length, options));
  for (let y = 0; y < rows.length; y++) {
    if (rowLength(rows, y) !== width) {
      throw new RangeError(`rows[${y}] must have ${width} tiles, as rows[0] has; got ${rows[y].length}`);
    }
    for (let x = 0; x < width; x++) {
      const tile = read(rows[y][x], x, y);
      if (!isTile(tile)) refuseTile(`rows[${y}][${x}]`, tile);
      setTile(level, y * width + x, tile);
    }
  }
  return level;
}
