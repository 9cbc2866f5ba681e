import { isPromise, isRecord, withKeys, wrongType } from "../core/arguments.js";
import { isCost, readCost } from "../core/cell-arrays.js";
import type { Cell } from "../core/cells.js";
import { hexGrid } from "../core/grid/hex.js";
import { SQUARE_KEYS, squareGrid } from "../core/grid/square.js";
import type { Grid, HexOptions, SquareOptions } from "../core/grid/types.js";

/** A map, ready to be spread into `createField` or `createBoard`. */
export interface Level {
  readonly grid: Grid;
  readonly blocked: Uint8Array;
  readonly costs: Uint8Array;
  readonly spawns: Cell[];
  readonly exits: Cell[];
  readonly unbuildable: Uint8Array;
  /** Walls that can be built on; they are in `blocked` too. Every reader gives it, and your own levels need not. */
  readonly highGround?: Uint8Array;
}

/** The keys of a level, those that Tiled's and LDtk's readers add included. `createField` and `createBoard` allow them all. */
export const LEVEL_KEYS = [
  ...["grid", "blocked", "costs", "spawns", "exits", "unbuildable", "highGround"],
  ...["objects", "wallsFrom", "properties", "toMap", "fromMap"],
];

/** A level has hexagons if there is a `layout`, and otherwise squares. `layout` with `diagonals` or `diagonalCost` throws. */
export type LevelOptions = SquareOptions | HexOptions;

export const LEVEL_OPTION_KEYS = [...SQUARE_KEYS, "layout"];

/** What one cell of a level is. With nothing set it is free ground of cost 1. */
export interface Tile {
  blocked?: boolean;
  cost?: number;
  spawn?: boolean;
  exit?: boolean;
  unbuildable?: boolean;
  /** A wall that can be built on, whatever `blocked` says. */
  highGround?: boolean;
}

export function levelGrid(width: number, height: number, options: SquareOptions & HexOptions): Grid {
  const { cellSize, origin, diagonals, diagonalCost, layout } = options;
  if (layout === undefined) return squareGrid(width, height, { cellSize, origin, diagonals, diagonalCost });
  for (const name of ["diagonals", "diagonalCost"] as const) {
    if (options[name] !== undefined) {
      throw new TypeError(`${name} is for square grids, but layout asks for hexagons; pass one or the other`);
    }
  }
  return hexGrid(width, height, { cellSize, origin, layout });
}

export function emptyLevel(grid: Grid): Required<Level> {
  return {
    grid,
    blocked: new Uint8Array(grid.size),
    costs: new Uint8Array(grid.size).fill(1),
    spawns: [],
    exits: [],
    unbuildable: new Uint8Array(grid.size),
    highGround: new Uint8Array(grid.size),
  };
}

const FLAG_KEYS = ["blocked", "spawn", "exit", "unbuildable", "highGround"] as const;
const TILE_KEYS = [...FLAG_KEYS, "cost"];

/** A flag counts if it is truthy. Text such as "0", -1 for no tile, a list, a function and a promise are truthy, whatever was meant. */
function isFlag(value: unknown): boolean {
  if (value === undefined || typeof value === "boolean") return true;
  if (typeof value === "number") return !(value < 0);
  return typeof value === "string"
    ? value === ""
    : typeof value !== "function" && !Array.isArray(value) && !isPromise(value);
}

/** Says whether a tile that a game gives is valid. It runs for each cell, so it leaves the message to `refuseTile`. */
export function isTile(result: Tile): boolean {
  if (!isRecord(result) || isPromise(result) || Symbol.iterator in result) return false;
  for (const key in result) {
    // `includes` is a call, which would take longer than all the rest.
    let index = 0;
    while (index < TILE_KEYS.length && TILE_KEYS[index] !== key) index++;
    if (index === TILE_KEYS.length && Object.hasOwn(result, key)) return false;
  }
  const { blocked, spawn, exit, unbuildable, highGround, cost } = result;
  const hasFlags = isFlag(blocked) && isFlag(spawn) && isFlag(exit) && isFlag(unbuildable) && isFlag(highGround);
  return hasFlags && (cost === undefined || isCost(cost));
}

/** Throws the error for a tile that fails `isTile`. `place` names its cell or its symbol. */
export function refuseTile(place: string, tile: Tile, name = `the result of read for ${place}`): never {
  if (isPromise(tile)) throw wrongType(name, "a plain object, so read cannot be async", tile);
  withKeys(name, tile, TILE_KEYS);
  for (const key of FLAG_KEYS) if (!isFlag(tile[key])) throw wrongType(`${key} in ${name}`, "true or false", tile[key]);
  if (tile.cost !== undefined) readCost(`the cost of ${place}`, tile.cost);
  throw wrongType(name, "a plain object", tile);
}

export function setTile(level: Required<Level>, cell: Cell, tile: Tile): void {
  if (tile.blocked || tile.highGround) level.blocked[cell] = 1;
  if (tile.highGround) level.highGround[cell] = 1;
  if (tile.cost !== undefined) level.costs[cell] = tile.cost;
  if (tile.spawn) level.spawns.push(cell);
  if (tile.exit) level.exits.push(cell);
  if (tile.unbuildable) level.unbuildable[cell] = 1;
}
