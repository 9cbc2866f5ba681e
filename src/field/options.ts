import { badNumber, flag, oneOf } from "../core/arguments.js";
import { cellsSetIn, type Mask, readCosts, readMask } from "../core/cell-arrays.js";
import { type Cell, inGivenOrder, readCells } from "../core/cells.js";
import { readGrid } from "../core/grid/base.js";
import { readBodySize } from "../core/grid/shapes.js";
import type { Grid } from "../core/grid/types.js";
import type { Maze, Solver } from "../kernel/kernels.js";
import { readReach } from "../layers/goals.js";
import { type LinkEdit, readInitialLinks } from "../layers/link-edit.js";
import type { FieldOptions, SolveOptions } from "./types.js";

const SOLVERS: readonly Solver[] = ["queue", "scan"];
const MAX_SCAN_CELLS = 65_536;

function readSolver(name: unknown, grid: Grid): Solver {
  const solver = oneOf("solver", name, SOLVERS);
  if (solver === "scan" && grid.size > MAX_SCAN_CELLS) {
    throw new RangeError(`solver "scan" takes at most ${MAX_SCAN_CELLS} cells; got ${grid.size}, so use "queue"`);
  }
  return solver;
}

export function readExits(exits: unknown, size: number): readonly Cell[] {
  return inGivenOrder(readCells("exits", exits, size), size);
}

/** Checks all that a field is made from. The result may share its arrays with the caller. */
export function readMaze(grid: Grid, blocked: unknown, exits: unknown, options: SolveOptions): Maze {
  const { size } = readGrid(grid);
  const { costs, solver = "queue" } = options;
  return {
    grid,
    solver: readSolver(solver, grid),
    exits: readExits(exits, size),
    blocked: readMask("blocked", blocked, size),
    costs: costs === undefined ? undefined : readCosts("costs", costs, size),
  };
}

/** What `createField` and `createBoard` both take. */
export interface FieldSetup extends Maze {
  readonly bodySize: number;
  readonly reach: number;
  readonly reachThroughWalls: boolean;
  /** These cells are among the walls of `blocked`. */
  readonly highGround: Cell[];
  readonly links: LinkEdit;
}

export function readFieldSetup(options: FieldOptions & { highGround?: Mask }): FieldSetup {
  const {
    grid,
    exits,
    blocked = new Uint8Array(readGrid(grid).size),
    bodySize = 1,
    reach = 0,
    reachThroughWalls = false,
  } = options;
  const maze = readMaze(grid, blocked, exits, options);
  const highGround =
    options.highGround === undefined ? [] : cellsSetIn(readMask("highGround", options.highGround, grid.size));
  const walls = highGround.length > 0 ? new Uint8Array(maze.blocked) : maze.blocked;
  for (const cell of highGround) walls[cell] = 1;
  return {
    ...maze,
    blocked: walls,
    highGround,
    bodySize: readBodySize("bodySize", bodySize, grid),
    reach: readReach("reach", reach),
    reachThroughWalls: flag("reachThroughWalls", reachThroughWalls),
    links: readInitialLinks(grid, options),
  };
}

export function readMaxCost(maxCost: unknown = Infinity): number {
  if (typeof maxCost === "number" && maxCost >= 0) return maxCost;
  throw badNumber("maxCost", "a number, 0 or more", maxCost);
}
