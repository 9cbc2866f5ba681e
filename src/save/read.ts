import { flag, integer, integerIn, nonNegative, oneOf, outOfRange, record, wrongType } from "../arguments.js";
import { type BoardState, readSpawns } from "../board/setup.js";
import { type Cell, readCell } from "../cells.js";
import { type CrowdState, type EnemyState, MAX_ENEMIES, MAX_ID } from "../crowd/crowd.js";
import { readMaze } from "../field/maze.js";
import { hexGrid } from "../grid/hex.js";
import { squareGrid } from "../grid/square.js";
import type { Grid } from "../grid/types.js";
import type { Solver } from "../kernel.js";
import { cellsWith } from "../layers.js";
import { checksumOf, decodeBytes, decodeMask, FORMAT } from "./encoding.js";

type Json = Record<string, unknown>;

/** Defaults must not stand in for what a damaged save has lost. */
function requireKeys(name: string, json: Json, keys: readonly string[]): void {
  const missing = keys.find((key) => json[key] === undefined);
  if (missing) throw new TypeError(`${name} has no "${missing}"`);
}

function readGrid(value: unknown): Grid {
  const json = record("grid", value);
  const kind = oneOf("grid.kind", json.kind, ["square", "hex"]);
  requireKeys("grid", json, ["cellSize", "origin", ...(kind === "hex" ? ["layout"] : ["diagonals", "diagonalCost"])]);
  return (kind === "hex" ? hexGrid : squareGrid)(json.width as number, json.height as number, json);
}

function readList(name: string, value: unknown, longest: number): unknown[] {
  if (!Array.isArray(value)) throw wrongType(name, "an array", value);
  if (value.length > longest) throw new RangeError(`${name} may have at most ${longest} items; got ${value.length}`);
  return value;
}

function readCrowd(json: Json, size: number): CrowdState {
  const lastId = integerIn("lastId", json.lastId, 0, MAX_ID);
  let previousId = 0;
  const enemies = Array.from(readList("enemies", json.enemies, MAX_ENEMIES), (row, index): EnemyState => {
    const name = `enemies[${index}]`;
    const [id, from, to, travelled, speed, flying] = readList(name, row, 6);
    previousId = integerIn(`the id in ${name}`, id, previousId + 1, lastId);
    return [
      previousId,
      readCell(`"from" in ${name}`, from, size),
      readCell(`"to" in ${name}`, to, size),
      nonNegative(`"travelled" in ${name}`, travelled),
      nonNegative(`"speed" in ${name}`, speed),
      flag(`"flying" in ${name}`, flying),
    ];
  });
  return { lastId, enemies };
}

/** Adds the towers to `blocked`, and returns them. */
function raiseTowers(built: Uint8Array, blocked: Uint8Array, unbuildable: Uint8Array, exits: readonly Cell[]): Cell[] {
  const misplaced = (cell: Cell, ground: string): Error => new RangeError(`the tower on cell ${cell} is on ${ground}`);
  for (const exit of exits) if (built[exit]) throw misplaced(exit, "an exit");
  const towers = cellsWith(built, 1);
  for (const cell of towers) {
    if (blocked[cell] || unbuildable[cell]) throw misplaced(cell, blocked[cell] ? "a wall" : "unbuildable ground");
    blocked[cell] = 1;
  }
  return towers;
}

function readFormat1(json: Json): BoardState {
  requireKeys("it", json, ["solver", "checksum"]);
  const grid = readGrid(json.grid);
  const { size } = grid;
  // The terrain comes first: its length vouches for the grid's size before anything that large is allocated.
  const blocked = decodeMask("terrain", json.terrain, size);
  const built = decodeMask("towers", json.towers, size);
  const unbuildable = decodeMask("unbuildable", json.unbuildable, size);
  const costs = json.costs === null ? undefined : decodeBytes("costs", json.costs, size);
  const maze = readMaze(grid, blocked, readList("exits", json.exits, size), { costs, solver: json.solver as Solver });
  const spawns = readSpawns(readList("spawns", json.spawns, size), size);
  const towers = raiseTowers(built, maze.blocked, unbuildable, maze.exits);
  const crowd = readCrowd(json, size);
  if (json.checksum !== checksumOf(json)) {
    throw new RangeError("its checksum does not match, so it was edited or damaged after it was saved");
  }
  return { maze, spawns, unbuildable, towers, crowd };
}

export function readSave(saved: unknown): BoardState {
  if (typeof saved === "string") throw wrongType("saved", "an object (pass the text through JSON.parse)", saved);
  const json = record("saved", saved);
  const format = integer("saved.format", json.format);
  if (format > FORMAT) {
    throw new RangeError(
      `the save has format ${format}, from a newer mazefield; this one reads up to format ${FORMAT}`,
    );
  }
  if (format < 1) throw outOfRange("saved.format", "1 or more", format);
  try {
    return readFormat1(json);
  } catch (error) {
    (error as Error).message = `the save cannot be loaded: ${(error as Error).message}`;
    throw error;
  }
}
